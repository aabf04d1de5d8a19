"""The studentised randomisation test. Each draw is one matrix product, and no refit."""

import numpy as np
import pandas as pd

from analysis.data.study_data import as_recorded, experiment_of
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Floats, extremity, quietly
from analysis.estimation.planned_tests import planned_pass_mark, planned_tests
from analysis.estimation.sample import Sample
from analysis.estimation.weights import WeightedPanel
from study_design.declaration.study_file import AnalysisPlan, EstimatorName
from study_design.experiment.contrasts import Alternative
from study_design.experiment.experiment import Experiment

DRAWS = 10_000
CELLS_AT_ONCE = 500_000
TIE = 1e-9


def randomisation_test(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    *,
    alternative: Alternative = "greater",
    draws: int = DRAWS,
    seed: int = 1,
    experiment: Experiment | None = None,
    participants: pd.DataFrame | None = None,
    pass_mark: float | None = None,
    estimator: EstimatorName = "plain",
) -> float:
    """The p-value of the primary contrast in its measure, or NaN where it has no standard error.

    `alternative`, `pass_mark` and `estimator` stand for those keys of [analysis]. Under `within`,
    it is the plain estimate that is tested. A measure from the survey needs `participants`.
    """
    experiment = as_recorded(experiment or experiment_of(profiles), guesses)
    sample = Sample(guesses, WeightedPanel(population, profiles, experiment), participants)
    plan = AnalysisPlan(alternative=alternative, pass_mark=pass_mark, estimator=estimator)
    mark = planned_pass_mark(sample.experiment, plan, population)
    test = planned_tests(sample.experiment, plan, mark)[0]
    return randomisation_p(test.sums(sample.answers), test.alternative, draws, seed)


def randomisation_p(sums: Plain, alternative: Alternative, draws: int, seed: int) -> float:
    """Shuffle treated and control within each stratum: p = (1 + #{t* ≥ t})/(draws + 1)."""
    if np.isnan(sums.contrast().se_large):
        return np.nan
    rng, strata = np.random.default_rng(seed), _strata(sums)
    as_dealt = [(treated[None], moments) for treated, moments in strata]
    observed = extremity(_t(as_dealt, sums.signs), alternative)
    step, as_extreme = max(CELLS_AT_ONCE // len(sums.condition), 1), 0
    for done in range(0, draws, step):
        rows = min(step, draws - done)
        shuffled = [(_shuffles(rng, treated, rows), moments) for treated, moments in strata]
        # A draw with no t counts against the finding.
        as_extreme += int(
            np.sum(~(extremity(_t(shuffled, sums.signs), alternative) < observed - TIE))
        )
    return (1 + as_extreme) / (draws + 1)


def _shuffles(rng: np.random.Generator, treated: Floats, rows: int) -> Floats:
    copies = np.tile(treated, (rows, 1))
    return rng.permuted(copies, axis=1, out=copies)


def _strata(sums: Plain) -> list[tuple[Floats, Floats]]:
    """For each stratum: who is treated, and each person's sums with all of their products."""
    centred = sums.wy - sums.w * (sums.wy.sum() / sums.w.sum())
    x = np.stack([centred, sums.w], axis=1).reshape(-1, len(sums.condition))  # group by group
    # Ordered by their answers, people get the same draws whatever their ids.
    order = np.lexsort((*x.round(8), sums.condition))
    x, condition = x.T[order], np.array(sums.experiment.arm_names)[sums.condition[order]]
    moments = np.hstack([x, (x[:, :, None] * x[:, None, :]).reshape(len(x), -1)])
    return [
        ((condition[inside] == treated).astype(float), moments[inside])
        for control, treated in sums.experiment.primary.strata
        for inside in [np.isin(condition, [control, treated])]
    ]


@quietly
def _t(strata: list[tuple[Floats, Floats]], signs: tuple[int, ...]) -> Floats:
    """Up to a constant. An arm's Σu² is a quadratic form in the products that its people sum to."""
    contrast, variance = np.zeros((2, len(strata[0][0])))
    size, of_groups = 2 * len(signs), np.array(signs)
    for treated, moments in strata:
        among = treated @ moments
        for side, totals in ((1, among), (-1, moments.sum(axis=0) - among)):
            wy, w, products = totals[:, 0:size:2], totals[:, 1:size:2], totals[:, size:]
            slopes = np.stack([of_groups / w, -of_groups * wy / w**2], axis=2).reshape(-1, size)
            contrast += side * (wy / w) @ of_groups
            variance += np.einsum("di,dij,dj->d", slopes, products.reshape(-1, size, size), slopes)
    return np.asarray(contrast / np.sqrt(variance))
