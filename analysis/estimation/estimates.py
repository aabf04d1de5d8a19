"""The table of results: every gap, women minus men, in percentage points."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from analysis.data.study_data import head_counts
from analysis.estimation.gaps import Clusters, pooled
from analysis.estimation.inference import Estimate
from analysis.estimation.weights import cells, hosts, profile_weights
from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import Alternative
from study_design.population.takers import GENDERS, Taker

KEYS = ["weighting", "series", "participants", "arm"]
FIGURES = ["estimate", "se", "ci_low", "ci_high", "p_one_sided", "p_two_sided"]
WEIGHTINGS = ("weighted", "unweighted")


def estimate_gaps(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    *,
    alternative: Alternative = "greater",
) -> pd.DataFrame:
    """The rows of estimates.csv. What the data cannot estimate has no row."""
    weights = profile_weights(population, profiles)
    rows = [
        {"weighting": weighting, "series": "guess", "participants": who, "arm": arm}
        | gap.summary(alternative)
        for weighting, who, gaps in _guess_gaps(Clusters(guesses), weights)
        for arm, gap in gaps.items()
    ]
    signs = np.where(profiles["gender"] == "female", 1, -1)
    shown = assistant_as_shown(profiles, guesses)
    for weighting in WEIGHTINGS:
        signed = signs * weights[weighting].to_numpy()
        exact = {
            "assistant": pooled({name: float(signed @ shown[name]) for name in CONDITIONS}),
            "score": {"all": float(signed @ profiles["score"])},
            "population": {"all": population_gap(population, profiles, weighting)},
        }
        rows += [
            dict(zip([*KEYS, "estimate"], [weighting, series, "all", arm, gap], strict=True))
            for series, gaps in exact.items()
            for arm, gap in gaps.items()
        ]
    return pd.DataFrame(rows, columns=KEYS + FIGURES).dropna(subset="estimate", ignore_index=True)


def _guess_gaps(
    people: Clusters, weights: pd.DataFrame
) -> Iterator[tuple[str, str, dict[str, Estimate]]]:
    def minus(first: dict[str, Estimate], second: dict[str, Estimate]) -> dict[str, Estimate]:
        return {arm: first[arm] - second[arm] for arm in first}

    sums = {str(name): people.sums(people.weights(weights[name])) for name in weights}
    own_gender = people.trait("participant_gender")
    for weighting in WEIGHTINGS:
        women, men = (
            sums[weighting].scaled(own_gender.isin([g]).to_numpy()).gaps() for g in GENDERS
        )
        yield weighting, "all", sums[weighting].gaps()
        yield weighting, "female", women
        yield weighting, "male", men
        yield weighting, "difference", minus(women, men)
    yield "explicit", "all", sums["explicit"].gaps()
    yield "composition", "all", minus(sums["weighted"].gaps(), sums["explicit"].gaps())


def assistant_as_shown(profiles: pd.DataFrame, guesses: pd.DataFrame) -> pd.DataFrame:
    """By profile and condition. An unseen profile takes the average shown for its group, if any."""
    means = guesses.groupby(["profile_id", "condition"])["assistant"].mean().unstack()
    shown = means.reindex(index=profiles["profile_id"], columns=list(CONDITIONS))
    traits = profiles[["gender", "age", "education", "score"]].itertuples(index=False)
    takers = [Taker(0, *row) for row in traits]
    for name, condition in CONDITIONS.items():
        groups = np.array([str(condition.group(taker)) for taker in takers])
        shown[name] = shown[name].fillna(shown[name].groupby(groups).transform("mean"))
    return shown


def population_gap(population: pd.DataFrame, profiles: pd.DataFrame, weighting: str) -> float:
    """Over all test-takers; or, unweighted, cell means averaged over the panel's cells."""
    host = hosts(population, profiles)

    def groups(people: pd.DataFrame) -> "pd.Series[str]":
        within = [str(host[cell]) if weighting == "unweighted" else "" for cell in cells(people)]
        return people["gender"] + pd.Series(within, index=people.index)

    n, group = head_counts(population), groups(population)
    means = (population["score"] * n).groupby(group).sum() / n.groupby(group).sum()
    by_gender = groups(profiles).map(means).groupby(profiles["gender"]).mean(skipna=False)
    return float(by_gender["female"] - by_gender["male"])
