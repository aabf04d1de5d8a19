"""Settling who is real from Prolific's lists, and saying what follows."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import PaymentRecord
from study_tools.payments.ledger import Ledger
from study_tools.payments.listings import Listing
from study_tools.payments.matching import Match, match, verdicts
from study_tools.terminal import say


def match_files(record: PaymentRecord, listings: Sequence[Listing]) -> list[Match]:
    """Returns the newest last. Two downloads of one list that disagree are taken for a slip."""
    in_order = sorted(listings, key=lambda each: each.last_entry or 0)
    matches = [match(record, each) for each in in_order]
    for each in matches:
        if not each.own:
            raise StudyError(
                f"Nobody here is in {each.listing.source}, which lists "
                f"{len(each.listing.submissions):,} submissions. Is it another study's file?"
            )
    for older, newer in combinations(matches, 2):
        differs = any(
            newer.own.get(name, own).status != own.status for name, own in older.own.items()
        )
        if differs and older.listing.last_entry == newer.listing.last_entry:
            raise StudyError(
                f"{older.listing.source} and {newer.listing.source} list the same people with "
                "other statuses. Give only the newer."
            )
    return matches


def _say_which_are_stale(record: PaymentRecord, matches: Sequence[Match]) -> None:
    for each in matches:
        stale = sum(
            each.listing.is_behind(submission, record.people[participant].prolific_status)
            for participant, submission in each.own.items()
        )
        if stale:
            say(
                f"{each.listing.source} is older than what the record knows of {stale:,}, who keep "
                "their later status. To take back a rejection, approve the person on Prolific."
            )


def settle_who_is_real(
    ledger: Ledger, matches: Sequence[Match], unseen: Collection[str] = ()
) -> None:
    """Whoever came from an `unseen` study may well be on its list."""
    record = ledger.record
    _say_which_are_stale(record, matches)
    news = {
        participant: listed
        for participant, listed in verdicts(record, matches).items()
        if listed or record.people[participant].study not in unseen
    }
    if not news:
        return
    ledger.store_verdicts(news)
    ledger.reload()
    if unlisted := [record.people[name] for name, listed in news.items() if listed is None]:
        say(
            f"Prolific does not list {len(unlisted):,} of our people. They get no pay, hold no "
            "place, and are left out of the analysis."
        )
        covered = {study for each in matches for study in each.studies}
        others = Counter(p.study for p in unlisted if p.known_study and p.study not in covered)
        if others:
            say(
                f"{others.total():,} of them came with another STUDY_ID ({listing(others, 3)}). If "
                "that study is yours, give its file too, and they count again."
            )
    if any(record.people[name].verified != ledger.record.people[name].verified for name in news):
        say("Export the data again: an earlier export does not know who was checked.")
