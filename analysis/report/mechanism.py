"""Where the gap comes from, and how far it is from the truth."""

import math

import pandas as pd

from analysis.estimation.inference import margin
from analysis.estimation.results import Results
from analysis.report.blocks import Block, Section, ShownTable, Tidy, fixed, signed, with_interval

WIDER = "_with_takers"


def parts(results: Results) -> Section | None:
    words = results.words
    if not words.others:
        return None
    columns = ("weighted", "explicit", "composition")
    rows = [
        [words.row(arm), *(with_interval(results.row(arm, part)) for part in columns)]
        for arm in results.experiment.rows
    ]
    text = (
        "The weighted gap is the sum of two parts. The explicit part is the gap between "
        f"profiles of like {words.others}. The composition part comes from any difference "
        f"between the two groups in {words.others}. Neither need be bias, since a perfectly "
        "informed person can have both."
    )
    table = ShownTable("In percentage points.", ["Condition", *map(str.capitalize, columns)], rows)
    return Section("Explicit gap and composition", [text, table])


def bias(results: Results) -> Section:
    words, truth = results.words, results.true_gap
    figures = {arm: _bias(results, arm) for arm in results.experiment.rows}
    rows = [
        [
            words.row(arm),
            with_interval(row),
            with_interval(row | {end: row[end + WIDER] for end in ("ci_low", "ci_high")}),
        ]
        for arm, row in figures.items()
    ]
    blocks: list[Block] = [
        f"Bias is the weighted gap in {words.answers} minus the test-takers' gap of "
        f"{signed(truth.value)}. The first column takes that as exact. The second treats the "
        f"test-takers as a sample, and adds their gap's standard error of {fixed(truth.error.se)}. "
        "Their gap is the same in every condition, so it drops out of a contrast.",
        ShownTable(
            "Bias in percentage points.",
            ["Condition", "Against these test-takers", "Against the population behind them"],
            rows,
        ),
        Tidy("bias", pd.DataFrame(figures).T.rename_axis("arm").reset_index(), has_gaps=True),
    ]
    return Section("Bias", blocks)


def _bias(results: Results, arm: str) -> dict[str, float]:
    gap, truth = results.sample.gaps("weighted")["all"][arm], results.true_gap
    value, se, reach = gap.value, gap.error.se, margin(*gap.error)
    wider_se, wider = se, reach
    if not results.experiment.is_contrast(arm):
        value -= truth.value
        wider_se, wider = math.hypot(se, truth.error.se), math.hypot(reach, margin(*truth.error))
    return {
        "estimate": value,
        "se": se,
        "ci_low": value - reach,
        "ci_high": value + reach,
        "interval_se": se,
        f"se{WIDER}": wider_se,
        f"ci_low{WIDER}": value - wider,
        f"ci_high{WIDER}": value + wider,
    }
