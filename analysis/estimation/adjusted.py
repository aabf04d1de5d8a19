"""The `adjusted` estimator: a contrast in the final answers, less the luck in the first ones.

First answers from before the arm is dealt cannot depend on it, so their contrast θx is luck alone.
With influences u, the estimate is θy - bθx, where b = Σ(uy ux)/Σux². docs/methods.md has the rest.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from analysis.estimation.answers import Answers
from analysis.estimation.estimators import ByRow, Estimator, Plain, or_else
from analysis.estimation.inference import Estimate, PerStudy, quietly
from analysis.estimation.measures import Measure
from analysis.estimation.within import Within
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import FIRST, Experiment

# Of the final answers' variance. Less than this in the first ones is rounding, and tells nothing.
NO_VARIANCE = 1e-16
# With fewer participants, a fitted b absorbs so much noise that the error is too small. It is then
# 1, which simply takes each answer's change.
MIN_TO_FIT = 12


@dataclass(frozen=True)
class Adjusted(Estimator):
    """It is for contrasts. An arm has no luck that is known to average zero, so it stays plain."""

    plain: tuple[Plain, Plain]  # of the final answers, and of the first ones on the same rows
    within: tuple[Within, Within] | None  # likewise, for a measure that it takes

    @classmethod
    def takes(cls, measure: Measure, experiment: Experiment) -> bool:
        has_round = experiment.has_round and FIRST in experiment.steps  # which files may lack
        return has_round and measure.of_answers_alone and measure.step is not FIRST

    @classmethod
    def of(cls, answers: Answers, measure: Measure) -> Self:
        experiment, first = answers.experiment, replace(measure, step=FIRST)
        if not cls.takes(measure, experiment):
            raise ValueError("The adjusted estimate needs the same measure from a first round.")
        within = None
        if Within.takes(measure, experiment):
            within = Within.of(answers, measure), Within.of(answers, first)
        plain = Plain.of(answers, measure), Plain.of(answers, first)
        return cls(experiment, answers.condition, plain, within)

    def in_arm(self, arm: str) -> Estimate:
        return self.plain[0].in_arm(arm)

    def by_row(self) -> ByRow:
        contrasts = {each.name: self.contrast(each) for each in self.experiment.contrasts}
        return super().by_row() | contrasts

    def contrast(self, contrast: Contrast | None = None) -> Estimate:
        def on(both: tuple[Estimator, Estimator]) -> Estimate:
            return less_luck(*(each.contrast(contrast) for each in both))

        if not self.within:
            return on(self.plain)
        return or_else(on(self.within), lambda: on(self.plain))[1]


def less_luck(final: Estimate, first: Estimate) -> Estimate:
    luck: Estimate = first * slope(final, first)
    return final - luck


@quietly
def slope(final: Estimate, first: Estimate) -> PerStudy:
    """b. Where it is fitted, it is 0 if the first answers' influences are all 0, or unknown."""
    uy, ux = final.influence, first.influence
    spread = np.vecdot(ux, ux)
    varies = spread > NO_VARIANCE * np.vecdot(uy, uy)
    fitted = np.where(varies, np.vecdot(uy, ux) / spread, 0.0)
    return np.where(final.people < MIN_TO_FIT, 1.0, fitted)[()]


def adjusted_sums(answers: Answers, measure: Measure) -> Plain:
    """Of each final answer's value less b times the first's, for tests that reweigh or reshuffle.

    This b is fitted to everyone as one group, so it would be the same had the arms been dealt in
    any other way. The randomisation test is exact only for that reason.
    """
    final, first = Plain.of(answers, measure), Plain.of(answers, replace(measure, step=FIRST))
    b = slope(*(replace(each, singly=None).overall() for each in (final, first)))
    return final.less(first, np.asarray(b))
