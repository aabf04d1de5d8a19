"""Reading people and guesses back out, for exports and the admin report. Previews are left out."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import Any, Protocol

from otree.database import db
from sqlalchemy import bindparam, text

from assistant_study.models import PersonRow, Player, ProgressRow
from assistant_study.patches.gate import origin
from assistant_study.patches.transactions import sql
from assistant_study.storage.batches import batched
from assistant_study.storage.pooling import surveys_of
from assistant_study.storage.sessions import RunningSession, running_session
from assistant_study.storage.slots import answers_in
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import (
    FEEDBACK,
    FINAL,
    FIRST,
    FIRST_ROUND,
    INTRO,
    Experiment,
)
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.payment_record import EARNINGS
from study_design.formats.columns import AUTOMATED, TIMES
from study_design.formats.data_folder import Row, clock_time, source_label
from study_design.people import Kind, Stage, Status
from study_design.test_takers.collected import SOURCE
from study_design.wording.texts import safe

COUNTED = f"p.session_id = :session AND p.kind <> '{Kind.PREVIEW}'"
FIND = (
    "SELECT p.*, pp.code, pp._session_code AS session_code FROM assistant_study_player p "
    "JOIN otree_participant pp ON pp.id = p.participant_id"
)
DONE_AT = {
    INTRO: "intro_read_at",
    FIRST: "first_answered_at",
    FINAL: "answered_at",
    FEEDBACK: "feedback_read_at",
}


class FoundRow(PersonRow, Protocol):
    """A person who was looked up among all sessions."""

    code: str  # in the address of their pages
    session_code: str


def default_sessions(
    stage: Stage | None = None, among: set[int] | None = None
) -> list[RunningSession]:
    """Every paid session, of one stage or both. Failing that, the last that anybody entered."""
    rows = sql(
        "SELECT session_id, code, kind, stage, EXISTS (SELECT 1 FROM assistant_study_player p "
        "WHERE p.session_id = f.session_id AND p.kind = f.kind) AS entered "
        "FROM assistant_study_fielding f ORDER BY id"
    )
    offered = [row for row in rows if among is None or row.session_id in among]
    offered = [row for row in offered if stage in (None, row.stage)]
    paid = [row for row in offered if row.kind == Kind.PAID]
    chosen = paid or [row for row in offered if row.entered][-1:] or offered[-1:]
    return [running_session(row.code) for row in chosen]


def listed_sessions() -> list[RunningSession]:
    """Every session but those from oTree's Demo page, the newest first."""
    rows = sql(
        "SELECT f.code FROM assistant_study_fielding f JOIN otree_session s ON s.id = f.session_id "
        "WHERE NOT s.is_demo ORDER BY f.id DESC"
    ).fetchall()
    return [running_session(code) for [code] in rows]


def is_counted(kind: str) -> bool:
    """Whether a slot holds a participant, and so is neither unused nor a preview."""
    return bool(kind) and kind != Kind.PREVIEW


def pseudonyms_by_code() -> dict[str, str]:
    """Every slot's pseudonym, which is empty while the slot is unused."""
    rows = sql(
        "SELECT pp.code, p.pseudonym FROM assistant_study_player p "
        "JOIN otree_participant pp ON pp.id = p.participant_id"
    )
    return {code: pseudonym or "" for code, pseudonym in rows}


def sessions_of(players: Any, stage: Stage | None = None) -> list[RunningSession]:
    """`players` is the query that stock_exports.py passes in place of a loaded list."""
    ids = players.order_by(None).with_entities(Player.session_id).distinct()
    return default_sessions(stage, {session_id for [session_id] in ids})


def experiments(sessions: Sequence[RunningSession]) -> list[Experiment]:
    """Each with everyone's survey, so that they agree on its columns."""
    surveys = surveys_of(sessions)
    return [surveys.applied_to(session.frozen.experiment) for session in sessions]


def guesses(sessions: Sequence[RunningSession]) -> Iterator[Row]:
    for session in sessions:
        design, experiment = session.study.design, session.frozen.experiment
        shared = _origin(session) | {"source": source_label(design, session.kind)}
        profiles = {key: each.record(experiment) | shared for key, each in design.profiles.items()}
        own = _own_levels(session)
        rows = sql(
            "SELECT p.pseudonym AS participant, p.condition, g.position, g.profile_id, "
            f"g.assistant, g.guess AS {experiment.answer_column()}, g.response_ms, p.verified, "
            f"g.first_guess AS {experiment.answer_column(FIRST)}, g.first_response_ms, "
            "g.answered_at, g.first_answered_at, g.feedback_read_at, "
            "p.intro_read_at, p.assigned_at "
            "FROM assistant_study_guess g JOIN assistant_study_player p ON p.id = g.player_id "
            f"WHERE {COUNTED} ORDER BY p.id, g.position",
            session=session.id,
        )
        names = rows.keys()
        stored = (dict(zip(names, row, strict=True)) for row in rows)
        for participant, of_one in groupby(stored, itemgetter("participant")):
            for row in _timed(list(of_one), session.study):
                yield profiles[row["profile_id"]] | row | own.get(participant, {})


def _timed(rows: list[dict[str, Any]], frozen: FrozenStudy) -> list[dict[str, Any]]:
    """One person's rows, with the time from each answer's previous screen to that answer."""
    last_step = rows[0]["assigned_at"]
    for position, step in frozen.cards[rows[0]["condition"] or FIRST_ROUND].order:
        if position > len(rows):
            break
        row = rows[position - 1]
        done_at = row[DONE_AT[step]]
        if step in (FIRST, FINAL):
            row[f"{step.prefix}server_ms"] = _milliseconds(last_step, done_at)
        last_step = done_at
    return rows


