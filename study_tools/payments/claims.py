"""What a pay folder says of each person, set beside the record."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from study_design.fieldwork.payment_record import EARNINGS, Account, Record, State
from study_tools.payments.entries import Entry, Line

# A batch only moves down this list, whether it is a file or goes through the API.
PROGRESS = (State.UNCERTAIN, State.SENT, State.UNPAID, State.RESERVED, State.ISSUED, State.PAID)


class Claim(NamedTuple):
    entry: Entry
    line: Line
    owner: Account | None  # None for someone whom the record lacks

    @property
    def whose(self) -> str:
        return self.owner.participant if self.owner else self.line.participant or self.line.id


def claims(record: Record, entries: Iterable[Entry]) -> list[Claim]:
    """Each attempt to pay someone, as far as it got. Those that got furthest come first."""
    attempts: dict[tuple[str, str, str], Claim] = {}
    for entry in sorted(entries, key=_furthest_first):
        attempt = entry.reference or str(int(entry.made_at or 0))
        for line in entry.lines:
            claim = Claim(entry, line, entry.owner(line, record))
            attempts.setdefault((claim.whose, entry.purpose, attempt), claim)
    return list(attempts.values())


def _furthest_first(entry: Entry) -> tuple[int, float]:
    return -PROGRESS.index(entry.state), entry.made_at or 0


def earnings(record: Record, entries: Iterable[Entry]) -> list[Claim]:
    """Without what was paid by hand, of which the researcher knows."""
    return claims(record, (e for e in entries if e.purpose in EARNINGS and not e.is_by_hand))


def lost(earned: Iterable[Claim]) -> list[Claim]:
    """One for each person whom the record lacks. A released attempt counts only if it is all."""
    best: dict[str, Claim] = {}
    for claim in sorted(earned, key=lambda claim: claim.entry.state == State.UNPAID):
        if claim.owner is None:
            best.setdefault(claim.whose, claim)
    return list(best.values())


def in_two_batches(earned: Iterable[Claim]) -> list[list[Claim]]:
    """As when two computers each paid after a restore, without the other's folder."""
    by_person = defaultdict(list)
    for claim in earned:
        if claim.owner and claim.line.participant and claim.entry.state != State.UNPAID:
            by_person[claim.whose].append(claim)
    return [own for own in by_person.values() if len(own) > 1]


def took_part_again(record: Record, entries: Iterable[Entry]) -> set[str]:
    """The participants who were in a batch already, before a restored database forgot them."""
    return {
        owner.participant
        for entry in entries
        if entry.purpose in EARNINGS and entry.state != State.UNPAID
        for line in entry.lines
        if (owner := entry.owner(line, record))
        if (line.participant != owner.participant if line.participant else entry.is_before(owner))
    }
