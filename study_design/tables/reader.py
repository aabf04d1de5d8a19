"""The one reader for every table: CSV, TSV, xlsx, SPSS or Stata, as people really save them."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.tables import qualtrics
from study_design.tables.archives import only_file_in
from study_design.tables.file_kinds import kind_other_than_text
from study_design.tables.headers import (
    Header,
    choose_header,
    column_key,
    column_places,
    find_header,
)
from study_design.tables.labelled import PROGRAMS, read_labelled
from study_design.tables.limits import MAX_BYTES, MAX_ROWS, too_large
from study_design.tables.separated import separated_readings
from study_design.tables.table import Table
from study_design.tables.text_files import decoded
from study_design.tables.workbooks import worksheets

Records = Iterator[tuple[int, list[str]]]

READABLE = (
    "A table must be CSV, TSV, xlsx, SPSS or Stata, and the names of the last three must end in "
    ".xlsx, .sav or .dta."
)


class Opened(NamedTuple):
    """A file of any format, as a header and the numbered rows below it."""

    header: Header
    records: Records
    labels: dict[str, dict[str, str]] | None = None  # by column key, if the format has them
    elsewhere: Sequence[str] = ()  # the columns of other sheets


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    """Read the named columns, whatever their case and whatever title stands above them."""
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise too_large(path)
    is_zip = path.suffix.lower() == ".zip"
    name, content = only_file_in(path) if is_zip else (path, path.read_bytes())
    header, records, labels, elsewhere = _open(name, content, required, optional)
    places = column_places(path, header, [*required, *optional])
    unwanted = [name for place, name in enumerate(header.names) if place not in places.values()]
    table = Table(
        path,
        row_numbers=[],
        columns={name: [] for name in places},
        other_columns=list(filter(None, [*unwanted, *elsewhere])),
        labels={name: labels.get(column_key(name), {}) for name in places} if labels else {},
        as_downloaded=bool(header.captions) or labels is not None,
    )
    placed = [(table.columns[name], place) for name, place in places.items()]
    unnamed = [place for place, name in enumerate(header.names) if not name]
    judge = qualtrics.response_judge(header)
    for number, row in records:
        table.row_numbers.append(number)
        if len(table.row_numbers) > MAX_ROWS:
            raise too_large(path)
        for column, place in placed:
            column.append(sys.intern(row[place].strip()))  # most cells repeat
        if unnamed and any(row[place].strip() for place in unnamed if place < len(row)):
            table.other_columns.append("(unnamed)")
            unnamed = []
        if judge and (reason := judge(row)):
            table.unfit_rows[number] = reason
    return table


def _open(path: Path, content: bytes, required: Sequence[str], optional: Sequence[str]) -> Opened:
    suffix = path.suffix.lower()
    if suffix in {".xls", ".ods", ".numbers", ".rds"}:
        raise StudyError(f"{path} is in a format that cannot be read. Save it as CSV or xlsx.")
    if suffix in PROGRAMS:
        wanted = [*required, *optional, *qualtrics.OWN_COLUMNS]
        header, labels = read_labelled(path, content, wanted)
        choose_header(path, [header], required)
        return Opened(header, enumerate(header.rows_below, 1), labels)
    if suffix in {".xlsx", ".xlsm"}:
        headers = [find_header(rows, required) for rows in worksheets(path, content)]
        chosen = choose_header(path, headers, required)
        elsewhere = [name for other in headers if other is not chosen for name in other.names]
        header = qualtrics.with_further_rows(chosen)
        return Opened(header, _records(path, header, pad=True), elsewhere=elsewhere)
    if kind := kind_other_than_text(content):
        raise StudyError(f"{path} is {kind}. {READABLE}")
    readings = separated_readings(path, decoded(path, content))
    headers = [find_header(rows, required) for rows in readings]
    header = qualtrics.with_further_rows(choose_header(path, headers, required))
    return Opened(header, _records(path, header, pad=False))


def _records(path: Path, header: Header, *, pad: bool) -> Records:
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
