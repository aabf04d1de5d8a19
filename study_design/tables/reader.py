"""The one reader for every table: CSV, TSV or xlsx, as people really save them."""

import csv
import io
import sys
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, compress, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from study_design.errors import StudyError, listing
from study_design.tables.parsing import fold
from study_design.tables.text_files import read_text

MAX_ROWS = 1_000_000
MAX_MEGABYTES = 200
HEADER_WITHIN = 50
SEPARATORS = ",;\t|"

T = TypeVar("T")
CellRows = Iterator[list[str]]


class MissingColumnError(StudyError):
    pass


@dataclass(frozen=True)
class Table:
    """The wanted columns of a file, as trimmed text. No other column is kept."""

    path: Path
    row_numbers: list[int]
    columns: dict[str, list[str]]

    def error(self, index: int, problem: str) -> StudyError:
        return StudyError(f"{self.path}, row {self.row_numbers[index]}: {problem}")

    def where(self, name: str, wanted: Callable[[str], bool]) -> "Table":
        kept = [wanted(cell) for cell in self.columns[name]]
        columns = {key: list(compress(cells, kept)) for key, cells in self.columns.items()}
        return Table(self.path, list(compress(self.row_numbers, kept)), columns)

    def parse(self, name: str, parser: Callable[[str], T]) -> list[T]:
        """Convert a column. A parser's ValueError completes the sentence "age 'x' ..."."""
        cells, parsed = self.columns[name], {}
        for cell in dict.fromkeys(cells):
            try:
                parsed[cell] = parser(cell)
            except ValueError as error:
                raise self.error(cells.index(cell), f"{name} {listing([cell])} {error}.") from None
        return [parsed[cell] for cell in cells]


class Header(NamedTuple):
    names: list[str]
    row_number: int
    rows_below: CellRows


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """Read the named columns, whatever their case and whatever title stands above them."""
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    if path.stat().st_size > MAX_MEGABYTES * 1e6:
        raise _too_large(path)
    if path.suffix.lower() in {".xls", ".ods", ".numbers", ".dta", ".sav", ".rds"}:
        raise StudyError(f"{path} is in a format that cannot be read. Save it as CSV or xlsx.")
    if path.suffix.lower() == ".zip":
        raise StudyError(f"{path} is a zip archive, where one table is needed.")
    is_workbook = path.suffix.lower() in {".xlsx", ".xlsm"}
    readings = _worksheets(path) if is_workbook else _separated(path)
    header = _choose_header(path, [_header(rows, required) for rows in readings], required)
    places = _column_places(path, header, [*required, *optional])
    table = Table(path, [], {name: [] for name in places})
    placed = [(table.columns[name], place) for name, place in places.items()]
    for number, row in _records(path, header, pad=is_workbook):
        table.row_numbers.append(number)
        if len(table.row_numbers) > MAX_ROWS:
            raise _too_large(path)
        for column, place in placed:
            column.append(sys.intern(row[place].strip()))  # most cells repeat
    return table


def _records(path: Path, header: Header, *, pad: bool) -> Iterator[tuple[int, list[str]]]:
    """Rows that are not empty. A stray separator would shift values, so widths must agree."""
    width = len(header.names)
    named = max(place for place, name in enumerate(header.names) if name) + 1
    first_of_width: dict[int, int] = {}

    def misfit(number: int, fields: int) -> StudyError:
        return StudyError(f"{path}, row {number}: {fields} fields, where the header has {named}.")

    for number, row in enumerate(header.rows_below, header.row_number + 1):
        row = (row + [""] * width)[:width] if pad else row
        if "".join(row).strip():
            if len(row) < named or "".join(row[width:]).strip():
                raise misfit(number, len(row))
            first_of_width.setdefault(len(row), number)
            yield number, row
    if len(first_of_width) > 1 and (widest := max(first_of_width)) > width:
        raise misfit(first_of_width[widest], widest)


