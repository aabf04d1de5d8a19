"""Approving and paying. Prolific pays a repeated call again, so none is ever repeated."""

import time
from collections.abc import Sequence

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    BY_HAND,
    MEANINGS,
    SETTLING_MINUTES,
    Account,
    Batch,
    Purpose,
    State,
)
from study_design.money import written
from study_tools.payments.doubts import raise_doubts
from study_tools.payments.due import Planned
from study_tools.payments.entries import Entry
from study_tools.prolific.api import ProlificError, cents, from_cents, polled
from study_tools.prolific.evidence import Evidence
from study_tools.prolific.quotes import Offer, Quote
from study_tools.terminal import say

BULK_APPROVAL = "bulk-approve"  # in place of a reference, as Prolific gives none
PAID_ELSEWHERE = Entry(name=f"bonus-{BY_HAND}", purpose=Purpose.BONUS, state=State.PAID)


def note_bonuses_paid_elsewhere(evidence: Evidence, due: Sequence[Account]) -> dict[str, str]:
    """Records bonuses that Prolific already shows. Returns why to review any of another amount."""
    ledger, record = evidence.ledger, evidence.ledger.record
    unnamed = [
        entry for entry in ledger.pay_folders.unnamed(record) if entry.purpose == Purpose.BONUS
    ]
    _refuse_while_settling(unnamed)
    batched = record.holding(Purpose.BONUS)
    unbatched = [p.participant for p in due if p.bonus and p.participant not in batched]
    paid, others = {}, {}
    for name, amounts in evidence.bonuses(unbatched).items():
        person = record.people[name]
        if cents(person.bonus) in (*amounts, sum(amounts)):
            paid[name] = person.bonus
        elif amounts:
            total = written(from_cents(sum(amounts)), record.sessions[person.session].currency)
            others[name] = f"already has a bonus of {total} on Prolific"
    if taken := ledger.add_outside(PAID_ELSEWHERE, paid):
        say(f"Prolific already shows the bonus of {taken:,}, who are now recorded as paid.")
    for entry in unnamed:
        if entry.study in {"", *evidence.study_of.values()}:
            ledger.pay_folders.account_for(entry)  # whose people, if it paid them, are now named
    return others


def _refuse_while_settling(unnamed: Sequence[Entry]) -> None:
    for entry in unnamed:
        minutes_left = SETTLING_MINUTES - (time.time() - (entry.made_at or 0)) / 60
        if entry.state != State.PAID and minutes_left > 0:
            raise StudyError(
                f"Nothing was spent. The server's record lacks {entry.name}, and Prolific may not "
                f"show yet whom it paid. Run this again in {minutes_left + 1:.0f} minutes."
            )


def carry_out(evidence: Evidence, offer: Offer, wait: float) -> None:
    batches = []
    for quote in offer.approvals:
        batches += _approve(evidence, quote.planned)
    for quote in offer.bonuses:
        batches.append(_pay_bonuses(evidence, quote, wait))
    say(
        "Waiting for Prolific to show it. You may stop this, and look later with `prolific status`."
    )
    polled(lambda: evidence.confirm(batches), wait)


def _approve(evidence: Evidence, planned: Planned) -> list[Batch]:
    """Returns the batches that hold these people."""
    ledger = evidence.ledger
    batched = ledger.record.holding(Purpose.APPROVE)
    if new := {name: amount for name, amount in planned.amounts.items() if name not in batched}:
        ledger.add(
            Purpose.APPROVE, State.UNCERTAIN, new, study=planned.study, reference=BULK_APPROVAL
        )
    ids = [evidence.submissions[name].id for name in planned.amounts]
    evidence.api.call("POST", "/submissions/bulk-approve/", {"submission_ids": ids})
    batched = ledger.record.holding(Purpose.APPROVE)
    batches = list({batched[name].name: batched[name] for name in planned.amounts}.values())
    for batch in batches:
        if batch.state == State.UNCERTAIN:
            ledger.set_state(batch, State.SENT)
    say(f"Prolific is approving {len(ids):,}.")
    return batches


def _pay_bonuses(evidence: Evidence, quote: Quote, wait: float) -> Batch:
    """The attempt is in the record before it is made, so that a crash cannot hide it."""
    ledger, planned = evidence.ledger, quote.planned
    batch = ledger.add(
        Purpose.BONUS,
        State.UNCERTAIN,
        planned.amounts,
        study=planned.study,
        reference=quote.reference,
    )
    try:
        evidence.api.once("POST", f"/bulk-bonus-payments/{quote.reference}/pay/")
    except ProlificError as error:
        say(f"{batch.name}: {error} Looking for the payment on Prolific.")
        if not polled(lambda: evidence.confirm([batch]), 0 if error.is_refusal else wait):
            say("Stopped. Run this again to pay the people who are in no batch yet.")
            raise_doubts(ledger.record)
    else:
        ledger.set_state(batch, State.SENT)
    say(f"{batch.name}, for {len(batch.amounts):,}: {MEANINGS[batch.state]}.")
    return batch
