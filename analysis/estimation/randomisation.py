"""The studentised randomisation test. Each draw is one matrix product, and no refit."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import Clusters, Sums
from analysis.estimation.inference import Floats, extremity
from analysis.estimation.weights import profile_weights
from study_design.declaration.conditions import COMPARISONS, CONDITIONS
from study_design.declaration.study_file import Alternative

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
) -> float:
    """The p-value of the weighted contrast, or NaN where it has no standard error."""
    people = Clusters(guesses)
    weights = people.weights(profile_weights(population, profiles)["weighted"])
    return randomisation_p(people.sums(weights), alternative, draws, seed)


def randomisation_p(sums: Sums, alternative: Alternative, draws: int, seed: int) -> float:
    """Shuffle aware and blind within each information level: p = (1 + #{t* ≥ t})/(draws + 1)."""
    if np.isnan(sums.gaps()["contrast"].se):
        return np.nan
    rng, levels = np.random.default_rng(seed), _levels(sums)
    observed = extremity(_t([(aware[None], moments) for aware, moments in levels]), alternative)
    step, as_extreme = max(CELLS_AT_ONCE // len(sums.condition), 1), 0
    for done in range(0, draws, step):
        rows = min(step, draws - done)
        shuffled = [(_shuffles(rng, aware, rows), moments) for aware, moments in levels]
        # A draw with no t counts against the finding.
        as_extreme += int(np.sum(~(extremity(_t(shuffled), alternative) < observed - TIE)))
    return (1 + as_extreme) / (draws + 1)


def _shuffles(rng: np.random.Generator, aware: Floats, rows: int) -> Floats:
    copies = np.tile(aware, (rows, 1))
    return rng.permuted(copies, axis=1, out=copies)


def _levels(sums: Sums) -> list[tuple[Floats, Floats]]:
    """For each level: who is aware, and each person's four sums with their sixteen products."""
    centred = sums.wy - sums.w * (sums.wy.sum() / sums.w.sum())
    x = np.array([centred[0], sums.w[0], centred[1], sums.w[1]])
    # Ordered by their answers, people get the same draws whatever their ids.
    order = np.lexsort((*x.round(8), sums.condition))
    x, condition = x.T[order], np.array(list(CONDITIONS))[sums.condition[order]]
    moments = np.hstack([x, (x[:, :, None] * x[:, None, :]).reshape(len(x), 16)])
    return [
        ((condition[inside] == aware).astype(float), moments[inside])
        for blind, aware in COMPARISONS
        for inside in [np.isin(condition, [blind, aware])]
    ]


def _t(levels: list[tuple[Floats, Floats]]) -> Floats:
    """Up to a constant. An arm's Σu² is a quadratic form in the products that its people sum to."""
    contrast, variance = np.zeros((2, len(levels[0][0])))
    with np.errstate(divide="ignore", invalid="ignore"):
        for aware, moments in levels:
            treated = aware @ moments
            for sign, totals in ((1, treated), (-1, moments.sum(axis=0) - treated)):
                women, w_women, men, w_men = totals[:, :4].T
                slopes = np.array([1 / w_women, -women / w_women**2, -1 / w_men, men / w_men**2])
                contrast += sign * (women / w_women - men / w_men)
                variance += np.einsum(
                    "id,dij,jd->d", slopes, totals[:, 4:].reshape(-1, 4, 4), slopes
                )
        return np.asarray(contrast / np.sqrt(variance))
