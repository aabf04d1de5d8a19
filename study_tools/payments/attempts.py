"""What a pay folder says of each person, set beside the record."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from study_design.fieldwork.payment_record import EARNINGS, Account, PaymentRecord, State
from study_tools.payments.entries import Entry, Line

# A batch only moves down this list, whether it is a file or goes through the API.
PROGRESS = (State.UNCERTAIN, State.SENT, State.UNPAID, State.RESERVED, State.ISSUED, State.PAID)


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
    """Without what was paid by hand, of which the researcher knows."""
    return attempts(record, (e for e in entries if e.purpose in EARNINGS and not e.is_by_hand))


def lost(earned: Iterable[Attempt]) -> list[Attempt]:
    """One for each person whom the record lacks. A released attempt counts only if it is all."""
    best: dict[str, Attempt] = {}
    for attempt in sorted(earned, key=lambda attempt: attempt.entry.state == State.UNPAID):
        if attempt.owner is None:
            best.setdefault(attempt.whose, attempt)
    return list(best.values())


def in_two_batches(earned: Iterable[Attempt]) -> list[list[Attempt]]:
    """As when two computers each paid after a restore, without the other's folder."""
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
