"""The printed codes of a paid lab session: one for each place, and any spares."""

from otree.database import AnyModel, db
from sqlalchemy import Column, ForeignKey, Integer, String, Table

from assistant_study.patches.transactions import sql
from assistant_study.storage.sessions import RunningSession
from study_design.fieldwork.recruiters.lab import new_code
from study_design.people import Kind

LAB_CODES = Table(
    "assistant_study_lab_code",
    AnyModel.metadata,
    Column("code", String(64), primary_key=True),
    Column(
        "session_id", Integer, ForeignKey("otree_session.id", ondelete="CASCADE"), nullable=False
    ),
    Column("number", Integer, nullable=False),
)


def has_codes(session: RunningSession) -> bool:
    """A practice session takes any code, as it takes any id."""
    return session.kind == Kind.PAID and session.frozen.recruiter.prints_codes


def top_up(session: RunningSession, places: int) -> None:
    """Codes are never taken back, since they may be on paper."""
    if has_codes(session):
        add_codes(session, places - _count(session))


def add_codes(session: RunningSession, count: int) -> None:
    taken = {code for [code] in sql(f"SELECT code FROM {LAB_CODES.name}")}
    before, new = _count(session), set[str]()
    while len(new) < count:
        new |= {new_code()} - taken
    rows = [
        {"code": code, "session_id": session.id, "number": number}
        for number, code in enumerate(new, before + 1)
    ]
    if rows:
        db._db.execute(LAB_CODES.insert(), rows)


def _count(session: RunningSession) -> int:
    query = f"SELECT count(*) FROM {LAB_CODES.name} WHERE session_id = :id"
    return int(sql(query, id=session.id).scalar())


def stage_of(code: str) -> str | None:
    """The stage that a code was printed for. A slip from an earlier session still admits."""
    stage: str | None = sql(
        f"SELECT f.stage FROM {LAB_CODES.name} c JOIN assistant_study_fielding f "
        "ON f.session_id = c.session_id WHERE c.code = :code",
        code=code,
    ).scalar()
    return stage


def is_for_other_stage(code: str, session: RunningSession) -> bool:
    frozen = session.frozen
    return frozen.recruiter.prints_codes and stage_of(code) not in (None, frozen.stage)


def unused(session: RunningSession) -> list[tuple[int, str]]:
    """The unused codes with their numbers, so that a later print shows which are new."""
    rows = sql(
        f"SELECT number, code FROM {LAB_CODES.name} c WHERE session_id = :id AND NOT EXISTS "
        "(SELECT 1 FROM assistant_study_player WHERE prolific_id = c.code) ORDER BY number",
        id=session.id,
    )
    return [(number, code.upper()) for number, code in rows]
