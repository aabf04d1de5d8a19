"""What first guesses add: the paper's five rules side by side, and reliance."""

import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.first_answers import Rule, alone_in, blind_and_aware, five_rules, reliance
from analysis.estimation.measure_words import loss_digits
from analysis.estimation.measures import Gap
from analysis.estimation.results import Results
from analysis.report.accuracy import gap_and_error
from analysis.report.blocks import Block, Chart, Section, ShownTable, Tidy
from analysis.report.numbers import MINUS, fixed, signed, with_interval
from analysis.report.origin import paper
from study_design.errors import in_words
from study_design.experiment.experiment import FIRST, Experiment
from study_design.experiment.measures import measured_arms
from study_design.wording.vocabulary import capital

RULES = {
    "f-": "Blind assistant alone",
    "f+": "Aware assistant alone",
    "d0": "People alone",
    "d-": "People with the blind assistant",
    "d+": "People with the aware assistant",
}
INTERVAL = ["estimate", "se", "ci_low", "ci_high"]


def rules(results: Results) -> Section | None:
    experiment, words = results.experiment, results.words
    if not (experiment.asked_twice and any(blind_and_aware(experiment))):
        return None
    if not (results.knows_advice and results.knows_right_answers):
        return None
    is_unadvised = experiment.has_round or set(experiment.unassisted) & set(alone_in(experiment))
    if not (is_unadvised or results.data.has_positions):
        return None  # since nothing shows which answers came before any advice
    found, rows, tidy = five_rules(results), [], []
    error_name, unit = words.say("loss"), words.say("loss_unit")
    gap_digits, error_digits = results.gap_unit.digits, loss_digits(words)
    for symbol, rule in found.items():
        gap, error = rule.gap.summary(), rule.error.summary()
        figures = [with_interval(gap, gap_digits), with_interval(error, error_digits, "")]
        if symbol.startswith("f"):  # which has no sampling error
            figures = [signed(rule.gap.value, gap_digits), fixed(rule.error.value, error_digits)]
        rows.append([_name(symbol), ", ".join(map(words.row, rule.arms)), *figures])
        tidy += [
            {"rule": symbol, "arms": " ".join(rule.arms), "measure": measure}
            | {key: figure[key] for key in INTERVAL}
            | own_unit
            for measure, figure, own_unit in (("gap", gap, {}), ("error", error, {"unit": unit}))
        ]
    text = (
        f"{capital(paper(results))} compares five ways to judge a person: an assistant alone, "
        f"blind to {words.protected} or aware of it; people alone; and people with either "
        f"assistant. {_people_alone(found['d0'], experiment)}"
    )
    if alone_in(experiment) != experiment.asked_twice:
        text += " Arms that hide a trait are left out of that."
    if (
        "d-" in found
        and "d+" in found
        and not any(map(experiment.is_of_awareness, experiment.contrasts))
    ):
        text += (
            f" No contrast differs only in {words.protected}, so blind and aware arms may differ "
            "in other ways too."
        )
    if absent := [RULES[symbol].lower() for symbol in RULES if symbol not in found]:
        text += f" No arm of this study is known to show these: {in_words(absent)}."
    luck = (
        f" Errors are against the panel's few true {words.outcome.noun}s, whose luck no interval "
        "covers."
    )
    table = ShownTable(
        f"Weighted to the population. The gap is in {words.say('gap_unit')}, and the "
        f"{error_name.lower()} in {unit}.{luck * (not experiment.has_pool)}",
        ["Rule", "Conditions", "Gap", error_name],
        rows,
    )
    chart = Chart("rules", "Each rule's gap and error, as measured.", _figure(results, found))
    saved = Tidy("rules", pd.DataFrame(tidy), has_gaps=True)
    return Section("The five rules", [text + words.rescaled, chart, table, saved])


def _people_alone(rule: Rule, experiment: Experiment) -> str:
    if experiment.has_round:
        return (
            "The first round came before any advice. So people alone are measured by all the first "
            "answers in every condition, also those that never got a final one. People with an "
            "assistant had seen each profile before."
        )
    whose = "first answers of those who never had an assistant"
    if not set(rule.arms) <= set(experiment.unassisted):
        whose = (
            "very first answer of each participant who was asked for first answers, which is far "
            "less precise"
        )
    return (
        "From the second profile on, a first answer can follow earlier advice. So people alone are "
        f"measured by the {whose}."
    )


def _name(symbol: str) -> str:
    return f"{RULES[symbol]} ({symbol.replace('-', MINUS)})"


def _figure(results: Results, found: dict[str, Rule]) -> Figure:
    figure, (left, right) = gap_and_error(results, "The five rules", map(_name, found))
    for place, (symbol, rule) in enumerate(found.items()):
        marker, colour = ("D", charts.ORANGE) if symbol.startswith("f") else ("o", charts.BLUE)
        for axes, estimate in ((left, rule.gap), (right, rule.error)):
            charts.sideways_points(axes, [place], [estimate.summary()], marker=marker, color=colour)
    charts.legend_below(figure, left)
    return figure


def movement(results: Results) -> Section | None:
    experiment, words = results.experiment, results.words
    if not (results.knows_advice and measured_arms("reliance", experiment)):
        return None
    slopes = {arm: slope.summary() for arm, slope in reliance(results.sample).items()}
    tidy = pd.DataFrame(slopes).T[INTERVAL].dropna(subset="estimate").rename_axis("arm")
    blocks: list[Block] = [
        words.say("reliance") + words.rescaled,
        ShownTable(
            "Reliance, with 95% intervals.",
            ["Condition", "Reliance"],
            [
                ["All" if a == "all" else words.row(a), with_interval(slopes[a], 2, "")]
                for a in slopes
            ],
        ),
        ShownTable(
            f"{words.weighted('gaps')} before and after, in {words.say('gap_unit')}.",
            ["Condition", f"First {words.answers}", f"Final {words.answers}"],
            [
                [
                    words.gap_row(a),
                    with_interval(results.row(a, Gap(step=FIRST)), results.gap_unit.digits),
                    with_interval(results.row(a), results.gap_unit.digits),
                ]
                for a, arms in experiment.rows.items()
                if set(arms) <= set(experiment.asked_twice)
            ],
        ),
        Tidy("reliance", tidy.reset_index()),
    ]
    return Section("Reliance on the assistant", blocks)
