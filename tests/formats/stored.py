"""What each released format stored, as `freeze` left it, and putting it back to use."""

import json
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest
import sqlalchemy

from tests.servers import query

# Each is named for its database's format.
FORMATS = {path.name: path for path in sorted(Path(__file__).parent.glob("format-*/"))}
FIRST = FORMATS["format-1"]
ENGINES = ("sqlite", "postgresql")
# What the first release had no need to note of a person.
UNNOTED = {"cookies": {}, "first_guesses": []}


class Site(NamedTuple):
    """One server of one release: its database, and all that was made from it."""

    folder: Path

    def __str__(self):
        return f"{self.release.name}/{self.folder.name}"

    @property
    def release(self):
        return self.folder.parent

    @property
    def database_format(self):
        return int(self.release.name.removeprefix("format-"))

    @property
    def engine(self):
        return "sqlite" if self.text("database.sql").startswith("PRAGMA") else "postgresql"

    @property
    def study(self):
        own = self.folder / "study.toml"
        return own if own.exists() else self.release / "study/study.toml"

    @property
    def typed(self):
        return json.loads(self.text("typed.json"))

    @property
    def people(self):
        return [UNNOTED | person for person in self.typed["people"]]

    def has(self, name):
        return (self.folder / name).exists()

    def text(self, name):
        return (self.folder / name).read_bytes().decode()

    def study_in(self, folder):
        """A copy of its study file, beside the files that it names."""
        shutil.copytree(self.release / "study", folder, dirs_exist_ok=True)
        for path in (self.study, *self.folder.glob("questions.toml")):
            shutil.copy(path, folder)
        return folder / "study.toml"

    def restore(self, server):
        """Into a server that has not started, and has an empty PostgreSQL database."""
        if self.engine == "postgresql":
            query(server, self.text("database.sql"))
            return server
        del server.environment["DATABASE_URL"]
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as connection:
            connection.executescript("PRAGMA synchronous = OFF;" + self.text("database.sql"))
        return server


SITES = [
    Site(dump.parent) for each in FORMATS.values() for dump in sorted(each.glob("*/database.sql"))
]
# Every release has the paper's study, on Prolific, in both kinds of database.
PAPER_SITES = [site for site in SITES if site.folder.name in ENGINES]
GUESSING_SITES = [site for site in SITES if site.has("data")]
TESTING_SITES = [site for site in SITES if site.has("takers.csv")]
every_format = pytest.mark.parametrize("stored", FORMATS.values(), ids=FORMATS)


def at(sites):
    return pytest.mark.parametrize("site", sites, ids=str)


def own_id(person):
    return next(iter(person["link"].values())).lower()


def unpack_folder(stored, folder):
    """A study folder as that release's `init` made it."""
    with tarfile.open(stored / "folder.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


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


def database_format(server):
    return engine_of(server).scalar("SELECT max(version) FROM assistant_study_format")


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
