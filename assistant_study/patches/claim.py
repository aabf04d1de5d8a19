"""The claim that lets one process, and no other, write to the database."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from typing import Any

from otree import database as stock
from otree.database import IN_MEMORY, engine
from sqlalchemy import create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from assistant_study.patches import mode
from assistant_study.patches.transactions import (
    POSTGRES,
    UnavailableError,
    connection_lost,
    sql,
    turn,
)
from study_design.errors import StudyError

WAIT_SECONDS = 45
CLAIM_KEY = 10416

log = logging.getLogger(__name__)
_held: list[sqlite3.Connection] = []


class TakenError(UnavailableError):
    pass


def claim_for_web_process() -> None:
    """oTree's lock is per process, so a second process must never serve beside the first."""
    if not mode.SERVING:
        return
    if POSTGRES:
        event.listen(engine, "do_connect", _connect_and_claim)
        event.listen(engine, "handle_error", _note_disconnect)
    deadline, told = time.monotonic() + (WAIT_SECONDS if POSTGRES else 0), False
    while True:
        try:
            if POSTGRES:
                engine.connect().close()
            else:
                _held.append(_claim_sqlite())
            return
        except TakenError as error:
            if time.monotonic() >= deadline:
                raise StudyError(f"{error} Stop it first: only one may run.") from None
            if not told:
                log.warning("%s Waiting up to %d s for it to leave.", error, WAIT_SECONDS)
            told = True
            time.sleep(0.25)
        except UnavailableError as error:
            raise StudyError(f"Cannot reach the database in DATABASE_URL: {error}") from None


def _connect_and_claim(dialect: Any, _record: Any, args: Any, options: dict[str, Any]) -> Any:
    """The claim lives on the writing connection, so whoever loses one has lost the other."""
    try:
        connection = dialect.connect(*args, **options | {"connect_timeout": 5})
        with connection, connection.cursor() as cursor:
            # So that the claim of a machine that vanished lapses within the next one's wait.
            cursor.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2")
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [CLAIM_KEY])
            [claimed] = cursor.fetchone()
    except dialect.dbapi.Error as error:
        raise UnavailableError(str(error).strip()) from None
    if not claimed:
        connection.close()
        raise TakenError("Another web process is using this database.")
    return connection


def _note_disconnect(context: Any) -> None:
    if context.is_disconnect:
        connection_lost.set()


def _claim_sqlite() -> sqlite3.Connection:
    """A second SQLite file is a lock that works on every system and dies with its process."""
    connection = sqlite3.connect(stock.DB_FILE + ".lock", timeout=0)
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        connection.close()
        raise TakenError("Another web process is using this database.") from None
    return connection


async def keep_claim() -> None:
    """Reconnect, and so claim again, without waiting for a participant to meet the failure."""
    while POSTGRES:
        await asyncio.sleep(1)
        with suppress(DBAPIError, UnavailableError):
            async with turn():
                sql("SELECT 1")


@cache
def stored_database() -> Any:
    """devserver and bots work in memory, on a copy of the SQLite file that is the stored one."""
    if not IN_MEMORY:
        return engine
    return create_engine("sqlite://", creator=lambda: stock.sqlite_disk_conn, poolclass=StaticPool)


@contextmanager
def claimed_transaction() -> Iterator[Any]:
    """One transaction on the stored database, changes to tables included, with nobody serving."""
    with ExitStack() as stack:
        if not mode.SERVING:  # the web process has the claim already
            if POSTGRES:
                raise TakenError("Only the web process may do that. Restart or deploy the server.")
            stack.enter_context(closing(_claim_sqlite()))
        connection = stack.enter_context(stored_database().begin())
        if not POSTGRES:
            connection.execute("BEGIN IMMEDIATE")  # sqlite3 would commit each ALTER by itself
        yield connection
