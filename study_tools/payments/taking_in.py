"""Taking into the record what a folder says was paid: by hand, or before the record began."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

from study_design.errors import StudyError, listing
from study_design.pay.money import rounded
from study_design.pay.record import EARNINGS, Account, Purpose, Record, State, owed
from study_design.tables.text_files import read_text
from study_tools.payments.batch_files import BatchFile, batch_files
from study_tools.payments.ledger import Ledger
from study_tools.payments.listings import prolific_id
from study_tools.payments.pay_folder import OVERVIEW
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
    for purpose in (*EARNINGS, Purpose.APPROVE):
        for folder, files in folders.items():
            for file in files:
                if file.purpose == purpose and file.lines:
                    _take_file(ledger, file, file.lines, _state(folder, file))
    numbered = [file for files in folders.values() for file in files if not file.is_by_hand]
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
    # Every folder has its own bonus-001, so names count only if this one was taken in before.
    is_news = any(_unbatched(record, file) for file in files if not file.is_by_hand)
    recorded = {b.name for b in record.batches if not (is_news or b.is_by_hand)}
    if gone := set(_index(folder)) - {file.name for file in files} - recorded:
        raise StudyError(
            f"{folder} no longer has {listing(sorted(gone))}, so its people could be paid twice. "
            f"Put it back. If it was never used, delete its line from {INDEX}."
        )
    for file in files:
        if _is_damaged(record, file) and file.name not in recorded:
            raise StudyError(
                f"{file.path} is empty or has been changed, so it no longer shows who was paid. "
                "Restore it: each line must start with one person's id."
            )


def _is_damaged(record: Record, file: BatchFile) -> bool:
    """An id that is nobody's here may be another server's, or one that a spreadsheet mangled."""
    if file.lines is None:
        return True
    strangers = file.lines.keys() - record.by_id.keys()
    if file.purpose == Purpose.SHEET:
        return 0 < len(strangers) < len(file.lines)
    try:
        for own_id in strangers:
            prolific_id(own_id)
    except ValueError:
        return True
    return False


def _state(folder: Path, file: BatchFile) -> State:
    if file.is_by_hand:
        return State.PAID
    was_announced = file.name in _index(folder) or not (folder / INDEX).exists()
    return State.ISSUED if was_announced or (folder / OVERVIEW).exists() else State.RESERVED


def _people(record: Record, file: BatchFile) -> list[Account]:
    return [record.by_id[own_id] for own_id in file.lines or () if own_id in record.by_id]


def _purpose(record: Record, file: BatchFile, person: Account) -> Purpose:
    """One file notes what was paid by hand, however the person was recruited."""
    if file.is_by_hand and file.purpose in EARNINGS:
        return record.sessions[person.session].purposes[0]
    return file.purpose


def _unbatched(record: Record, file: BatchFile) -> list[Account]:
    batched = record.holding(*(EARNINGS if file.purpose in EARNINGS else [file.purpose]))
    return [person for person in _people(record, file) if person.participant not in batched]


def _take_file(
    ledger: Ledger, file: BatchFile, lines: Mapping[str, Decimal | None], state: State
) -> None:
    record, new = ledger.record, _unbatched(ledger.record, file)
    if file.is_by_hand:
        _warn_of_odd_lines(record, file, lines)
    if file.purpose == Purpose.APPROVE:
        # Each approval is issued with its bonus, so a missing line was cut out, or lost.
        cut = {p.participant: p.bonus for p in new if p.finished and p.bonus}
        ledger.add_outside(CUT, Purpose.BONUS, State.UNCERTAIN, cut)
    amounts: dict[Purpose, dict[str, Decimal]] = defaultdict(dict)
    for person in new:
        session, purpose = record.sessions[person.session], _purpose(record, file, person)
        amount = lines[person.id.lower()] or owed(purpose, session, person)
        amounts[purpose][person.participant] = rounded(amount, session.currency)
    for purpose, own in amounts.items():
        name = file.name.replace(file.purpose, purpose)
        if taken := ledger.add_outside(name, purpose, state, own):
            say(f"Took {taken:,} from {file.path} into the record.")


def _warn_of_odd_lines(record: Record, file: BatchFile, lines: Iterable[str]) -> None:
    batched = record.holding(*EARNINGS)
    for own_id in lines:
        person = record.by_id.get(own_id)
        if person is None:
            say(f"{file.path} names {own_id}, whom this server lacks.")
        elif (batch := batched.get(person.participant)) and batch.state == State.ISSUED:
            say(f"{file.path} names {person.id}, who is also in {batch.name}. Do not pay both.")
