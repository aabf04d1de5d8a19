"""The printed codes of a paid lab session: one for each place."""

from otree.database import AnyModel, db
from sqlalchemy import Column, ForeignKey, Integer, PrimaryKeyConstraint, String, Table

from assistant_study.patches.transactions import sql
from assistant_study.storage.sessions import Fielded
from study_design.people import Kind
from study_design.recruiting.lab import new_code

LAB_CODES = Table(
    "assistant_study_lab_code",
    AnyModel.metadata,
    Column("code", String(64)),
    Column("session_id", Integer, ForeignKey("otree_session.id", ondelete="CASCADE")),
    Column("number", Integer, nullable=False),
    PrimaryKeyConstraint("session_id", "code"),
)


def has_codes(session: Fielded) -> bool:
    """A practice session takes any code, as it takes any id."""
    return session.kind == Kind.PAID and session.frozen.lab is not None


def top_up(session: Fielded, places: int) -> None:
    """Codes are never taken back, since they may be on paper."""
    if not has_codes(session):
        return
    query = f"SELECT code FROM {LAB_CODES.name} WHERE session_id = :id"
    codes = {code for [code] in sql(query, id=session.id)}
    rows = []
    while len(codes) < places:
        if (code := new_code()) not in codes:
            codes.add(code)
            rows.append({"code": code, "session_id": session.id, "number": len(codes)})
    if rows:
        db._db.execute(LAB_CODES.insert(), rows)


def is_printed(session: Fielded, code: str) -> bool:
    query = f"SELECT 1 FROM {LAB_CODES.name} WHERE session_id = :id AND code = :code"
    return bool(sql(query, id=session.id, code=code).scalar())


def unused(session: Fielded) -> list[tuple[int, str]]:
    """Each with its number, so that a later print shows which are new."""
    rows = sql(
        f"SELECT number, code FROM {LAB_CODES.name} c WHERE session_id = :id AND NOT EXISTS "
        "(SELECT 1 FROM assistant_study_player WHERE prolific_id = c.code) ORDER BY number",
        id=session.id,
    )
    return [(number, code.upper()) for number, code in rows]
