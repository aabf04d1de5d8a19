"""Taking in the lines that name a person by id alone: those written by hand, or before 0.8.0.

Such a line may have been for an earlier study. Then its person goes into a batch of their own, for
the researcher to settle.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import (
    EARNINGS,
    UNCLEAR,
    Account,
    PaymentRecord,
    Purpose,
    State,
)
from study_tools.payments.batch_files import BatchFile
from study_tools.payments.entries import Attempt, Entry, Line
from study_tools.payments.ledger import Ledger
from study_tools.payments.listings import is_prolific_id
from study_tools.payments.pay_folder import PayFolder
from study_tools.terminal import say

CUT = Entry(name="bonus-cut", purpose=Purpose.BONUS, state=State.UNCERTAIN)
IN_DOUBT = Entry(name=f"bonus-{UNCLEAR}", purpose=Purpose.BONUS, state=State.UNCERTAIN)
SOME_OTHER_DATABASE = "unknown"


def take_files(ledger: Ledger) -> None:
    folders = ledger.pay_folders.folders
    for folder in folders:
        folder.refuse_gaps(ledger.record, ledger.history.entries)
    files = [(folder, file) for folder in folders for file in folder.files]
    # Every bonus first, so that the approvals show whose line is missing from them.
    for folder, file in sorted(files, key=lambda pair: pair[1].purpose == Purpose.APPROVE):
        read = _by_hand if file.is_by_hand and file.purpose in EARNINGS else _issued
        if taken := ledger.take(read(ledger, folder, file)):
            say(f"Took {taken:,} from {file.path} into the record.")


def _issued(ledger: Ledger, folder: PayFolder, file: BatchFile) -> list[Attempt]:
    record, history = ledger.record, ledger.history
    entry = folder.entry_for(file, history.entries)
    found = [Attempt(entry, line, entry.owner(line, record)) for line in entry.lines]
    lost = tuple(attempt.line for attempt in found if attempt.owner is None)
    if lost and entry.made_at and entry.is_of(record):
        history.keep(entry.model_copy(update={"lines": lost}))
    doubted = {p.participant for p in entry.owners(record) if _is_unclear(record, folder, entry, p)}
    clear = [attempt for attempt in found if attempt.whose not in doubted]
    unclear = _undecided(history.entries, [each for each in found if each.whose in doubted])
    if file.purpose != Purpose.APPROVE:
        return clear + [attempt._replace(entry=IN_DOUBT) for attempt in unclear]
    # Each approval is issued with its bonus, so a missing line was cut out, or lost.
    approved = record.holding(Purpose.APPROVE)
    new = [c.owner for c in clear + unclear if c.owner and c.owner.participant not in approved]
    ledger.add_outside(CUT, {p.participant: p.bonus for p in new if p.finished and p.bonus})
    return clear


def _is_unclear(record: PaymentRecord, folder: PayFolder, entry: Entry, person: Account) -> bool:
    if entry.made_at is None:  # as is expected only of a session older than the record
        return record.sessions[person.session].payments_known
    is_other_study = entry.study and person.known_study not in ("", entry.study)
    # A link's id, unlike a lab's code, may be in two studies that run side by side.
    may_be_other_server = not (folder.is_given or person.submission)
    return bool(entry.is_before(person) or is_other_study or may_be_other_server)


def _undecided(history: Iterable[Entry], unclear: list[Attempt]) -> list[Attempt]:
    """Leaves out those whom the researcher has released, so that nobody is asked about twice."""
    released = (each for each in history if each.state == State.UNPAID and not each.reference)
    decided = {line.participant for each in released for line in each.lines}
    return [attempt for attempt in unclear if attempt.whose not in decided]


def _by_hand(ledger: Ledger, folder: PayFolder, file: BatchFile) -> list[Attempt]:
    """The history notes for which database each line was first seen."""
    record, history = ledger.record, ledger.history
    if not record.people:
        return []
    lines = tuple(Line(id=own_id, amount=paid) for own_id, paid in (file.lines or {}).items())
    entry = Entry(name=file.name, purpose=file.purpose, state=State.PAID, lines=lines)
    if not folder.had_history and folder.may_be_older_than(record):
        history.keep(entry.model_copy(update={"database": SOME_OTHER_DATABASE}))
    earlier, old, new = _paid_by_hand_elsewhere(record, history.entries), [], []
    for line in lines:
        amounts = earlier.get(line.id, [])
        if amounts and line.amount in (None, sum(amounts), *amounts):
            old.append(Attempt(IN_DOUBT, line, record.by_id.get(line.id)))
        elif line.amount and line.amount > sum(amounts):  # the file adds up one person's lines
            new.append(Line(id=line.id, amount=line.amount - sum(amounts)))
        else:
            new.append(line)
    _check_by_hand(ledger, file, new)
    if new:
        history.keep(entry.model_copy(update={"database": record.database, "lines": tuple(new)}))
    paid = [Attempt(entry, line, record.by_id.get(line.id)) for line in new]
    return paid + _undecided(history.entries, old)


def _paid_by_hand_elsewhere(
    record: PaymentRecord, history: Iterable[Entry]
) -> dict[str, list[Decimal]]:
    """By id, the amount in each other database."""
    amounts: dict[str, dict[str, Decimal]] = defaultdict(dict)
    for entry in history:
        for line in entry.lines if entry.is_by_hand and not entry.is_of(record) else ():
            amounts[line.id][entry.database] = line.amount or Decimal(0)
    return {own_id: list(each.values()) for own_id, each in amounts.items()}


def _check_by_hand(ledger: Ledger, file: BatchFile, lines: Sequence[Line]) -> None:
    """A mistyped id would leave its owner to be paid again."""
    record, batched = ledger.record, ledger.record.holding(*EARNINGS)
    strangers = [line.id for line in lines if line.id not in record.by_id]
    if doubtful := {own_id for own_id in strangers if not is_prolific_id(own_id)}:
        doubtful -= {line.id for entry in ledger.pay_folders.entries for line in entry.lines}
    if doubtful:
        raise StudyError(
            f"{file.path} names {listing(sorted(doubtful))}, whom this server has never had. "
            "Correct the id, or delete its line."
        )
    for line in lines:
        if (person := record.by_id.get(line.id)) is None:
            say(f"{file.path} names {line.id}, whom this server lacks.")
        elif (batch := batched.get(person.participant)) and batch.state == State.ISSUED:
            say(f"{file.path} names {person.id}, who is also in {batch.name}. Do not pay both.")
