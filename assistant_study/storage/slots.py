"""Slots: oTree's participant and player rows, made in bulk and claimed one at a time."""

import json
import secrets
import time
from typing import Any

from otree.database import db
from otree.models import Participant
from sqlalchemy import Integer, bindparam, cast, column, func, literal, select
from sqlalchemy.ext import baked
from sqlalchemy.orm import contains_eager

from assistant_study.models import Player
from assistant_study.patches.transactions import POSTGRES, sql
from study_design.people import ENDINGS, Kind, Status
from study_design.release.record import code_version

GROWTH = 50

_players = baked.bakery()(
    lambda session: (
        session.query(Player).join(Player.participant).options(contains_eager(Player.participant))
    )
)
_by_code = _players + (lambda query: query.filter(Participant.code == bindparam("code")))


def player_with_code(code: str) -> Player | None:
    player: Player | None = _by_code(db._db).params(code=code).one_or_none()
    return player


def add_slots(session_id: int, count: int) -> None:
    """Append unused slots with two statements, where oTree would use two for each."""
    model = sql(
        "SELECT s.code, s.num_participants, pp._max_page_index AS pages, p.subsession_id, "
        "p.group_id FROM otree_session s JOIN assistant_study_player p ON p.session_id = s.id "
        "JOIN otree_participant pp ON pp.id = p.participant_id WHERE s.id = :id LIMIT 1",
        id=session_id,
    ).first()
    before, participant = model.num_participants, Participant.__table__.c
    codes = json.dumps({before + n: secrets.token_hex(8) for n in range(1, count + 1)})
    _insert(
        Participant,
        lambda query: query.select_from(
            (func.json_each_text if POSTGRES else func.json_each)(codes)
        ),
        id_in_session=cast(column("key"), Integer),
        code=column("value"),
        session_id=literal(session_id),
        _session_code=literal(model.code),
        _max_page_index=literal(model.pages),
    )
    new = (participant.session_id == session_id) & (participant.id_in_session > before)
    _insert(
        Player,
        lambda query: query.where(new).order_by(participant.id),
        participant_id=participant.id,
        id_in_group=participant.id_in_session,
        session_id=participant.session_id,
        subsession_id=literal(model.subsession_id),
        group_id=literal(model.group_id),
        round_number=literal(1),
    )
    total = before + count
    sql("UPDATE otree_session SET num_participants = :n WHERE id = :id", n=total, id=session_id)


def _insert(model: Any, source: Any, **values: Any) -> None:
    rows = source(select(list(values.values())))
    db._db.execute(model.__table__.insert().from_select(list(values), rows))


def has_unvisited_slot(session_id: int) -> bool:
    query = "SELECT 1 FROM otree_participant WHERE session_id = :id AND NOT visited LIMIT 1"
    return bool(sql(query, id=session_id).scalar())


def claim_slot(session_id: int, kind: Kind) -> Player:
    """The session grows when it runs out, so quitters never use it up."""
    code = sql(
        "SELECT code FROM otree_participant WHERE id = (SELECT participant_id FROM "
        "assistant_study_player WHERE session_id = :id AND kind IS NULL ORDER BY id LIMIT 1)",
        id=session_id,
    ).scalar()
    player = player_with_code(code) if code else None
    if player is None:
        add_slots(session_id, GROWTH)
        return claim_slot(session_id, kind)
    player.participant.initialize(None)
    occupy(player, kind)
    return player


def update_player(player_id: int, **values: object) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in values)
    sql(f"UPDATE assistant_study_player SET {changes} WHERE id = :id", id=player_id, **values)


def change_address(code: str) -> None:
    """Every address of this person's pages stops working. Page times name people by the code."""
    codes = {"old": code, "new": secrets.token_hex(8)}
    sql("UPDATE otree_participant SET code = :new WHERE code = :old", **codes)
    sql(
        "UPDATE otree_pagetimebatch SET text = replace(text, :old, :new) WHERE text LIKE :row",
        row=f"%,{code},%",
        **codes,
    )


def release_id(player_id: int, code: str) -> None:
    """The id is free to enter again. Its old slot is still counted, and can no longer be opened."""
    update_player(player_id, prolific_id=None, id_as_sent=None)
    change_address(code)


def new_slot(session_id: int) -> Player:
    """Add a slot and return it, so that nobody can have been given its start link."""
    add_slots(session_id, 1)
    last = "SELECT code FROM otree_participant WHERE session_id = :id ORDER BY id DESC LIMIT 1"
    player = player_with_code(sql(last, id=session_id).scalar())
    assert player
    return player


def set_status(player: Player, status: Status) -> None:
    player.status, player.seen_at = status.value, time.time()
    if status in ENDINGS:
        player.ended_at = player.seen_at


def occupy(player: Player, kind: Kind) -> None:
    player.kind, player.status = kind.value, Status.ARRIVED.value
    player.pseudonym = "p-" + secrets.token_hex(6)
    if not player.participant.label:  # one that came with a start link lets its owner resume
        player.participant.label = kind.value if kind == Kind.PREVIEW else player.pseudonym
    player.code_version = code_version()
    player.arrived_at = player.seen_at = time.time()


def answers_in(stored: str | None) -> dict[str, Any]:
    return dict(json.loads(stored or "{}"))


def answers_of(player: Player) -> dict[str, Any]:
    return answers_in(player.field_maybe_none("answers"))


def add_answers(player: Player, answers: dict[str, Any]) -> None:
    player.answers = json.dumps(answers_of(player) | answers, ensure_ascii=False)
