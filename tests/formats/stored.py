"""What each released format stored, as freeze.py left it, and putting it back to use."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import sqlalchemy

from tests.servers import query

FORMATS = {path.name: path for path in sorted(Path(__file__).parent.glob("format-*/"))}
FIRST = FORMATS["format-1"]
DATABASES = ("sqlite", "postgresql")


def unpack_folder(stored, folder):
    """A study folder as that release's `init` made it."""
    with tarfile.open(stored / "folder.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


def typed(stored, database):
    return json.loads((stored / database / "typed.json").read_text("utf-8"))


def restore(stored, database, server):
    """Give a server that has not started, and has an empty PostgreSQL database, the stored one."""
    dump = (stored / database / "database.sql").read_bytes().decode()
    if database == "postgresql":
        query(server, dump)
        return
    del server.environment["DATABASE_URL"]
    with closing(sqlite3.connect(server.folder / "db.sqlite3")) as connection:
        connection.executescript(dump)


def engine_of(server):
    url = server.environment.get("DATABASE_URL") or f"sqlite:///{server.folder}/db.sqlite3"
    return sqlalchemy.create_engine(
        url.replace("postgres:", "postgresql:"), poolclass=sqlalchemy.pool.NullPool
    )


def contents(server):
    """Every row of every table."""
    engine = engine_of(server)
    return {
        table: sorted(
            map(dict, engine.execute(f"SELECT * FROM {table}")), key=lambda row: row.get("id", 0)
        )
        for table in engine.table_names()
    }


def shape(server):
    """Every column with its type, and every index."""
    engine = engine_of(server)
    inspector = sqlalchemy.inspect(engine)
    columns = {
        (table, column["name"], str(column["type"]), column["nullable"])
        for table in inspector.get_table_names()
        for column in inspector.get_columns(table)
    }
    indexes = {
        "postgresql": "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
        "sqlite": "SELECT coalesce(sql, name) FROM sqlite_master WHERE type = 'index'",
    }
    return columns | {index for [index] in engine.execute(indexes[engine.name])}


def as_before(rows, old_rows):
    """The rows in the columns that the old ones have. A release may add others after them."""
    old = list(old_rows[0]) if old_rows else []
    assert all(list(row)[: len(old)] == old for row in rows)
    return [{name: row[name] for name in old} for row in rows]


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
