"""Taking into the record what a folder says was paid: by hand, or before the record began."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from study_design.errors import StudyError, listing
from study_design.pay.money import rounded
from study_design.pay.record import BY_HAND, Account, Purpose, Record, State, owed
from study_design.tables.text_files import read_text
from study_tools.payments.due import SIZES
from study_tools.payments.ledger import Ledger, OvertakenError
from study_tools.payments.pay_folder import OVERVIEW, BatchFile, batch_files
from study_tools.terminal import say

INDEX = "batches.txt"  # where format 1 named each batch that it had announced
CUT = "bonus-cut"


def take_in(ledger: Ledger, out: Path, earlier: Sequence[Path]) -> None:
    for folder in earlier:
        if not batch_files(folder):
            raise StudyError(f"{folder} holds no batch, such as bonus-001.csv.")
    folders = {folder: batch_files(folder) for folder in (*earlier, out)}
    for folder, files in folders.items():
        _refuse_gaps(folder, files, ledger.record)
    # Every bonus first, so that the approvals show whose line is missing from them.
    for purpose in (Purpose.BONUS, Purpose.APPROVE):
        for folder, files in folders.items():
            for file in files:
                if file.purpose == purpose and file.lines:
                    _take_file(ledger, file, file.lines, _state(folder, file))
    numbered = [file for files in folders.values() for file in files if BY_HAND not in file.name]
    paid_from = {person.session for file in numbered for person in _people(ledger.record, file)}
    if news := [code for code in paid_from if not ledger.record.sessions[code].payments_known]:
        ledger.note_payments_known(news)


def require_payments_known(ledger: Ledger, due: Iterable[Account], *, nobody_paid: bool) -> None:
    sessions = ledger.record.sessions
    unknown = sorted({p.session for p in due if not sessions[p.session].payments_known})
    if unknown and nobody_paid:
        ledger.note_payments_known(unknown)
    elif unknown:
        raise StudyError(
            f"No batch was made. Session {listing(unknown)} is older than the record of who is "
            "paid, and no batch at hand holds any of its people. If some were paid, give the pay "
            "folder that was used, with --earlier DIR. If none were, say so with --nobody-paid. "
            "You are asked only once."
        )


def _index(folder: Path) -> list[str]:
    return read_text(folder / INDEX).split() if (folder / INDEX).exists() else []


def _refuse_gaps(folder: Path, files: list[BatchFile], record: Record) -> None:
    """A batch that the record has needs no file."""
    recorded = {batch.name for batch in record.batches if BY_HAND not in batch.name}
    if gone := set(_index(folder)) - {file.name for file in files} - recorded:
        raise StudyError(
            f"{folder} no longer has {listing(sorted(gone))}, so its people could be paid twice. "
            f"Put it back. If it was never used, delete its line from {INDEX}."
        )
    for file in files:
        if file.lines is None and file.name not in recorded:
            raise StudyError(
                f"{file.path} is empty or has been changed, so it no longer shows who was paid. "
                "Restore it: each line needs a Prolific id, and a bonus's line its amount."
            )


def _state(folder: Path, file: BatchFile) -> State:
    if BY_HAND in file.name:
        return State.PAID
    was_announced = file.name in _index(folder) or not (folder / INDEX).exists()
    return State.ISSUED if was_announced or (folder / OVERVIEW).exists() else State.RESERVED


def _people(record: Record, file: BatchFile) -> list[Account]:
    return [record.by_id[own_id] for own_id in file.lines or () if own_id in record.by_id]


def _take_file(
    ledger: Ledger, file: BatchFile, lines: Mapping[str, Decimal | None], state: State
) -> None:
    record, people = ledger.record, _people(ledger.record, file)
    if BY_HAND in file.name and (strangers := lines.keys() - record.by_id.keys()):
        say(f"{file.path} names people whom this server lacks: {listing(sorted(strangers), 3)}.")
    batched = record.holding(file.purpose)
    new = [person for person in people if person.participant not in batched]
    if file.purpose == Purpose.APPROVE:
        # Format 1 issued each approval with its bonus, so a missing line was cut out, or lost.
        cut = {
            person.participant: person.bonus for person in new if person.finished and person.bonus
        }
        record_outside(ledger, CUT, Purpose.BONUS, State.UNCERTAIN, cut)
    amounts = {}
    for person in new:
        session = record.sessions[person.session]
        amount = lines[person.id] or owed(file.purpose, session, person)
        amounts[person.participant] = rounded(amount, session.currency)
    if taken := record_outside(ledger, file.name, file.purpose, state, amounts):
        say(f"Took {taken:,} from {file.path} into the record.")


def record_outside(
    ledger: Ledger, name: str, purpose: Purpose, state: State, amounts: Mapping[str, Decimal]
) -> int:
    """For those who are in no batch yet. Returns how many that was."""
    taken = 0
    while True:
        batched = ledger.record.holding(purpose)
        part = [participant for participant in amounts if participant not in batched][
            : SIZES[purpose]
        ]
        if not part:
            return taken
        studies = {ledger.record.people[participant].study for participant in part}
        with suppress(OvertakenError):  # and the record has been read again
            ledger.add(
                purpose,
                state,
                {participant: amounts[participant] for participant in part},
                name=name,
                study=studies.pop() if len(studies) == 1 else "",
            )
            taken += len(part)