def _milliseconds(start: float | None, end: float | None) -> int | None:
    """Returns None if a time is missing, or the server's clock was set back in between."""
    return round(1000 * (end - start)) if start and end and end >= start else None


def _own_levels(session: RunningSession) -> dict[str, dict[str, object]]:
    """By participant, what guesses.csv repeats of their survey."""
    experiment = session.frozen.experiment
    if not (column := experiment.own_column):
        return {}
    query = f"SELECT pseudonym, answers FROM assistant_study_player p WHERE {COUNTED}"
    return {
        pseudonym: {column: answers_in(answers).get(experiment.protected)}
        for pseudonym, answers in sql(query, session=session.id)
    }


def participants(sessions: Sequence[RunningSession]) -> Iterator[Row]:
    """Under the columns of `experiments`."""
    surveys = surveys_of(sessions)
    for session, pooled in zip(sessions, experiments(sessions), strict=True):
        columns, automated = surveys.root[session.frozen.id].columns, pooled.free_name(AUTOMATED)
        for _, person in people([session]):
            own = {
                columns.get(name, name): said
                for name, said in _participant(session, person).items()
            }
            verdict = None if person.seems_automated is None else _yes_or_no(person.seems_automated)
            yield own | _origin(session) | {automated: verdict}


def takers(sessions: Sequence[RunningSession]) -> Iterator[Row]:
    """Everyone who began the test stage."""
    for session, person in people(sessions):
        about = {"session": session.code, "test_id": session.frozen.id, SOURCE: session.kind}
        yield _participant(session, person) | about


def _participant(session: RunningSession, person: PersonRow) -> dict[str, object]:
    ended = person.ended_at
    return {
        **_account(session, person),
        **answers_in(person.answers),
        "condition": person.condition,
        "check_tries": person.check_tries,
        **{name: clock_time(person[name]) for name in TIMES},
        "guesses": person.guesses_made,
        "seconds": round(ended - person.arrived_at) if ended else None,
        **({"status": Status.WITHDRAWN, "bonus": None} if person.withdrawn else {}),
    }


def wording(sessions: Sequence[RunningSession]) -> Iterator[Row]:
    for session in sessions:
        frozen = session.frozen
        texts = {"title": safe(frozen.title)} | {key: frozen.say(key) for key in frozen.in_force}
        for key, shown in texts.items():
            yield _origin(session) | {"wording_key": key, "wording_text": shown.strip()}


def payments(sessions: Sequence[RunningSession]) -> Iterator[Row]:
    batch_of = batched(*EARNINGS)
    for session, person in people(sessions):
        if person.prolific_id:
            yield _account(session, person) | {
                "prolific_id": own_id(person),
                "session": session.code,
                "batch": batch_of.get(person.id),
                "server": origin.get(),
            }


def progress(session: RunningSession) -> list[ProgressRow]:
    rows: list[ProgressRow] = sql(
        "SELECT id, pseudonym, status, withdrawn, verified, verified_if_real, condition, "
        "guesses_made, earned, seems_automated, answers, arrived_at, ended_at, seen_at "
        f"FROM assistant_study_player p WHERE {COUNTED} ORDER BY id",
        session=session.id,
    ).fetchall()
    return rows


def code_versions(sessions: Sequence[RunningSession]) -> list[str]:
    query = f"SELECT DISTINCT code_version FROM assistant_study_player p WHERE {COUNTED}"
    return sorted(
        {name for session in sessions for [name] in sql(query, session=session.id) if name}
    )


def person_with(any_id: str) -> tuple[RunningSession, FoundRow] | None:
    """Find someone in any session. An own id finds its paid record, or else its latest."""
    person: FoundRow | None = sql(
        f"{FIND} WHERE :id IN (p.pseudonym, p.prolific_id) AND p.kind <> :preview "
        "ORDER BY p.pseudonym = :id DESC, p.kind = :paid DESC, p.id DESC",
        id=any_id,
        preview=Kind.PREVIEW.value,
        paid=Kind.PAID.value,
    ).first()
    return (running_session(person.session_code), person) if person else None


def players_with(pseudonyms: Collection[str]) -> dict[str, FoundRow]:
    wanted = bindparam("wanted", list(pseudonyms), expanding=True)
    query = text(f"{FIND} WHERE p.pseudonym IN :wanted").bindparams(wanted)
    found = {row.pseudonym: row for row in db._db.execute(query)}
    if unknown := [name for name in pseudonyms if name not in found]:
        raise StudyError(f"This server has no participant {listing(unknown, 3)}.")
    return found


def own_id(person: PersonRow) -> str:
    """Someone who came by one of oTree's start links has only their pseudonym."""
    return person.id_as_sent or person.prolific_id or person.pseudonym


def bonus_of(session: RunningSession, person: ProgressRow) -> Decimal:
    return session.frozen.payable(person.earned)


def people(sessions: Iterable[RunningSession]) -> Iterator[tuple[RunningSession, PersonRow]]:
    query = f"SELECT * FROM assistant_study_player p WHERE {COUNTED} ORDER BY id"
    return ((session, row) for session in sessions for row in sql(query, session=session.id))


def _origin(session: RunningSession) -> dict[str, object]:
    return {
        "session": session.code,
        "design_id": session.frozen.id,
        "pilot": _yes_or_no(session.is_pilot),
        "wording_id": session.study.wording_id,
    }


def _yes_or_no(holds: object) -> str:
    return "yes" if holds else "no"


def _account(session: RunningSession, person: PersonRow) -> dict[str, object]:
    return {
        "participant": person.pseudonym,
        "status": person.status,
        "bonus": bonus_of(session, person),
        "currency": session.frozen.bonus.currency,
        "verified": person.verified,
    }
