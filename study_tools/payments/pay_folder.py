"""Writing a pay folder: each batch's file, and the overview of them all."""

from collections.abc import Sequence
from pathlib import Path

from study_design.data_folder.writing import as_csv, clock_time
from study_design.errors import StudyError, listing
from study_design.pay.record import MEANINGS, Batch, Purpose, Record, State
from study_design.tables.reader import read_table
from study_tools.output import write_whole
from study_tools.payments.batch_files import NAME, batch_files

ISSUED_EARLIER = "already-issued"
OVERVIEW = "batches.csv"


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
        was_a_file = NAME.fullmatch(batch.name) and not (batch.reference or batch.is_by_hand)
        if was_a_file and not is_here:
            restored.append(write_batch(folder / ISSUED_EARLIER, record, batch))
    return restored


def write_overview(folder: Path, record: Record) -> None:
    rows: list[Sequence[object]] = [
        ("batch", "prolific_study", "people", "total", "made_at", "state")
    ]
    for batch in record.batches:
        rows.append(
            (
                batch.name,
                batch.study,
                len(batch.amounts),
                batch.total,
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
