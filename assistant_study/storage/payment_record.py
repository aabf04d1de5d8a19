"""The record of who is paid, as the commands see it, and what a new batch must be like."""

import os
from collections.abc import Sequence

from assistant_study.models import PersonRow
from assistant_study.patches.transactions import sql
from assistant_study.patches.vetting import RefusedError
from assistant_study.storage import batches, records
from assistant_study.storage.admission import entry_of
from assistant_study.storage.records import FoundRow
from assistant_study.storage.sessions import RunningSession, running_session
from assistant_study.storage.verification import is_marked
from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    Account,
    Batch,
    KnownSessions,
    NewBatch,
    PaymentRecord,
    PaymentTerms,
    owed,
)
from study_design.fieldwork.recruiters.prolific_access import access_in
from study_design.people import Status, Verified


def payment_record(sessions: Sequence[RunningSession]) -> PaymentRecord:
    """A practice session's batches are left out of a paid one's record, and the other way round."""
    people = {
        person.pseudonym: _account(session, person)
        for session, person in records.people(sessions)
        if person.prolific_id
    }
    access = access_in(os.environ)
    return PaymentRecord(
        sessions={session.code: payment_terms(session) for session in sessions},
        people=people,
        batches=[each for each in batches.all_batches() if each.amounts.keys() <= people.keys()],
        token_mark=access.mark if access else "",
        begun_at=_created_at(sessions[0]),
        keys={session.frozen.id: session.frozen.keys for session in sessions},
    )


def _created_at(session: RunningSession) -> float:
    """This is a second early, since PostgreSQL may have rounded the time up."""
    created = sql("SELECT _created FROM otree_session WHERE id = :id", id=session.id).scalar()
    return int(created) - 1


def payment_terms(session: RunningSession) -> PaymentTerms:
    frozen, entry = session.frozen, entry_of(session)
    finished, payments_known = session.read("finished, payments_known")
    return PaymentTerms(
        code=session.code,
        kind=session.kind,
        on_prolific=frozen.recruiter.pays_people,
        design_id=frozen.id,
        currency=frozen.bonus.currency,
        base_pay=frozen.recruiter.terms.base_pay,
        fee=frozen.recruiter.fee,
        codes=frozen.prolific.codes,
        places=entry.places,
        entry=entry.state,
        finished=finished,
        payments_known=payments_known,
    )


def note_payments_known(known: KnownSessions) -> None:
    for code in known.codes:
        running_session(code).update(payments_known=True)


def record_batch(new: NewBatch) -> Batch | None:
    if not batches.made_for(new):
        people = records.players_with(new.amounts)
        player_ids = {participant: person.id for participant, person in people.items()}
        if batches.batched(new.purpose).keys() & player_ids.values():  # another run came first
            raise RefusedError(409, "Some of these people are already in a batch.")
        if new.name is None:
            _require_due(new, people)
        batches.add_batch(new, player_ids)
    return batches.made_for(new)


def _require_due(new: NewBatch, people: dict[str, FoundRow]) -> None:
    """Whatever a command has read, only what the person's own session promised is paid."""
    terms = {
        code: payment_terms(running_session(code))
        for code in {p.session_code for p in people.values()}
    }
    for participant, amount in new.amounts.items():
        code = people[participant].session_code
        account = _account(running_session(code), people[participant])
        is_due = account.finished and account.verified != Verified.NO and terms[code].payments_known
        if not is_due or amount != owed(new.purpose, terms[code], account):
            raise StudyError(f"No batch was made: participant {participant} is not due {amount}.")


def _account(session: RunningSession, person: PersonRow) -> Account:
    return Account(
        participant=person.pseudonym,
        id=records.own_id(person),
        session=session.code,
        status=Status(person.status),
        bonus=records.bonus_of(session, person),
        study=person.prolific_study or "",
        submission=person.prolific_submission or "",
        arrived_at=person.arrived_at,
        ended_at=person.ended_at or 0,
        verified=Verified(person.verified) if person.verified else None,
        is_marked=is_marked(person),
        marked_at=person.marked_at or 0,
        prolific_status=person.prolific_status,
    )
