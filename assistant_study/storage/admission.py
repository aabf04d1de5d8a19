"""Which session the study link leads to, and whether a session lets newcomers in."""

from functools import lru_cache
from typing import NamedTuple

from assistant_study.patches import mode
from assistant_study.patches.transactions import sql
from assistant_study.storage import lab_codes
from assistant_study.storage.sessions import RunningSession, running_session
from study_design.errors import StudyError
from study_design.people import Kind


class EntryState(NamedTuple):
    state: str
    places: int


def newest_session(kind: Kind) -> RunningSession | None:
    """Sessions from oTree's Demo page are left out: they have links of their own."""
    code = sql(
        "SELECT f.code FROM assistant_study_fielding f JOIN otree_session s ON s.id = f.session_id "
        "WHERE f.kind = :kind AND NOT s.is_demo ORDER BY f.id DESC LIMIT 1",
        kind=kind.value,
    ).scalar()
    return running_session(code) if code else None


def linked_session() -> RunningSession | None:
    return newest_session(Kind.PAID) or (newest_session(Kind.PRACTICE) if mode.LOCAL else None)


def entry_of(session: RunningSession) -> EntryState:
    """Only finishers fill places: we cannot tell a quitter from someone slow."""
    is_open, finished, places, is_last = sql(
        "SELECT entry_open, finished, places, NOT EXISTS (SELECT 1 FROM assistant_study_fielding "
        "later WHERE later.kind = f.kind AND later.id > f.id) "
        "FROM assistant_study_fielding f WHERE session_id = :id",
        id=session.id,
    ).first()
    if session.kind == Kind.PAID and not is_last:  # the study link was its only door
        return EntryState("replaced", places)
    if not is_open:
        return EntryState("closed", places)
    return EntryState("full" if finished >= places else "open", places)


@lru_cache(maxsize=8)
def studies_of_other_stage(session_code: str) -> frozenset[str]:
    """The STUDY_IDs that the other stage's people came with. None is added during this session."""
    rows = sql(
        "SELECT DISTINCT p.prolific_study FROM assistant_study_player p JOIN "
        "assistant_study_fielding f ON f.session_id = p.session_id "
        "WHERE p.kind = :paid AND f.stage <> :stage AND p.prolific_study <> ''",
        paid=Kind.PAID.value,
        stage=running_session(session_code).frozen.stage.value,
    )
    return frozenset(study for [study] in rows)


def set_places(session: RunningSession, places: int) -> None:
    _refuse_replaced(session)
    session.update(places=places)
    lab_codes.top_up(session, places)


def open_entry(session: RunningSession) -> None:
    """A session that admits people must not lie hidden in the archive."""
    _refuse_replaced(session)
    sql("UPDATE otree_session SET archived = :no WHERE id = :id", no=False, id=session.id)
    session.update(entry_open=True)


def close_entry(session: RunningSession) -> None:
    session.update(entry_open=False)


def _refuse_replaced(session: RunningSession) -> None:
    if entry_of(session).state == "replaced" and (linked := linked_session()):
        raise StudyError(f"Nothing was changed: the study link now leads to session {linked.code}.")
