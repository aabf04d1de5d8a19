"""The table of results: every gap, the first group minus the second, in percentage points."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.study_data import experiment_of, head_counts
from analysis.estimation.answers import in_points
from analysis.estimation.gaps import Clusters, pooled
from analysis.estimation.inference import Estimate
from analysis.estimation.weights import cells, hosts, profile_weights, trait_values
from study_design.declaration.experiment import FINAL, FIRST, Experiment
from study_design.declaration.study_file import Alternative

KEYS = ["weighting", "series", "participants", "arm"]
FIGURES = ["estimate", "se", "ci_low", "ci_high", "p_one_sided", "p_two_sided"]
WEIGHTINGS = ("weighted", "unweighted")

Row = dict[str, Any]


def estimate_gaps(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    *,
    alternative: Alternative = "greater",
    experiment: Experiment | None = None,
) -> pd.DataFrame:
    """The rows of estimates.csv. What the data cannot estimate has no row."""
    experiment = experiment or experiment_of(profiles)
    weights = profile_weights(population, profiles, experiment=experiment)
    people = Clusters(guesses, experiment)

    def answered(stage: str) -> list[Row]:
        series = people.experiment.answer_column(stage)
        return [
            {"weighting": weighting, "series": series, "participants": who, "arm": arm}
            | gap.summary(alternative)
            for weighting, who, gaps in _answer_gaps(people, weights, stage)
            for arm, gap in gaps.items()
        ]

    shown = assistant_as_shown(profiles, guesses, experiment)
    rows = answered(FINAL) + exact_gaps(population, profiles, shown, weights, experiment)
    if experiment.first_guess:
        rows += answered(FIRST)
    return pd.DataFrame(rows, columns=KEYS + FIGURES).dropna(subset="estimate", ignore_index=True)


def _answer_gaps(
    people: Clusters, weights: pd.DataFrame, stage: str
) -> Iterator[tuple[str, str, dict[str, Estimate]]]:
    def minus(first: dict[str, Estimate], second: dict[str, Estimate]) -> dict[str, Estimate]:
        return {arm: first[arm] - second[arm] for arm in first}

    experiment = people.experiment
    answers = in_points(people.guesses, experiment, stage)
    sums = {str(name): people.sums(people.weights(weights[name]), answers) for name in weights}
    for weighting in WEIGHTINGS:
        yield weighting, "all", sums[weighting].gaps()
        if experiment.own_column:
            own = people.trait(experiment.own_column)
            first, second = (
                sums[weighting].scaled(own.isin([level]).to_numpy()).gaps()
                for level in experiment.gap
            )
            yield weighting, experiment.gap[0], first
            yield weighting, experiment.gap[1], second
            yield weighting, "difference", minus(first, second)
    yield "explicit", "all", sums["explicit"].gaps()
    yield "composition", "all", minus(sums["weighted"].gaps(), sums["explicit"].gaps())


def exact_gaps(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    shown: pd.DataFrame,
    weights: pd.DataFrame,
    experiment: Experiment,
) -> list[Row]:
    """Those of the assistant and of the true scores, which no participant's chance enters."""
    signs = np.where(profiles[experiment.protected] == experiment.gap[0], 1, -1)
    rows = []
    for weighting in WEIGHTINGS:
        signed = signs * weights[weighting].to_numpy()
        by_arm = {name: float(signed @ shown[name]) for name in experiment.arm_names}
        exact = {
            "assistant": pooled(by_arm, experiment),
            "score": {"all": float(signed @ profiles["score"])},
            "population": {"all": population_gap(population, profiles, weighting, experiment)},
        }
        rows += [
            dict(zip([*KEYS, "estimate"], [weighting, series, "all", arm, gap], strict=True))
            for series, gaps in exact.items()
            for arm, gap in gaps.items()
        ]
    return rows


def assistant_as_shown(
    profiles: pd.DataFrame, guesses: pd.DataFrame, experiment: Experiment
) -> pd.DataFrame:
    """By profile and arm. An unseen profile takes the average shown for its group, if any."""
    means = guesses.groupby(["profile_id", "condition"])["assistant"].mean().unstack()
    shown = means.reindex(index=profiles["profile_id"], columns=experiment.arm_names)
    for name, arm in experiment.assisted.items():
        groups = [str(experiment.group(arm.uses, v)) for v in trait_values(profiles, experiment)]
        shown[name] = shown[name].fillna(shown[name].groupby(np.array(groups)).transform("mean"))
    return shown


def population_gap(
    population: pd.DataFrame, profiles: pd.DataFrame, weighting: str, experiment: Experiment
) -> float:
    """Over all test-takers; or, unweighted, cell means averaged over the panel's cells."""
    host, (first, second) = hosts(population, profiles, experiment), experiment.gap

    def groups(people: pd.DataFrame) -> "pd.Series[str]":
        within = [
            str(host[cell]) if weighting == "unweighted" else ""
            for cell in cells(people, experiment)
        ]
        return people[experiment.protected] + pd.Series(within, index=people.index)

    n, group = head_counts(population), groups(population)
    means = (population["score"] * n).groupby(group).sum() / n.groupby(group).sum()
    by_level = (
        groups(profiles).map(means).groupby(profiles[experiment.protected]).mean(skipna=False)
    )
    return float(by_level[first] - by_level[second])
