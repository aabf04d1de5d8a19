"""One batch in one state, as a pay folder knows it, and whom in the record its lines are for."""

from decimal import Decimal

from pydantic import BaseModel, ConfigDict

from study_design.fieldwork.payment_record import (
    BY_HAND,
    Account,
    Batch,
    PaymentRecord,
    Purpose,
    State,
)


class Line(BaseModel):
    """One person in a batch. A batch's own file gives only the id, and perhaps the amount."""

    model_config = ConfigDict(frozen=True)

    id: str  # in lower case
    amount: Decimal | None
    participant: str = ""
    study: str = ""
    submission: str = ""


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    purpose: Purpose
    state: State
    database: str = ""  # unknown for a batch that is older than the history
    made_at: float | None = None
    study: str = ""
    reference: str = ""
    lines: tuple[Line, ...] = ()
    is_unnamed: bool = False  # nothing is left to say who was in it

    @property
    def is_by_hand(self) -> bool:
        return BY_HAND in self.name

    def is_about(self, batch: Batch) -> bool:
        return (self.name, self.reference) == (batch.name, batch.reference)

    def is_before(self, person: Account) -> bool:
        """Whether it was made before they arrived. An overview cuts its times to the second."""
        return self.made_at is not None and self.made_at + 1 < person.arrived_at

    def is_of(self, record: PaymentRecord) -> bool:
        """Whether it was made from this database, or may have been."""
        if self.database:
            return self.database in record.sessions
        return self.made_at is None or self.made_at >= record.begun_at

    def owner(self, line: Line, record: PaymentRecord) -> Account | None:
        """Who in the record must not be paid this line again.

        Someone whom a backup lacks can take part again, as a new participant with the same id.
        So can someone who returns for a second study, but they have earned new pay.
        """
        if line.participant in record.people:
            return record.people[line.participant]
        person = record.by_id.get(line.id)
        if person is None:
            return None
        if line.submission and line.submission == person.submission:
            return person
        if line.study and person.known_study and line.study != person.known_study:
            return None
        is_same_study = not line.participant and self.study and self.study == person.study
        return person if self.is_of(record) or is_same_study else None

    def owners(self, record: PaymentRecord) -> list[Account]:
        return [owner for line in self.lines if (owner := self.owner(line, record))]


def entry_for(batch: Batch, record: PaymentRecord) -> Entry:
    lines = [
        Line(
            id=person.id.lower(),
            amount=amount,
            participant=participant,
            study=person.known_study,
            submission=person.submission,
        )
        for participant, amount in batch.amounts.items()
        for person in [record.people[participant]]
    ]
    about = batch.model_dump(exclude={"amounts"})
    return Entry(database=record.database, lines=tuple(lines), **about)
