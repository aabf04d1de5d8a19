"""One writer at a time on oTree's single connection, and readers on connections of their own."""

import asyncio
import contextvars
import logging
import sqlite3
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
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from sqlalchemy.pool import NullPool

from assistant_study.patches import mode
from study_design.errors import StudyError

WAIT_SECONDS = 45
CLAIM_KEY = 10416
POSTGRES = engine.dialect.name == "postgresql"

T = TypeVar("T")
log = logging.getLogger(__name__)
_readers = ThreadPoolExecutor(2, "reader")
_held: list[sqlite3.Connection] = []
_lost = asyncio.Event()


class UnavailableError(Exception):
    """The database is down, or another web process has it."""


class TakenError(UnavailableError):
    pass


@cache
def _compiled(statement: str) -> Any:
    return text(statement).compile(dialect=engine.dialect)


def sql(statement: str, **values: object) -> Any:
    """Run a statement in the current transaction. Compiling it once saves most of its cost."""
    return db._db.connection().execute(_compiled(statement), values)


@asynccontextmanager
async def turn() -> AsyncIterator[None]:
    """Hold oTree's lock for one transaction, which is committed unless the block raises."""
    async with lock2:
        if _lost.is_set():
            _lost.clear()
            engine.dispose()
        db.new_session()
        try:
            yield
            db.commit()
        finally:
            with suppress(DBAPIError):
                db.close()


async def aside(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run slow reading on a snapshot, in a thread, so that it neither waits nor is waited for."""
    if IN_MEMORY:  # devserver and bots: a second connection would see another database
        async with turn():
            return await work()

    def read() -> T:
        db._db = Session(bind=_reading_engine(), autoflush=False)
        try:
            return asyncio.run(work())
        finally:
            db.close()

    context = contextvars.copy_context()
    return await asyncio.get_running_loop().run_in_executor(_readers, context.run, read)


@cache
def _reading_engine() -> Any:
    if POSTGRES:
        options = {"options": "-c default_transaction_read_only=on", "connect_timeout": 5}
        return create_engine(
            engine.url, poolclass=NullPool, isolation_level="REPEATABLE READ", connect_args=options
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
    if mode.SERVING and not POSTGRES:
        stock.sqlite_disk_conn.execute("PRAGMA journal_mode = WAL")
        # Unstamped, the file makes `otree test` and `devserver` advise deleting it.
        stock.sqlite_disk_conn.execute(f"PRAGMA user_version = {stock.version_for_pragma()}")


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
            engine.connect().close() if POSTGRES else _claim_sqlite()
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
        _lost.set()


def _claim_sqlite() -> None:
    """A second SQLite file is a lock that works on every system and dies with its process."""
    connection = sqlite3.connect(stock.DB_FILE + ".lock", timeout=0)
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        connection.close()
        raise TakenError("Another web process is using this database.") from None
    _held.append(connection)


async def keep_claim() -> None:
    """Reconnect, and so claim again, without waiting for a participant to meet the failure."""
    while POSTGRES:
        await asyncio.sleep(1)
        with suppress(DBAPIError, UnavailableError):
            async with turn():
                sql("SELECT 1")
