"""Weights that turn the panel back into the population."""

from collections import Counter

import pandas as pd

from analysis.data.study_data import head_counts
from study_design.population.takers import GENDERS, Cell, age_group, cell_shares, host_cells


def cells(people: pd.DataFrame) -> list[Cell]:
    return [Cell(age_group(a), e) for a, e in zip(people["age"], people["education"], strict=True)]


def hosts(population: pd.DataFrame, profiles: pd.DataFrame) -> dict[Cell, Cell]:
    """Where each cell is counted. Only a cell with profiles of both genders stands for itself."""
    women, men = (set(cells(profiles[profiles["gender"] == gender])) for gender in GENDERS)
    return host_cells([*cells(population), *women, *men], women & men)


def profile_weights(population: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    """One column for each weighting, indexed by profile_id. Each sums to 1 within gender.

    With q a cell's share of its gender in the population, and m that gender's profiles in it,
    `weighted` is q/m, `explicit` is (q_F + q_M)/(2m), and `unweighted` is equal for all.
    """
    host = hosts(population, profiles)
    counts: Counter[tuple[str, Cell]] = Counter()
    rows = zip(population["gender"], cells(population), head_counts(population), strict=True)
    for gender, cell, count in rows:
        counts[gender, cell] += count
    q = cell_shares(counts, host)
    keys = [(g, host[cell]) for g, cell in zip(profiles["gender"], cells(profiles), strict=True)]
    m, panel = Counter(keys), Counter(profiles["gender"])
    columns = {
        "weighted": [q.get(key, 0) / m[key] for key in keys],
        "unweighted": [1 / panel[gender] for gender, _ in keys],
        "explicit": [sum(q.get((g, key[1]), 0) for g in GENDERS) / (2 * m[key]) for key in keys],
    }
    return pd.DataFrame(columns, index=pd.Index(profiles["profile_id"]))
