"""Reading [population.columns], for the rows whose traits and score can be used."""

import re
from collections.abc import Mapping
from typing import Any

from study_design.declaration.population_keys import FurtherKeys
from study_design.errors import StudyError, listing
from study_design.experiment.further_columns import MAX_NOTE
from study_design.tables.parsing import DRAWN_SIGN, UNCOMPUTED, is_missing
from study_design.tables.table import Table
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.columns import read_column, with_numbers_for_codes
from study_design.test_takers.score_columns import read_scores

# Terminal colours, and other control characters, which a page cannot show nor a database store.
UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f]")


def read_further(
    table: Table, further: Mapping[str, FurtherKeys], *, encoding_is_named: bool
) -> dict[str, list[Any]]:
    """By name. A value is None where the study file lists its cell under `missing`.

    Any other blank number is refused. Leaving its row out unasked would change the population.
    """
    stated = {name: keys.model_dump(exclude_unset=True) for name, keys in further.items()}
    bad = BadValues(table, stated, "population.columns")
    columns = {
        name: _texts(table, keys, bad) if keys.text else _numbers(table, keys, bad)
        for name, keys in further.items()
    }
    bad.refuse()
    if table.doubt_about_letters and not encoding_is_named:
        # No mapping would catch a letter that was misread, and participants would be shown it.
        notes = {note for name in further if further[name].text for note in columns[name] if note}
        if doubtful := sorted(note for note in notes if not _has_only_safe_letters(note)):
            raise StudyError(f"Is {listing(doubtful[:1])} read right? {table.doubt_about_letters}")
    return columns


def _has_only_safe_letters(note: str) -> bool:
    """Curly quotes and dashes have the same bytes in all of Windows's encodings."""
    return all(
        sign.isascii() or "\N{EN DASH}" <= sign <= "\N{HORIZONTAL ELLIPSIS}" for sign in note
    )


def _numbers(table: Table, keys: FurtherKeys, bad: BadValues) -> list[Any]:
    table = with_numbers_for_codes(table, [] if keys.is_sum else list(keys.columns))
    return read_scores(table, keys, bad, is_the_score=False).percents


def _texts(table: Table, keys: FurtherKeys, bad: BadValues) -> list[Any]:
    [heading] = keys.columns
    labels = table.labels.get(heading, {})
    column = read_column(table, heading, keys.missing, lambda cell: _note(labels.get(cell, cell)))
    bad.add_cells(keys.name, [column])
    return list(map(column.values.get, column.cells))


def _note(cell: str) -> str:
    if cell == UNCOMPUTED:
        raise ValueError("cannot be shown. Open the workbook in a spreadsheet program and save it")
    words = " ".join(UNPRINTABLE.sub("", cell).replace(DRAWN_SIGN, "%").split())
    if len(words) > MAX_NOTE:
        raise ValueError(f"is over the limit of {MAX_NOTE:,} characters")
    return "" if is_missing(words) else words
