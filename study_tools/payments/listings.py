"""Prolific's list of one study's submissions, and reading it from Prolific's file."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from study_design.errors import listing
from study_design.fieldwork.recruiters.prolific import ID, STATUSES, is_earlier
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import fold, is_missing
from study_design.tables.reader import read_table
from study_design.tables.table import Table

ID_COLUMNS = ("Participant id", "PROLIFIC_PID")
SUBMISSION, STATUS, STARTED = "Submission id", "Status", "Started at"
# Excel keeps fifteen digits of a number and turns the rest into zeros.
ROUNDED_BY_EXCEL = re.compile(r"[1-9][0-9]{14}0{9}")
AS_DOWNLOADED = "A spreadsheet may have changed it: use the file as it was downloaded"


class Submission(NamedTuple):
    id: str  # empty if the file does not give it
    person: str
    status: str


class Listing(NamedTuple):
    source: str
    submissions: list[Submission]
    last_entry: float | None = None  # whoever came later cannot be in it
    # The API gives these, and the file does not.
    study: str = ""
    codes: frozenset[str] = frozenset()

    def is_behind(self, submission: Submission, known_status: str | None) -> bool:
        """A file does not say when it was downloaded. The API's list is always the latest."""
        return not self.study and is_earlier(submission.status, than=known_status)


def is_prolific_id(text: str) -> bool:
    return bool(ID.fullmatch(fold(text))) and not ROUNDED_BY_EXCEL.fullmatch(text)


def prolific_id(text: str) -> str:
    if not is_prolific_id(text):
        raise ValueError(f"is not a Prolific id. {AS_DOWNLOADED}")
    return fold(text)


def status_named(text: str) -> str:
    spellings = {_letters(name): name for name in STATUSES}
    if _letters(text) not in spellings:
        raise ValueError(f"is not one of {listing(STATUSES)}")
    return spellings[_letters(text)]


def read_listing(path: Path) -> Listing:
    """Anything doubtful stops the run, by row."""
    table, id_column = _table(path)
    people = table.parse(id_column, prolific_id)
    ids = [""] * len(people)
    if SUBMISSION in table.columns:
        ids = table.parse(SUBMISSION, lambda cell: "" if is_missing(cell) else prolific_id(cell))
    refuse_duplicates(table, list(zip(people, ids, strict=True)))
    times = table.parse(STARTED, _time) if STARTED in table.columns else []
    submissions = list(map(Submission, ids, people, table.parse(STATUS, status_named)))
    return Listing(str(path), submissions, max(filter(None, times), default=None))


def refuse_duplicates(table: Table, keys: Sequence[tuple[str, ...]]) -> None:
    seen: dict[tuple[str, ...], int] = {}
    for index, key in enumerate(keys):
        if (first := seen.setdefault(key, index)) != index:
            raise table.error(index, f"{key[0]} is a duplicate of row {table.row_numbers[first]}.")


def _table(path: Path) -> tuple[Table, str]:
    errors = []
    for name in ID_COLUMNS:
        try:
            return read_table(path, [name, STATUS], [SUBMISSION, STARTED]), name
        except MissingColumnError as error:
            errors.append(error)
    raise errors[0]


def _letters(text: str) -> str:
    return re.sub(r"[ _-]", "", fold(text))


def _time(text: str) -> float | None:
    if is_missing(text):
        return None
    try:
        time = datetime.fromisoformat(text.upper())
    except ValueError:
        raise ValueError(f"is not a time such as 2027-01-31T14:05:00Z. {AS_DOWNLOADED}") from None
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
