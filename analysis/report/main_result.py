"""The main result, and the gaps of Figures 2 and 3."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.measures import GAP, Gap, Measure
from analysis.estimation.results import Results
from analysis.estimation.within import MIN_ANSWERS
from analysis.plan_weights import weighting_of
from analysis.report import adjustment, measured, planned
from analysis.report.blocks import Block, Chart, Section, ShownTable, Tidy
from analysis.report.measured import by_estimate, clustered
from analysis.report.numbers import bare, count, with_interval
from analysis.report.origin import paper, planned_in
from study_design.declaration.study_file import EstimatorName
from study_design.errors import in_words
from study_design.wording.vocabulary import capital

TRUTHS = {"weighted": "population", "unweighted": "like with like"}
UNWEIGHTED = Gap(weights="unweighted")


def primary(results: Results) -> Section:
    measure, blocks = results.measure, list[Block]()
    if measure == GAP:
        blocks += _gaps(results, results.primary.estimator)
    else:
        differences = f"the {results.words.planned} differences in it"
        if results.primary.estimator == "adjusted":
            differences += ", which are adjusted for the first round"
        caption = f"{results.about.title} in each condition, and {differences}."
        blocks += [
            Chart("measure", caption, measured.figure(results, measure)),
            _main_table(results, measured.own_table(results, measure)),
            _how_to_read(results, measure),
        ]
    blocks += [_arms(results), *planned.tests(results), *adjustment.side_by_side(results)]
    for other in results.measures[1:]:
        if other != GAP:  # which has its own section
            definition = other.words(results.words).definition
            blocks += [definition, measured.own_table(results, other)]
    if measure == GAP:
        blocks += _rest_of_gaps(results, results.primary.estimator)
    figures = results.table_of(measure)
    figures = figures.join(
        pd.DataFrame([measured.labels(results, measure, a) for a in figures["arm"]])
    )
    blocks += [Tidy("main_table", figures), measured.tidy(results)]
    return Section("The main result", blocks, planned_in(results))


def gaps(results: Results) -> Section | None:
    """Where they are not the main result."""
    if results.measure == GAP:
        return None
    lead = f"The primary test is of {results.about.noun}. These are the gaps in the same answers."
    if results.measure.name == GAP.name:
        own, usual = (
            in_words(map(results.words.people, each.gap_in(results.experiment)))
            for each in (results.measure, GAP)
        )
        lead = f"The primary test is of the gap between {own}. These are the gaps between {usual}."
    if GAP in results.measures:
        lead += f" Only the contrasts that have a p here were {results.words.planned} as gaps."
        if (estimator := measured.estimator_of(results, GAP)) != "plain":
            lead += f" Their tests, by the {estimator} estimate, are under the main result."
    blocks = [
        lead + results.words.rescaled * results.knows_advice,
        *_gaps(results, "plain"),
        *_rest_of_gaps(results, "plain"),
    ]
    return Section("The gaps", [*blocks, Tidy("gap_table", results.table_of(GAP), has_gaps=True)])


def _gaps(results: Results, estimator: EstimatorName) -> list[Block]:
    words = results.words
    in_the_gap = results.data.profiles[results.experiment.protected].isin(words.gap)
    truths = count(int(in_the_gap.sum()), words.outcome.noun)
    why = f", since the {words.panel}'s rests on only {truths}"
    of_arms = "plain" if estimator == "adjusted" else estimator
    caption = (
        f"Figure 2. Gaps by condition, {weighting_of(GAP, words)}, by the {of_arms} estimate. "
        f"The benchmark is the population's gap{why * _is_a_part(results)}."
    )
    table = _table(results, GAP, estimator)._replace(latex_name="gap_table")
    return [
        Chart("figure2", caption, _figure(results, GAP, estimator)),
        _main_table(results, table) if results.measure == GAP else table,
        _how_to_read(results, GAP),
    ]


def _is_a_part(results: Results) -> bool:
    """Whether the population has more people than the profiles."""
    return len(results.data.profiles) < results.true_gap.takers


def _rest_of_gaps(results: Results, shown: EstimatorName) -> list[Block]:
    blocks = [
        *_other_estimate(results, "plain" if shown == "within" else "within"),
        Tidy("estimates", results.estimates),
        Tidy("weights", results.weights["weighted"].rename("weight").reset_index()),
    ]
    if results.words.say("unit") != results.experiment.outcome.points:  # as estimates.csv has
        blocks.append(Tidy("benchmarks", results.benchmarks.dropna(), has_gaps=True))
    return blocks


def _main_table(results: Results, table: ShownTable) -> ShownTable:
    """It is pasted into papers without the headline, so it says if the claim is withheld."""
    caption = table.caption
    if results.claim_is_withheld:
        caption += " Dropout could explain the primary contrast, so no effect is claimed."
    return table._replace(caption=caption, latex_name="main_table")


def _other_estimate(results: Results, estimator: EstimatorName) -> list[Block]:
    gaps = "a condition's gap" if results.experiment.has_round else "the same gaps"
    text = (
        f"There are two estimates of {gaps}. The plain one is a difference of weighted "
        "means. The within one also removes each participant's own level, and the luck of which "
        "profiles they drew."
    )
    is_lacking = [np.isnan(gap.value) for gap in results.sample.estimates(GAP, estimator).values()]
    needs = "It needs every profile to be seen in a condition"
    if results.experiment.has_pool:
        needs += (
            f", with at least {MIN_ANSWERS} answers for the average one, and participants whose "
            "profiles overlap so as to link them all"
        )
    if all(is_lacking):
        return [f"{text} {needs}, and so has no figure here."]
    if any(is_lacking) and results.experiment.has_pool:
        text += f" {needs}."
    return [text, _table(results, GAP, estimator)]


def unweighted(results: Results) -> Section | None:
    words = results.words
    if not words.others:  # so all weights are equal
        return None
    text = (
        f"In the panel, {words.first} and {words.second} are matched on {words.others}, so "
        "unweighted gaps compare like with like."
    )
    if results.measure == GAP:
        contrast = results.row(results.experiment.primary.name, UNWEIGHTED)
        text += f" The primary contrast is {with_interval(contrast, results.gap_unit.digits)}."
    return Section(
        "Without weights",
        [
            text,
            Chart(
                "figure3",
                "Figure 3. The same gaps, unweighted.",
                _figure(results, UNWEIGHTED, "plain"),
            ),
            _table(results, UNWEIGHTED, "plain"),
        ],
    )


def _how_to_read(results: Results, measure: Measure) -> str:
    words, experiment = results.words, results.experiment
    text = measure.words(words).definition
    if measure == results.measure:
        text += (
            f" Brackets and bars are 95% intervals, {clustered(results, measure)}. Where few "
            "people stand behind a figure, its standard error is the larger one for small samples."
        )
    if measure == GAP:
        text += f" Figures are numbered as in {paper(results)}."
        text += words.say("true_gap")
    if measure == GAP and results.measures != [GAP]:
        text += (
            " Here and below, a contrast's row compares its conditions in whatever the table "
            f"shows, which need not be the measure that it was {words.planned} for."
        )
    if measure.of_answers_alone and results.knows_advice:
        text += words.say("benchmarks")
    if experiment.asked_twice and measure.of_answers_alone:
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
    return " ".join(["What each condition showed.", *arms, *contrasts]) + words.rescaled


def _named(results: Results, gap: Gap, noun: str) -> str:
    return results.words.weighted(noun) if gap == GAP else f"{capital(gap.weights)} {noun}"


def _table(results: Results, gap: Gap, estimator: EstimatorName) -> ShownTable:
    words, outcome = results.words, results.words.outcome
    truth, panel = results.true_gaps(gap)
    among, by = f"among {outcome.people} of like {words.others}", ""
    if gap == GAP:
        among, by = "in the population", f" {by_estimate(estimator)},"
    known = f"is {bare(truth, results.gap_unit)}"
    if np.isnan(truth):
        known = f"is withheld from a public folder, since it rests on small groups' {outcome.noun}s"
    in_panel = f" In the {words.panel} it is {bare(panel, results.gap_unit)}."
    caption = (
        f"{_named(results, gap, 'gaps')} in {words.say('gap_unit')},{by} with 95% intervals."
        f"{measured.source_of_p(results, gap)} The true gap {among} {known}."
        f"{in_panel * (_is_a_part(results) and results.knows_right_answers)}"
    )
    return measured.table(results, gap, estimator, caption, "Gap in assistant")


def _figure(results: Results, gap: Gap, estimator: EstimatorName) -> Figure:
    words, arms = results.words, results.experiment.arm_names
    figure, [axes] = charts.canvas(f"{_named(results, gap, 'gap')} by condition")
    controls = results.experiment.primary.control
    x = np.cumsum([1.6 if arm in controls[1:] else 1 for arm in arms])  # strata stand apart
    rows, (truth, panel) = results.table_rows(gap, estimator), results.true_gaps(gap)
    answers, shown = [rows[arm] for arm in arms], [rows[arm]["assistant"] for arm in arms]
    shift = 0.1 * results.knows_advice
    charts.zero_line(axes)
    charts.points(
        axes, x - shift, answers, marker="o", color=charts.BLUE, label=capital(words.answers)
    )
    if results.knows_advice:
        axes.plot(x + shift, shown, "D", label="Assistant", **charts.HOLLOW)
    if not np.isnan(truth):
        axes.axhline(
            truth, color=charts.GREEN, linestyle="--", label=f"True gap, {TRUTHS[gap.weights]}"
        )
    if _is_a_part(results) and results.knows_right_answers:
        label = f"True gap, {words.panel}"
        axes.axhline(panel, color=charts.GREY, linestyle=":", linewidth=1, label=label)
    axes.margins(y=0.08)
    axes.set_xlim(x[0] - 0.6, x[-1] + 0.6)
    charts.name_places(
        axes, x, [words.row(arm) + f"\n{words.kind(arm)}" * words.names_assistants for arm in arms]
    )
    axes.set_xlabel("Condition")
    axes.set_ylabel(fill(f"Gap ({words.say('gap_unit')})", 40))
    charts.subtitle(axes, f"{capital(words.first)} minus {words.second}")
    charts.legend_below(figure, axes)
    return figure
