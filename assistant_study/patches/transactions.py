"""One writer at a time on oTree's single connection, and readers on connections of their own.

In stock oTree, an export or the Data tab shares that connection, and can roll back others' answers.
"""

import asyncio
import contextvars
import sqlite3
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, TypeVar

from otree import database as stock
from otree.database import IN_MEMORY, db, engine
from otree.middleware import lock2
from sqlalchemy import create_engine, event, text
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.orm import Session
from sqlalchemy.pool import NullPool

from assistant_study.patches import database_watchdog, mode

POSTGRES = engine.dialect.name == "postgresql"
GRACE_SECONDS = 1
READER = "assistant-study reader"
# A reader that was cut off would hold its locks for good.
READING = "-c default_transaction_read_only=on -c idle_in_transaction_session_timeout=300s"

T = TypeVar("T")
_readers = ThreadPoolExecutor(2, "reader")
# Set while this process has no connection that holds the claim. claim.py gets it a new one.
connection_lost = threading.Event()


class UnavailableError(Exception):
    """The database is down, or another web process has it."""


OUTAGES = (UnavailableError, OperationalError, InterfaceError)


@cache
def _compiled(statement: str) -> Any:
    return text(statement).compile(dialect=engine.dialect)


def sql(statement: str, **values: object) -> Any:
    """Run a statement in the current transaction. Compiling it once saves most of its cost."""
    return db._db.connection().execute(_compiled(statement), values)


def sql_texts(statement: str, **values: object) -> list[str]:
    """The result of a query that selects one column of text."""
    return [value for [value] in sql(statement, **values)]


@asynccontextmanager
async def write_transaction() -> AsyncIterator[None]:
    """Hold oTree's lock for one transaction, which is committed unless the block raises."""
    await _await_connection()
    async with lock2:
        if connection_lost.is_set():  # while this one waited
            raise UnavailableError
        db.new_session()
        try:
            yield
            db.commit()
        finally:
            with suppress(DBAPIError):
                db.close()


async def _await_connection() -> None:
    """Waits a moment, so that no request fails if a lost connection is back at once."""
    deadline = time.monotonic() + GRACE_SECONDS
    while connection_lost.is_set():
        if time.monotonic() > deadline:
            raise UnavailableError
        await asyncio.sleep(0.05)


async def read_snapshot(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run slow reading on a snapshot, in a thread, so that it neither waits nor is waited for."""
    if IN_MEMORY:  # devserver and bots: a second connection would see another database
        async with write_transaction():
            return await work()

    def read() -> T:
        if connection_lost.is_set():  # while this one waited for a thread
            raise UnavailableError
        db._db = Session(bind=reading_engine(), autoflush=False)
        try:
            return asyncio.run(work())
        finally:
            db.close()

    await _await_connection()
    context = contextvars.copy_context()
    return await asyncio.get_running_loop().run_in_executor(_readers, context.run, read)


@cache
def reading_engine() -> Any:
    if POSTGRES:
        return create_engine(
            engine.url,
            creator=lambda: database_watchdog.connect(READER, options=READING),
            poolclass=NullPool,
            isolation_level="REPEATABLE READ",
        )

    def snapshot() -> sqlite3.Connection:
        connection = sqlite3.connect(stock.DB_FILE, check_same_thread=False)
        connection.execute("PRAGMA query_only = ON")
        return connection

    reading = create_engine("sqlite://", creator=snapshot, poolclass=NullPool)
    event.listen(reading, "begin", lambda connection: connection.execute("BEGIN"))
    return reading


def let_readers_in() -> None:
    """Without write-ahead logging, an open SQLite reader would make every commit fail."""
    if POSTGRES or IN_MEMORY:
        return
    if mode.SERVING:
        stock.sqlite_disk_conn.execute("PRAGMA journal_mode = WAL")
    # Unstamped, as after `otree startapp`, the file makes `devserver` advise deleting it.
    stock.sqlite_disk_conn.execute(f"PRAGMA user_version = {stock.version_for_pragma()}")
