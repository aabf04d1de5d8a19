"""How simulated studies with one true contrast stand for studies with another.

The effect moves the treated arms' values, or for a gap those about its first group. Their spread
moves with their mean, as the measure says. A test goes by the estimate over its error, so an effect
that widens the error counts as a smaller one that does not.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Floats, PerStudy, quietly
from analysis.estimation.measures import Measure
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.wording.vocabulary import Vocabulary

HALVINGS = 50


def moments_of(sums: Plain, contrast: Contrast) -> Floats:
    """For each arm, the products of its people's sums and of 1, added up over all the studies."""
    columns = np.concatenate([sums.wy, sums.w, np.ones_like(sums.w[:1])])
    arms = (columns.compress(sums.inside(arm), axis=-1) for arm in contrast.arms)
    return np.array([x @ x.T for arm in arms for x in [arm.reshape(len(arm), -1)]])


@dataclass(frozen=True)
class Effects:
    """Of all simulated people together. Each array has the control side and then the treated."""

    measure: Measure
    experiment: Experiment
    signs: Floats  # of the groups
    means: Floats  # by side, arm and group
    covariances: Floats  # of those means, between the groups
    luck: float = 0  # in their contrast, as far as a first round shows it

    @classmethod
    def of(
        cls, moments: Floats, signs: tuple[int, ...], measure: Measure, experiment: Experiment
    ) -> Self:
        by_side = moments.reshape(2, -1, *moments.shape[1:])
        wy, w = np.split(by_side[..., -1, :-1], 2, axis=-1)
        groups = np.eye(len(signs)) / w[..., None]
        slopes = np.concatenate([groups, -groups * (wy / w)[..., None]], axis=-1)
        covariances = slopes @ by_side[..., :-1, :-1] @ slopes.mT
        return cls(measure, experiment, np.array(signs, float), wy / w, covariances)

    @property
    def control(self) -> float:
        return float(self.means[0].mean(axis=0) @ self.signs)

    @property
    def truth(self) -> float:
        """The contrast that the simulated people really have."""
        return float(self.means[1].mean(axis=0) @ self.signs) - self.control - self.luck

    @property
    def limits(self) -> tuple[float, float]:
        """Of the effects that leave the treated arms on the measure's scale."""
        low, high = self.measure.words(Vocabulary(self.experiment)).unit.limits
        moved = self.means[1, :, 0]
        return self.truth + low - moved.min(), self.truth + high - moved.max()

    @quietly
    def shift(self, effect: PerStudy) -> PerStudy:
        """What to add to the centred estimates, so that they are tested as with this effect."""
        return effect * np.sqrt(self._variance(self.truth) / self._variance(effect))

    def effect(self, shift: Floats) -> Floats:
        """The reverse. NaN where no effect on the scale is large enough."""
        low, high = (np.full_like(shift, limit) for limit in self.limits)
        is_reached = (self.shift(low) <= shift) & (shift <= self.shift(high))
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            is_short = self.shift(middle) < shift
            low, high = np.where(is_short, middle, low), np.where(is_short, high, middle)
        return np.where(is_reached, low, np.nan)

    def _variance(self, effect: PerStudy) -> PerStudy:
        before = self.means[1, :, 0]
        after = before + np.asarray(effect - self.truth)[..., None]
        new, old = (self.measure.spread(mean, self.experiment) for mean in (after, before))
        factors = np.tile(self.signs, (*after.shape, 1))
        factors[..., 0] *= np.divide(new, old, out=np.ones_like(new), where=old > 0)
        treated = np.einsum("...ag,agh,...ah->...", factors, self.covariances[1], factors)
        return self.signs @ self.covariances[0].sum(axis=0) @ self.signs + treated
