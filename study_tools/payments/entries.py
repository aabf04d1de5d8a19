"""What a pay folder says of each batch and each attempt to pay someone, set beside the record."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from study_design.fieldwork.payment_record import (
    BY_HAND,
    EARNINGS,
    Account,
    Batch,
    PaymentRecord,
    Purpose,
    State,
)

# A batch only moves down this list, whether it is a file or goes through the API.
PROGRESS = (State.UNCERTAIN, State.SENT, State.UNPAID, State.RESERVED, State.ISSUED, State.PAID)


class Line(BaseModel):
    """One person in a batch. A batch's own file gives only the id, and perhaps the amount."""

    model_config = ConfigDict(frozen=True)

    id: str  # in lower case
    amount: Decimal | None
    participant: str = ""
    study: str = ""
    submission: str = ""


class Entry(BaseModel):
    """One batch in one state, as a pay folder knows it."""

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


class Attempt(NamedTuple):
    entry: Entry
    line: Line
    owner: Account | None  # None for someone whom the record lacks

    @property
    def whose(self) -> str:
        return self.owner.participant if self.owner else self.line.participant or self.line.id


def attempts(record: PaymentRecord, entries: Iterable[Entry]) -> list[Attempt]:
    """Each attempt to pay someone, as far as it got. Those that got furthest come first."""
    found: dict[tuple[str, str, str], Attempt] = {}
    for entry in sorted(entries, key=_furthest_first):
        which = entry.reference or str(int(entry.made_at or 0))
        for line in entry.lines:
            attempt = Attempt(entry, line, entry.owner(line, record))
            found.setdefault((attempt.whose, entry.purpose, which), attempt)
    return list(found.values())


def _furthest_first(entry: Entry) -> tuple[int, float]:
    return -PROGRESS.index(entry.state), entry.made_at or 0


def earnings(record: PaymentRecord, entries: Iterable[Entry]) -> list[Attempt]:
    """The attempts to pay earnings, but not those by hand, of which the researcher knows."""
    return attempts(record, (e for e in entries if e.purpose in EARNINGS and not e.is_by_hand))


def lost(earned: Iterable[Attempt]) -> list[Attempt]:
    """One for each person whom the record lacks. A released one counts only if it is alone."""
    best: dict[str, Attempt] = {}
    for attempt in sorted(earned, key=lambda attempt: attempt.entry.state == State.UNPAID):
        if attempt.owner is None:
            best.setdefault(attempt.whose, attempt)
    return list(best.values())


def in_two_batches(earned: Iterable[Attempt]) -> list[list[Attempt]]:
    """People are in two if two computers paid after a restore, without each other's folder."""
    by_person = defaultdict(list)
    for attempt in earned:
        if attempt.owner and attempt.line.participant and attempt.entry.state != State.UNPAID:
            by_person[attempt.whose].append(attempt)
    return [own for own in by_person.values() if len(own) > 1]


def took_part_again(record: PaymentRecord, entries: Iterable[Entry]) -> set[str]:
    """The participants who were in a batch already, before a restored database forgot them."""
    return {
        owner.participant
        for entry in entries
        if entry.purpose in EARNINGS and entry.state != State.UNPAID
        for line in entry.lines
        if (owner := entry.owner(line, record))
        if (line.participant != owner.participant if line.participant else entry.is_before(owner))
    }
