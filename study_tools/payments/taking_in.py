"""Taking into the record what the pay folders know and it lacks, as after a restored backup."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from study_design.errors import StudyError, in_words, listing
from study_design.fieldwork.payment_record import Account, ListedSubmission, Mark, Purpose, State
from study_design.fieldwork.recruiters.prolific import is_earlier
from study_design.formats.data_folder import clock_time
from study_design.people import Verified
from study_tools.payments.entries import PROGRESS, attempts, earnings, in_two_batches
from study_tools.payments.ledger import Ledger
from study_tools.payments.pay_folder import PayFolders
from study_tools.payments.taking_files import take_files
from study_tools.terminal import say


def open_ledger(url: str, pay_folders: PayFolders, sessions: Sequence[str] = ()) -> Ledger:
    """Reads the record, and has it and the history each take in what the other knows."""
    ledger, history = Ledger(url, pay_folders, sessions), pay_folders.history
    rows = [entry for folder in pay_folders.folders for entry in folder.unnamed(history.entries)]
    for entry in (*history.entries, *rows):
        if entry.is_of(ledger.record):
            history.keep(entry)  # in each home, since it may have come from another folder
    _restore_findings(ledger)
    _restore_batches(ledger)
    take_files(ledger)
    _note_payments_known(ledger)
    _warn_of_doubles(ledger)
    return ledger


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


def refuse_unnamed(ledger: Ledger) -> None:
    for entry in ledger.pay_folders.unnamed(ledger.record):
        advice = (
            "Run `prolific pay`, which sees on Prolific who was paid"
            if entry.purpose == Purpose.BONUS
            else "Put its file back"
        )
        raise StudyError(
            f"No batch was made. A pay folder lists {entry.name}, which the server's record lacks, "
            f"as after a restored backup. {advice}. If it paid nobody here, run `assistant-study "
            f"settle {entry.name} --url {ledger.url} --unpaid`."
        )


def _note_payments_known(ledger: Ledger) -> None:
    """If the folders have a batch from a session, they are taken to have all of its batches."""
    record = ledger.record
    if unknown := {code for code, each in record.sessions.items() if not each.payments_known}:
        numbered = [entry for entry in ledger.pay_folders.entries if not entry.is_by_hand]
        paid_from = {owner.session for entry in numbered for owner in entry.owners(record)}
        if news := sorted(unknown & paid_from):
            ledger.note_payments_known(news)


def _restore_findings(ledger: Ledger) -> None:
    """Otherwise someone who was rejected, unlisted or marked as not real would be due again."""
    people, findings = ledger.record.people, defaultdict(list)
    for finding in ledger.history.findings:
        findings[finding.participant].append(finding)
    verdicts: dict[str, ListedSubmission | None] = {}
    marks = []
    for participant in findings.keys() & people.keys():
        person, own = people[participant], findings[participant]
        status = person.prolific_status
        for said in filter(None, (each.status for each in own)):
            status = said if status is None or is_earlier(status, than=said) else status
        if status and status != person.prolific_status:
            verdicts[participant] = ListedSubmission(status=status)
        elif not status and person.verified != Verified.NO and any(f.is_unlisted for f in own):
            verdicts[participant] = None
        if (last := max(own, key=lambda each: each.marked_at)).marked_at > person.marked_at:
            marks.append(Mark(participant=participant, is_marked=last.is_marked, at=last.marked_at))
    ledger.store_verdicts(verdicts)
    for mark in marks:
        ledger.set_mark(mark)
    if verdicts or marks:
        ledger.reload()
        count = len(verdicts.keys() | {mark.participant for mark in marks})
        say(f"The record took the later status or mark of {count:,} from the pay folder.")


def _restore_batches(ledger: Ledger) -> None:
    found = attempts(ledger.record, ledger.history.entries)
    held = {purpose: ledger.record.holding(purpose) for purpose in Purpose}
    behind = {
        batch.name: (batch, entry.state)
        for entry, _, owner in reversed(found)
        if owner and (batch := held[entry.purpose].get(owner.participant))
        if entry.is_about(batch) and PROGRESS.index(batch.state) < PROGRESS.index(entry.state)
    }
    for batch, state in behind.values():
        with suppress(StudyError):  # a refused step leaves its people in their batch, which is safe
            ledger.set_state(batch, state)
    if behind:
        ledger.reload()
    if taken := ledger.take(attempt for attempt in found if attempt.entry.state != State.UNPAID):
        say(
            f"The record lacked {taken:,} payments or approvals, and took them from the pay folder."
        )


def _warn_of_doubles(ledger: Ledger) -> None:
    people = defaultdict(list)
    for own in in_two_batches(earnings(ledger.record, ledger.history.entries)):
        names = (f"{attempt.entry.name} of {clock_time(attempt.entry.made_at)}" for attempt in own)
        people[in_words(sorted(names))].append(own[0].line.id)
    for batches, ids in people.items():
        say(f"Do not pay these twice. They are in {batches}: {listing(ids, len(ids))}.")
