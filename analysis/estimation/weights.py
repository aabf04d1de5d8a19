"""Weights that turn the panel back into the population."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.study_data import experiment_of, head_counts
from analysis.estimation.inference import Floats
from study_design.design.cells import cell_shares, host_cells
from study_design.experiment.experiment import Cell, Experiment


def trait_values(people: pd.DataFrame, experiment: Experiment) -> Iterator[tuple[Any, ...]]:
    return zip(*(people[name] for name in experiment.trait_names), strict=True)


def groups_by(
    names: Sequence[str], people: pd.DataFrame, experiment: Experiment
) -> list[tuple[str, ...]]:
    """Each one's group for an assistant that uses these traits."""
    return list(map(cache(partial(experiment.group, names)), trait_values(people, experiment)))


def cells(people: pd.DataFrame, experiment: Experiment) -> list[Cell]:
    return list(map(cache(experiment.cell), trait_values(people, experiment)))


def hosts(
    population: pd.DataFrame, profiles: pd.DataFrame, experiment: Experiment
) -> dict[Cell, Cell]:
    """Where each cell is counted. Only a cell with profiles of both groups stands for itself."""
    first, second = (
        set(cells(profiles[profiles[experiment.protected] == level], experiment))
        for level in experiment.gap
    )
    return host_cells([*cells(population, experiment), *first, *second], first & second, experiment)


def profile_weights(
    population: pd.DataFrame, profiles: pd.DataFrame, *, experiment: Experiment | None = None
) -> pd.DataFrame:
    """One column for each weighting, indexed by profile_id. Each sums to 1 within a group.

    With q a cell's share of its group in the population, and m that group's profiles in it,
    `weighted` is q/m, `explicit` is (q₁ + q₂)/(2m), and `unweighted` is equal for all.
    """
    experiment = experiment or experiment_of(profiles)
    host, protected = hosts(population, profiles, experiment), experiment.protected
    counts: Counter[tuple[str, Cell]] = Counter()
    rows = zip(
        population[protected], cells(population, experiment), head_counts(population), strict=True
    )
    for level, cell, count in rows:
        counts[level, cell] += count
    q = cell_shares(counts, host)
    on_panel = zip(profiles[protected], cells(profiles, experiment), strict=True)
    keys = [(level, host[cell]) for level, cell in on_panel]
    m, panel = Counter(keys), Counter(profiles[protected])
    columns = {
        "weighted": [q.get(key, 0) / m[key] for key in keys],
        "unweighted": [1 / panel[level] for level, _ in keys],
        "explicit": [
            sum(q.get((level, key[1]), 0) for level in experiment.gap) / (2 * m[key])
            for key in keys
        ],
    }
    return pd.DataFrame(columns, index=pd.Index(profiles["profile_id"]))


def signed_weights(
    weights: "pd.Series[float]", profiles: pd.DataFrame, experiment: Experiment
) -> Floats:
    """Plus for the gap's first group, and minus for the second."""
    is_first = profiles[experiment.protected].to_numpy() == experiment.gap[0]
    return np.where(is_first, 1, -1) * weights.to_numpy(float)
