"""Writing each batch's file. None is ever written over."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from study_design.fieldwork.payment_record import Batch, PaymentRecord, Purpose, owed
from study_design.formats.data_folder import as_csv
from study_design.money import as_promised
from study_tools.output import write_whole
from study_tools.payments.batch_files import NAME, batch_files

ISSUED_EARLIER = "already-issued"


def write_batch(folder: Path, record: PaymentRecord, batch: Batch) -> str:
    """Returns the file's name."""
    suffix = ".txt" if batch.purpose == Purpose.APPROVE else ".csv"
    names = (f"{batch.name}{f' ({copy})' if copy > 1 else ''}{suffix}" for copy in count(1))
    name = next(name for name in names if not (folder / name).exists())
    write_whole(folder / name, _text(record, batch))
    return name


def _text(record: PaymentRecord, batch: Batch) -> str:
    people = [(record.people[participant], due) for participant, due in batch.amounts.items()]
    if batch.purpose == Purpose.APPROVE:
        return ",".join(person.id for person, _ in people) + "\n"
    if batch.purpose == Purpose.BONUS:
        return as_csv((person.id, bonus) for person, bonus in people)
    sheet: list[Sequence[object]] = [("id", "base_pay", "bonus", "total", "currency")]
    for person, total in people:
        session = record.sessions[person.session]
        base_pay = min(total, as_promised(session.base_pay, session.currency))
        bonus = person.bonus if total == owed(batch.purpose, session, person) else total - base_pay
        sheet.append((person.id, total - bonus, bonus, total, session.currency))
    return as_csv(sheet)


def restore_earlier(folder: Path, record: PaymentRecord) -> list[str]:
    """Each batch that was once a file, and of which the folder has no whole copy."""
    files, restored = batch_files(folder), []
    for batch in filter(lambda batch: batch.amounts, record.batches):
        ids = {record.people[participant].id.lower() for participant in batch.amounts}
        is_here = any(ids <= (file.lines or {}).keys() for file in files if file.is_of(batch.name))
        was_a_file = NAME.fullmatch(batch.name) and not (batch.reference or batch.is_by_hand)
        if was_a_file and not is_here:
            restored.append(write_batch(folder / ISSUED_EARLIER, record, batch))
    return restored
