"""The tests that a plan promises, and how they are run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from analysis.data.study_data import head_counts
from analysis.estimation.inference import Estimate, PerStudy
from analysis.estimation.sample import GAP, Sample
from study_design.declaration.study_file import Alternative, AnalysisPlan, EstimatorName
from study_design.experiment.experiment import Experiment
from study_design.experiment.outcomes import whole_percent


class PlannedTest(NamedTuple):
    contrast: str
    participants: str  # `all`, or the `difference` between the two groups of them
    alternative: Alternative


class PlannedResult(NamedTuple):
    test: PlannedTest
    estimator: EstimatorName
    estimate: Estimate

    @property
    def summary(self) -> dict[str, float]:
        return self.estimate.summary(self.test.alternative)

    @property
    def p(self) -> float:
        return float(self.estimate.p(self.test.alternative))


def planned_tests(experiment: Experiment, plan: AnalysisPlan) -> list[PlannedTest]:
    """The first is primary, and the others are secondary."""
    tests = [PlannedTest(each.name, "all", plan.direction) for each in experiment.contrasts]
    if experiment.own_column:
        tests.append(PlannedTest(experiment.primary.name, "difference", "two-sided"))
    return tests


def planned_pass_mark(
    experiment: Experiment, plan: AnalysisPlan, population: pd.DataFrame
) -> float:
    """By default the average score, so that some test-takers fall on either side."""
    average = np.average(population["score"], weights=head_counts(population))
    return experiment.response.mark or plan.pass_mark or whole_percent(float(average))


def as_planned(
    wanted: EstimatorName, estimate_by: Callable[[EstimatorName], Estimate]
) -> tuple[PerStudy, Estimate]:
    """Whether it is the plain estimate, which stands in where the planned one has no error."""
    estimate = estimate_by(wanted)
    is_plain = np.isnan(estimate.error.se) | (wanted == "plain")
    if wanted != "plain" and is_plain.any():
        estimate = estimate.replaced(is_plain, estimate_by("plain"))
    return is_plain, estimate


def result_of(test: PlannedTest, sample: Sample, plan: AnalysisPlan) -> PlannedResult:
    def estimate_by(name: EstimatorName) -> Estimate:
        return sample.estimates(GAP, name, test.participants)[test.contrast]

    is_plain, estimate = as_planned(plan.estimator, estimate_by)
    return PlannedResult(test, "plain" if is_plain else plan.estimator, estimate)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment. A test that could not be run still counts towards their number."""
    order = np.argsort(p_values)  # which puts NaN last
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return [float(p) for p in np.minimum(adjusted, 1)]
