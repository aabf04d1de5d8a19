"""Any planned measure as a table, as a figure and as measures.csv."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.estimates import gap_label
from analysis.estimation.measures import GAP, Measure
from analysis.estimation.results import Results
from analysis.estimation.sample import estimators_of
from analysis.plan import TESTS
from analysis.plan_weights import weighting_of
from analysis.report.blocks import NO_ASSISTANT, ShownTable, Tidy
from analysis.report.numbers import fixed, p_text, with_interval
from study_design.declaration.study_file import EstimatorName
from study_design.errors import in_words
from study_design.wording.vocabulary import capital

UNCORRECTED = "unadjusted for the number of tests"
COLUMNS = ["measure", "arm", "estimate", "se", "ci_low", "ci_high", "se_large", "unit", "gap"]


def number_form(results: Results, measure: Measure, row: str) -> tuple[int, str]:
    """The digits and the sign of a row's figure. Only a difference has a plus."""
    is_difference = measure.is_gap or results.experiment.is_contrast(row)
    return measure.words(results.words).unit.digits, "+" * is_difference


def clustered(results: Results, measure: Measure = GAP) -> str:
    is_two_way = results.experiment.has_pool and measure.is_about_profiles
    return "clustered by participant" + " and by profile" * is_two_way


def labels(results: Results, measure: Measure, row: str = "") -> dict[str, str]:
    """The columns of a tidy file that say what a row is in, and which way any gap runs."""
    gap = gap_label(row, results.experiment, measure) if measure.is_gap else ""
    return {"unit": measure.words(results.words).unit.name, "gap": gap}


def row_name(results: Results, measure: Measure, row: str) -> str:
    words = results.words.between(measure.between)
    return words.gap_row(row) if measure.is_gap else words.row(row)


def estimator_of(results: Results, measure: Measure) -> EstimatorName:
    """The one that a planned measure's own table and figure show."""
    return next(
        each.estimator for each in results.planned if each.test.measure.name == measure.name
    )


def by_estimate(estimator: EstimatorName) -> str:
    """Of a table that has both conditions and contrasts."""
    if estimator == "adjusted":
        return "by the adjusted estimate for contrasts and the plain one for conditions"
    return f"by the {estimator} estimate"


def table(
    results: Results, measure: Measure, estimator: EstimatorName, caption: str, alone: str
) -> ShownTable:
    """`alone` heads the assistant's own figures."""
    experiment, words, rows = results.experiment, results.words, []
    directions = results.directions(measure)
    for name, row in results.table_rows(measure, estimator).items():
        digits, sign = number_form(results, measure, name)
        assistant = fixed(row["assistant"], digits, sign)
        rows.append(
            {
                "Condition": row_name(results, measure, name),
                "figure": with_interval(row, digits, sign),
                "SE": fixed(row["se"], digits),
                "p": p_text(row["p"]) if name in directions else "",
                "alone": assistant if name in experiment.assisted_rows else NO_ASSISTANT,
            }
        )
    kept = ["Condition", "figure", "SE", *["p"] * bool(directions)]
    kept += ["alone"] * (measure.of_answers_alone and results.knows_advice)
    names = {"figure": measure.words(words).title, "alone": alone}
    header = [names.get(key, key) for key in kept]
    return ShownTable(caption, header, [[row[key] for key in kept] for row in rows])


def source_of_p(results: Results, measure: Measure) -> str:
    """A sentence to append, or nothing if no contrast plans the measure."""
    directions = results.directions(measure)
    tests = [f"the {TESTS[each]}" for each in directions.values()]
    if len(set(tests)) > 1:
        rows = map(results.words.row, directions)
        tests = [f"{test} in “{row}”" for test, row in zip(tests, rows, strict=True)]
    return f" p is from {in_words(dict.fromkeys(tests))}, {UNCORRECTED}." if tests else ""


def own_table(results: Results, measure: Measure) -> ShownTable:
    about, estimator = measure.words(results.words), estimator_of(results, measure)
    by = f" {by_estimate(estimator)}," * (len(estimators_of(measure, results.experiment)) > 1)
    caption = (
        f"{about.title} ({about.unit.name}), {weighting_of(measure, results.words)},{by} with 95% "
        f"intervals.{source_of_p(results, measure)}"
    )
    return table(results, measure, estimator, caption, "Assistant alone")


def figure(results: Results, measure: Measure) -> Figure:
    """The arms, and beside them the contrasts, which need an axis of their own."""
    words, about = results.words.between(measure.between), measure.words(results.words)
    rows = results.table_rows(measure, estimator_of(results, measure))
    contrasts = list(results.directions(measure))
    arms = [name for name in rows if name in results.experiment.arms]
    drawn, (left, right) = charts.canvas(f"{about.title} by condition", panels=2)
    for axes, names, label in ((left, arms, about.title), (right, contrasts, "Difference")):
        own, places = [rows[name] for name in names], np.arange(len(names))
        charts.sideways_points(axes, places, own, marker="o", color=charts.BLUE, label="People")
        charts.name_rows(axes, [row_name(results, measure, name) for name in names], width=18)
        charts.name_axis(axes, label, about.unit.name)
        if measure.is_gap or axes is right:
            axes.axvline(0, color="black", linewidth=0.7, zorder=0)
    if measure.is_gap:
        charts.subtitle(left, f"{capital(words.first)} minus {words.second}", width=36)
    if not np.isnan(alone := [rows[arm]["assistant"] for arm in arms]).all():
        left.plot(alone, np.arange(len(arms)) + 0.15, "D", label="Assistant alone", **charts.HOLLOW)
        charts.legend_below(drawn, left)
    return drawn


def tidy(results: Results) -> Tidy:
    rows = [
        {"measure": measure.name, "arm": row, **found.summary(), "se_large": found.se_large}
        | labels(results, measure, row)
        for measure in results.measures
        for row, found in results.sample.estimates(measure).items()
        if row in results.experiment.arms or row in results.directions(measure)
    ]
    return Tidy("measures", pd.DataFrame(rows, columns=COLUMNS).dropna(subset="estimate"))
