"""PostgreSQL connections that give up when the database goes silent.

A statement waits on the event loop, so one that never returns stops the whole server. Keepalives do
not help, since a stuck relay still acknowledges them. Nor does a plain time limit, since a large
session can take long to create. So after a pause, a second connection asks whether the first one's
statement is still being worked on.
"""

import secrets
import selectors
from contextlib import closing
from typing import Any

import psycopg2
from otree.database import engine
from psycopg2 import extensions

CONNECTING_SECONDS = 5
PAUSE_SECONDS = 2
IN_TRANSIT_SECONDS = 0.5
# Of a row in pg_stat_activity.
WORKING = "(state = 'active' AND wait_event_type IS DISTINCT FROM 'Client')"
# select() cannot watch a busy server's high file numbers, and Windows has no poll().
Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class Watched(extensions.connection):
    patience: float = CONNECTING_SECONDS
    name = ""  # in pg_stat_activity, once connected


class Enquiry(Watched):
    patience = PAUSE_SECONDS


def connect(prefix: str = "assistant-study", **options: str) -> Any:
    name = f"{prefix} {secrets.token_hex(4)}"
    connection = _connect(Watched, application_name=name, **options)
    connection.name, connection.patience = name, PAUSE_SECONDS
    return connection


def _connect(factory: type[Watched], **options: str) -> Any:
    _, address = engine.dialect.create_connect_args(engine.url)
    return psycopg2.connect(connection_factory=factory, **address | options)


def give_up_on_silence() -> None:
    extensions.set_wait_callback(_wait)


def _wait(connection: Any) -> None:
    """psycopg2 calls this wherever it would block, and closes the connection if it raises."""
    while (state := connection.poll()) != extensions.POLL_OK:
        patience = connection.patience if isinstance(connection, Watched) else None
        while not _is_ready(connection, state, patience):
            if not (_is_worked_on(connection) or _is_ready(connection, state, IN_TRANSIT_SECONDS)):
                raise psycopg2.OperationalError("The database does not answer.")


def _is_ready(connection: Any, state: int, seconds: float | None) -> bool:
    wanted = selectors.EVENT_READ if state == extensions.POLL_READ else selectors.EVENT_WRITE
    with Selector() as selector:
        selector.register(connection.fileno(), wanted)
        return bool(selector.select(seconds))


def _is_worked_on(connection: Watched) -> bool:
    if not connection.name:
        return False
    query = f"SELECT 1 FROM pg_stat_activity WHERE application_name = %s AND {WORKING}"
    try:
        with closing(_connect(Enquiry)) as enquiry, enquiry.cursor() as cursor:
            cursor.execute(query, [connection.name])
            return bool(cursor.rowcount)
    except psycopg2.Error:
        return False
