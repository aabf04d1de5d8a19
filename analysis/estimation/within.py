"""The `within` estimator: the same gap, from each participant's answers less their own level.

In each arm, answer = participant effect + profile effect is fitted by least squares, and the gap is
the profile effects under the signed weights. docs/methods.md has the formulas.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers, by_answer
from analysis.estimation.estimators import Estimator, signed_sum
from analysis.estimation.inference import Estimate, Floats, Mask, quietly, ratio
from analysis.estimation.measures import GAP, Measure
from analysis.estimation.profile_effects import solved
from analysis.estimation.two_way import Counts, TwoWay, by_profile
from study_design.experiment.experiment import Experiment

# With fewer answers to the average profile, the fit absorbs too much noise to measure the rest.
MIN_ANSWERS = 4


@dataclass(frozen=True)
class Within(Estimator):
    """The tables are in the shape of `Answers`."""

    profile: NDArray[np.int64]
    values: Floats
    counts: Mask
    signed_weights: Floats  # by profile
    in_pool: Counts | None = None  # where the profiles are a sample too

    @classmethod
    def takes(cls, measure: Measure, experiment: Experiment) -> bool:
        return measure.name == GAP.name

    @classmethod
    def of(cls, answers: Answers, measure: Measure) -> Self:
        answers = answers.asked(measure.step)
        (signs, by_group), counts = measure.groups(answers), measure.counts(answers).astype(bool)
        if sum(signs):
            raise ValueError("The within estimate is for gaps, since it removes every level.")
        values, signed = measure.values(answers), np.array(signs) @ by_group
        experiment, profile = answers.experiment, answers.profile
        in_pool = Counts.of(profile, answers.analysed, len(signed)) if experiment.has_pool else None
        return cls(experiment, answers.condition, profile, values, counts, signed, in_pool)

    @quietly
    def in_arm(self, arm: str) -> Estimate:
        inside, profiles = self.inside(arm), len(self.signed_weights)
        tables = self.profile, self.values, self.counts
        profile, answers, is_made = (table.compress(inside, axis=-2) for table in tables)
        made = is_made.astype(float)
        counts = made @ np.ones(made.shape[-1])
        people, total = np.count_nonzero(counts, axis=-1), counts.sum(axis=-1)
        free = total - people
        has_error = (total >= MIN_ANSWERS * profiles) & (free >= profiles)
        # With fewer answers, they could not link the profiles however they fell. A pool can take
        # long to fit, so it is not fitted for an estimate that would have no error.
        if not np.any(has_error if self.in_pool else free >= profiles - 1):
            return Estimate.unknown(*self.counts.shape[:-1])

        shares = made / np.maximum(counts, 1)[..., None]

        def less_own_mean(values: Floats) -> Floats:
            return np.asarray((values - np.vecdot(values, shares)[..., None]) * made)

        totals = by_profile(less_own_mean(answers), profile, profiles)
        sides = np.stack(np.broadcast_arrays(totals, self.signed_weights), axis=-1)
        effects, loadings = np.moveaxis(solved(profile, shares, sides), -1, 0)
        residuals = less_own_mean(answers - by_answer(effects, profile))
        loadings = by_answer(loadings, profile)
        correction = np.where(has_error, np.sqrt(free / (free - profiles + 1)), np.nan)[..., None]
        influence, group = np.vecdot(residuals, loadings) * correction, counts > 0
        gap = Estimate.of_group(
            effects @ self.signed_weights, influence, group / people[..., None], group
        ).placed(inside)
        if not self.in_pool:
            return gap
        pulls = residuals * less_own_mean(loadings) * correction[..., None]
        return TwoWay.of(gap, self._among_profiles(effects), {arm: pulls}, self.in_pool)

    def _among_profiles(self, effects: Floats) -> Estimate:
        """The gap as a difference between two means of the profiles' effects."""
        signs = (1, -1)
        weights = (np.maximum(sign * self.signed_weights, 0) + 0 * effects for sign in signs)
        return signed_sum(signs, (ratio(w * effects, w) for w in weights))
