"""The tests that a plan promises, and how they are run."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from analysis.data.study_data import head_counts
from analysis.estimation.adjusted import Adjusted, adjusted_sums
from analysis.estimation.answers import Answers
from analysis.estimation.dropout import Dropout, FirstRound, dropout_in
from analysis.estimation.estimators import Plain, or_else
from analysis.estimation.inference import Estimate, PerStudy
from analysis.estimation.measures import Measure, measure_named
from analysis.estimation.sample import Sample, estimators_of
from study_design.declaration.study_file import AnalysisPlan, EstimatorName
from study_design.experiment.contrasts import Alternative, Contrast
from study_design.experiment.experiment import Experiment


class PlannedTest(NamedTuple):
    contrast: Contrast
    participants: str  # `all`, or the `difference` between the two groups of them
    alternative: Alternative
    measure: Measure  # with the contrast's own gap, if it has one
    estimator: EstimatorName

    @property
    def checked(self) -> str:
        """The name of the estimate that the dropout rule and the randomisation test work on."""
        return "plain adjusted" if self.estimator == "adjusted" else "plain"

    def sums(self, answers: Answers) -> Plain:
        """Those behind the `checked` estimate."""
        sums_of = adjusted_sums if self.estimator == "adjusted" else Plain.of
        return sums_of(answers, self.measure)

    def dropout(
        self,
        answers: Answers,
        plain: Plain,
        task_length: int,
        dealt: Mapping[str, int],
        first_round: FirstRound | None,
    ) -> Dropout:
        """`plain` has the answers' sums, in this test's measure."""
        given, length = self.measure.given(answers, task_length)
        sums, shift = plain if self.checked == "plain" else self.sums(answers), None
        if first_round and Adjusted.takes(self.measure, answers.experiment):
            shift = first_round.shift(self.measure, self.contrast)
        return dropout_in(self.contrast, sums, given, length, dealt, shift)


class PlannedResult(NamedTuple):
    test: PlannedTest
    estimator: EstimatorName  # the one used
    estimate: Estimate

    @property
    def summary(self) -> dict[str, float]:
        return self.estimate.summary(self.test.alternative)

    @property
    def p(self) -> float:
        return float(self.estimate.p(self.test.alternative))


def planned_tests(experiment: Experiment, plan: AnalysisPlan, mark: float) -> list[PlannedTest]:
    """One for each contrast, in their order, and then any other. The first is primary."""
    tests = []
    for contrast in experiment.contrasts:
        measure = measure_named(contrast.measure, mark).of_row(contrast.name, experiment)
        estimator = (
            plan.estimator if plan.estimator in estimators_of(measure, experiment) else "plain"
        )
        tests.append(PlannedTest(contrast, "all", plan.direction_of(contrast), measure, estimator))
    if experiment.own_column:
        tests.append(tests[0]._replace(participants="difference", alternative="two-sided"))
    return tests


def planned_pass_mark(
    experiment: Experiment, plan: AnalysisPlan, population: pd.DataFrame
) -> float:
    average = np.average(population["score"], weights=head_counts(population))
    return plan.mark_for(experiment, float(average))


def as_planned(
    wanted: EstimatorName, estimate_by: Callable[[EstimatorName], Estimate]
) -> tuple[PerStudy, Estimate]:
    """Whether it is the plain estimate, which stands in where the within one has no error.

    It never does for the adjusted one, which lacks an error of its own only where the first answers
    explain everything. Whatever the plain estimate found there would be luck.
    """
    estimate = estimate_by(wanted)
    if wanted != "within":
        return np.full(np.shape(estimate.value), wanted == "plain")[()], estimate
    return or_else(estimate, lambda: estimate_by("plain"))


def result_of(test: PlannedTest, sample: Sample) -> PlannedResult:
    def estimate_by(name: EstimatorName) -> Estimate:
        return sample.estimates(test.measure, name, test.participants)[test.contrast.name]

    is_plain, estimate = as_planned(test.estimator, estimate_by)
    return PlannedResult(test, "plain" if is_plain else test.estimator, estimate)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment. A test that could not be run still counts towards their number."""
    order = np.argsort(p_values)  # which puts NaN last
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return [float(p) for p in np.minimum(adjusted, 1)]
