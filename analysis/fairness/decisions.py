"""The study's guesses and averages as pass-or-fail decisions."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import Clusters, pooled
from analysis.estimation.inference import Estimate, Floats
from analysis.estimation.weights import cells
from analysis.fairness.groups import Rates, rate_terms, rates
from study_design.declaration.conditions import CONDITIONS
from study_design.population.takers import GENDERS


def passes(percents: "pd.Series[float]", mark: float) -> Floats:
    """1 or 0, and NaN for an average that nobody was shown."""
    return (percents >= mark).astype(float).where(percents.notna()).to_numpy(float)


def people_gaps(people: Clusters, weights: Floats, mark: float) -> dict[str, dict[str, Estimate]]:
    """Women's rate minus men's, in percentage points, by rate and arm."""
    terms = rate_terms(passes(people.guesses["guess"], mark), passes(people.guesses["score"], mark))
    return {
        rate: people.sums(weights * among, 100 * values).gaps()
        for rate, (values, among) in terms.items()
    }


def assistant_gaps(
    profiles: pd.DataFrame, shown: pd.DataFrame, weights: "pd.Series[float]", mark: float
) -> dict[str, dict[str, float]]:
    """The same for the assistant alone, which decides each profile one way and has no error."""
    gaps = {rate: dict.fromkeys(CONDITIONS, np.nan) for rate in Rates._fields}
    for name in shown.columns[shown.notna().all()]:
        decided, deserved = passes(shown[name], mark), passes(profiles["score"], mark)
        by_gender = rates(decided, deserved, profiles["gender"], weights=weights)
        for rate, women, men in zip(Rates._fields, *(by_gender[g] for g in GENDERS), strict=True):
            if women is not None and men is not None:
                gaps[rate][name] = 100 * (women - men)
    return {rate: pooled(by_condition) for rate, by_condition in gaps.items()}


def matched_pairs(profiles: pd.DataFrame) -> list[tuple[int, int]]:
    """Rows of (woman, man). Where pairs are not recorded, they are matched by age within a cell."""
    ordered = profiles.reset_index(drop=True).sort_values("age", kind="stable")
    if "pair" not in ordered:
        cell = pd.Series(map(str, cells(ordered)), index=ordered.index)
        ordered["pair"] = cell + ordered.groupby([cell, "gender"]).cumcount().astype(str)
    pairs = []
    for _, members in ordered.groupby("pair"):
        women, men = (members.index[members["gender"] == gender] for gender in GENDERS)
        if len(women) == len(men) == 1:
            pairs.append((women[0], men[0]))
    return pairs


def pair_distances(
    people: Clusters, profiles: pd.DataFrame, shown: pd.DataFrame, mark: float
) -> pd.DataFrame:
    """By arm, the mean over pairs of |P(woman passes) - P(man passes)|, in percentage points.

    That is the total variation between two people at distance zero. Nobody sees both members of a
    pair, so it compares participants, and `by_chance` is what their sampling error alone gives.
    """
    guesses, pairs = people.guesses, np.array(matched_pairs(profiles), dtype=int).reshape(-1, 2)
    decided = pd.Series(passes(guesses["guess"], mark), index=guesses.index)
    tallies = decided.groupby([guesses["condition"], guesses["profile_id"]]).agg(["sum", "size"])
    rows = {}
    for name in CONDITIONS:
        own = tallies.reindex([(name, profile) for profile in profiles["profile_id"]])
        passed, seen = (own[column].to_numpy(float)[pairs] for column in ("sum", "size"))
        both = passed.sum(axis=1) / seen.sum(axis=1)
        each = {
            "assistant": np.abs(np.diff(passes(shown[name], mark)[pairs])),
            "people": np.abs(np.diff(passed / seen)),
            "by_chance": np.sqrt(2 / np.pi * both * (1 - both) * (1 / seen).sum(axis=1)),
        }
        rows[name] = {key: 100 * v.mean() if len(pairs) else np.nan for key, v in each.items()}
    return pd.DataFrame({key: pooled(dict(row)) for key, row in pd.DataFrame(rows).iterrows()})
