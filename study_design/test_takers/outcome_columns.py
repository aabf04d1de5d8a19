"""Reading each person's true value and [population.columns], in the outcome's units."""

from collections.abc import Mapping
from typing import Any

from study_design.declaration.score_keys import EVENT, FurtherKeys, ScoreColumn, TruthColumn
from study_design.experiment.outcomes import Outcome
from study_design.tables.table import Table
from study_design.test_takers.amounts import read_amounts
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.columns import with_numbers_for_codes
from study_design.test_takers.free_text import read_texts
from study_design.test_takers.missing_codes import doubtful_cells
from study_design.test_takers.score_columns import Scores, read_scores
from study_design.test_takers.takers import as_score
from study_design.test_takers.trait_columns import read_levels


def read_truths(table: Table, keys: TruthColumn, outcome: Outcome, bad: BadValues) -> Scores:
    if outcome.is_of_a_test:
        return read_scores(table, keys, bad)
    if outcome.is_yes_or_no:
        column = read_levels(table, EVENT, keys.of_an_event, bad)
        values = {cell: 100.0 * (column.values[cell] == "yes") for cell in column.given}
        return Scores(list(map(values.get, column.cells)), None)
    return Scores(_amounts(table, keys, outcome, bad), None)


def read_further(
    table: Table, further: Mapping[str, FurtherKeys], outcome: Outcome, *, encoding_is_named: bool
) -> dict[str, list[Any]]:
    """By name. A value is None where the study file lists its cell under `missing`.

    Any other blank number is refused. Leaving its row out unasked would change the population.
    """
    stated = {name: keys.model_dump(exclude_unset=True) for name, keys in further.items()}
    bad = BadValues(table, stated, "population.columns", encoding_is_named=encoding_is_named)
    columns = {
        name: read_texts(name, keys.columns[0], keys.missing, bad)
        if keys.text
        else _numbers(table, keys, outcome, bad)
        for name, keys in further.items()
    }
    bad.refuse()
    return columns


def _numbers(table: Table, keys: FurtherKeys, outcome: Outcome, bad: BadValues) -> list[Any]:
    table = with_numbers_for_codes(table, [] if keys.is_sum else list(keys.columns))
    if outcome.is_in_percent:
        return read_scores(table, keys, bad, is_the_score=False).percents
    if keys.out_of is None:
        return _amounts(table, keys, outcome, bad, may_be_blank=False)
    return [
        None if percent is None else as_score(outcome.scale.low + percent * outcome.width / 100)
        for percent in read_scores(table, keys, bad, is_the_score=False).percents
    ]


def _amounts(
    table: Table, keys: ScoreColumn, outcome: Outcome, bad: BadValues, *, may_be_blank: bool = True
) -> list[Any]:
    scale = outcome.scale
    column = read_amounts(table, keys.columns[0], keys.missing, scale, may_be_blank=may_be_blank)
    vouched = (*keys.not_missing, scale.low, scale.high)
    column.doubts = doubtful_cells(table, column, vouched=vouched, kind="other")
    remedy = (
        f"If these are real values, widen `outcome.range` from [{scale.low}, {scale.high}], or "
        "correct them in the file."
    )
    bad.add_cells(keys.name, [column], [remedy])
    values = {cell: float(column.values[cell]) for cell in column.given}
    return list(map(values.get, column.cells))
