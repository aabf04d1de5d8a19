"""Prolific's counts beside ours."""

from collections import Counter

from study_design.fieldwork.payment_record import MEANINGS, PaymentRecord
from study_design.fieldwork.recruiters.prolific import STATUSES
from study_design.money import written
from study_tools.payments.matching import Match
from study_tools.prolific.api import Json
from study_tools.terminal import say, show_table


def show_study(record: PaymentRecord, study: Json, match: Match) -> None:
    places = f"{round(study['total_available_places']):,} places"
    say(f"Study {study['id']}, {study['name']!r}: {study['status'].lower()}, with {places}.")
    counts: Counter[tuple[str, str]] = Counter()
    owners = {submission.id: record.people[name] for name, submission in match.own.items()}
    for submission in match.listing.submissions:
        owner = owners.get(submission.id)
        here = "Never began"
        if owner:
            here = "Finished here" if owner.finished else "Unfinished here"
        for status in (submission.status, "All"):
            counts.update([(status, "On Prolific"), (status, here)])
    columns = ("On Prolific", "Finished here", "Unfinished here", "Never began")
    rows = [
        (status.capitalize(), *(f"{counts[status, column]:,}" for column in columns))
        for status in (*STATUSES, "All")
        if counts[status, "On Prolific"] or status == "All"
    ]
    show_table(["Status", *columns], rows)


def show_our_side(record: PaymentRecord) -> None:
    for session in record.sessions.values():
        if people := [
            person for person in record.people_to_check if person.session == session.code
        ]:
            unlisted = sum(person.is_unlisted for person in people)
            say(
                f"Session {session.code}: entry is {session.entry}, and {session.finished:,} of "
                f"{session.places:,} places are filled. Not listed by Prolific: {unlisted:,}."
            )


def show_batches(record: PaymentRecord) -> None:
    rows = []
    for batch in filter(lambda batch: batch.amounts, record.batches):
        currency = record.sessions[record.people[next(iter(batch.amounts))].session].currency
        total = written(batch.total, currency)
        rows.append((batch.name, f"{len(batch.amounts):,}", total, MEANINGS[batch.state]))
    if rows:
        show_table(["Batch", "People", "Promised", "State"], rows)
