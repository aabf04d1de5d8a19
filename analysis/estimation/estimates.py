"""The table of results: every gap, the first group minus the second, in percentage points."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.study_data import experiment_of
from analysis.estimation.gaps import pooled
from analysis.estimation.sample import Sample
from analysis.estimation.taker_error import group_scores
from analysis.estimation.units import SCORE_POINTS, with_unit_and_gap
from analysis.estimation.weights import cells, groups_by, hosts, profile_weights, signed_weights
from study_design.declaration.study_file import Alternative
from study_design.experiment.experiment import FINAL, FIRST, Experiment

KEYS = ["weighting", "series", "participants", "arm"]
FIGURES = ["estimate", "se", "ci_low", "ci_high", "p_one_sided", "p_two_sided", "se_large"]
WEIGHTINGS = ("weighted", "unweighted")

Row = dict[str, Any]


def estimate_gaps(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    *,
    alternative: Alternative = "greater",
    experiment: Experiment | None = None,
    assistants: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """The rows of estimates.csv, each with its `unit`, and which way its `gap` runs.

    What the data cannot estimate has no row.
    """
    experiment = experiment or experiment_of(profiles)
    weights = profile_weights(population, profiles, experiment=experiment)
    sample = Sample(guesses, profiles, weights, experiment)

    def answered(stage: str, weightings: Sequence[str]) -> list[Row]:
        series = sample.experiment.answer_column(stage)
        return [
            {"weighting": weighting, "series": series, "participants": who, "arm": arm}
            | gap.summary(alternative)
            | {"se_large": gap.se_large}
            for weighting in weightings
            for who, gaps in sample.gaps(weighting, stage).items()
            for arm, gap in gaps.items()
        ]

    shown = assistant_as_shown(profiles, guesses, experiment, assistants)
    plain = [*WEIGHTINGS, "explicit", "composition"]
    of_scores = exact_gaps(population, profiles, shown, weights, experiment)
    rows = answered(FINAL, plain) + [row | {"unit": SCORE_POINTS} for row in of_scores]
    if experiment.first_guess:
        rows += answered(FIRST, plain)
    for stage in reversed(experiment.stages):
        rows += answered(stage, ["within"])
    table = pd.DataFrame(rows, columns=[*KEYS, *FIGURES, "unit"])
    return with_unit_and_gap(table.dropna(subset="estimate", ignore_index=True), experiment)


def exact_gaps(
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    shown: pd.DataFrame,
    weights: pd.DataFrame,
    experiment: Experiment,
) -> list[Row]:
    """Those of the assistant and of the true scores, which no participant's chance enters."""
    rows = []
    for weighting in WEIGHTINGS:
        signed = signed_weights(weights[weighting], profiles, experiment)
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
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    experiment: Experiment,
    assistants: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """By profile and arm. An unseen profile takes the design's average, or else its group's."""

    def by_profile_and_arm(rows: pd.DataFrame) -> pd.DataFrame:
        means = rows.groupby(["profile_id", "condition"])["assistant"].mean().unstack()
        return means.reindex(index=profiles["profile_id"], columns=experiment.arm_names)

    shown = by_profile_and_arm(guesses)
    if assistants is not None:
        shown = shown.fillna(by_profile_and_arm(assistants))
    for name, arm in experiment.assisted.items():
        groups = list(map(str, groups_by(arm.uses, profiles, experiment)))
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

    means = group_scores(population, list(groups(population)))["score"]
    by_level = (
        groups(profiles).map(means).groupby(profiles[experiment.protected]).mean(skipna=False)
    )
    return float(by_level[first] - by_level[second])
