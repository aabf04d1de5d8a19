"""Prolific's own price for what is due, held against ours. Asking for it spends nothing."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import Account, PaymentTerms, Purpose
from study_design.fieldwork.recruiters.prolific import AWAITING_REVIEW
from study_design.money import written
from study_tools.payments.due import Planned, plan
from study_tools.payments.listings import Submission
from study_tools.prolific.api import Api, Json, from_cents
from study_tools.prolific.evidence import Evidence
from study_tools.terminal import show_table

# Fee and tax together add at most some 70%.
MOST_ON_TOP = 2


class Quote(NamedTuple):
    planned: Planned
    total: Decimal  # with fee and tax
    reference: str = ""  # of the bulk bonus that Prolific has prepared


class Offer(NamedTuple):
    approvals: list[Quote]
    bonuses: list[Quote]
    currency: str

    @property
    def total(self) -> Decimal:
        return total_of(self.approvals + self.bonuses)

    def show(self) -> None:
        parts = {"Approvals, from funds set aside": self.approvals, "Bonuses": self.bonuses}
        rows = [
            (
                name,
                f"{sum(len(quote.planned.amounts) for quote in quotes):,}",
                written(sum((quote.planned.total for quote in quotes), Decimal(0)), self.currency),
                written(total_of(quotes), self.currency),
            )
            for name, quotes in parts.items()
        ]
        header = ["", "People", "Promised", "Prolific's price, with fee and tax"]
        show_table(header, [*rows, ("Total", "", "", written(self.total, self.currency))])


def offer_for(evidence: Evidence, due: Sequence[Account], held: Collection[str]) -> Offer | None:
    """Those who are `held` are approved, and their bonus waits."""
    api, record, matches = evidence.api, evidence.ledger.record, evidence.matches
    # Prolific ignores a repeated approval, so its status decides, and not our batches.
    waiting = [p for p in due if evidence.submissions[p.participant].status == AWAITING_REVIEW]
    as_if_new = record.model_copy(update={"batches": []})
    approvals = [p for p in plan(as_if_new, waiting, matches) if p.purpose == Purpose.APPROVE]
    unheld = [person for person in due if person.participant not in held]
    bonuses = [p for p in plan(record, unheld, matches) if p.purpose == Purpose.BONUS]
    sessions = {(p.study, p.session.code): p.session for p in approvals + bonuses}
    for (study, _), session in sessions.items():
        _require_currency(api, study, session)
    currencies = sorted({session.currency for session in sessions.values()})
    if len(currencies) > 1:
        raise StudyError("People are due in two currencies. Pay one session with `payments` first.")
    if not currencies:
        return None
    return Offer(
        [_approval_quote(api, planned, evidence.studies[planned.study]) for planned in approvals],
        [_bonus_quote(api, planned, evidence.submissions) for planned in bonuses],
        currencies[0],
    )


def _bonus_quote(api: Api, planned: Planned, submissions: Mapping[str, Submission]) -> Quote:
    """The lines are in pounds or dollars. In cents they would pay a hundredfold."""
    lines = [f"{submissions[name].id},{amount:.2f}" for name, amount in planned.amounts.items()]
    order = {"study_id": planned.study, "csv_bonuses": "\n".join(lines)}
    prepared = api.call("POST", "/submissions/bonus-payments/", order)
    total = from_cents(prepared["total_amount"])
    theirs = _before_fees(prepared)
    if (
        theirs not in (None, planned.total)
        or not planned.total <= total <= MOST_ON_TOP * planned.total
    ):
        raise _differs("bonuses", planned, total if theirs in (None, planned.total) else theirs)
    return Quote(planned, total, prepared["id"])


def _before_fees(prepared: Json) -> Decimal | None:
    """Only the total is sure to be given."""
    if "amount" in prepared:
        return from_cents(prepared["amount"])
    if "fees" in prepared and "vat" in prepared:
        return from_cents(prepared["total_amount"] - prepared["fees"] - prepared["vat"])
    return None


def _approval_quote(api: Api, planned: Planned, study: Json) -> Quote:
    """A reward may be higher than promised, since Prolific has researchers raise a low one."""
    people = len(planned.amounts)
    if (theirs := people * from_cents(study["reward"])) < planned.total:
        raise _differs("base pay", planned, theirs)
    order = {"reward": study["reward"], "total_available_places": people}
    return Quote(
        planned, from_cents(api.call("POST", "/study-cost-calculator/", order)["total_cost"])
    )


def _require_currency(api: Api, study: str, session: PaymentTerms) -> None:
    currency = api.get(f"/studies/{study}/cost/")["rewards"]["rewards"]["currency"]
    if currency != session.currency:
        raise StudyError(
            f"Nothing was spent. Study {study} pays in {currency}, and the people of session "
            f"{session.code} were promised {session.currency}."
        )


def _differs(what: str, planned: Planned, theirs: Decimal) -> StudyError:
    currency = planned.session.currency
    return StudyError(
        f"Nothing was spent. Prolific puts the {what} of {len(planned.amounts):,} people in study "
        f"{planned.study} at {written(theirs, currency)}, and we at "
        f"{written(planned.total, currency)}."
    )


def total_of(quotes: Sequence[Quote]) -> Decimal:
    return sum((quote.total for quote in quotes), Decimal(0))
