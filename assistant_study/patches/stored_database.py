"""The database on disk, as a migration must reach it before oTree starts."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from typing import Any

from otree import database as stock
from otree.database import IN_MEMORY, engine
from sqlalchemy import create_engine
from sqlalchemy.pool import StaticPool

from assistant_study.patches import mode
from assistant_study.patches.claim import TakenError, claim_sqlite
from assistant_study.patches.transactions import POSTGRES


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
            stack.enter_context(closing(claim_sqlite()))
        connection = stack.enter_context(stored_database().begin())
        if not POSTGRES:
            connection.execute("BEGIN IMMEDIATE")  # sqlite3 would commit each ALTER by itself
        yield connection
