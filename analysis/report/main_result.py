"""Figures 2 and 3, and the main table."""

import numpy as np
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.gaps import ARMS
from analysis.estimation.results import Results
from analysis.report.blocks import (
    Chart,
    Section,
    ShownTable,
    Tidy,
    arm_name,
    fixed,
    p_text,
    signed,
    with_interval,
)
from analysis.report.headline import TESTS
from study_design.declaration.conditions import CONDITIONS

READING = (
    "A gap is the mean for {women} minus the mean for {men}, in percentage points. Brackets and "
    "bars are 95% intervals, clustered by participant. In a condition's name, + is a gender-aware "
    "assistant and \N{MINUS SIGN} a blind one. Assistant 0 uses no other trait, 1 adds the age "
    "range, and 2 adds education too. Figures 1 to 3 are numbered as in the paper."
)
TRUTHS = {"weighted": "population", "unweighted": "like with like"}
AMONG = {
    "weighted": "in the population",
    "unweighted": "among all test-takers of like age and education",
}
BENCHMARK = (
    "The benchmark is the population's gap. The gap in the panel's own few scores is mostly noise."
)


def weighted(results: Results) -> Section:
    caption = f"Figure 2. Gaps by condition, weighted to the test-taker population. {BENCHMARK}"
    return Section(
        "The main result",
        [
            Chart("figure2", caption, _figure(results, "weighted")),
            _table(results, "weighted")._replace(latex_name="main_table"),
            READING.format(**results.data.labels.model_dump()),
            Tidy("estimates", results.estimates),
            Tidy("weights", results.weights["weighted"].rename("weight").reset_index()),
        ],
    )


def unweighted(results: Results) -> Section:
    labels = results.data.labels
    return Section(
        "Without weights",
        [
            f"The panel's {labels.women} and {labels.men} are matched on age and education, so "
            "unweighted gaps compare like with like. The contrast is "
            f"{with_interval(results.row('contrast', 'unweighted'))}.",
            Chart(
                "figure3", "Figure 3. The same gaps, unweighted.", _figure(results, "unweighted")
            ),
            _table(results, "unweighted"),
        ],
    )


def _table(results: Results, weighting: str) -> ShownTable:
    rows = []
    for arm in ARMS:
        guess, assistant = (results.row(arm, weighting, s) for s in ("guess", "assistant"))
        p = p_text(results.p(guess)) if arm == "contrast" else ""
        gaps = [with_interval(guess), fixed(guess["se"]), p, signed(assistant["estimate"])]
        rows.append([arm_name(arm), *gaps])
    truth, panel = (results.row("all", weighting, s)["estimate"] for s in ("population", "score"))
    return ShownTable(
        f"{weighting.capitalize()} gaps in percentage points, with 95% intervals. p is from the "
        f"{TESTS[results.direction]}. The true gap is {signed(truth)} {AMONG[weighting]}, and "
        f"{signed(panel)} in the panel.",
        ["Condition", "Gap in guesses", "SE", "p", "Gap in assistant"],
        rows,
    )


def _figure(results: Results, weighting: str) -> Figure:
    labels = results.data.labels
    figure, [axes] = charts.canvas(f"{weighting.capitalize()} gap by condition")
    x = np.arange(6) + np.arange(6) // 2 * 0.6
    guesses = [results.row(name, weighting) for name in CONDITIONS]
    shown = [results.row(name, weighting, "assistant")["estimate"] for name in CONDITIONS]
    truth, panel = (results.row("all", weighting, s)["estimate"] for s in ("population", "score"))
    charts.zero_line(axes)
    charts.points(axes, x - 0.1, guesses, marker="o", color=charts.BLUE, label="Guesses")
    axes.plot(x + 0.1, shown, "D", color=charts.ORANGE, mfc="white", mew=1.5, label="Assistant")
    axes.axhline(truth, color=charts.GREEN, linestyle="--", label=f"True gap, {TRUTHS[weighting]}")
    axes.axhline(panel, color=charts.GREY, linestyle=":", linewidth=1, label="True gap, panel")
    names = [f"{arm_name(n)}\n{'aware' if c.aware else 'blind'}" for n, c in CONDITIONS.items()]
    axes.set_xticks(x, names)
    axes.margins(y=0.08)
    axes.set_xlim(-0.6, x[-1] + 0.6)
    axes.set_xlabel("Condition (0: no other trait, 1: age range, 2: age range and education)")
    axes.set_ylabel(f"{labels.women.capitalize()} minus {labels.men}\n(percentage points)")
    charts.legend_below(figure, axes)
    return figure
