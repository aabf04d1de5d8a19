"""The studentised randomisation test. Each draw is one matrix product, and no refit."""

import numpy as np
import pandas as pd

from analysis.data.study_data import experiment_of
from analysis.estimation.gaps import Clusters, Sums
from analysis.estimation.inference import Floats, extremity
from analysis.estimation.weights import profile_weights
from study_design.declaration.study_file import Alternative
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
) -> float:
    """The p-value of the weighted primary contrast, or NaN where it has no standard error.

    `alternative` is about the gap as `estimate_gaps` gives it for the same frames.
    """
    people = Clusters(guesses, experiment or experiment_of(profiles))
    weights = profile_weights(population, profiles, experiment=experiment)["weighted"]
    return randomisation_p(people.sums(people.weights(weights)), alternative, draws, seed)


def randomisation_p(sums: Sums, alternative: Alternative, draws: int, seed: int) -> float:
    """Shuffle treated and control within each stratum: p = (1 + #{t* ≥ t})/(draws + 1)."""
    if np.isnan(sums.contrast().se_large):
        return np.nan
    rng, strata = np.random.default_rng(seed), _strata(sums)
    observed = extremity(_t([(treated[None], moments) for treated, moments in strata]), alternative)
    step, as_extreme = max(CELLS_AT_ONCE // len(sums.condition), 1), 0
    for done in range(0, draws, step):
        rows = min(step, draws - done)
        shuffled = [(_shuffles(rng, treated, rows), moments) for treated, moments in strata]
        # A draw with no t counts against the finding.
        as_extreme += int(np.sum(~(extremity(_t(shuffled), alternative) < observed - TIE)))
    return (1 + as_extreme) / (draws + 1)


def _shuffles(rng: np.random.Generator, treated: Floats, rows: int) -> Floats:
    copies = np.tile(treated, (rows, 1))
    return rng.permuted(copies, axis=1, out=copies)


def _strata(sums: Sums) -> list[tuple[Floats, Floats]]:
    """For each stratum: who is treated, and each person's four sums with their sixteen products."""
    centred = sums.wy - sums.w * (sums.wy.sum() / sums.w.sum())
    x = np.array([centred[0], sums.w[0], centred[1], sums.w[1]])
    # Ordered by their answers, people get the same draws whatever their ids.
    order = np.lexsort((*x.round(8), sums.condition))
    x, condition = x.T[order], np.array(sums.experiment.arm_names)[sums.condition[order]]
    moments = np.hstack([x, (x[:, :, None] * x[:, None, :]).reshape(len(x), 16)])
    return [
        ((condition[inside] == treated).astype(float), moments[inside])
        for control, treated in sums.experiment.primary.strata
        for inside in [np.isin(condition, [control, treated])]
    ]


def _t(strata: list[tuple[Floats, Floats]]) -> Floats:
    """Up to a constant. An arm's Σu² is a quadratic form in the products that its people sum to."""
    contrast, variance = np.zeros((2, len(strata[0][0])))
    with np.errstate(divide="ignore", invalid="ignore"):
        for treated, moments in strata:
            among = treated @ moments
            for sign, totals in ((1, among), (-1, moments.sum(axis=0) - among)):
                first, w_first, second, w_second = totals[:, :4].T
                slopes = np.array(
                    [1 / w_first, -first / w_first**2, -1 / w_second, second / w_second**2]
                )
                contrast += sign * (first / w_first - second / w_second)
                variance += np.einsum(
                    "id,dij,jd->d", slopes, totals[:, 4:].reshape(-1, 4, 4), slopes
                )
        return np.asarray(contrast / np.sqrt(variance))
