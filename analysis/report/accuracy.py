"""How close people and the assistant came, against the gap that each produced."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.measure_words import loss_digits
from analysis.estimation.measures import Gap, Loss
from analysis.estimation.results import Results
from analysis.report.blocks import NO_ASSISTANT, Chart, Section, ShownTable, Tidy
from analysis.report.numbers import fixed, with_interval
from study_design.wording.vocabulary import Vocabulary


def errors(results: Results) -> Section | None:
    if not results.knows_right_answers:
        return None
    experiment, profiles, words = results.experiment, results.data.profiles, results.words
    people = {arm: results.row(arm, Loss()) for arm in experiment.rows}
    alone, digits = (
        results.of_assistants(Loss()),
        loss_digits(words, experiment.response.loss_digits),
    )
    rows = [
        [
            words.row(arm),
            with_interval(people[arm], digits, ""),
            fixed(alone[arm], digits) if arm in experiment.assisted_rows else NO_ASSISTANT,
        ]
        for arm in experiment.rows
    ]
    header = ["Condition", "People", *["Assistant alone"] * results.knows_advice]
    whose = ", for people and for the assistant alone" * results.knows_advice
    tidy = pd.DataFrame(people).T.drop(columns=["p_one_sided", "p_two_sided"])
    return Section(
        "Accuracy",
        [
            _basis(words, len(profiles)) + words.rescaled * results.knows_advice,
            Chart(
                "accuracy",
                f"Each condition's gap and error{whose}.",
                _figure(results, people, alone),
            ),
            ShownTable(
                f"{words.say('loss')}, in {words.say('loss_unit')}, weighted to the population.",
                header,
                [row[: len(header)] for row in rows],
            ),
            Tidy(
                "accuracy", tidy.assign(assistant=pd.Series(alone)).rename_axis("arm").reset_index()
            ),
        ],
    )


def _basis(words: Vocabulary, profiles: int) -> str:
    truths = f"{words.outcome.noun}s"
    if words.experiment.has_pool:
        return (
            f"Errors are against the true {truths} of the pool's {profiles:,} profiles. The "
            "intervals cover the sampling of both participants and profiles."
        )
    return (
        f"Errors are against the true {truths} of only {profiles} profiles. The intervals cover "
        f"the sampling of participants, but not the luck of those {truths}."
    )


def _figure(
    results: Results, people: dict[str, dict[str, float]], alone: dict[str, float]
) -> Figure:
    arms = results.experiment.arm_names
    figure, (left, right) = gap_and_error(
        results, "Accuracy beside the gap", map(results.words.row, arms)
    )
    places, shift = np.arange(len(arms)), 0.12 * results.knows_advice
    style = {"marker": "o", "color": charts.BLUE, "label": "People"}
    charts.sideways_points(left, places - shift, [results.row(arm) for arm in arms], **style)
    charts.sideways_points(right, places - shift, [people[arm] for arm in arms], **style)
    for axes, values in ((left, results.of_assistants(Gap())), (right, alone)):
        if results.knows_advice:
            own = [values[arm] for arm in arms]
            axes.plot(own, places + shift, "D", label="Assistant alone", **charts.HOLLOW)
    charts.legend_below(figure, left)
    return figure


def gap_and_error(results: Results, title: str, rows: Iterable[str]) -> tuple[Figure, list[Axes]]:
    """Two empty panels, whose rows are named once. Names on an axis cannot overprint."""
    figure, (left, right) = charts.canvas(title, panels=2, sharey=True)
    left.axvline(0, color="black", linewidth=0.7)
    truth = results.true_gap.value
    left.axvline(truth, color=charts.GREEN, linestyle="--", label="True gap, population")
    charts.name_rows(left, list(rows))
    charts.name_axis(left, results.words.weighted("gap"), results.words.say("gap_unit"))
    right.set_xlabel(f"{results.words.say('loss')}\n({results.words.say('loss_unit')})")
    return figure, [left, right]
