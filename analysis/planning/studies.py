"""Many simulated studies' estimates, and the power and precision that they show."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from analysis.estimation.claims import Check, joint_p, one_sided_level
from analysis.estimation.inference import ALPHA, TARGET_POWER, Floats, extremity, margin
from analysis.planning.effects import Effects
from study_design.experiment.contrasts import Alternative

RESAMPLES, BATCHES, HALVINGS = 200, 20, 30


class Studies(NamedTuple):
    """θ in many simulated studies. One without a standard error rejects nothing.

    Each figure comes with its Monte Carlo error.
    """

    theta: Floats
    se: Floats
    df: Floats
    is_plain: Floats  # 1 where the plain estimate was used, by choice or for want of the other
    case_variance: Floats
    checks: list[Check]  # the planned test, and then those of the dropout rule
    effects: Effects | None = None  # without it, θ is truly zero and an effect is simply added

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        *figures, checks, _ = zip(*batches, strict=True)
        theta, se, df, is_plain, of_cases = map(np.concatenate, figures)
        by_check = (np.concatenate(parts, axis=-1) for parts in zip(*checks, strict=True))
        return cls(theta, se, df, is_plain, of_cases, [Check(*fields) for fields in by_check])

    def centred(self, effects: Effects) -> Self:
        """Less the contrast that the simulated people really have."""
        checks = [check.shifted(-effects.truth) for check in self.checks]
        return self._replace(theta=self.theta - effects.truth, checks=checks, effects=effects)

    def power(self, effect: float, alternative: Alternative) -> tuple[float, float]:
        """The share whose report would claim the declared effect.

        Adding the effect to the treated arms' values adds it to each estimate, so one set of null
        studies serves for any. `Effects` allows for what it does to the standard errors.
        """
        shift = self.effects.shift(effect) if self.effects else effect
        checks = [check.shifted(shift) for check in self.checks]
        return _mean(joint_p(checks, alternative) < ALPHA)

    def detectable(self, alternative: Alternative) -> tuple[float, float]:
        """As `smallest_effect`, without its sign, and with less Monte Carlo error.

        In place of one draw of θ, each study counts with its chance of clearing its own bar. That
        takes θ to be normal, and independent of the bar that its error and the dropout rule set.
        """
        side, needed = self._needed(alternative)
        theta = extremity(self.theta, side)
        bars, known = np.nan_to_num(needed + theta, nan=np.inf), ~np.isnan(self.se + theta)
        if known.mean() <= TARGET_POWER:
            return np.nan, np.nan
        # The first row has every study. Each other leaves some out, for the jackknife's error.
        kept = np.arange(len(bars)) % BATCHES != np.arange(-1, BATCHES)[:, None]
        se, theta = (np.where(known, each, 0) for each in (self.se, theta))
        # Where each study has spreads of its own, as from a pilot, so has its θ.
        sds = np.sqrt(kept @ theta**2 / (kept @ se**2))[:, None] * np.where(known, se, 1)
        ample = np.max(bars[bars < np.inf], initial=0) + 9 * sds.max()
        low, high = np.zeros(len(kept)), np.full(len(kept), ample)
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            chances = special.ndtr((middle[:, None] - bars) / sds)
            is_short = chances.mean(axis=1, where=kept) < TARGET_POWER
            low, high = np.where(is_short, middle, low), np.where(is_short, high, middle)
        each = np.abs(self._as_effects(high, side))
        return float(each[0]), float(each[1:].std() * np.sqrt(BATCHES - 1))

    def bias(self) -> tuple[float, float]:
        """The mean estimate less the effect added, among the studies that have one."""
        return _mean(self.theta[~np.isnan(self.theta)])

    def coverage(self) -> tuple[float, float]:
        """The share of intervals that hold the effect added, among the studies that have one."""
        return _mean((np.abs(self.theta) < margin(self.se, self.df))[~np.isnan(self.se)])

    def case_share(self) -> float:
        """Of the variance. It falls with the pool's size, as the rest does with the people."""
        has_error = ~np.isnan(self.se)
        of_cases, whole = (_mean(each[has_error])[0] for each in (self.case_variance, self.se**2))
        return float(np.clip(of_cases / whole, 0, 1))

    def smallest_effect(self, alternative: Alternative) -> tuple[float, float]:
        """The effect that the target share of studies detects."""
        side, needed = self._needed(alternative)
        samples = np.random.default_rng(0).choice(needed, (RESAMPLES, len(needed)))
        # Sorting puts NaN last, among the studies that no effect would rescue.
        each = np.sort(np.vstack([needed, samples]))[
            :, int(np.ceil(TARGET_POWER * len(needed))) - 1
        ]
        each = self._as_effects(each, side)
        return float(each[0]), float(each[1:].std())

    def _needed(self, alternative: Alternative) -> tuple[Alternative, Floats]:
        """The effect's side, and how far to it each study would have to move to claim one."""
        side: Alternative = "less" if alternative == "less" else "greater"
        level = one_sided_level(side, alternative)
        return side, np.max([check.shortfall(side, level) for check in self.checks], axis=0)

    def _as_effects(self, moves: Floats, side: Alternative) -> Floats:
        shifts: Floats = extremity(moves, side)
        return self.effects.effect(shifts) if self.effects else shifts


def _mean(values: Floats) -> tuple[float, float]:
    if not len(values):
        return np.nan, np.nan
    return float(values.mean()), float(values.std() / np.sqrt(len(values)))
