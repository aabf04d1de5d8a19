"""An estimate that carries each participant's influence, so that its error follows arithmetic."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

from study_design.declaration.study_file import Alternative

ALPHA = 0.05
Floats = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Estimate:
    """NaN stands for what cannot be estimated, and spreads to all that is built from it."""

    value: float
    influence: Floats

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value + other.value, self.influence + other.influence)

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value - other.value, self.influence - other.influence)

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.influence * factor)

    @property
    def degrees_of_freedom(self) -> int:
        return len(self.influence) - 1

    @property
    def se(self) -> float:
        """SE² = G/(G - 1) * Σu². Answers that never vary give no error to speak of."""
        if self.degrees_of_freedom < 1 or np.isnan(self.value):
            return np.nan
        squares = self.influence @ self.influence
        se = float(np.sqrt(squares * len(self.influence) / self.degrees_of_freedom))
        return se if se > 1e-10 else np.nan

    def summary(self, alternative: Alternative = "greater") -> dict[str, float]:
        """The one-sided p is the lower tail for `less`, and the upper tail otherwise."""
        se, df = self.se, self.degrees_of_freedom
        reach, side = margin(se, df), "less" if alternative == "less" else "greater"
        return {
            "estimate": self.value,
            "se": se,
            "ci_low": self.value - reach,
            "ci_high": self.value + reach,
            "p_one_sided": float(p_value(self.value / se, df, side)),
            "p_two_sided": float(p_value(self.value / se, df, "two-sided")),
        }


def ratio(numerators: Floats, denominators: Floats) -> Estimate:
    """Σa/Σb over participants, whose influence is (a - μb)/Σb."""
    total, people = denominators.sum(), np.count_nonzero(denominators)
    unknown = np.full(len(denominators), np.nan)
    if people == 0:
        return Estimate(np.nan, unknown)
    value = float(numerators.sum() / total)
    # One person's influence is always zero, which would pass for certainty.
    return Estimate(value, (numerators - value * denominators) / total if people > 1 else unknown)


def margin(se: Any, df: Any) -> Any:
    return special.stdtrit(df, 1 - ALPHA / 2) * se


def extremity(t: Any, alternative: str) -> Any:
    """Larger is further from the null, in the declared direction."""
    return {"greater": t, "less": -t, "two-sided": abs(t)}[alternative]


def p_value(t: Any, df: Any, alternative: str) -> Any:
    return special.stdtr(df, -extremity(t, alternative)) * (2 if alternative == "two-sided" else 1)
