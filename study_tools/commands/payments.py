"""`payments`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NoReturn

from cyclopts import Parameter

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import PaymentRecord
from study_design.people import Kind
from study_tools.options import PAY, STUDY, Earlier, NobodyPaid, Out, Sessions, StudyFile
from study_tools.payments.checking import match_files, settle_who_is_real
from study_tools.payments.doubts import raise_doubts
from study_tools.payments.issuing import issue
from study_tools.payments.listings import Listing, read_listing
from study_tools.payments.matching import apply_verdicts, verdicts
from study_tools.payments.pay_folder import PayFolders
from study_tools.payments.payment_file import PaymentFile
from study_tools.payments.review import write_review
from study_tools.payments.taking_in import open_ledger, refuse_unnamed, require_payments_known
from study_tools.serving import demo_url
from study_tools.terminal import say


def payments(
    file: Path | None = None,
    /,
    *,
    url: str | None = None,
    prolific: Annotated[tuple[Path, ...], Parameter(show_default=False)] = (),
    out: Out = PAY,
    session: Sessions = (),
    earlier: Earlier = (),
    nobody_paid: NobodyPaid = False,
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    file
        payments.csv, from `export --payments` or the admin, to pay only those who finished in it.
    url
        The server's address, if not the file's or the local demo's. Needs OTREE_REST_KEY.
    prolific
        Prolific's demographic export, to check each person there. Repeat it for each study.
    """
    exported = PaymentFile(file) if file else None
    listings = [read_listing(path) for path in prolific]
    if exported and not (url or exported.server):
        _only_review(exported, listings, out)
    ledger = open_ledger(
        url or (exported and exported.server) or demo_url(study),
        PayFolders(study, out, earlier),
        session or (exported.sessions if exported else ()),
    )
    say(f"The record of who is paid is at {ledger.url}.")
    chosen = _chosen(ledger.record, exported, session)
    matches = match_files(ledger.record, listings)
    refuse_unnamed(ledger)
    settle_who_is_real(ledger, matches)
    record = ledger.record
    due = [record.people[name] for name in chosen]
    due = [person for person in due if record.is_due(person, must_be_listed=bool(matches))]
    require_payments_known(ledger, due, nobody_paid=nobody_paid)
    write_review(out, ledger.record, matches, ledger.pay_folders.entries)
    issue(ledger, out, due, matches)
    if not matches and record.people_to_check:
        say("Without --prolific, nobody was checked against Prolific's own records.")
    raise_doubts(ledger.record)


def _chosen(
    record: PaymentRecord, exported: PaymentFile | None, sessions: Sequence[str]
) -> list[str]:
    """The finishers whom this run is about, in order of arrival."""
    people = [p for p in record.people.values() if not sessions or p.session in sessions]
    finishers = [person.participant for person in people if person.finished]
    in_file = exported.finishers(record) if exported else set(finishers)
    say(f"{len(finishers):,} of the {len(people):,} people there finished.")
    if any(session.kind != Kind.PAID for session in record.sessions.values()):
        say("This is a practice session, so do not pay them.")
    if left_out := len(set(finishers) - in_file):
        say(f"{left_out:,} of those are no finishers in the file, and wait for a later run.")
    return [participant for participant in finishers if participant in in_file]


def _only_review(exported: PaymentFile, listings: Sequence[Listing], out: Path) -> NoReturn:
    record = exported.as_record()
    matches = match_files(record, listings)
    apply_verdicts(record, verdicts(record, matches))
    write_review(out, record, matches)
    raise StudyError(
        f"No batch was made: {exported.table.path} does not name the server that keeps the record "
        "of who is paid. Export it again, or give the server's address with --url."
    )
