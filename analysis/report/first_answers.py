"""What first guesses add: the paper's five rules side by side, and reliance."""

import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.first_answers import Rule, blind_and_aware, five_rules, reliance
from analysis.estimation.measures import Gap
from analysis.estimation.results import Results
from analysis.report.accuracy import gap_and_error
from analysis.report.blocks import Block, Chart, Section, ShownTable, Tidy
from analysis.report.numbers import MINUS, fixed, signed, with_interval
from study_design.errors import in_words
from study_design.experiment.experiment import FIRST
from study_design.experiment.measures import measured_arms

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
    found, rows, tidy = five_rules(results), [], []
    error_name, unit = words.say("loss"), words.say("loss_unit")
    for symbol, rule in found.items():
        gap, error = rule.gap.summary(), rule.error.summary()
        figures = [with_interval(gap), with_interval(error, 1, "")]
        if symbol.startswith("f"):  # which has no sampling error
            figures = [signed(rule.gap.value), fixed(rule.error.value, 1)]
        rows.append([_name(symbol), ", ".join(map(words.row, rule.arms)), *figures])
        tidy += [
            {"rule": symbol, "arms": " ".join(rule.arms), "measure": measure}
            | {key: figure[key] for key in INTERVAL}
            | own_unit
            for measure, figure, own_unit in (("gap", gap, {}), ("error", error, {"unit": unit}))
        ]
    text = (
        "The paper compares five ways to judge a person: an assistant alone, blind to "
        f"{words.protected} or aware of it; people alone; and people with either assistant. "
        "From the second profile on, a first answer can follow earlier advice. So people alone are "
    )
    if set(found["d0"].arms) <= set(experiment.unassisted):
        text += "measured by the first answers of those who never had an assistant."
    else:
        text += (
            "measured by the very first answer of each participant who was asked for first "
            "answers, which is far less precise."
        )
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
    table = ShownTable(
        "Weighted to the population. The gap is in percentage points, and the "
        f"{error_name.lower()} in {unit}. Errors are against the panel's few true scores, whose "
        "luck no interval covers.",
        ["Rule", "Conditions", "Gap", error_name],
        rows,
    )
    chart = Chart("rules", "Each rule's gap and error, as measured.", _figure(results, found))
    saved = Tidy("rules", pd.DataFrame(tidy), has_gaps=True)
    return Section("The five rules", [text, chart, table, saved])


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
    if not measured_arms("reliance", experiment):
        return None
    slopes = {arm: slope.summary() for arm, slope in reliance(results.sample).items()}
    tidy = pd.DataFrame(slopes).T[INTERVAL].dropna(subset="estimate").rename_axis("arm")
    blocks: list[Block] = [
        words.say("reliance"),
        ShownTable(
            "Reliance, with 95% intervals.",
            ["Condition", "Reliance"],
            [
                ["All" if a == "all" else words.row(a), with_interval(slopes[a], 2, "")]
                for a in slopes
            ],
        ),
        ShownTable(
            "Weighted gaps before and after, in percentage points.",
            ["Condition", f"First {words.answers}", f"Final {words.answers}"],
            [
                [
                    words.row(a),
                    with_interval(results.row(a, Gap(step=FIRST))),
                    with_interval(results.row(a)),
                ]
                for a, arms in experiment.rows.items()
                if set(arms) <= set(experiment.asked_twice)
            ],
        ),
        Tidy("reliance", tidy.reset_index()),
    ]
    return Section("Reliance on the assistant", blocks)
