"""Setting Prolific's lists beside our people: who is on one, and who should be but is not."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from study_design.pay.record import Account, Record
from study_design.people import Verified
from study_design.recruiting.prolific import ID, Prolific
from study_tools.payments.listings import Listing, Submission

Pair = tuple[Submission, Account]


class Match(NamedTuple):
    listing: Listing
    study: str  # Prolific's id for it, if we can tell
    studies: set[str]  # in its people's links, which differ in a study with quotas
    sessions: set[str]
    own: dict[str, Submission]  # by participant
    strays: list[Submission]  # under which nobody began here


def match(record: Record, listing: Listing) -> Match:
    """A pilot's finisher may submit to the main study, whose list is still not the pilot's."""
    people = {person.id: person for person in on_prolific(record)}
    pairs = [(s, people[s.person]) for s in listing.submissions if s.person in people]
    sure = [(s, person) for s, person in pairs if s.id and s.id == person.submission]
    by_id = [(s, person) for s, person in pairs if not (s.id and ID.fullmatch(person.submission))]
    studies = {person.study for _, person in sure} | ({listing.study} - {""})
    studies = studies or _likely_studies(by_id, list(people.values()))
    own = [(s, p) for s, p in by_id if p.study in studies or not ID.fullmatch(p.study)] + sure
    named = Counter(person.study for _, person in own if ID.fullmatch(person.study))
    taken = {submission for submission, _ in own}
    return Match(
        listing,
        study=listing.study or max(named, key=named.__getitem__, default=""),
        studies=studies,
        sessions={person.session for _, person in own if person.study in studies},
        own={person.participant: submission for submission, person in own},
        strays=[submission for submission in listing.submissions if submission not in taken],
    )


def on_prolific(record: Record) -> list[Account]:
    sessions = {code for code, s in record.sessions.items() if s.recruiter == Prolific.name}
    return [person for person in record.people.values() if person.session in sessions]


def _likely_studies(listed: list[Pair], people: list[Account]) -> set[str]:
    """Without submissions' ids: the commonest study, and any other that is mostly listed."""
    counts = Counter(person.study for _, person in listed)
    sizes = Counter(person.study for person in people)
    commonest = {study for study, _ in counts.most_common(1)}
    return commonest | {study for study in counts if 2 * counts[study] > sizes[study]}


def verdicts(record: Record, matches: Sequence[Match]) -> dict[str, str | None]:
    """By participant, Prolific's status, or None for the unlisted. Only what is news."""
    found: dict[str, str | None] = {
        participant: submission.status
        for each in matches
        for participant, submission in each.own.items()
    }
    unsettled = [p for p in on_prolific(record) if p.participant not in found and not p.verified]
    real_studies = {
        person.study
        for person in on_prolific(record)
        if person.participant in found or person.verified == Verified.YES
    }
    for each in matches:
        arrivals = (record.people[participant].arrived_at for participant in each.own)
        last_entry = each.listing.last_entry or max(arrivals, default=0)
        on_other_lists = real_studies - each.studies - {""}
        for person in unsettled:
            is_covered = person.session in each.sessions and person.study not in on_other_lists
            if is_covered and person.arrived_at <= last_entry:
                found[person.participant] = None
    return {
        participant: status
        for participant, status in found.items()
        if status is None or status != record.people[participant].prolific_status
    }


def apply_verdicts(record: Record, statuses: dict[str, str | None]) -> None:
    for participant, status in statuses.items():
        person = record.people[participant]
        person.verified, person.prolific_status = Verified.YES if status else Verified.NO, status
