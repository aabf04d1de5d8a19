"""The claim that lets one process, and no other, write to the database."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from typing import Any

import psycopg2
from otree import database as stock
from otree.database import IN_MEMORY, engine, session_scope
from otree.middleware import lock2
from sqlalchemy import create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool

from assistant_study.patches import database_watchdog, mode
from assistant_study.patches.transactions import (
    POSTGRES,
    READER,
    UnavailableError,
    connection_lost,
    sql,
    write_transaction,
)
from study_design.errors import StudyError

CLAIM_KEY = 10416
HEARTBEAT_SECONDS = 1 * mode.TIME_SCALE
LAPSE_SECONDS = 15 * HEARTBEAT_SECONDS
TAKEN = "Another web process is using this database."
THIS_PROCESS = f"assistant-study {secrets.token_hex(4)}"
# A claim outlives its connection where the database never hears of the loss. So end one that is
# this process's own, or that has missed many heartbeats. Its connection can then never write again.
END_LAPSED_CLAIM = f"""
SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
WHERE locktype = 'advisory' AND objid = {CLAIM_KEY} AND granted
AND datname = current_database() AND usename = current_user
AND (application_name LIKE '{THIS_PROCESS} %'
  OR state_change < now() - interval '{LAPSE_SECONDS} s' AND NOT {database_watchdog.WORKING})
"""
# Their locks would hold up an upgrade.
END_STRANDED_READERS = f"""
SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE '{READER} %'
AND datname = current_database() AND usename = current_user
"""

log = logging.getLogger(__name__)
_held: list[sqlite3.Connection] = []
_claimed: list[Any] = []  # a connection that holds the claim, until the engine takes it


class TakenError(UnavailableError):
    pass


def claim_for_web_process(stand_by: Callable[[], None]) -> None:
    """oTree's lock is per process, so a second process must never serve beside the first.

    If another has the claim, `stand_by` must return once `try_to_claim` has succeeded.
    """
    if not mode.SERVING:
        return
    if not POSTGRES:
        try:
            _held.append(_claim_sqlite())
        except TakenError as error:
            raise StudyError(f"{error} Stop it first: only one may run.") from None
        return
    database_watchdog.watch_connections()
    event.listen(engine, "do_connect", _claimed_connection)
    event.listen(engine, "handle_error", _note_disconnect)
    connection_lost.set()
    try:
        _claim_postgres()
    except TakenError:
        stand_by()
    except UnavailableError as error:
        raise StudyError(f"Cannot reach the database in DATABASE_URL: {error}") from None
    _take_up_claim()


async def try_to_claim() -> bool:
    """Tries in a thread, so that the server goes on answering."""
    try:
        await asyncio.to_thread(_claim_postgres)
    except UnavailableError:
        return False
    return True


def _claim_postgres() -> None:
    """The claim lives on the writing connection, so whoever loses one has lost the other."""
    try:
        connection = database_watchdog.connect(THIS_PROCESS)
        with connection, connection.cursor() as cursor:
            cursor.execute(END_LAPSED_CLAIM)
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [CLAIM_KEY])
            [is_claimed] = cursor.fetchone()
            if is_claimed:
                cursor.execute(END_STRANDED_READERS)
    except psycopg2.Error as error:
        raise UnavailableError(str(error).strip()) from None
    if not is_claimed:
        connection.close()
        raise TakenError(TAKEN)
    _claimed[:] = [connection]


def _claimed_connection(*_how: Any) -> Any:
    if not _claimed:
        connection_lost.set()
        raise UnavailableError
    return _claimed.pop()


def _take_up_claim() -> None:
    engine.dispose()
    engine.connect().close()
    connection_lost.clear()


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
        raise TakenError(TAKEN) from None
    return connection


async def keep_claim(check_database: Callable[[], None]) -> None:
    """`check_database` runs on each new claim, before any request. If it raises, so does this."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        if not connection_lost.is_set():
            with suppress(DBAPIError, UnavailableError):
                async with write_transaction():
                    sql("SELECT 1")
        if connection_lost.is_set():
            with suppress(DBAPIError, UnavailableError):
                await _claim_again(check_database)


async def _claim_again(check_database: Callable[[], None]) -> None:
    log.warning("The database connection is lost. Answering 503 until it is back.")
    while not await try_to_claim():
        await asyncio.sleep(HEARTBEAT_SECONDS / 4)
    async with lock2:
        _take_up_claim()
        try:
            with session_scope():
                check_database()
        except Exception:
            connection_lost.set()
            raise
    log.info("The database connection is back.")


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
