"""A database of every released format is upgraded as the server starts, and its people carry on."""

import json
import re

import pytest

from study_design.declaration.paper import PAPER
from study_design.declaration.questions import CHECK_KEY
from study_design.declaration.survey import survey_of
from study_design.errors import StudyError
from study_design.release.code_version import code_version
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import PRODSERVER, Server
from study_tools.rehearsal.visitor import Visitor
from tests.formats.stored import (
    DATABASES,
    FIRST,
    FORMATS,
    as_before,
    contents,
    engine_of,
    restore,
    shape,
    typed,
    unpack_folder,
)
from tests.servers import eventually, live_server, otree, walk

SURVEY = survey_of(PAPER)
every_format = pytest.mark.parametrize("stored", FORMATS.values(), ids=FORMATS)
both_databases = pytest.mark.parametrize("database", DATABASES)


@pytest.fixture
def restored(tmp_path, cluster):
    def restored(stored, database):
        server = live_server(tmp_path / "run", stored / "study/study.toml", cluster)
        restore(stored, database, server)
        return server

    return restored


@every_format
@both_databases
def test_every_stored_value_and_every_export_is_as_it_was(restored, stored, database):
    server = restored(stored, database)
    before = contents(server)
    with server:
        tables = Admin(server).tables()
    after = contents(server)
    for player in after["assistant_study_player"]:  # the survey has moved into one column
        player |= dict.fromkeys(SURVEY) | json.loads(player["answers"] or "{}")
    for player in before["assistant_study_player"]:  # the one change: a copy of the id goes
        [person] = [p for p in before["otree_participant"] if p["id"] == player["participant_id"]]
        if player["prolific_id"]:
            assert person["label"] == player["prolific_id"]
            person["label"] = player["pseudonym"]
    for table in before.keys() - {"assistant_study_format"}:
        kept = [
            {name: row[name] for name in old}
            for row, old in zip(after[table], before[table], strict=True)
        ]
        assert kept == before[table], table
    worded = {row["session"] for row in tables.pop("wording")}  # which format 1 did not export
    assert worded == {row["session"] for row in tables["participants"]}
    for name, rows in tables.items():
        folder = stored / database / ("" if name == "payments" else "data")
        old_rows = csv_rows((folder / f"{name}.csv").read_bytes())
        assert as_before(rows, old_rows) == old_rows, name

    upgraded = contents(server)
    with server:
        assert contents(server) == upgraded, "the second start changes nothing"
    assert server.log.read_text().count("Upgraded the database") == 1


@every_format
@both_databases
def test_an_upgraded_database_has_the_shape_of_a_new_one(
    restored, stored, database, cluster, tmp_path
):
    """So a model that changes without a step in migrations.py fails here."""
    study = stored / "study/study.toml"
    new = live_server(tmp_path / "new", study, cluster if database == "postgresql" else None)
    with restored(stored, database) as upgraded, new:
        assert shape(upgraded) == shape(new)


def resume(http, person):
    visitor = Visitor(http, person["link"]["PROLIFIC_PID"])
    visitor.link = person["link"]
    if "preview" in person["role"]:
        visitor.show(http.get(person["path"]))
    else:
        visitor.enter()
    return visitor


@every_format
@both_databases
def test_people_at_every_step_carry_on_where_they_were(restored, stored, database):
    people, expected = typed(stored, database)["people"], {}
    with restored(stored, database) as server, server.client() as http:
        for person in people:
            visitor, role = resume(http, person), person["role"]
            assert visitor.path == person["path"], role
            if role == "erased mid-task":
                assert 'id="withdrawn"' in visitor.html
                continue
            assert re.findall(r'data-card="\w+">([^<]*)', visitor.html) == person["card"], role
            if role == "one try used":
                assert "Tries left: 1" in visitor.html
                visitor.submit(CHECK_KEY | {"tries_used": "1"})
            if visitor.page == "Task":
                assert "Save this guess" in visitor.html, "the session's own wording"
            walk(http, visitor=visitor, guess=33)
            assert person["bonus"] in visitor.html
            if not re.search("preview|erased|declined|failed", role):
                expected[visitor.prolific_id] = (person["guesses"] + [33] * 12)[:12]
                in_pilot = person["link"]["STUDY_ID"] == "a" * 24
                assert ("PILOT777" if in_pilot else "FINISH77") in visitor.html
        expected[walk(http, guess=44).prolific_id] = [44] * 12
        tables = Admin(server).tables()

    prolific_ids, found = {row["participant"]: row["prolific_id"] for row in tables["payments"]}, {}
    for row in tables["guesses"]:
        found.setdefault(prolific_ids[row["participant"]], []).append(int(row["guess"]))
    assert found == expected
    players = contents(server)["assistant_study_player"]
    assert [row["code_version"] for row in players].count(code_version()) == 1, "the newcomer's"


@both_databases
def test_a_newer_database_is_refused_and_left_alone(restored, database):
    server = restored(FIRST, database)
    engine_of(server).execute("UPDATE assistant_study_format SET version = 99")
    before = contents(server)
    with pytest.raises(StudyError, match=r"format 99.*Nothing was changed"):
        server.start()
    if database == "sqlite":  # devserver would drop the columns that it does not know
        assert "format 99" in otree(server, "devserver_inner", str(server.port))[1]
    assert contents(server) == before


@both_databases
def test_nothing_is_upgraded_while_the_old_release_is_serving(restored, database, tmp_path):
    new = restored(FIRST, database)
    old_code = unpack_folder(FIRST, tmp_path / "old")
    (old_code / "db.sqlite3").symlink_to(new.folder / "db.sqlite3")
    (old_code / "db.sqlite3.lock").symlink_to(new.folder / "db.sqlite3.lock")
    same_database = {"DATABASE_URL": new.environment.get("DATABASE_URL", ""), "PYTHONPATH": ""}
    before = shape(new)
    with Server(old_code, FIRST / "study/study.toml", same_database) as old, old.client() as http:
        status, output = otree(new, "create_session", "practice", "2")
        assert (status, "was not upgraded from format 1" in output) == (1, True), output
        new.launch()
        try:
            eventually(lambda: "Another web process" in new.log.read_text())
            assert "FINISH77" in walk(http).html
            assert shape(new) == before
        finally:
            new.kill()


def test_devserver_upgrades_the_file_that_it_loads(restored):
    server = restored(FIRST, "sqlite")
    server.command = [*PRODSERVER, "devserver_inner", str(server.port)]
    for _ in range(2):
        with server, server.client() as http:
            guesses = Admin(server).tables()["guesses"]
            http.post("/SaveDB").raise_for_status()
        old_rows = csv_rows((FIRST / "sqlite/data/guesses.csv").read_bytes())
        assert as_before(guesses, old_rows) == old_rows
    assert {row["code_version"] for row in contents(server)["assistant_study_player"]} == {
        "0.1.0",
        None,
    }


@every_format
@both_databases
def test_a_reset_is_refused_before_any_upgrade(restored, stored, database):
    server = restored(stored, database)
    before = contents(server)
    status, output = otree(server, "resetdb", "--noinput")
    assert (status, "Nothing was deleted" in output, contents(server)) == (1, True, before)
