"""Taking into the record what the pay folders say was paid, and the record lacks."""

from collections.abc import Iterable, Sequence

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import Account, Purpose
from study_tools.payments.ledger import Ledger
from study_tools.payments.pay_folders import PayFolders
from study_tools.payments.restoring import restore_batches, restore_findings, warn_of_doubles
from study_tools.payments.taking_files import take_files


def open_ledger(url: str, pay_folders: PayFolders, sessions: Sequence[str] = ()) -> Ledger:
    """The record, once it and the history each hold all that the other does."""
    ledger, history = Ledger(url, pay_folders, sessions), pay_folders.history
    rows = [entry for folder in pay_folders.folders for entry in folder.unnamed(history.entries)]
    for entry in (*history.entries, *rows):
        if entry.is_of(ledger.record):
            history.keep(entry)  # in each home, since it may have come from another folder
    restore_findings(ledger)
    restore_batches(ledger)
    take_files(ledger)
    _note_payments_known(ledger)
    warn_of_doubles(ledger)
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
    """Of each session from which the folders have a batch."""
    record = ledger.record
    if unknown := {code for code, each in record.sessions.items() if not each.payments_known}:
        numbered = [entry for entry in ledger.pay_folders.entries if not entry.is_by_hand]
        paid_from = {owner.session for entry in numbered for owner in entry.owners(record)}
        if news := sorted(unknown & paid_from):
            ledger.note_payments_known(news)
