"""review.csv: the people whom no rule can settle."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    EARNINGS,
    MEANINGS,
    UNCLEAR,
    Account,
    Batch,
    PaymentRecord,
    Purpose,
    State,
    owed,
)
from study_design.fieldwork.recruiters.prolific import (
    AWAITING_REVIEW,
    PAYABLE,
    REVIEW_DAYS,
    SUBMITTED,
    UNDER_WAY,
)
from study_design.formats.data_folder import as_csv, as_text
from study_design.money import written
from study_design.people import Status, Verified
from study_design.tables.reader import read_table
from study_tools.output import write_whole
from study_tools.payments.entries import Attempt, Entry, earnings, lost, took_part_again
from study_tools.payments.matching import Match
from study_tools.terminal import say

NONE: Mapping[str, str] = MappingProxyType({})
UNKNOWN = "submitted on Prolific, but unknown here"
AGAIN = "submitted on Prolific, but took part under another submission"
RETURNED = "was already in a batch, and took part again once the database had lost them"
APPROVES_ITSELF = f"Prolific approves an unreviewed submission by itself after {REVIEW_DAYS} days."


class ReviewRow(NamedTuple):
    prolific_id: str
    reason: str
    status: str = ""
    prolific_status: str = ""
    bonus: str = ""
    in_batch: str = ""
    prolific_study: str = ""
    note: str = ""


def write_review(
    folder: Path,
    record: PaymentRecord,
    matches: Sequence[Match],
    entries: Sequence[Entry] = (),
    further: Mapping[str, str] = NONE,
) -> None:
    """`further` gives reasons, by participant, that neither the record nor `entries` show."""
    path, lacking = folder / "review.csv", lost(earnings(record, entries))
    further = dict.fromkeys(took_part_again(record, entries), RETURNED) | dict(further)
    batched = {attempt.line.submission for attempt in lacking} - {""}
    matches = [
        each._replace(strays=[stray for stray in each.strays if stray.id not in batched])
        for each in matches
    ]
    rows = review_rows(record, matches, further) + _from_other_studies(path, matches)
    rows += [_lost_row(attempt) for attempt in lacking if _is_worth_telling(record, attempt.entry)]
    write_whole(path, as_csv([ReviewRow._fields, *([*map(as_text, row)] for row in rows)]))
    warning = f" {APPROVES_ITSELF}" if rows and record.people_to_check else ""
    say(f"{len(rows):,} to review by hand, in {path}.{warning}")


def review_rows(
    record: PaymentRecord, matches: Sequence[Match], further: Mapping[str, str] = NONE
) -> list[ReviewRow]:
    """Covers every session, since the record keeps what earlier lists said of our people."""
    paid, rows = record.holding(*EARNINGS), []

    def add(own_id: str, reason: str, there: str, study: str, person: Account | None) -> None:
        status, bonus = (person.status, str(person.bonus)) if person else ("", "")
        batch = paid[person.participant].name if person and person.participant in paid else ""
        note = APPROVES_ITSELF if there == AWAITING_REVIEW else ""
        rows.append(ReviewRow(own_id, reason, status, there, bonus, batch, study, note))

    for person in record.people.values():
        reason = _reason(record, person, paid.get(person.participant), lists_given=bool(matches))
        if reason := further.get(person.participant, reason):
            add(person.id, reason, person.prolific_status or "", person.study, person)
    for each in matches:
        for stray in each.strays:
            if stray.status in SUBMITTED:
                known = record.by_id.get(stray.person)
                add(stray.person, AGAIN if known else UNKNOWN, stray.status, each.study, known)
    return rows


def _reason(
    record: PaymentRecord, person: Account, batch: Batch | None, *, lists_given: bool
) -> str:
    session, there = record.sessions[person.session], person.prolific_status
    if not person.finished:
        if there in SUBMITTED:
            return "submitted on Prolific, but unfinished here"
        if batch or person.verified == Verified.NO or there in UNDER_WAY:
            return ""
        # Where people are paid from a sheet, nobody asks them for a return.
        if person.status == Status.FAILED_CHECK and Purpose.SHEET in session.purposes:
            return "failed the check, and so is on no sheet"
        return "left early, having earned part of the bonus" if person.bonus else ""
    if person.verified == Verified.NO:
        why = "marked as not real" if person.is_marked else "not listed on Prolific"
        return f"finished here, but {why}"
    if there and there not in PAYABLE:
        return f"finished here, but {there.lower()} on Prolific"
    if batch and UNCLEAR in batch.name and batch.state == State.UNCERTAIN:
        return "has a line in the pay folder, which may have been for another study"
    if batch:
        amount = batch.amounts[person.participant]
        due = owed(batch.purpose, session, person)
        if amount < due:
            return f"was paid only {written(amount, session.currency)}"
        if amount > due and not batch.is_by_hand:
            return f"is down for {written(amount, session.currency)}, perhaps for other work"
        return ""
    if not session.has_payable_currency:
        return f"earned {session.currency}, which Prolific cannot pay. Convert it, and pay by hand"
    if not record.is_due(person, must_be_listed=lists_given):
        return "finished here, but not covered by the lists from Prolific"
    return ""


def _is_worth_telling(record: PaymentRecord, entry: Entry) -> bool:
    """Another database's people matter only if they may be unpaid."""
    if entry.state in (State.RESERVED, State.UNCERTAIN, State.UNPAID):
        return bool(entry.database)
    return entry.made_at is not None and entry.is_of(record)


def _lost_row(attempt: Attempt) -> ReviewRow:
    return ReviewRow(
        attempt.line.id,
        f"is down for {attempt.line.amount}, but this database lacks them",
        in_batch=attempt.entry.name,
        prolific_study=attempt.entry.study,
        note=f"The batch, when last seen: {MEANINGS[attempt.entry.state]}.",
    )


def _from_other_studies(path: Path, matches: Sequence[Match]) -> list[ReviewRow]:
    """Submissions that are nobody's here are not in the record, so they are carried over."""
    studies = {each.study for each in matches} - {""}
    listed = {s.person for each in matches for s in each.listing.submissions}
    return [
        row
        for row in _earlier_rows(path)
        if row.reason in (UNKNOWN, AGAIN)
        and row.prolific_study not in studies
        and (row.prolific_study or row.prolific_id not in listed)
    ]


def _earlier_rows(path: Path) -> Iterator[ReviewRow]:
    """A file that is absent or unreadable must not hold up anyone's pay."""
    with suppress(StudyError):
        columns = read_table(path, ReviewRow._fields[:2], ReviewRow._fields[2:]).columns
        for cells in zip(*columns.values(), strict=True):
            yield ReviewRow(**dict(zip(columns, cells, strict=True)))
