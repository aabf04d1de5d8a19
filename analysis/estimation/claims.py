"""When an effect may be claimed. The report and the power analysis both go by this."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from analysis.estimation.inference import ALPHA, Estimate, PerStudy, extremity, p_value
from study_design.experiment.contrasts import Alternative

# A one-sided test spends its whole level on one side. The other is named only at this two-sided p,
# so that the two together claim an effect hardly more often than the level allows.
OTHER_WAY = 0.001


class Check(NamedTuple):
    """A test that a claim must pass where it applies: that a whole range lies to one side of zero.

    The range of a single estimate is one point.
    """

    applies: PerStudy
    low: PerStudy
    high: PerStudy
    se: PerStudy
    df: PerStudy

    @classmethod
    def of(cls, estimate: Estimate, applies: PerStudy = True) -> Self:
        value = estimate.value
        return cls(np.full(np.shape(value), applies)[()], value, value, *estimate.error)

    def shifted(self, effect: float) -> Self:
        return self._replace(low=self.low + effect, high=self.high + effect)

    def p(self, side: Alternative) -> PerStudy:
        """One-sided. A check that does not apply stands in nobody's way."""
        return np.where(self.applies, p_value(self._weakest(side) / self.se, self.df, side), 0)

    def shortfall(self, side: Alternative, level: float) -> PerStudy:
        """How much further to this side the range would have to lie, to pass at this level."""
        needed = special.stdtrit(self.df, 1 - level) * self.se
        return np.where(self.applies, needed - extremity(self._weakest(side), side), -np.inf)

    def _weakest(self, side: Alternative) -> PerStudy:
        return self.high if side == "less" else self.low


def joint_p(checks: Sequence[Check], alternative: Alternative) -> PerStudy:
    """Below a level just when all checks pass it, on the same side. NaN if one cannot be run."""
    if alternative == "two-sided":
        return np.minimum(2 * np.minimum(joint_p(checks, "greater"), joint_p(checks, "less")), 1)
    return np.max([check.p(alternative) for check in checks], axis=0)


def claimed_sign(checks: Sequence[Check], alternative: Alternative) -> PerStudy:
    """1 for a rise, -1 for a fall, and 0 where no effect may be claimed."""
    rise, fall = (
        joint_p(checks, side) < one_sided_level(side, alternative) for side in ("greater", "less")
    )
    return 1 * rise - 1 * fall


def one_sided_level(side: Alternative, alternative: Alternative) -> float:
    if alternative == "two-sided":
        return ALPHA / 2
    return ALPHA if side == alternative else OTHER_WAY / 2
