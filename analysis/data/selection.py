"""Whose answers count: which sessions, and whether people who are not real."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import pandas as pd

from analysis.data.study_data import SessionFacts, StudyData
from study_design.errors import StudyError, listing
from study_design.people import Verified


def selected(data: StudyData, named: Sequence[str], *, keep_unlisted: bool) -> StudyData:
    """By default, every session but the pilots."""
    sessions = _sessions_in(data.guesses)
    usual = [session for session in sessions if not session.is_pilot] or sessions
    _refuse_unknown(named, sessions)
    if not named and _differ_in_wording(usual):
        each = ", ".join(f"{session.code} has {session.wording_id}" for session in usual)
        raise StudyError(
            f"The sessions' participants read different instructions or tasks ({each}), as "
            "wording.csv shows. Choose one with --session CODE. To pool them all the same, give "
            "--session for each."
        )
    if _differ_in_wording(usual):  # which the plan leaves to the researcher's choice
        usual = [session for session in usual if session.code in named] or usual
    usual_codes = {session.code for session in usual}
    if not any(session.is_pilot for session in usual):
        usual_codes |= _without_guesses(data)
    codes = set(named) or usual_codes
    in_sessions = _only(data, codes)
    chosen = _listed(in_sessions, keep_unlisted=keep_unlisted)
    if chosen.guesses.empty:
        raise StudyError(
            "Every guess is by someone marked as not real, or not listed by the recruiter."
        )
    planned = _listed(_only(data, usual_codes), keep_unlisted=False).guesses
    departs = set(planned["participant"]) != set(chosen.guesses["participant"])
    return replace(
        _whole_answers(chosen),
        sessions=tuple(session._replace(is_analysed=session.code in codes) for session in sessions),
        everyone=frozenset(everyone_in(data)),
        in_other_sessions=len(everyone_in(data) - everyone_in(in_sessions)),
        planned_guesses=planned.dropna(subset=data.experiment.response.name)
        if departs and not _differ_in_wording(usual)
        else None,
    )


def _sessions_in(guesses: pd.DataFrame) -> list[SessionFacts]:
    facts = guesses.drop_duplicates("participant").reindex(
        columns=["session", "pilot", "wording_id"]
    )
    return [
        SessionFacts(
            str(code),
            is_pilot=bool((people["pilot"] == "yes").any()),
            wording_id=next(iter(people["wording_id"].dropna()), ""),
            people=len(people),
        )
        for code, people in facts.groupby("session")
    ]


def _without_guesses(data: StudyData) -> set[str]:
    """Sessions, pilots aside, whose people all left early. They still count in the flow."""
    if data.participants is None or "session" not in data.guesses:
        return set()
    people = data.participants.reindex(columns=["session", "pilot"])
    return set(people["session"][people["pilot"] != "yes"].dropna()) - set(data.guesses["session"])


def _differ_in_wording(sessions: Sequence[SessionFacts]) -> bool:
    return len({session.wording_id for session in sessions if session.wording_id}) > 1


def _refuse_unknown(named: Sequence[str], sessions: Sequence[SessionFacts]) -> None:
    present = [session.code for session in sessions]
    if unknown := [code for code in named if code not in present]:
        found = listing(present) or "not recorded"
        raise StudyError(f"No guess is from session {listing(unknown)}. The sessions are {found}.")


def _ids(frame: pd.DataFrame | None) -> set[str]:
    return set() if frame is None else set(frame["participant"].unique())


def everyone_in(data: StudyData) -> set[str]:
    return _ids(data.guesses) | _ids(data.participants)


def _without(data: StudyData, ids: Collection[str]) -> StudyData:
    guesses, people = data.guesses, data.participants
    return replace(
        data,
        guesses=guesses[~guesses["participant"].isin(ids)],
        participants=None if people is None else people[~people["participant"].isin(ids)],
    )


def _only(data: StudyData, sessions: Collection[str]) -> StudyData:
    """A row that names no session stays."""
    others: set[str] = set()
    for frame in (data.guesses, data.participants):
        if sessions and frame is not None and "session" in frame:
            others |= _ids(frame[frame["session"].notna() & ~frame["session"].isin(sessions)])
    return _without(data, others)


def _listed(data: StudyData, *, keep_unlisted: bool) -> StudyData:
    unlisted: set[str] = set()
    for frame in (data.guesses, data.participants):
        if frame is not None and "verified" in frame:
            unlisted |= _ids(frame[frame["verified"] == Verified.NO])
    kept = data if keep_unlisted else _without(data, unlisted)
    return replace(kept, unlisted=len(unlisted), unlisted_are_in=keep_unlisted)


def _whole_answers(data: StudyData) -> StudyData:
    is_whole, people = data.guesses[data.experiment.response.name].notna(), data.participants
    if not is_whole.any():
        raise StudyError("Nobody among the chosen participants has given a final answer yet.")
    order = ["participant", "position" if data.has_positions else "profile_id"]
    return replace(
        data,
        first_only=data.guesses[~is_whole].sort_values(order, ignore_index=True),
        guesses=data.guesses[is_whole].sort_values(order, ignore_index=True),
        participants=None
        if people is None
        else people.sort_values("participant", ignore_index=True),
    )
