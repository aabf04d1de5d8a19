"""An estimate that carries each participant's influence, so that its error follows arithmetic."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import special

from study_design.experiment.contrasts import Alternative

ALPHA, TARGET_POWER = 0.05, 0.8
# The large-sample error needs this many participants in the study, behind the estimate, and in
# each group that it compares. With fewer, its intervals are too narrow.
LARGE_STUDY, LARGE_ESTIMATE, LARGE_GROUP = 200, 60, 15
# Two people who happen to agree would pass for precision, and two who do not say nothing.
MIN_DF = 2

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
PerStudy = Any  # one number, or an array with one for each of many simulated studies

# NaN stands for what cannot be estimated, so 0/0 is an answer, and needs no warning.
quietly = np.errstate(divide="ignore", invalid="ignore")


class Error(NamedTuple):
    """What an interval and a test are made from."""

    se: PerStudy
    df: PerStudy

    def around(self, value: float) -> dict[str, float]:
        reach = margin(self.se, self.df)
        return {"estimate": value, "se": self.se, "ci_low": value - reach, "ci_high": value + reach}


@dataclass(frozen=True)
class Estimate:
    """NaN stands for what cannot be estimated, and spreads to all that is built from it.

    Each array's last axis has an entry for every participant of the study. An axis before it holds
    many simulated studies, which are then estimated at once.
    """

    value: PerStudy
    influence: Floats
    left_out: Floats  # how far the value would fall without this person
    group_size: Floats  # of the group that they are averaged in, and infinite if in none

    @classmethod
    @quietly
    def of_group(cls, value: PerStudy, influence: Floats, shares: Floats, group: Mask) -> Self:
        """`shares` are of the group's weight. If one person has it all, the error is undefined."""
        sizes = np.where(group, group.sum(axis=-1, keepdims=True), np.inf)
        largest = shares.max(axis=-1, keepdims=True, initial=0)
        influence = np.where(largest > 1 - 1e-12, np.nan, influence)
        return cls(value, influence, influence / (1 - shares), sizes)

    @classmethod
    def unknown(cls, *shape: int) -> Self:
        return cls(np.full(shape[:-1], np.nan)[()], *np.full((3, *shape), np.nan))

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

    def __mul__(self, factor: PerStudy) -> "Estimate":
        each = np.asarray(factor)[..., None]
        return Estimate(
            self.value * factor, self.influence * each, self.left_out * each, self.group_size
        )

    def placed(self, inside: Mask) -> "Estimate":
        """This one, made from only those participants, with an entry for everyone."""
        places = np.flatnonzero(inside)

        def for_everyone(own: Floats, others: float) -> Floats:
            entries = np.full((*own.shape[:-1], len(inside)), others)
            entries[..., places] = own
            return entries

        return Estimate(
            self.value,
            for_everyone(self.influence, 0.0),
            for_everyone(self.left_out, 0.0),
            for_everyone(self.group_size, np.inf),
        )

    def replaced(self, studies: Mask, other: "Estimate") -> "Estimate":
        """This one, with the other in its place in those studies."""
        value: PerStudy = np.where(studies, other.value, self.value)
        return Estimate(
            value[()],
            np.where(studies[..., None], other.influence, self.influence),
            np.where(studies[..., None], other.left_out, self.left_out),
            np.where(studies[..., None], other.group_size, self.group_size),
        )

    @cached_property
    def se_large(self) -> PerStudy:
        """For large samples. Answers that never vary give none."""
        se = np.sqrt(self._large_variance())
        return np.where((se > 1e-10) & ~np.isnan(self.value), se, np.nan)[()]

    @property
    def people(self) -> PerStudy:
        """How many stand behind it."""
        return np.isfinite(self.group_size).sum(axis=-1)

    @property
    def is_large(self) -> PerStudy:
        return (
            (self.group_size.shape[-1] >= LARGE_STUDY)
            & (self.people >= LARGE_ESTIMATE)
            & (self.group_size.min(axis=-1, initial=np.inf) >= LARGE_GROUP)
        )

    @cached_property
    @quietly
    def error(self) -> Error:
        variance, df = self._variance_and_df()
        se, is_known = np.sqrt(variance), ~np.isnan(self.se_large) & (np.round(df, 9) >= MIN_DF)
        return Error(np.where(is_known, se, np.nan)[()], np.where(is_known, df, np.nan)[()])

    @quietly
    def jackknife(self) -> tuple[PerStudy, PerStudy]:
        """Its variance, and Satterthwaite's degrees of freedom."""
        n = self.group_size
        df = np.sum(1 / n**2, axis=-1) ** 2 / np.sum(1 / (n * n * n * (n - 1)), axis=-1)
        return np.vecdot(self.left_out, self.left_out), df

    @cached_property
    def _of_people(self) -> PerStudy:
        """G/(G - 1) * Σu²."""
        people = self.influence.shape[-1]
        correction = people / (people - 1) if people > 1 else np.nan
        return np.vecdot(self.influence, self.influence) * correction

    @property
    def case_variance(self) -> PerStudy:
        """The part of the variance that only more profiles would lessen. A panel is held fixed."""
        return np.zeros_like(self.value)

    def _large_variance(self) -> PerStudy:
        return self._of_people

    def _variance_and_df(self) -> tuple[PerStudy, PerStudy]:
        """In a small sample, the jackknife's."""
        variance, df = self._of_people, self.group_size.shape[-1] - 1.0
        if (is_large := self.is_large).all():
            return variance, df
        jackknifed, few = self.jackknife()
        return np.where(is_large, variance, jackknifed), np.where(is_large, df, few)

    def summary(self, alternative: Alternative = "greater") -> dict[str, float]:
        """The one-sided p is the lower tail for `less`, and the upper tail otherwise."""
        se, df = self.error
        side = "less" if alternative == "less" else "greater"
        return self.error.around(self.value) | {
            "p_one_sided": float(p_value(self.value / se, df, side)),
            "p_two_sided": float(p_value(self.value / se, df, "two-sided")),
            "interval_se": se,
            "df": df,
        }

    def p(self, alternative: Alternative) -> PerStudy:
        se, df = self.error
        return p_value(self.value / se, df, alternative)


@quietly
def ratio(numerators: Floats, denominators: Floats, group: Mask | None = None) -> Estimate:
    """Σa/Σb over participants, whose influence is (a - μb)/Σb."""
    total = denominators.sum(axis=-1, keepdims=True)
    value = np.where(total == 0, np.nan, numerators.sum(axis=-1, keepdims=True) / total)
    return Estimate.of_group(
        value[..., 0][()],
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
