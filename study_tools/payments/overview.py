"""batches.csv: a row for each batch. A row stays even if the server has forgotten its batch."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from study_design.declaration.terms import MAX_PLACES
from study_design.errors import StudyError
from study_design.fieldwork.payment_record import MEANINGS, Batch, PaymentRecord
from study_design.formats.data_folder import as_csv, as_text, clock_time
from study_design.tables.parsing import whole
from study_design.tables.reader import read_table
from study_tools.output import unless_locked, write_whole
from study_tools.payments.entries import Entry
from study_tools.payments.history import IF_DAMAGED

OVERVIEW = "batches.csv"


class OverviewRow(NamedTuple):
    """As it stands in the file."""

    batch: str
    prolific_study: str
    people: str
    total: str
    made_at: str
    state: str

    @property
    def time(self) -> int | None:
        """Unknown if a spreadsheet has rewritten it without its zone."""
        with suppress(ValueError):
            if (time := datetime.fromisoformat(self.made_at)).tzinfo:
                return int(time.timestamp())
        return None

    @property
    def size(self) -> int:
        with suppress(ValueError):
            return whole(self.people, 0, MAX_PLACES)
        return 0

    def is_among(self, batches: Iterable[Batch | Entry]) -> bool:
        """A name is not enough, since each database can have its own bonus-001."""
        times = [int(batch.made_at or 0) for batch in batches if batch.name == self.batch]
        return self.time in times if self.time else bool(times)


def read_overview(folder: Path) -> list[OverviewRow]:
    if not (folder / OVERVIEW).exists():
        return []
    try:
        columns = read_table(
            folder / OVERVIEW, ["batch", "state"], OverviewRow._fields[1:-1]
        ).columns
    except StudyError as error:
        raise StudyError(f"{error} {IF_DAMAGED}") from None
    blank = [""] * len(columns["batch"])
    return list(map(OverviewRow, *(columns.get(name, blank) for name in OverviewRow._fields)))


def write_overview(folder: Path, record: PaymentRecord) -> None:
    with unless_locked():
        earlier = [OverviewRow(*map(as_text, row)) for row in read_overview(folder)]
        forgotten = [row for row in earlier if row.batch and not row.is_among(record.batches)]
        rows = [_row(batch, earlier) for batch in record.batches]
        write_whole(folder / OVERVIEW, as_csv([OverviewRow._fields, *forgotten, *rows]))


def _row(batch: Batch, earlier: Iterable[OverviewRow]) -> OverviewRow:
    """A batch is no smaller for the people whom a restored database lacks."""
    state = MEANINGS[batch.state]
    for row in earlier:
        if 0 < len(batch.amounts) < row.size and row.is_among([batch]):
            return row._replace(state=state)
    made_at = clock_time(batch.made_at) or ""
    return OverviewRow(
        batch.name, batch.study, str(len(batch.amounts)), str(batch.total), made_at, state
    )
