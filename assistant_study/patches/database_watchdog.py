"""PostgreSQL connections that give up when the database goes silent.

A statement waits on the event loop, so one that never returns stops the whole server. Keepalives do
not help, since a stuck relay still acknowledges them. Nor does a plain time limit, since a large
session can take long to create. So after a pause, a second connection asks whether the first one's
statement is still being worked on. On the event loop, even that is borne for only so long.
"""

import asyncio
import secrets
import select
import sys
import threading
import time
from contextlib import closing
from typing import Any

import psycopg2
from otree.database import engine
from psycopg2 import extensions

from assistant_study.patches.mode import TIME_SCALE

CONNECTING_SECONDS = 5 * TIME_SCALE
PAUSE_SECONDS = 2 * TIME_SCALE
IN_TRANSIT_SECONDS = 0.5 * TIME_SCALE
HELD_UP_SECONDS = 4 * TIME_SCALE  # by another client's lock, say
LONGEST_SECONDS = 25 * TIME_SCALE  # a router gives up at 30
# Of a row in pg_stat_activity.
WORKING = "(state = 'active' AND wait_event_type IS DISTINCT FROM 'Client')"


class WatchedConnection(extensions.connection):
    patience: float = CONNECTING_SECONDS
    name = ""  # in pg_stat_activity, once connected


class SecondConnection(WatchedConnection):
    patience = PAUSE_SECONDS


def connect(prefix: str, **options: str) -> Any:
    name = f"{prefix} {secrets.token_hex(4)}"
    connection = _connect(WatchedConnection, application_name=name, **options)
    connection.name, connection.patience = name, PAUSE_SECONDS
    return connection


def _connect(factory: type[WatchedConnection], **options: str) -> Any:
    _, address = engine.dialect.create_connect_args(engine.url)
    return psycopg2.connect(connection_factory=factory, **address | options)


def watch_connections() -> None:
    extensions.set_wait_callback(_wait)


def _wait(connection: Any) -> None:
    """psycopg2 calls this wherever it would block, and closes the connection if it raises."""
    while (state := connection.poll()) != extensions.POLL_OK:
        patience = connection.patience if isinstance(connection, WatchedConnection) else None
        since = time.monotonic()
        while not _is_ready(connection, state, patience):
            if not (
                _is_worth_waiting(connection, since)
                or _is_ready(connection, state, IN_TRANSIT_SECONDS)
            ):
                raise psycopg2.OperationalError("The database does not answer.")


def _is_ready(connection: Any, state: int, seconds: float | None) -> bool:
    """Not with `selectors`, which would add a twentieth to the server's CPU."""
    is_reading = state == extensions.POLL_READ
    if sys.platform == "win32":  # which has no poll()
        watched = ([connection], []) if is_reading else ([], [connection])
        return any(select.select(*watched, [], seconds))
    watcher = select.poll()  # select() cannot watch a busy server's high file numbers
    watcher.register(connection, select.POLLIN if is_reading else select.POLLOUT)
    return bool(watcher.poll(None if seconds is None else 1000 * seconds))


def _is_worth_waiting(connection: WatchedConnection, since: float) -> bool:
    activity = _activity(connection.name) if connection.name else None
    if activity is None:
        return False
    if not _blocks_the_server():
        return True
    limit = HELD_UP_SECONDS if activity in ("Lock", "IPC") else LONGEST_SECONDS
    return time.monotonic() - since < limit


def _activity(name: str) -> str | None:
    """What the connection's statement is waiting for, or None if no statement can be seen."""
    query = (
        "SELECT coalesce(wait_event_type, 'CPU') FROM pg_stat_activity "
        f"WHERE application_name = %s AND {WORKING}"
    )
    try:
        with closing(_connect(SecondConnection)) as second, second.cursor() as cursor:
            cursor.execute(query, [name])
            return str(cursor.fetchone()[0]) if cursor.rowcount else None
    except psycopg2.Error:
        return None


def _blocks_the_server() -> bool:
    """Exports have threads of their own, and an upgrade comes before the event loop starts."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    return in_main_thread and asyncio._get_running_loop() is not None
