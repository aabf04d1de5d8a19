"""How close people and the assistant came, against the gap that each produced."""

import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation import mean_loss
from analysis.estimation.results import Results
from analysis.report.blocks import (
    NO_ASSISTANT,
    Chart,
    Section,
    ShownTable,
    Tidy,
    fixed,
    with_interval,
)

ERRORS = {
    "guess": ("Mean squared error", "squared points"),
    "decision": ("Share of wrong decisions", "percent"),
}


def errors(results: Results) -> Section:
    experiment, profiles = results.experiment, results.data.profiles
    people = {arm: estimate.summary() for arm, estimate in mean_loss.of_people(results).items()}
    alone, (name, unit) = mean_loss.of_assistants(results), ERRORS[experiment.response]
    digits = 0 if experiment.response == "guess" else 1
    rows = [
        [
            results.words.row(arm),
            with_interval(people[arm], digits, ""),
            fixed(alone[arm], digits) if arm in experiment.assisted_rows else NO_ASSISTANT,
        ]
        for arm in experiment.rows
    ]
    tidy = pd.DataFrame(people).T.drop(columns=["p_one_sided", "p_two_sided"])
    return Section(
        "Accuracy",
        [
            f"Errors are against the true scores of only {len(profiles)} profiles. The intervals "
            "cover the sampling of participants, but not the luck of those scores.",
            Chart(
                "accuracy",
                "Error against the gap. Marks are filled where the assistant uses "
                f"{results.words.protected}.",
                _figure(results, people, alone),
            ),
            ShownTable(
                f"{name}, in {unit}, weighted to the population.",
                ["Condition", "People", "Assistant alone"],
                rows,
            ),
            Tidy(
                "accuracy", tidy.assign(assistant=pd.Series(alone)).rename_axis("arm").reset_index()
            ),
        ],
    )


def _figure(
    results: Results, people: dict[str, dict[str, float]], alone: dict[str, float]
) -> Figure:
    figure, [axes] = charts.canvas("Accuracy against the gap")
    experiment = results.experiment
    for name in experiment.arm_names:
        gap, error = results.row(name), people[name]
        marks = {
            "People": (gap["estimate"], error["estimate"], "o", charts.BLUE),
            "Assistant alone": (
                results.benchmark("assistant", name),
                alone[name],
                "D",
                charts.ORANGE,
            ),
        }
        is_last = name == experiment.arm_names[-1]
        down, across = [row["ci_high"] - row["estimate"] for row in (error, gap)]
        axes.errorbar(
            gap["estimate"], error["estimate"], down, across, color=charts.BLUE, alpha=0.3
        )
        for label, (x, y, marker, colour) in marks.items():
            fill = colour if experiment.is_aware(name) else "white"
            axes.plot(x, y, marker, color=colour, mfc=fill, label=label if is_last else None)
            axes.annotate(
                results.words.row(name), (x, y), xytext=(5, 4), textcoords="offset points"
            )
    truth = results.benchmark("population")
    axes.axvline(0, color="black", linewidth=0.7)
    axes.axvline(truth, color=charts.GREEN, linestyle="--", label="True gap, population")
    axes.set_xlabel("Weighted gap (percentage points)")
    axes.set_ylabel("{} ({})".format(*ERRORS[experiment.response]))
    charts.legend_below(figure, axes)
    return figure
