"""Archiving and deleting sessions, and resetting the database: what must stay, and why."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import inspect

from assistant_study.patches.transactions import sql
from assistant_study.storage.admission import close_entry, entry_of, linked_session
from assistant_study.storage.sessions import running_session
from study_design.errors import StudyError
from study_design.people import Kind

Reasons = dict[str, str]

HAS_PAID_PEOPLE = "paid people took part. It can only be archived, once it admits nobody"


@contextmanager
def deleting(codes: list[str]) -> Iterator[Reasons]:
    """Yields why some must be kept. A session that inherits the study link admits nobody."""
    with_paid_people = sql(
        "SELECT code FROM assistant_study_fielding WHERE session_id IN "
        "(SELECT session_id FROM assistant_study_player WHERE kind = :paid)",
        paid=Kind.PAID.value,
    )
    # Their answers would be lost, and with them the memory of who has already been paid.
    paid = {code: HAS_PAID_PEOPLE for [code] in with_paid_people if code in codes}
    linked = linked_session()
    yield _admitting(codes) | paid
    running_session.cache_clear()
    if (heir := linked_session()) and linked and heir.code != linked.code:
        close_entry(heir)


@contextmanager
def archiving(codes: list[str]) -> Iterator[Reasons]:
    """Yields why some must stay in sight. The others admit nobody from now on."""
    kept = _admitting(codes)
    yield kept
    for [code] in sql("SELECT code FROM assistant_study_fielding").fetchall():
        if code in codes and code not in kept:
            close_entry(running_session(code))


def _admitting(codes: list[str]) -> Reasons:
    linked = linked_session()
    if linked and linked.code in codes and entry_of(linked).state == "open":
        return {linked.code: "the study link still lets people into it. Close its entry first"}
    return {}


def refuse_with_paid_people(database: Any) -> None:
    """This must read a database of any format, since a reset comes before any upgrade."""
    if "assistant_study_player" not in inspect(database).get_table_names():
        return
    if paid := database.scalar(
        f"SELECT count(*) FROM assistant_study_player WHERE kind = '{Kind.PAID}'"
    ):
        raise StudyError(
            f"Nothing was deleted: the database holds paid participants ({paid:,}), with their "
            "answers and the record that keeps them from being paid twice. Upgrades need no reset. "
            "To start afresh, export the data and give the server a new database."
        )
