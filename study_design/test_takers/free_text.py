"""Reading a column of text that participants are shown as it is."""

import re
import unicodedata
from typing import Any

from study_design.declaration.trait_keys import Codes
from study_design.errors import listing
from study_design.experiment.further_columns import MAX_NOTE
from study_design.tables.parsing import DRAWN_SIGN, UNCOMPUTED, is_missing
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.columns import read_column

# Terminal colours, and other control characters, which a page cannot show nor a database store.
UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f]")


def read_texts(key: str, heading: str, missing: Codes, bad: BadValues) -> list[Any]:
    """By row. A text is empty where its cell is, and None where that is listed as `missing`."""
    table, labels = bad.table, bad.table.labels.get(heading, {})
    column = read_column(table, heading, missing, lambda cell: _text(labels.get(cell, cell)))
    bad.add_cells(key, [column])
    if table.doubt_about_letters and not bad.encoding_is_named:
        # No mapping would catch a letter that was misread, and participants would be shown it.
        texts = filter(None, column.values.values())
        if doubtful := sorted(text for text in texts if not _has_only_safe_letters(text)):
            bad.add(f"Is {listing(doubtful[:1])} read right?")
    return list(map(column.values.get, column.cells))


def _has_only_safe_letters(text: str) -> bool:
    """Curly quotes and dashes have the same bytes in all of Windows's encodings."""
    return all(
        sign.isascii() or "\N{EN DASH}" <= sign <= "\N{HORIZONTAL ELLIPSIS}" for sign in text
    )


def _text(cell: str) -> str:
    if cell == UNCOMPUTED:
        raise ValueError("cannot be shown. Open the workbook in a spreadsheet program and save it")
    printable = UNPRINTABLE.sub("", unicodedata.normalize("NFC", cell))
    words = " ".join(printable.replace(DRAWN_SIGN, "%").split())
    if len(words) > MAX_NOTE:
        raise ValueError(f"is over the limit of {MAX_NOTE:,} characters")
    return "" if is_missing(words) else words
