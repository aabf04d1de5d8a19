"""Figures 2 and 3, and the main table."""

import numpy as np
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.measures import Gap
from analysis.estimation.results import Results
from analysis.estimation.sample import ESTIMATORS, GAP
from analysis.plan import TESTS
from analysis.report import planned
from analysis.report.blocks import NO_ASSISTANT, PLANNED, Block, Chart, Section, ShownTable, Tidy
from analysis.report.numbers import count, fixed, p_text, signed, with_interval
from study_design.declaration.study_file import EstimatorName
from study_design.wording.vocabulary import capital

TRUTHS = {"weighted": "population", "unweighted": "like with like"}
UNWEIGHTED = Gap(weights="unweighted")
WITHHELD = "is withheld from a public folder, since it rests on small groups' scores"


def weighted(results: Results) -> Section:
    name = results.primary.estimator
    [other] = ESTIMATORS.keys() - {name}
    caption = (
        f"Figure 2. Gaps by condition, weighted to the test-taker population, by the {name} "
        "estimate. The benchmark is the population's gap, since the panel's rests on only "
        f"{len(results.data.profiles)} scores."
    )
    blocks: list[Block] = [
        Chart("figure2", caption, _figure(results, GAP, name)),
        _main_table(results),
        _how_to_read(results),
        _arms(results),
        *planned.tests(results),
        *_other_estimate(results, other),
        Tidy("estimates", results.estimates),
        Tidy("main_table", results.main_table, has_gaps=True),
        Tidy("weights", results.weights["weighted"].rename("weight").reset_index()),
    ]
    if results.words.say("unit") != results.experiment.outcome.points:  # as estimates.csv has
        blocks.append(Tidy("benchmarks", results.benchmarks.dropna(), has_gaps=True))
    return Section("The main result", blocks, PLANNED)


def _main_table(results: Results) -> ShownTable:
    """It is pasted into papers without the headline, so it says if the claim is withheld."""
    table = _table(results, GAP, results.primary.estimator)
    caption = table.caption
    if results.claim_is_withheld:
        caption += " Dropout could explain the primary contrast, so no effect is claimed."
    return table._replace(caption=caption, latex_name="main_table")


def _other_estimate(results: Results, estimator: EstimatorName) -> list[Block]:
    text = (
        "There are two estimates of the same gaps. The plain one is a difference of weighted "
        "means. The within one also removes each participant's own level, and the luck of which "
        "profiles they drew."
    )
    if all(np.isnan(gap.value) for gap in results.sample.estimates(GAP, estimator).values()):
        return [
            f"{text} It needs every profile to be seen in a condition, and so has no figure here."
        ]
    return [text, _table(results, GAP, estimator)]


def unweighted(results: Results) -> Section | None:
    words = results.words
    if not words.others:  # so all weights are equal
        return None
    contrast = results.row(results.experiment.primary.name, UNWEIGHTED)
    return Section(
        "Without weights",
        [
            f"In the panel, {words.first} and {words.second} are matched on {words.others}, so "
            "unweighted gaps compare like with like. The primary contrast is "
            f"{with_interval(contrast)}.",
            Chart(
                "figure3",
                "Figure 3. The same gaps, unweighted.",
                _figure(results, UNWEIGHTED, "plain"),
            ),
            _table(results, UNWEIGHTED, "plain"),
        ],
    )


def _how_to_read(results: Results) -> str:
    words, experiment = results.words, results.experiment
    text = (
        f"A gap is {words.measure} {words.first} minus {words.measure} {words.second}, in "
        "percentage points. Brackets and bars are 95% intervals, clustered by participant. Where "
        "few people stand behind a figure, its standard error is the larger one for small samples. "
        "Figures are numbered as in the paper."
    )
    text += words.say("benchmarks")
    if experiment.first_guess:
        text += " These are the final answers."
    if half := results.data.half_answered:
        text += f" Left out, for want of a final answer: {count(half, 'first answer')}."
    return text


def _arms(results: Results) -> str:
    words, experiment = results.words, results.experiment
    arms = [f"{words.row(arm)}: {words.arm(arm)}." for arm in experiment.arm_names]
    contrasts = [
        f"“{words.row(each.name)}” is the mean of {', '.join(map(words.row, each.treated))} minus "
        f"that of {', '.join(map(words.row, each.control))}."
        for each in experiment.contrasts
        if len(each.strata) > 1
    ]
    return " ".join(["Whose scores the assistant averages in each condition.", *arms, *contrasts])


def _table(results: Results, gap: Gap, estimator: EstimatorName) -> ShownTable:
    experiment, words = results.experiment, results.words
    rows = [
        [
            words.row(arm),
            with_interval(row),
            fixed(row["se"]),
            p_text(row["p"]) if experiment.is_contrast(arm) else "",
            signed(row["assistant"]) if arm in experiment.assisted_rows else NO_ASSISTANT,
        ]
        for arm, row in results.table_rows(gap, estimator).items()
    ]
    truth, panel = results.true_gaps(gap)
    among, by = f"among test-takers of like {words.others}", ""
    if gap == GAP:
        among, by = "in the population", f" by the {estimator} estimate,"
    return ShownTable(
        f"{capital(gap.weights)} gaps in percentage points,{by} with 95% intervals. p is from the "
        f"{TESTS[results.direction]}, unadjusted. The true gap {among} "
        f"{WITHHELD if np.isnan(truth) else f'is {signed(truth)}'}. In the panel it is "
        f"{signed(panel)}.",
        ["Condition", f"Gap in {words.answers}", "SE", "p", "Gap in assistant"],
        rows,
    )


def _figure(results: Results, gap: Gap, estimator: EstimatorName) -> Figure:
    words, arms = results.words, results.experiment.arm_names
    figure, [axes] = charts.canvas(f"{capital(gap.weights)} gap by condition")
    controls = results.experiment.primary.control
    x = np.cumsum([1.6 if arm in controls[1:] else 1 for arm in arms])  # strata stand apart
    rows, (truth, panel) = results.table_rows(gap, estimator), results.true_gaps(gap)
    answers, shown = [rows[arm] for arm in arms], [rows[arm]["assistant"] for arm in arms]
    charts.zero_line(axes)
    charts.points(
        axes, x - 0.1, answers, marker="o", color=charts.BLUE, label=capital(words.answers)
    )
    axes.plot(x + 0.1, shown, "D", color=charts.ORANGE, mfc="white", mew=1.5, label="Assistant")
    if not np.isnan(truth):
        axes.axhline(
            truth, color=charts.GREEN, linestyle="--", label=f"True gap, {TRUTHS[gap.weights]}"
        )
    axes.axhline(panel, color=charts.GREY, linestyle=":", linewidth=1, label="True gap, panel")
    axes.margins(y=0.08)
    axes.set_xlim(x[0] - 0.6, x[-1] + 0.6)
    charts.name_places(axes, x, [f"{words.row(arm)}\n{words.kind(arm)}" for arm in arms])
    axes.set_xlabel("Condition")
    axes.set_ylabel("Gap (percentage points)")
    charts.subtitle(axes, f"{capital(words.first)} minus {words.second}")
    charts.legend_below(figure, axes)
    return figure
