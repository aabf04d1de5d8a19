"""estimates.csv: every gap, the first group minus the second."""

from collections.abc import Iterator
from itertools import compress, product
from typing import Any

import pandas as pd

from analysis.data.study_data import as_recorded, exact_scores, experiment_of
from analysis.estimation.adjusted import Adjusted
from analysis.estimation.estimators import ByRow
from analysis.estimation.measures import GAP, Gap, Measure
from analysis.estimation.sample import Sample
from analysis.estimation.taker_error import group_scores
from analysis.estimation.weights import WeightedPanel, cells, trait_values
from study_design.experiment.contrasts import Alternative
from study_design.experiment.experiment import FINAL, Experiment, Step
from study_design.wording.vocabulary import Vocabulary

KEYS = ["weighting", "series", "participants", "arm"]
FIGURES = ["estimate", "se", "ci_low", "ci_high", "p_one_sided", "p_two_sided", "se_large"]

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

    What the data cannot estimate has no row. A contrast of gaps may have its own `alternative`.
    """
    experiment = as_recorded(experiment or experiment_of(profiles), guesses)
    sample = Sample(guesses, WeightedPanel(population, profiles, experiment))
    return estimates_table(sample, assistant_as_shown(sample, assistants), alternative)


def estimates_table(sample: Sample, shown: pd.DataFrame, alternative: Alternative) -> pd.DataFrame:
    """The file's column `weighting` names the weights, a part of the gap, or the estimator."""
    experiment, steps = sample.experiment, sample.experiment.steps[::-1]
    own = {each.name: each.alternative for each in experiment.contrasts if each.measure == Gap.name}
    everyone = ["all", *experiment.gap, "difference"] if experiment.own_column else ["all"]

    def rows_of(weighting: str, step: Step, who: str, gaps: ByRow) -> Iterator[Row]:
        for arm, gap in gaps.items():
            keys = dict(
                zip(KEYS, [weighting, experiment.answer_column(step), who, arm], strict=True)
            )
            yield keys | gap.summary(own.get(arm) or alternative) | {"se_large": gap.se_large}

    rows: list[Row] = []
    for step in steps:
        for weights, who in product(weightings(experiment), everyone):
            gaps = sample.estimates(Gap(weights=weights, step=step), "plain", who)
            rows += rows_of(weights, step, who, gaps)
        if not experiment.has_pool:
            explicit = sample.estimates(Gap(weights="explicit", step=step))
            rows += rows_of("explicit", step, "all", explicit)
            rows += rows_of("composition", step, "all", sample.composition(Gap(step=step)))
        if step == FINAL:
            of_scores = exact_gaps(
                sample, shown, exact_scores(sample.panel.profiles), sample.panel.population
            )
            rows += [row | {"unit": experiment.outcome.points} for row in of_scores]
    for step in steps:
        for who in everyone:
            rows += rows_of("within", step, who, sample.estimates(Gap(step=step), "within", who))
    if Adjusted.takes(GAP, experiment):
        for who in everyone:
            gaps = sample.estimates(GAP, "adjusted", who)
            contrasts = {each.name: gaps[each.name] for each in experiment.contrasts}
            rows += rows_of("adjusted", FINAL, who, contrasts)
    table = pd.DataFrame(rows, columns=[*KEYS, *FIGURES, "unit"])
    return with_unit_and_gap(table.dropna(subset="estimate", ignore_index=True), experiment)


def weightings(experiment: Experiment) -> tuple[str, ...]:
    """A pool has no cells, so its gaps are the same with weights and without."""
    return ("weighted",) if experiment.has_pool else ("weighted", "unweighted")


def gap_label(row: str, experiment: Experiment, measure: Measure = GAP) -> str:
    """For the column `gap`, in this row of the results."""
    return " minus ".join(measure.of_row(row, experiment).gap_in(experiment))


def with_unit_and_gap(table: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """Rows that name no `unit` of their own are in that of the answers.

    Unless the table has a `gap` already, each row has that of its `arm`, or else the experiment's.
    """
    usual = Vocabulary(experiment).say("unit")
    unit = table["unit"].fillna(usual) if "unit" in table else usual
    rows = table["arm"] if "arm" in table else pd.Series("", table.index)
    gap = table.get("gap", rows.map({row: gap_label(row, experiment) for row in rows.unique()}))
    return table.drop(columns=["unit", "gap"], errors="ignore").assign(unit=unit, gap=gap)


def exact_gaps(
    sample: Sample, shown: pd.DataFrame, scores: "pd.Series[float]", population: pd.DataFrame
) -> list[Row]:
    """The gaps in what assistants show, in the panel's scores and in the population's."""
    rows = []
    for weights in weightings(sample.experiment):
        exact = {
            "assistant": sample.of_assistants(Gap(weights=weights), shown),
            "score": {"all": sample.exact(Gap(weights=weights), scores)[0]},
            "population": {"all": _population_gap(sample, population, weights)},
        }
        rows += [
            dict(zip([*KEYS, "estimate"], [weights, series, "all", arm, gap], strict=True))
            for series, gaps in exact.items()
            for arm, gap in gaps.items()
        ]
    return rows


def assistant_as_shown(sample: Sample, assistants: pd.DataFrame | None = None) -> pd.DataFrame:
    """By profile and arm. One that nobody saw is taken from `assistants`, or from like profiles."""
    experiment, profiles = sample.experiment, sample.panel.profiles

    def by_profile_and_arm(rows: pd.DataFrame) -> pd.DataFrame:
        means = rows.groupby(["profile_id", "condition"])["assistant"].mean().unstack()
        return means.reindex(index=profiles["profile_id"], columns=experiment.arm_names)

    shown, values = by_profile_and_arm(sample.guesses), trait_values(profiles, experiment)
    if assistants is not None:
        shown = shown.fillna(by_profile_and_arm(assistants))
    for arm, assistant in experiment.assisted.items():
        is_seen = shown[arm].notna()
        if 0 < is_seen.mean() < 1 and not assistant.sees_exact_numbers:
            [alike] = assistant.predict(
                compress(values, is_seen), [list(shown[arm][is_seen])], values
            )
            shown[arm] = shown[arm].where(is_seen, alike)
    return shown


def _population_gap(sample: Sample, population: pd.DataFrame, weights: str) -> float:
    """Over all test-takers; or, unweighted, cell means averaged over the panel's cells."""
    experiment, profiles, hosts = (
        sample.experiment,
        sample.panel.profiles,
        sample.panel.weighting.hosts,
    )

    def groups(people: pd.DataFrame) -> "pd.Series[str]":
        levels = people[experiment.protected]
        if weights == "weighted":
            return levels
        return levels + pd.Series([str(hosts[c]) for c in cells(people, experiment)], people.index)

    means = group_scores(population, list(groups(population)))["score"]
    by_level = (
        groups(profiles).map(means).groupby(profiles[experiment.protected]).mean(skipna=False)
    )
    first, second = experiment.gap
    return float(by_level[first] - by_level[second])
