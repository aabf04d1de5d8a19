"""An estimate that carries each participant's influence, so that its error follows arithmetic."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import special

from study_design.declaration.study_file import Alternative

ALPHA, TARGET_POWER = 0.05, 0.8
# The large-sample error needs this many participants in the study, behind the estimate, and in
# each group that it compares. With fewer, its intervals are too narrow.
LARGE_STUDY, LARGE_ESTIMATE, LARGE_GROUP = 200, 60, 15
# Two people who happen to agree would pass for precision, and two who do not say nothing.
MIN_DF = 2

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]


class Error(NamedTuple):
    """What an interval and a test are made from."""

    se: float
    df: float


@dataclass(frozen=True)
class Estimate:
    """NaN stands for what cannot be estimated, and spreads to all that is built from it.

    Each array has an entry for every participant of the study.
    """

    value: float
    influence: Floats
    left_out: Floats  # how far the value would fall without this person
    group_size: Floats  # of the group that they are averaged in, and infinite if in none

    @classmethod
    def of_group(cls, value: float, influence: Floats, shares: Floats, group: Mask) -> Self:
        """`shares` are of the group's weight. Someone who has it all would pass for certain."""
        sizes = np.where(group, np.count_nonzero(group), np.inf)
        if shares.max() > 1 - 1e-12:
            influence = np.full(len(group), np.nan)
            return cls(value, influence, influence, sizes)
        return cls(value, influence, influence / (1 - shares), sizes)

    @classmethod
    def unknown(cls, people: int) -> Self:
        return cls(np.nan, *np.full((3, people), np.nan))

    @classmethod
    def exact(cls, value: float) -> Self:
        return cls(value, *np.zeros((3, 0)))

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            self.value + other.value,
            self.influence + other.influence,
            self.left_out + other.left_out,
            np.minimum(self.group_size, other.group_size),
        )

    def __sub__(self, other: "Estimate") -> "Estimate":
        return self + other * -1

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(
            self.value * factor, self.influence * factor, self.left_out * factor, self.group_size
        )

    @property
    def se(self) -> float:
        """For large samples: SE² = G/(G - 1) * Σu². Answers that never vary give none."""
        people = len(self.influence)
        if people < 2 or np.isnan(self.value):
            return np.nan
        se = float(np.sqrt(self.influence @ self.influence * people / (people - 1)))
        return se if se > 1e-10 else np.nan

    @property
    def is_large(self) -> bool:
        sizes = self.group_size[np.isfinite(self.group_size)]
        if len(self.group_size) < LARGE_STUDY or len(sizes) < LARGE_ESTIMATE:
            return False
        return bool(sizes.min() >= LARGE_GROUP)

    @property
    def error(self) -> Error:
        """In a small sample, the jackknife's, with Satterthwaite's degrees of freedom."""
        if np.isnan(se := self.se):
            return Error(np.nan, np.nan)
        if self.is_large:
            return Error(se, len(self.influence) - 1)
        n = self.group_size[np.isfinite(self.group_size)]
        df = np.sum(1 / n**2) ** 2 / np.sum(1 / (n**3 * (n - 1))) if n.min() > 1 else 0
        if round(df, 9) < MIN_DF:
            return Error(np.nan, np.nan)
        return Error(float(np.sqrt(self.left_out @ self.left_out)), float(df))

    def summary(self, alternative: Alternative = "greater") -> dict[str, float]:
        """The one-sided p is the lower tail for `less`, and the upper tail otherwise."""
        se, df = self.error
        reach, side = margin(se, df), "less" if alternative == "less" else "greater"
        return {
            "estimate": self.value,
            "se": self.se,
            "ci_low": self.value - reach,
            "ci_high": self.value + reach,
            "p_one_sided": float(p_value(self.value / se, df, side)),
            "p_two_sided": float(p_value(self.value / se, df, "two-sided")),
            "interval_se": se,
            "df": df,
        }

    def p(self, alternative: Alternative) -> float:
        se, df = self.error
        return float(p_value(self.value / se, df, alternative))


def ratio(numerators: Floats, denominators: Floats, group: Mask | None = None) -> Estimate:
    """Σa/Σb over participants, whose influence is (a - μb)/Σb."""
    total = denominators.sum()
    if not total:
        return Estimate.unknown(len(denominators))
    value = float(numerators.sum() / total)
    return Estimate.of_group(
        value,
        (numerators - value * denominators) / total,
        denominators / total,
        denominators > 0 if group is None else group,
    )


def margin(se: Any, df: Any) -> Any:
    return special.stdtrit(df, 1 - ALPHA / 2) * se


def extremity(t: Any, alternative: str) -> Any:
    """Larger is further from the null, in the declared direction."""
    return {"greater": t, "less": -t, "two-sided": abs(t)}[alternative]


def p_value(t: Any, df: Any, alternative: str) -> Any:
    return special.stdtr(df, -extremity(t, alternative)) * (2 if alternative == "two-sided" else 1)
