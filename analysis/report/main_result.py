"""Figures 2 and 3, and the main table."""

from textwrap import fill

import numpy as np
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.results import Results
from analysis.report.blocks import (
    NO_ASSISTANT,
    Block,
    Chart,
    Section,
    ShownTable,
    Tidy,
    count,
    fixed,
    p_text,
    signed,
    with_interval,
)
from analysis.report.headline import TESTS
from study_design.declaration.vocabulary import capital

TRUTHS = {"weighted": "population", "unweighted": "like with like"}
BENCHMARK = (
    "The benchmark is the population's gap. The gap in the panel's own few scores is mostly noise."
)


def weighted(results: Results) -> Section:
    caption = f"Figure 2. Gaps by condition, weighted to the test-taker population. {BENCHMARK}"
    blocks: list[Block] = [
        Chart("figure2", caption, _figure(results, "weighted")),
        _table(results, "weighted")._replace(latex_name="main_table"),
        _how_to_read(results),
        _arms(results),
        Tidy("estimates", results.estimates),
        Tidy("weights", results.weights["weighted"].rename("weight").reset_index()),
    ]
    if results.experiment.pass_mark:
        blocks.append(Tidy("benchmarks", results.benchmarks.dropna()))
    return Section("The main result", blocks)


def unweighted(results: Results) -> Section | None:
    words = results.words
    if not words.others:  # so all weights are equal
        return None
    contrast = results.row(results.experiment.primary.name, "unweighted")
    return Section(
        "Without weights",
        [
            f"In the panel, {words.first} and {words.second} are matched on {words.others}, so "
            "unweighted gaps compare like with like. The primary contrast is "
            f"{with_interval(contrast)}.",
            Chart(
                "figure3", "Figure 3. The same gaps, unweighted.", _figure(results, "unweighted")
            ),
            _table(results, "unweighted"),
        ],
    )


def _how_to_read(results: Results) -> str:
    words, experiment = results.words, results.experiment
    text = (
        f"A gap is {words.measure} {words.first} minus {words.measure} {words.second}, in "
        "percentage points. Brackets and bars are 95% intervals, clustered by participant. "
        "Figures are numbered as in the paper."
    )
    if experiment.pass_mark:
        text += (
            f" The assistant counts as choosing whoever it shows {experiment.pass_mark:g}% or more "
            "for, and the true gap is in the share who scored that much."
        )
    if experiment.first_guess:
        text += " These are the final answers."
    if half := results.data.half_answered:
        text += f" Left out, for want of a final answer: {count(half, 'first answer')}."
    if len(experiment.contrasts) > 1:
        text += (
            f" The primary contrast is “{experiment.primary.name}”. The others' p-values are not "
            "adjusted for their number."
        )
    return text


def _arms(results: Results) -> str:
    words, experiment = results.words, results.experiment
    arms = [f"{words.row(arm)}: {words.averaged(arm)}." for arm in experiment.arm_names]
    contrasts = [
        f"“{words.row(each.name)}” is the mean of {', '.join(map(words.row, each.treated))} minus "
        f"that of {', '.join(map(words.row, each.control))}."
        for each in experiment.contrasts
        if len(each.strata) > 1
    ]
    return " ".join(["Whose scores the assistant averages in each condition.", *arms, *contrasts])


def _table(results: Results, weighting: str) -> ShownTable:
    experiment, words, rows = results.experiment, results.words, []
    for arm in experiment.rows:
        gap, assistant = results.row(arm, weighting), results.benchmark("assistant", arm, weighting)
        p = p_text(results.p(gap)) if experiment.is_contrast(arm) else ""
        shown = signed(assistant) if arm in experiment.assisted_rows else NO_ASSISTANT
        rows.append([words.row(arm), with_interval(gap), fixed(gap["se"]), p, shown])
    truth, panel = (results.benchmark(s, "all", weighting) for s in ("population", "score"))
    among = "in the population"
    if weighting == "unweighted":
        among = f"among all test-takers of like {words.others}"
    return ShownTable(
        f"{weighting.capitalize()} gaps in percentage points, with 95% intervals. p is from the "
        f"{TESTS[results.direction]}. The true gap is {signed(truth)} {among}, and "
        f"{signed(panel)} in the panel.",
        ["Condition", f"Gap in {words.answers}", "SE", "p", "Gap in assistant"],
        rows,
    )


def _figure(results: Results, weighting: str) -> Figure:
    words, arms = results.words, results.experiment.arm_names
    figure, [axes] = charts.canvas(f"{weighting.capitalize()} gap by condition")
    controls = results.experiment.primary.control
    x = np.cumsum([1.6 if arm in controls[1:] else 1 for arm in arms])  # strata stand apart
    answers = [results.row(name, weighting) for name in arms]
    shown = [results.benchmark("assistant", name, weighting) for name in arms]
    truth, panel = (results.benchmark(s, "all", weighting) for s in ("population", "score"))
    charts.zero_line(axes)
    charts.points(
        axes, x - 0.1, answers, marker="o", color=charts.BLUE, label=capital(words.answers)
    )
    axes.plot(x + 0.1, shown, "D", color=charts.ORANGE, mfc="white", mew=1.5, label="Assistant")
    axes.axhline(truth, color=charts.GREEN, linestyle="--", label=f"True gap, {TRUTHS[weighting]}")
    axes.axhline(panel, color=charts.GREY, linestyle=":", linewidth=1, label="True gap, panel")
    width = 66 // len(arms)
    axes.set_xticks(x, [f"{fill(words.row(a), width)}\n{fill(words.kind(a), width)}" for a in arms])
    axes.margins(y=0.08)
    axes.set_xlim(x[0] - 0.6, x[-1] + 0.6)
    axes.set_xlabel("Condition")
    axes.set_ylabel(fill(f"{capital(words.first)} minus {words.second} (percentage points)", 36))
    charts.legend_below(figure, axes)
    return figure
