"""The rows of an xlsx workbook's sheets."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from study_design.errors import StudyError
from study_design.tables.archives import UNREADABLE_ZIP
from study_design.tables.headers import CellRows
from study_design.tables.limits import HEADER_WITHIN, MAX_BYTES, MAX_ROWS, too_large
from study_design.tables.parsing import DRAWN_SIGN, UNCOMPUTED

# In a number format: text in quotes, an escaped character, padding, a fill, and a colour or locale.
DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
DRAWN_TOP = re.compile(r'"\s*/\s*([0-9]+)"$')  # as Google Sheets shows a quiz's score
DRAWN_PERCENT = re.compile(r'\\%|"\s*%\s*"')


def worksheets(path: Path, content: bytes) -> list[CellRows]:
    sheets = _sheets(path, content, stored_values=False)
    if any((sheet.max_row or 0) > MAX_ROWS + HEADER_WITHIN for sheet in sheets):
        raise too_large(path)
    # openpyxl gives either formulas or their values, and most workbooks have no formula.
    computed = cache(partial(_sheets, path, content, stored_values=True))
    return [_rows(sheet, place, computed) for place, sheet in enumerate(sheets)]


def _sheets(path: Path, content: bytes, *, stored_values: bool) -> list[Any]:
    import openpyxl  # a third of a second that the web process seldom needs

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # A sheet's XML is about five times the size of the same table as CSV.
            if sum(part.file_size for part in archive.infolist()) > 5 * MAX_BYTES:
                raise too_large(path)
            if damaged := archive.testzip():  # which would otherwise show halfway through a sheet
                raise zipfile.BadZipFile(damaged)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=stored_values)
    except (*UNREADABLE_ZIP, KeyError, SyntaxError):
        raise StudyError(f"{path} is not an xlsx workbook, is damaged or has a password.") from None
    return list(book.worksheets)


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs declare a smaller sheet than they write
    yield from sheet.iter_rows()


def _rows(sheet: Any, place: int, computed: Callable[[], list[Any]]) -> CellRows:
    stored_rows = None
    for number, row in enumerate(_cells(sheet)):
        if stored_rows is None and any(cell.data_type == "f" for cell in row):
            stored_rows = islice(_cells(computed()[place]), number, None)
        if stored_rows is None:
            yield [_text(cell) for cell in row]
        else:
            texts = list(map(_computed_text, row, next(stored_rows)))
            # Formulas are often filled down past the last row.
            yield texts if set(texts) - {"", UNCOMPUTED} else []


def _computed_text(written: Any, stored: Any) -> str:
    gave_empty_text = stored.data_type == "str"
    if written.data_type == "f" and stored.value is None and not gave_empty_text:
        return UNCOMPUTED
    return _text(stored)


def _text(cell: Any) -> str:
    value = cell.value
    if type(value) not in (int, float):
        return "" if value is None else str(value)
    shown_as = cell.number_format
    if "%" not in shown_as:
        top = DRAWN_TOP.search(shown_as)
        return f"{value} / {top[1]}" if top else str(value)
    if "%" not in DECORATION.sub("", shown_as.partition(";")[0]):  # only a bare % multiplies
        return f"{value}{DRAWN_SIGN}" if DRAWN_PERCENT.search(shown_as) else str(value)
    # Design ids rest on the last digit: 15 of them here, and elsewhere all, as under `out_of = 1`.
    return f"{value * 100:.15g}%" if shown_as.endswith("%") else f"{value * 100}%"
