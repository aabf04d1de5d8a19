"""Where the gap comes from, how far it is from the truth, and how it changes during the task."""

import math

import pandas as pd

from analysis.estimation.answers import Answers
from analysis.estimation.estimators import ByRow, Plain, minus
from analysis.estimation.inference import margin
from analysis.estimation.measures import GAP, Gap
from analysis.estimation.results import Results
from analysis.report.blocks import Block, Section, ShownTable, Tidy
from analysis.report.numbers import bare, with_interval

WIDER = "_with_takers"


def parts(results: Results) -> Section | None:
    words = results.words
    if not words.others:
        return None
    sample = results.sample
    columns = {
        "Weighted": sample.estimates(),
        "Explicit": sample.estimates(Gap(weights="explicit")),
        "Composition": sample.composition(),
    }
    rows = [
        [
            words.row(arm),
            *(
                with_interval(part[arm].summary(), results.gap_unit.digits)
                for part in columns.values()
            ),
        ]
        for arm in results.experiment.rows
    ]
    text = (
        "The weighted gap is the sum of two parts. The explicit part is the gap between "
        f"profiles of like {words.others}. The composition part comes from any difference "
        f"between the two groups in {words.others}. Neither need be bias, since a perfectly "
        "informed person can have both."
    )
    table = ShownTable(f"In {words.say('gap_unit')}.", ["Condition", *columns], rows)
    return Section("Explicit gap and composition", [text, table])


def bias(results: Results) -> Section:
    words, truth, unit = results.words, results.true_gap, results.gap_unit
    people = words.outcome.people
    figures = {
        row: _bias(results, row)
        for row in results.experiment.rows
        if results.experiment.is_contrast(row) or GAP.of_row(row, results.experiment) == GAP
    }
    rows = [
        [
            words.gap_row(arm),
            with_interval(row, unit.digits),
            with_interval(
                row | {end: row[end + WIDER] for end in ("ci_low", "ci_high")}, unit.digits
            ),
        ]
        for arm, row in figures.items()
    ]
    shared = ", as if it did not depend on the pool"
    blocks: list[Block] = [
        f"Bias is the {words.weighted('gap').lower()} in {words.answers} minus the {words.whose} "
        f"gap of {bare(truth.value, unit)}. The first column takes that as exact. The second "
        f"treats the {people} as a sample, and adds their gap's standard error of "
        f"{bare(truth.error.se, unit, '')}{shared * results.experiment.has_pool}. Their gap is the "
        "same in every condition, so it drops out of a contrast.",
        ShownTable(
            f"Bias in {words.say('gap_unit')}.",
            ["Condition", f"Against these {people}", "Against the population behind them"],
            rows,
        ),
        Tidy("bias", pd.DataFrame(figures).T.rename_axis("arm").reset_index(), has_gaps=True),
    ]
    return Section("Bias", blocks)


def _bias(results: Results, arm: str) -> dict[str, float]:
    gap, truth = results.sample.estimates()[arm], results.true_gap
    value, se, reach = gap.value, gap.error.se, margin(*gap.error)
    wider_se, wider = se, reach
    if not results.experiment.is_contrast(arm):
        value -= truth.value
        wider_se, wider = math.hypot(se, truth.error.se), math.hypot(reach, margin(*truth.error))
    return gap.error.around(value) | {
        "interval_se": se,
        f"se{WIDER}": wider_se,
        f"ci_low{WIDER}": value - wider,
        f"ci_high{WIDER}": value + wider,
    }


def by_half(results: Results) -> dict[str, ByRow]:
    """Weighted gaps in the `first` and `second` half of the task, and the `change` between them."""
    is_early = results.sample.table(results.guesses["position"] <= results.data.last_position // 2)

    def gaps_in(half: Answers) -> ByRow:
        return results.sample.with_own_gaps(GAP, lambda gap: Plain.of(half, gap).by_row())

    first, second = (gaps_in(results.answers.where(half)) for half in (is_early, ~is_early))
    return {"first": first, "second": second, "change": minus(second, first)}


def order_effects(results: Results) -> Section | None:
    if not results.data.has_positions:
        return None
    words, last, rows = results.words, results.data.last_position, results.experiment.rows
    parts = {
        part: {arm: gap.summary() for arm, gap in gaps.items()}
        for part, gaps in by_half(results).items()
    }
    tidy = [{"half": part, "arm": arm, **parts[part][arm]} for part in parts for arm in rows]
    order = f"Each participant's profiles come in random order, and there are up to {last}. So a"
    if not words.is_ours:
        order = f"Each participant had up to {last} profiles. If those came in random order, a"
    digits = results.gap_unit.digits
    return Section(
        "Order effects",
        [
            f"{order} change between the halves of the task shows learning or tiring, unless it "
            "comes from chance or from who left early.",
            ShownTable(
                f"{words.weighted('gaps')} in {words.say('gap_unit')}, by half of the task.",
                ["Condition", "First half", "Second half", "Change"],
                [
                    [words.gap_row(arm), *(with_interval(parts[p][arm], digits) for p in parts)]
                    for arm in rows
                ],
            ),
            Tidy("order", pd.DataFrame(tidy).drop(columns="p_one_sided"), has_gaps=True),
        ],
    )
