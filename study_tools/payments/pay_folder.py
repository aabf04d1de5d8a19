"""The batch files in a pay folder: reading those that are there, and writing others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from study_design.data_folder.writing import as_csv, clock_time
from study_design.errors import StudyError, listing
from study_design.pay.record import BY_HAND, MEANINGS, Batch, Purpose, Record, State
from study_design.tables.reader import read_table
from study_design.tables.text_files import read_text
from study_tools.output import write_whole
from study_tools.payments.payment_file import amount

# A batch still counts once it is renamed "bonus-001 paid.csv" or moved to a subfolder.
NAME = re.compile(rf"({'|'.join(Purpose)})-(\d{{1,6}}(?:-\d)?(?!\d)|{BY_HAND})")
LEADING_AMOUNT = re.compile(r"[$£€ ]*(\d+(?:[.,]\d\d?(?!\d))?)")  # a note may follow it
ISSUED_EARLIER = "already-issued"
OVERVIEW = "batches.csv"


class BatchFile(NamedTuple):
    path: Path
    name: str
    purpose: Purpose
    # By id, with an amount of None if the line has none. None if the file cannot be read.
    lines: dict[str, Decimal | None] | None

    @property
    def is_by_hand(self) -> bool:
        return BY_HAND in self.name


def batch_files(folder: Path) -> list[BatchFile]:
    found = []
    for path in sorted(folder.rglob("*")):
        if (match := NAME.match(path.name.lower())) and path.is_file():
            purpose = Purpose(match[1])
            found.append(BatchFile(path, match[0], purpose, _lines(path, purpose)))
    return found


def last_number(files: Iterable[BatchFile], purpose: Purpose) -> int:
    numbers = [file.name.split("-")[1] for file in files if file.purpose == purpose]
    return max((int(number) for number in numbers if number.isdecimal()), default=0)


def _lines(path: Path, purpose: Purpose) -> dict[str, Decimal | None] | None:
    if not path.stat().st_size:
        return {} if BY_HAND in path.name.lower() else None
    lines: dict[str, Decimal | None] = {}
    try:
        for own_id, written in _entries(path, purpose):
            earlier = lines.get(own_id.lower()) or 0
            lines[own_id.lower()] = earlier + amount(written) if written else None
    except (ValueError, StudyError):
        return None
    return lines


def _entries(path: Path, purpose: Purpose) -> Iterator[tuple[str, str]]:
    if purpose == Purpose.SHEET:
        yield from zip(*read_table(path, ["id", "total"]).columns.values(), strict=True)
        return
    separators = r"[\r\n,]+" if purpose == Purpose.APPROVE else r"[\r\n]+"
    for line in re.split(separators, read_text(path).strip()):
        own_id, *rest = (part.strip('" ,;\t') for part in re.split(r"[,;\t]", line, maxsplit=1))
        if own_id.lower() not in ("", "id"):  # a header
            written = LEADING_AMOUNT.match("".join(rest))
            yield own_id, written[1] if written else ""


def write_batch(folder: Path, record: Record, batch: Batch) -> str:
    """Returns the file's name."""
    people = [record.people[participant] for participant in batch.amounts]
    if batch.purpose == Purpose.APPROVE:
        name, text = f"{batch.name}.txt", ",".join(person.id for person in people) + "\n"
    elif batch.purpose == Purpose.BONUS:
        rows = [(person.id, batch.amounts[person.participant]) for person in people]
        name, text = f"{batch.name}.csv", as_csv(rows)
    else:
        sheet: list[Sequence[object]] = [("id", "base_pay", "bonus", "total", "currency")]
        for person in people:
            total, currency = (
                batch.amounts[person.participant],
                record.sessions[person.session].currency,
            )
            sheet.append((person.id, total - person.bonus, person.bonus, total, currency))
        name, text = f"{batch.name}.csv", as_csv(sheet)
    write_whole(folder / name, text)
    return name


def restore_earlier(folder: Path, record: Record) -> list[str]:
    """Each batch that was once a file, and of which the folder has no whole copy."""
    files, restored = batch_files(folder), []
    for batch in filter(lambda batch: batch.amounts, record.batches):
        ids = {record.people[participant].id.lower() for participant in batch.amounts}
        is_here = any(
            ids <= (file.lines or {}).keys() for file in files if file.purpose == batch.purpose
        )
        was_a_file = NAME.fullmatch(batch.name) and not (batch.reference or BY_HAND in batch.name)
        if was_a_file and not is_here:
            restored.append(write_batch(folder / ISSUED_EARLIER, record, batch))
    return restored


def write_overview(folder: Path, record: Record) -> None:
    rows: list[Sequence[object]] = [
        ("batch", "prolific_study", "people", "total", "made_at", "state")
    ]
    for batch in record.batches:
        total = sum(batch.amounts.values(), Decimal(0))
        rows.append(
            (
                batch.name,
                batch.study,
                len(batch.amounts),
                total,
                clock_time(batch.made_at),
                MEANINGS[batch.state],
            )
        )
    write_whole(folder / OVERVIEW, as_csv(rows))


def refuse_a_record_that_forgot(folder: Path, record: Record) -> None:
    """A bonus that went through the API left no file to take in, only its line in the overview."""
    if not (folder / OVERVIEW).exists():
        return
    columns = read_table(folder / OVERVIEW, ["batch", "state"]).columns
    known = {batch.name for batch in record.batches} | {file.name for file in batch_files(folder)}
    forgotten = [
        name
        for name, state in zip(columns["batch"], columns["state"], strict=True)
        if name.startswith(Purpose.BONUS) and name not in known and state != MEANINGS[State.UNPAID]
    ]
    if forgotten:
        raise StudyError(
            f"No batch was made. {folder / OVERVIEW} lists {listing(forgotten, 3)}, which the "
            "server's record lacks. If its database was restored from a backup, run `prolific "
            "pay`, which sees on Prolific who was paid. If that file is another server's, give "
            "--out a new folder."
        )
