"""Dividing those who are due into batches. Each holds one Prolific study and one currency."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from study_design.fieldwork.payment_record import (
    Account,
    PaymentRecord,
    PaymentTerms,
    Purpose,
    owed,
)
from study_tools.payments.matching import Match

# Prolific advises the first two. A sheet must fit in one request to the server.
SIZES = {Purpose.APPROVE: 1000, Purpose.BONUS: 200, Purpose.SHEET: 1000}


class Planned(NamedTuple):
    purpose: Purpose
    study: str
    session: PaymentTerms
    amounts: dict[str, Decimal]  # by participant

    @property
    def total(self) -> Decimal:
        return sum(self.amounts.values(), Decimal(0))


def plan(record: PaymentRecord, due: Sequence[Account], matches: Sequence[Match]) -> list[Planned]:
    """Batches for those in none yet. Bonuses come first, so that no approval is issued alone."""
    listed_under = {participant: each.study for each in matches for participant in each.own}
    planned = []
    for purpose in (Purpose.BONUS, Purpose.APPROVE, Purpose.SHEET):
        batched, groups = record.holding(purpose), defaultdict(list)
        for person in due:
            is_needed = record.sessions[person.session].needs(purpose, person)
            if is_needed and person.participant not in batched:
                study = listed_under.get(person.participant, person.known_study)
                groups[study, person.session].append(person)
        for (study, code), people in groups.items():
            session = record.sessions[code]
            for start in range(0, len(people), SIZES[purpose]):
                part = people[start : start + SIZES[purpose]]
                amounts = {person.participant: owed(purpose, session, person) for person in part}
                planned.append(Planned(purpose, study, session, amounts))
    return planned
