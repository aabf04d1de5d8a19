"""How close people and the assistant came, against the gap that each produced."""

import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.estimates import assistant_as_shown
from analysis.estimation.gaps import ARMS, pooled
from analysis.estimation.results import Results
from analysis.report.blocks import Chart, Section, ShownTable, Tidy, arm_name, fixed, with_interval
from study_design.declaration.conditions import CONDITIONS


def squared_error(results: Results) -> Section:
    profiles, guesses = results.data.profiles, results.guesses
    share = results.population_shares
    errors = results.people.means(
        (guesses["guess"] - guesses["score"]) ** 2, results.people.weights(share)
    )
    people = {arm: estimate.summary() for arm, estimate in errors.items()}
    misses = assistant_as_shown(profiles, guesses).sub(profiles["score"].to_numpy(), axis=0)
    alone = pooled({name: float(share @ misses[name] ** 2) for name in CONDITIONS})
    tidy = pd.DataFrame(people).T.drop(columns=["p_one_sided", "p_two_sided"])
    return Section(
        "Accuracy",
        [
            f"Errors are against the true scores of only {len(profiles)} profiles. The intervals "
            "cover the sampling of participants, but not the luck of those scores.",
            Chart(
                "accuracy",
                "Squared error against the gap. Filled marks are aware conditions.",
                _figure(results, people, alone),
            ),
            ShownTable(
                "Mean squared error, in squared points, weighted to the population.",
                ["Condition", "People with the assistant", "Assistant alone"],
                [[arm_name(a), with_interval(people[a], 0, ""), fixed(alone[a], 0)] for a in ARMS],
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
    for name, condition in CONDITIONS.items():
        gap, error = results.row(name), people[name]
        marks = {
            "People": (gap["estimate"], error["estimate"], "o", charts.BLUE),
            "Assistant alone": (
                results.row(name, series="assistant")["estimate"],
                alone[name],
                "D",
                charts.ORANGE,
            ),
        }
        down, across = [row["ci_high"] - row["estimate"] for row in (error, gap)]
        axes.errorbar(
            gap["estimate"], error["estimate"], down, across, color=charts.BLUE, alpha=0.3
        )
        for label, (x, y, marker, colour) in marks.items():
            fill = colour if condition.aware else "white"
            axes.plot(x, y, marker, color=colour, mfc=fill, label=label if name == "0+" else None)
            axes.annotate(arm_name(name), (x, y), xytext=(5, 4), textcoords="offset points")
    truth = results.row("all", series="population")["estimate"]
    axes.axvline(0, color="black", linewidth=0.7)
    axes.axvline(truth, color=charts.GREEN, linestyle="--", label="True gap, population")
    axes.set_xlabel("Weighted gap (percentage points)")
    axes.set_ylabel("Mean squared error (squared points)")
    charts.legend_below(figure, axes)
    return figure
