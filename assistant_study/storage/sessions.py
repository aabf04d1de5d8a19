"""A running session: its frozen study, and the counters that its people share."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from study_design.assignment import shuffled_blocks
from study_design.declaration.conditions import CONDITIONS
from study_design.errors import StudyError
from study_design.people import Kind
from study_design.wording.frozen_study import FrozenStudy

NOT_DELETED = "Not deleted, because paid people took part: {codes}. Archive it."


class Fielded(NamedTuple):
    """What never changes about a session."""

    id: int
    code: str
    kind: Kind
    frozen: FrozenStudy


@lru_cache(maxsize=64)
def fielded(code: str) -> Fielded:
    row = sql(
        "SELECT session_id, kind, script FROM assistant_study_fielding WHERE code = :code",
        code=code,
    ).first()
    if row is None:
        raise StudyError(f"There is no session with the code {code!r}.")
    frozen = FrozenStudy.model_validate_json(row.script)
    return Fielded(row.session_id, code, Kind(row.kind), frozen)


def session_of(player: Player) -> Fielded:
    return fielded(player.participant._session_code)


def frozen_study_of(player: Player) -> FrozenStudy:
    return session_of(player).frozen


def is_paid(code: str) -> bool:
    """Of any session, another app's too."""
    kind = sql("SELECT kind FROM assistant_study_fielding WHERE code = :code", code=code).scalar()
    return bool(kind == Kind.PAID)


def newest(kind: Kind) -> Fielded | None:
    """Sessions from oTree's Demo page are left out: they have links of their own."""
    code = sql(
        "SELECT f.code FROM assistant_study_fielding f JOIN otree_session s ON s.id = f.session_id "
        "WHERE f.kind = :kind AND NOT s.is_demo ORDER BY f.id DESC LIMIT 1",
        kind=kind.value,
    ).scalar()
    return fielded(code) if code else None


class Entry(NamedTuple):
    state: str
    places: int


def entry_of(session: Fielded) -> Entry:
    """Only finishers fill places: we cannot tell a quitter from someone slow, but Prolific can."""
    is_open, finished, places = sql(
        "SELECT entry_open, finished, places FROM assistant_study_fielding WHERE session_id = :id",
        id=session.id,
    ).first()
    return Entry("full" if finished >= places else "open" if is_open else "closed", places)


def set_places(session: Fielded, places: int) -> None:
    update = "UPDATE assistant_study_fielding SET places = :places WHERE session_id = :id"
    sql(update, places=places, id=session.id)


def set_entry(session: Fielded, *, is_open: bool) -> None:
    current = newest(session.kind)
    if is_open and session.kind == Kind.PAID and current and current.id != session.id:
        raise StudyError(f"The study link now leads to session {current.code}.")
    sql(
        "UPDATE assistant_study_fielding SET entry_open = :is_open WHERE session_id = :id",
        is_open=is_open,
        id=session.id,
    )


def deal_condition(player: Player) -> str:
    """A block is shuffled when first needed, from the system's entropy, so none is foreseeable."""
    where = "WHERE session_id = :id"
    left = sql(f"SELECT block FROM assistant_study_fielding {where}", id=player.session_id).scalar()
    names = list(CONDITIONS)
    dealt, *rest = left.split() or [names[n] for n in shuffled_blocks(np.random.default_rng(), 1)]
    update = f"UPDATE assistant_study_fielding SET block = :rest {where}"
    sql(update, rest=" ".join(rest), id=player.session_id)
    return str(dealt)


def count_finisher(player: Player) -> None:
    sql(
        "UPDATE assistant_study_fielding SET finished = finished + 1 WHERE session_id = :id",
        id=player.session_id,
    )


def with_paid_people() -> set[str]:
    """Deleting one of these would lose its answers, and forget who has already been paid."""
    rows = sql(
        "SELECT code FROM assistant_study_fielding WHERE session_id IN "
        "(SELECT session_id FROM assistant_study_player WHERE kind = :paid)",
        paid=Kind.PAID.value,
    )
    return {code for [code] in rows}
