"""Setting Prolific's lists beside our people: who is on one, and who should be but is not."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from study_design.fieldwork.payment_record import Account, ListedSubmission, PaymentRecord
from study_design.fieldwork.recruiters.prolific import ID
from study_design.people import Verified
from study_tools.payments.listings import Listing, Submission

Pair = tuple[Submission, Account]


class Match(NamedTuple):
    listing: Listing
    study: str  # Prolific's id for it, if we can tell
    studies: set[str]  # in its people's links, which differ in a study with quotas
    sessions: set[str]
    own: dict[str, Submission]  # by participant
    strays: list[Submission]  # under which nobody began here


def match(record: PaymentRecord, listing: Listing) -> Match:
    """A pilot's finisher may submit to the main study, whose list is still not the pilot's."""
    people = {person.id: person for person in record.people_to_check}
    pairs = [(s, people[s.person]) for s in listing.submissions if s.person in people]
    sure = [(s, person) for s, person in pairs if s.id and s.id == person.submission]
    by_id = [(s, person) for s, person in pairs if not (s.id and ID.fullmatch(person.submission))]
    studies = {person.study for _, person in sure} | ({listing.study} - {""})
    studies = studies or _likely_studies(by_id, list(people.values()))
    own = [(s, p) for s, p in by_id if p.study in studies or not p.known_study] + sure
    named = Counter(person.study for _, person in own if person.known_study)
    taken = {submission for submission, _ in own}
    with_its_code = {s.code for s in record.sessions.values() if s.codes.finished in listing.codes}
    return Match(
        listing,
        study=listing.study or max(named, key=named.__getitem__, default=""),
        studies=studies,
        sessions={person.session for _, person in own if person.study in studies} | with_its_code,
        own={person.participant: submission for submission, person in own},
        strays=[submission for submission in listing.submissions if submission not in taken],
    )


def _likely_studies(listed: list[Pair], people: list[Account]) -> set[str]:
    """For a list without submissions' ids, takes the commonest study and any mostly listed."""
    counts = Counter(person.study for _, person in listed)
    sizes = Counter(person.study for person in people)
    commonest = {study for study, _ in counts.most_common(1)}
    return commonest | {study for study in counts if 2 * counts[study] > sizes[study]}


def verdicts(record: PaymentRecord, matches: Sequence[Match]) -> dict[str, ListedSubmission | None]:
    """What the lists say that the record does not, by participant. None is for the unlisted."""
    found: dict[str, ListedSubmission | None] = {}
    for each in matches:
        for participant, submission in each.own.items():
            person, earlier = record.people[participant], found.get(participant)
            known = earlier.status if earlier else person.prolific_status
            is_stale = each.listing.is_behind(submission, known)
            found[participant] = ListedSubmission(
                status=known if known and is_stale else submission.status,
                study="" if person.known_study else each.study,
                submission="" if ID.fullmatch(person.submission) else submission.id,
            )
    unlisted = {name: None for each in matches for name in _unlisted(record, each, matches, found)}
    return unlisted | {
        participant: listed
        for participant, listed in found.items()
        if listed != ListedSubmission(status=record.people[participant].prolific_status or "")
    }


def _unlisted(
    record: PaymentRecord, own: Match, matches: Sequence[Match], found: Collection[str]
) -> Iterator[str]:
    listed_studies = {study for each in matches for study in each.studies}

    def is_real(person: Account) -> bool:
        """Entry's yes can be for any of the account's studies. The API's lists are all of ours."""
        if person.participant in found or person.prolific_status:
            return True
        is_elsewhere = own.listing.study and person.study not in listed_studies
        return person.verified == Verified.YES and not is_elsewhere

    people = [person for person in record.people_to_check if person.session in own.sessions]
    # Two Prolific studies may share a session, and then each has its own list.
    others = {
        (p.session, p.study) for p in people if is_real(p) and p.study not in {"", *own.studies}
    }
    arrivals = (record.people[participant].arrived_at for participant in own.own)
    last_entry = own.listing.last_entry or max(arrivals, default=0)
    for person in people:
        is_settled = is_real(person) or person.verified == Verified.NO
        is_covered = (
            person.arrived_at <= last_entry and (person.session, person.study) not in others
        )
        if is_covered and not is_settled:
            yield person.participant


def apply_verdicts(record: PaymentRecord, news: dict[str, ListedSubmission | None]) -> None:
    for participant, listed in news.items():
        person = record.people[participant]
        person.verified = Verified.YES if listed else Verified.NO
        person.prolific_status = listed.status if listed else None
