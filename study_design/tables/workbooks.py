"""The rows of an xlsx workbook's sheets."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from study_design.errors import StudyError
from study_design.tables.headers import CellRows
from study_design.tables.limits import (
    HEADER_WITHIN,
    MAX_BYTES,
    MAX_CELLS,
    MAX_ROWS,
    MAX_SHEETS,
    too_large,
)
from study_design.tables.parsing import DRAWN_SIGN, UNCOMPUTED

EXCELS_LAST_ROW = 1_048_576
# A real sheet's XML unpacks to about 15 times its size. Parsing any XML takes many times its size.
MOST_UNPACKING = 200
# In a number format: text in quotes, an escaped character, padding, a fill, and a colour or locale.
DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
DRAWN_TOP = re.compile(r'"\s*/\s*([0-9]+)"$')  # as Google Sheets shows a quiz's score
DRAWN_PERCENT = re.compile(r'\\%|"\s*%\s*"')


def worksheets(path: Path, content: bytes) -> list[CellRows]:
    with _refusing_damage(path):
        _check_archive(path, content)
        if _count_sheets(content) > MAX_SHEETS:
            raise StudyError(f"{path} has over {MAX_SHEETS} sheets. Keep the one with the table.")
        sheets = _sheets(content, stored_values=False)
    if not sheets:
        raise StudyError(f"{path} has no sheet.")
    if any((sheet.max_row or 0) > MAX_ROWS + HEADER_WITHIN for sheet in sheets):
        raise too_large(path)
    # openpyxl gives either formulas or their values, and most workbooks have no formula.
    computed = cache(partial(_sheets, content, stored_values=True))
    return [_rows(path, _texts(sheet, place, computed)) for place, sheet in enumerate(sheets)]


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except StudyError:
        raise
    except Exception:  # openpyxl has no error of its own, and damage raises nearly any other
        raise StudyError(
            f"{path} is not an xlsx workbook, is damaged or has a password. Open it in a "
            "spreadsheet program, and save it again."
        ) from None


def _check_archive(path: Path, content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > 5 * MAX_BYTES:  # as XML is about five times the size of the same CSV
            raise too_large(path)
        if unpacked > MOST_UNPACKING * len(content):
            raise StudyError(
                f"{path} unpacks to over {MOST_UNPACKING} times its size, as no table does. "
                "Save the table as CSV."
            )
        if damaged := archive.testzip():  # which openpyxl would not see in an unused part
            raise zipfile.BadZipFile(damaged)


def _count_sheets(content: bytes) -> int:
    """Count the sheets without loading the workbook, which would open every one."""
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True)
    reader.read_manifest()
    reader.read_workbook()
    return len(reader.parser.sheets)


def _sheets(content: bytes, *, stored_values: bool) -> list[Any]:
    import openpyxl  # a third of a second that the web process seldom needs

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=stored_values)
    return list(book.worksheets)


def _rows(path: Path, texts: Iterator[dict[int, str]]) -> CellRows:
    """A sheet leaves out what is empty, so a small file can describe a vast table."""
    filled_rows = widest = 0
    with _refusing_damage(path):
        for number, by_column in enumerate(texts, 1):
            if number > EXCELS_LAST_ROW:
                raise too_large(path)
            if not by_column:
                yield []
                continue
            row = [""] * max(by_column)
            filled_rows, widest = filled_rows + 1, max(widest, len(row))
            if filled_rows * widest > MAX_CELLS:
                raise StudyError(
                    f"{path} has a value as far right as column {widest:,}, which puts it over "
                    f"the limit of {MAX_CELLS:,} cells. Delete the columns that are not used."
                )
            for column, text in by_column.items():
                row[column - 1] = text
            yield row


def _cells(sheet: Any) -> Iterator[list[Any]]:
    """Each row's stored cells. openpyxl's own rows are padded, as far as column XFD."""
    from openpyxl.cell.read_only import ReadOnlyCell

    sheet._get_row = lambda cells, *_: [ReadOnlyCell(sheet, **cell) for cell in cells]
    sheet.reset_dimensions()  # some programs declare a smaller sheet than they write
    yield from sheet.iter_rows()


def _texts(sheet: Any, place: int, computed: Callable[[], list[Any]]) -> Iterator[dict[int, str]]:
    """For each row, the cells that are not empty, by their column's number."""
    stored_rows = None
    for number, row in enumerate(_cells(sheet)):
        if stored_rows is None and any(cell.data_type == "f" for cell in row):
            stored_rows = islice(_cells(computed()[place]), number, None)
        if stored_rows is None:
            texts = list(map(_text, row))
        else:
            texts = list(map(_computed_text, row, next(stored_rows)))
        if set(texts) <= {"", UNCOMPUTED}:  # formulas are often filled down past the last row
            yield {}
        else:
            yield {cell.column: text for cell, text in zip(row, texts, strict=True) if text}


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