def _too_large(path: Path) -> StudyError:
    return StudyError(
        f"{path} is over the limit of {MAX_ROWS:,} rows or {MAX_MEGABYTES} MB. "
        "Drop unused columns, or use a random sample of the rows."
    )


def _separated(path: Path) -> list[CellRows]:
    """The file read with each separator that its first lines suggest. A title may mislead."""
    text = read_text(path)
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS + HEADER_WITHIN:
        raise _too_large(path)
    separators = set()
    for line in text[:100_000].splitlines()[:HEADER_WITHIN]:
        with suppress(csv.Error):
            separators.add(csv.Sniffer().sniff(line[:2000], SEPARATORS).delimiter)
    return [_csv_rows(path, text, separator) for separator in sorted(separators or ",")]


def _csv_rows(path: Path, text: str, separator: str) -> CellRows:
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for row in rows:
            number += 1
            yield row
    except csv.Error as error:
        raise StudyError(f"{path}, row {number + 1}: broken quotation marks ({error}).") from None


def _worksheets(path: Path) -> list[CellRows]:
    import openpyxl  # a third of a second that the web process seldom needs

    try:
        with zipfile.ZipFile(path) as archive:
            # A sheet's XML is about five times the size of the same table as CSV.
            if sum(part.file_size for part in archive.infolist()) > 5 * MAX_MEGABYTES * 1e6:
                raise _too_large(path)
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError):
        raise StudyError(f"{path} is not an xlsx workbook, or has a password.") from None
    if any((sheet.max_row or 0) > MAX_ROWS + HEADER_WITHIN for sheet in book.worksheets):
        raise _too_large(path)
    return [_sheet_rows(sheet) for sheet in book.worksheets]


def _sheet_rows(sheet: Any) -> CellRows:
    sheet.reset_dimensions()  # some programs declare a smaller sheet than they write
    for row in sheet.iter_rows():
        yield [_cell_text(cell) for cell in row]


def _cell_text(cell: Any) -> str:
    if isinstance(cell.value, int | float) and cell.number_format.endswith("%"):
        return f"{cell.value * 100:.15g}%"
    return "" if cell.value is None else str(cell.value)


def _header(rows: CellRows, required: Sequence[str]) -> Header:
    """The early row that looks most like the header."""
    top: list[list[str]] = []
    with suppress(StudyError):  # the wrong separator trips over quotation marks
        for row in islice(rows, HEADER_WITHIN):
            top.append([name.strip() for name in row])
            if not _missing(row, required):
                break
    best = max(range(len(top)), key=lambda index: _likeness(top[index], required), default=0)
    return Header(top[best] if top else [], best + 1, chain(top[best + 1 :], rows))


def _key(name: str) -> str:
    return fold(name.replace("_", " "))


def _missing(names: list[str], required: Sequence[str]) -> list[str]:
    found = {_key(name) for name in names}
    return [name for name in required if _key(name) not in found]


def _likeness(names: list[str], required: Sequence[str]) -> tuple[int, int]:
    return -len(_missing(names, required)), sum(map(bool, names))


def _choose_header(path: Path, headers: list[Header], required: Sequence[str]) -> Header:
    best = max(headers, key=lambda header: _likeness(header.names, required))
    if not any(best.names):
        raise StudyError(f"{path} is empty.")
    if missing := _missing(best.names, required):
        raise MissingColumnError(
            f"{path} has no column {listing(missing)}. "
            f"Its columns are {listing(filter(None, best.names), limit=60)}."
        )
    if sum(not _missing(header.names, required) for header in headers) > 1:
        raise StudyError(f"{path} has several sheets or tables with these columns. Keep one.")
    return best


def _column_places(path: Path, header: Header, wanted: Sequence[str]) -> dict[str, int]:
    names = [_key(name) for name in header.names]
    if twice := [name for name in wanted if names.count(_key(name)) > 1]:
        raise StudyError(f"{path} has more than one column named {listing(twice)}.")
    return {name: names.index(_key(name)) for name in wanted if _key(name) in names}
