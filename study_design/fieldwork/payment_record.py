"""The record of who is paid. The server keeps it, and the commands read it and ask for changes."""

from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import BaseModel, Field

from study_design.declaration.terms import CompletionCodes
from study_design.design.outline import Keys
from study_design.fieldwork.recruiters.prolific import CURRENCIES, ID, PAYABLE
from study_design.money import as_promised
from study_design.people import Kind, Status, Verified

LARGEST_AMOUNT = 10_000_000
BatchName = Annotated[str, Field(pattern=r"^[a-z]+-[a-z0-9-]{1,40}$")]
Plain = Annotated[str, Field(pattern=r"^[\w -]{0,64}$")]
Money = Annotated[Decimal, Field(ge=0, le=LARGEST_AMOUNT, decimal_places=2)]
Time = Annotated[float, Field(gt=0, lt=1e11)]


class Purpose(StrEnum):
    """A person is in at most one batch of each."""

    APPROVE = "approve"
    BONUS = "bonus"
    SHEET = "payments"  # base pay and bonus together, where no recruiter pays


# Either holds what a person earned.
EARNINGS = (Purpose.BONUS, Purpose.SHEET)


class State(StrEnum):
    RESERVED = "reserved"
    ISSUED = "issued"
    UNCERTAIN = "uncertain"
    SENT = "sent"
    PAID = "paid"
    UNPAID = "unpaid"


MEANINGS = {
    State.RESERVED: "made, but its run was interrupted",
    State.ISSUED: "issued as a file",
    State.UNCERTAIN: "may or may not have been paid",
    State.SENT: "accepted by Prolific",
    State.PAID: "paid",
    State.UNPAID: "never paid, so its people were released",
}
BY_HAND = "by-hand"
UNCLEAR = "unclear"  # in the name of a batch whose lines may have been for an earlier study
# Prolific moves money over some minutes, and until then an accepted payment looks unpaid.
SETTLING_MINUTES = 30


class PaymentTerms(BaseModel):
    """One session, with the terms that it froze."""

    code: str
    kind: Kind
    on_prolific: bool
    currency: str
    base_pay: Decimal
    fee: Decimal
    design_id: str = ""
    codes: CompletionCodes = CompletionCodes()
    places: int = 0
    finished: int = 0  # and holding a place
    entry: str = ""
    # False for a session older than the record, until we are told who was paid from it.
    payments_known: bool = True

    @classmethod
    def assumed(cls, currency: str) -> Self:
        """Stands in for the session of a payments.csv that names no server."""
        zero = Decimal(0)
        return cls(
            code="", kind=Kind.PAID, on_prolific=True, currency=currency, base_pay=zero, fee=zero
        )

    @property
    def purposes(self) -> tuple[Purpose, ...]:
        """The kinds of batch that its finishers need. The first holds their earnings."""
        return (Purpose.BONUS, Purpose.APPROVE) if self.on_prolific else (Purpose.SHEET,)

    @property
    def has_payable_currency(self) -> bool:
        """A line for Prolific names no currency, so 171 yen would be paid as £171."""
        return not self.on_prolific or self.currency in CURRENCIES

    def needs(self, purpose: Purpose, person: "Account") -> bool:
        """Whether this finisher belongs in a batch of this purpose."""
        if purpose == Purpose.BONUS and not (person.bonus and self.has_payable_currency):
            return False
        return purpose in self.purposes


class Account(BaseModel):
    """One person. `participant` is their id in the data, and `id` the one that they came with."""

    participant: str
    id: str
    session: str
    status: Status
    bonus: Decimal
    study: str = ""
    submission: str = ""
    arrived_at: float = 0
    ended_at: float = 0
    verified: Verified | None = None
    is_marked: bool = False  # as not real, by the researcher
    marked_at: float = 0  # or unmarked, if that came last
    prolific_status: str | None = None

    @property
    def finished(self) -> bool:
        return self.status == Status.FINISHED

    @property
    def is_unlisted(self) -> bool:
        """Whether they count as not real because Prolific does not list them."""
        return self.verified == Verified.NO and not self.is_marked

    @property
    def known_study(self) -> str:
        """Prolific's id for their study, or empty if their link lost or mangled it."""
        return self.study if ID.fullmatch(self.study) else ""


class Batch(BaseModel):
    name: str
    purpose: Purpose
    study: str
    state: State
    made_at: float
    reference: str  # Prolific's id for the payment, if it went through the API
    amounts: dict[str, Decimal]  # by participant

    @property
    def total(self) -> Decimal:
        return sum(self.amounts.values(), Decimal(0))

    @property
    def is_by_hand(self) -> bool:
        return BY_HAND in self.name


class PaymentRecord(BaseModel):
    sessions: dict[str, PaymentTerms]
    people: dict[str, Account]  # by participant, in order of arrival
    batches: list[Batch] = []
    token_mark: str = ""  # tells the server's token for Prolific from another, and opens nothing
    begun_at: float = 0  # no later than its first session was created
    keys: dict[str, Keys] = {}  # by the sessions' design ids, to say how a study file differs

    @property
    def database(self) -> str:
        """The code of the first session that anyone entered, which only its backups share."""
        return next((person.session for person in self.people.values()), "")

    @cached_property
    def by_id(self) -> dict[str, Account]:
        return {person.id.lower(): person for person in self.people.values()}

    @property
    def people_to_check(self) -> list[Account]:
        """Those who should each have a submission on one of Prolific's lists."""
        return [each for each in self.people.values() if self.sessions[each.session].on_prolific]

    def is_due(self, person: Account, *, must_be_listed: bool) -> bool:
        """Whether they have earned pay. They may be in a batch already."""
        if not person.finished or person.verified == Verified.NO:
            return False
        if not self.sessions[person.session].on_prolific:
            return True
        return person.prolific_status in PAYABLE if person.prolific_status else not must_be_listed

    def holding(self, *purposes: Purpose) -> dict[str, Batch]:
        """By participant, the batch of one of these purposes that they are in."""
        chosen = [batch for batch in self.batches if batch.purpose in purposes]
        return {participant: batch for batch in chosen for participant in batch.amounts}


class NewBatch(BaseModel):
    """All of it is recorded or none. Asking again under the same `request` changes nothing."""

    request: Plain
    purpose: Purpose
    state: State
    amounts: Annotated[dict[Plain, Money], Field(min_length=1)]
    study: Plain = ""
    reference: Plain = ""
    # Given only for a batch from outside the record. Any other is numbered, after `after`.
    name: BatchName | None = None
    made_at: Time | None = None
    after: Annotated[int, Field(ge=0, le=999_999)] = 0


class NewState(BaseModel):
    name: BatchName
    state: State


class ListedSubmission(BaseModel):
    """What Prolific's list says of a person. The ids fill in for any that their link lost."""

    status: Plain
    study: Plain = ""
    submission: Plain = ""


class Verdicts(BaseModel):
    """What Prolific's lists say, by participant. None is for someone whom they lack."""

    people: dict[Plain, ListedSubmission | None]


class Mark(BaseModel):
    """The researcher's word on whether someone is not real."""

    participant: Plain
    is_marked: bool
    at: Time


class KnownSessions(BaseModel):
    codes: list[Plain]


def owed(purpose: Purpose, session: PaymentTerms, person: Account) -> Decimal:
    base_pay = Decimal(0) if purpose == Purpose.BONUS else session.base_pay
    bonus = Decimal(0) if purpose == Purpose.APPROVE else person.bonus
    return as_promised(base_pay + bonus, session.currency)
