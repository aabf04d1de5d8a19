"""The one reader for every table: CSV, TSV, xlsx, SPSS or Stata, as people really save them."""

import sys
import warnings
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError, listing
from study_design.tables import qualtrics
from study_design.tables.archives import only_file_in
from study_design.tables.file_kinds import NOT_TEXT, kind_other_than_text
from study_design.tables.headers import Header, WantedColumns, choose_header, find_header
from study_design.tables.labelled import PROGRAMS, read_labelled
from study_design.tables.limits import MAX_ROWS, content_of, too_large
from study_design.tables.separated import separated_readings
from study_design.tables.table import Table
from study_design.tables.text_files import decoded, doubt_about_letters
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
    labels: dict[str, dict[str, str]] | None = None  # by column, if the format has them
    elsewhere: Sequence[str] = ()  # the columns of other sheets
    doubt_about_letters: str = ""


def read_table(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), encoding: str | None = None
) -> Table:
    """Read the named columns, whatever their case and whatever title stands above them."""
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    is_zip = path.suffix.lower() == ".zip"
    name, content = only_file_in(path) if is_zip else (path, content_of(path))
    wanted = WantedColumns(required, optional)
    # The libraries warn of styles, drawings and the like, none of which is read.
    with warnings.catch_warnings(action="ignore"):
        return _table(path, _open(name, content, wanted, encoding), wanted)


def _table(path: Path, opened: Opened, wanted: WantedColumns) -> Table:
    header, records, labels, elsewhere, doubt = opened
    found = wanted.places_in(header.names)
    if twice := [name for name in found if len(found[name]) > 1]:
        raise StudyError(f"{path} has more than one column named {listing(twice)}.")
    places = {name: found[name][0] for name in found if found[name]}
    own_names = {name: header.names[place] for name, place in places.items()}
    unwanted = [name for place, name in enumerate(header.names) if place not in places.values()]
    table = Table(
        path,
        row_numbers=[],
        columns={name: [] for name in places},
        other_columns=list(filter(None, [*unwanted, *elsewhere])),
        labels={name: labels.get(own, {}) for name, own in own_names.items()} if labels else {},
        as_downloaded=bool(header.captions) or labels is not None,
        doubt_about_letters=doubt,
    )
    placed = [(table.columns[name], place) for name, place in places.items()]
    is_unnamed = [not name for name in header.names]
    width, has_gaps, has_unnamed = len(is_unnamed), any(is_unnamed), False
    why_unfit = qualtrics.response_check(header)
    for number, row in records:
        table.row_numbers.append(number)
        if len(table.row_numbers) > MAX_ROWS:
            raise too_large(path)
        for column, place in placed:
            column.append(sys.intern(row[place].strip()))  # most cells repeat
        if not has_unnamed and (has_gaps or len(row) > width):
            has_unnamed = bool("".join([*compress(row, is_unnamed), *row[width:]]).strip())
        if why_unfit and (reason := why_unfit(row)):
            table.unfit_rows[number] = reason
    if has_unnamed:
        table.other_columns.append("(unnamed)")
    return table


def _open(path: Path, content: bytes, wanted: WantedColumns, encoding: str | None) -> Opened:
    suffix = path.suffix.lower()
    if suffix in {".xls", ".ods", ".numbers", ".rds"}:
        raise StudyError(f"{path} is in a format that cannot be read. Save it as CSV or xlsx.")
    if suffix in PROGRAMS:
        names = [*wanted.required, *wanted.optional, *qualtrics.OWN_COLUMNS]
        header, labels, encoding = read_labelled(path, content, names, encoding)
        doubt = doubt_about_letters(path, encoding)
        choose_header(path, [header], wanted, doubt)
        return Opened(header, enumerate(header.rows_below, 1), labels, doubt_about_letters=doubt)
    if suffix in {".xlsx", ".xlsm"}:
        headers = [find_header(rows, wanted) for rows in worksheets(path, content)]
        chosen = choose_header(path, headers, wanted)
        elsewhere = [name for other in headers if other is not chosen for name in other.names]
        header = qualtrics.with_further_rows(chosen)
        return Opened(header, _sheet_records(header), elsewhere=elsewhere)
    kind = kind_other_than_text(content)
    if kind and not (encoding and kind == NOT_TEXT):
        raise StudyError(f"{path} is {kind}. {READABLE}")
    text, encoding = decoded(path, content, encoding)
    doubt = doubt_about_letters(path, encoding)
    headers = [find_header(rows, wanted) for rows in separated_readings(path, text)]
    header = qualtrics.with_further_rows(choose_header(path, headers, wanted, doubt))
    return Opened(header, _text_records(path, header), doubt_about_letters=doubt)


def _sheet_records(header: Header) -> Records:
    """The rows with a value under the header. Notes beside the table do not count."""
    width = len(header.names)
    for number, row in enumerate(header.rows_below, header.row_number + 1):
        if "".join(row[:width]).strip():
            yield number, row + [""] * (width - len(row))


def _text_records(path: Path, header: Header) -> Records:
    """Rows that are not empty. A stray separator would shift values, so widths must agree."""
    width = len(header.names)
    named = max(place for place, name in enumerate(header.names) if name) + 1
    first_of_width: dict[int, int] = {}

    def misfit(number: int, fields: int) -> StudyError:
        return StudyError(f"{path}, row {number}: {fields} fields, where the header has {named}.")

    for number, row in enumerate(header.rows_below, header.row_number + 1):
        if "".join(row).strip():
            if len(row) < named or (len(row) > width and "".join(row[width:]).strip()):
                raise misfit(number, len(row))
            first_of_width.setdefault(len(row), number)
            yield number, row
    if len(first_of_width) > 1 and (widest := max(first_of_width)) > width:
        raise misfit(first_of_width[widest], widest)
