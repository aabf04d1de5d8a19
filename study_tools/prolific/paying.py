"""Approving and paying. Prolific pays a repeated call again, so none is ever repeated."""

from collections.abc import Sequence

from study_design.pay.money import written
from study_design.pay.record import BY_HAND, MEANINGS, Account, Batch, Purpose, State
from study_tools.payments.batch_files import BatchFile, last_number
from study_tools.payments.doubts import raise_doubts
from study_tools.payments.due import Planned
from study_tools.prolific.api import ProlificError, cents, from_cents
from study_tools.prolific.evidence import Evidence
from study_tools.prolific.quotes import Offer, Quote
from study_tools.prolific.waiting import polled
from study_tools.terminal import say

BULK_APPROVAL = "bulk-approve"  # in place of a reference, as Prolific gives none


def note_bonuses_paid_elsewhere(evidence: Evidence, due: Sequence[Account]) -> dict[str, str]:
    """On Prolific's site, say. Returns a reason to review each whose bonus is of another amount."""
    record = evidence.ledger.record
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
    if taken := evidence.ledger.add_outside(f"bonus-{BY_HAND}", Purpose.BONUS, State.PAID, paid):
        say(f"Prolific already shows the bonus of {taken:,}, who are now recorded as paid.")
    return others


def carry_out(evidence: Evidence, offer: Offer, files: Sequence[BatchFile], wait: float) -> None:
    """New batches are numbered after the pay folder's `files`, whichever server those came from."""
    batches = []
    for quote in offer.approvals:
        batches += _approve(evidence, quote.planned, last_number(files, Purpose.APPROVE))
    for quote in offer.bonuses:
        batches.append(_pay_bonuses(evidence, quote, wait, last_number(files, Purpose.BONUS)))
    say(
        "Waiting for Prolific to show it. You may stop this, and look later with `prolific status`."
    )
    polled(lambda: evidence.confirm(batches), wait)


def _approve(evidence: Evidence, planned: Planned, after: int) -> list[Batch]:
    """Returns the batches that hold these people."""
    ledger = evidence.ledger
    batched = ledger.record.holding(Purpose.APPROVE)
    if new := {name: amount for name, amount in planned.amounts.items() if name not in batched}:
        ledger.add(
            Purpose.APPROVE,
            State.UNCERTAIN,
            new,
            study=planned.study,
            reference=BULK_APPROVAL,
            after=after,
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


def _pay_bonuses(evidence: Evidence, quote: Quote, wait: float, after: int) -> Batch:
    """The attempt is in the record before it is made, so that a crash cannot hide it."""
    ledger, planned = evidence.ledger, quote.planned
    batch = ledger.add(
        Purpose.BONUS,
        State.UNCERTAIN,
        planned.amounts,
        study=planned.study,
        reference=quote.reference,
        after=after,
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
