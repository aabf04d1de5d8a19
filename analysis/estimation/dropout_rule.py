"""Where dropout could pass for an effect, and what a claim must then withstand as well.

Whether a check applies does not change when an effect is added to the treated arms' answers.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from analysis.estimation.claims import Check
from analysis.estimation.dropout import equal_weights, trimming_bounds
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate, Floats, Mask, PerStudy, p_value, quietly
from study_design.experiment.arms import Contrast

MANY = 0.15  # the share of early leavers above which even equal losses may be for unlike reasons
# The p below which a sign of selective leaving counts. Trimming costs the most power, so it needs
# the clearest sign.
FOR_EQUAL_WEIGHTS, FOR_BOUNDS = 0.05, 0.01


class Losses(NamedTuple):
    """Head counts, for the control side and then the treated one."""

    lost: Floats
    out_of: Floats

    @property
    @quietly
    def shares(self) -> Floats:
        return np.asarray(self.lost / self.out_of)

    @property
    @quietly
    def share(self) -> PerStudy:
        return self.lost.sum(axis=0) / self.out_of.sum(axis=0)

    @property
    @quietly
    def p(self) -> PerStudy:
        """Of the usual test that the two shares are the same."""
        control, treated = self.shares
        se = np.sqrt(self.share * (1 - self.share) * (1 / self.out_of).sum(axis=0))
        return p_value((treated - control) / se, np.inf, "two-sided")


class Dropout(NamedTuple):
    """Of one contrast."""

    stopped: Losses  # early, among those with an answer
    absent: Losses  # without an answer, among those who were dealt an arm
    equal: Estimate  # with equal weight for each participant
    equal_check: Check
    bounds_check: Check

    @property
    def checks(self) -> list[Check]:
        return [self.equal_check, self.bounds_check]


def dropout_in(
    contrast: Contrast, sums: Plain, answers: Floats, task_length: int, dealt: Mapping[str, int]
) -> Dropout:
    """`answers` is how many each participant gave, and `dealt` how many people each arm got."""
    sides = contrast.control, contrast.treated

    def counted(people: Mask) -> Floats:
        insides = (np.any([sums.inside(arm) for arm in side], axis=0) for side in sides)
        return np.array([np.count_nonzero(people & inside, axis=-1) for inside in insides], float)

    answered = counted(answers > 0)
    everyone = np.array([np.full_like(answered[0], sum(dealt[a] for a in side)) for side in sides])
    stopped = Losses(answered - counted(answers >= task_length), answered)
    absent = Losses(everyone - answered, everyone)
    plain, equal = sums.contrast(contrast), equal_weights(sums, answers).contrast(contrast)
    is_in_doubt = (
        (stopped.share > MANY)
        | (stopped.p < FOR_EQUAL_WEIGHTS)
        | ((equal - plain).p("two-sided") < FOR_EQUAL_WEIGHTS)
    )
    needs_bounds, bounds = absent.p < FOR_BOUNDS, np.full((*np.shape(plain.value), 2), np.nan)
    for study in map(tuple, np.argwhere(needs_bounds)):
        bounds[study] = trimming_bounds(sums.of_study(study), dealt, contrast)
    low, high = bounds.T
    bounds_check = Check(needs_bounds, low, high, *plain.error)
    return Dropout(stopped, absent, equal, Check.of(equal, is_in_doubt), bounds_check)
