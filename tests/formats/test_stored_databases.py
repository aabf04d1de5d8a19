"""A database of every released format is upgraded as the server starts, with nothing lost."""

import json

import pytest

from study_design.declaration.paper import PAPER
from study_design.errors import StudyError
from study_design.experiment.survey import survey_of
from study_design.people import Stage
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import PRODSERVER
from tests.formats.stored import (
    PAPER_SITES,
    SITES,
    TESTING_SITES,
    as_before,
    at,
    contents,
    database_format,
    engine_of,
    shape,
)
from tests.servers import live_server, otree

SURVEY = survey_of(PAPER)


def exports_of(site):
    """By table. The payment file names its server, whose port is another now."""
    folders = (site.folder, site.folder / "data")
    paths = [path for folder in folders for path in folder.glob("*.csv")]
    tables = {p.stem: csv_rows(p.read_bytes()) for p in paths if "estimates" not in p.name}
    return without_server(tables)


def without_server(tables):
    for row in tables["payments"]:
        row.pop("server", None)
    return tables


@at(SITES)
def test_every_stored_value_and_every_export_is_as_it_was(restored, site):
    before, stage = contents(restored), Stage.COLLECT if site in TESTING_SITES else Stage.GUESS
    with restored:
        after = contents(restored)  # before the login, which is stored too
        tables = without_server(Admin(restored).tables(stage=stage))
    for player in after["assistant_study_player"]:  # format 1 had a column for each question
        player |= dict.fromkeys(SURVEY) | json.loads(player["answers"] or "{}")
    frozen = {row["session_id"]: row for row in after["assistant_study_frozen"]}
    for session in after["assistant_study_fielding"]:  # which held these up to format 9
        session |= {name: frozen[session["session_id"]][name] for name in ("script", "population")}
    for player in before["assistant_study_player"]:  # and a copy of the id, which must go
        [person] = [p for p in before["otree_participant"] if p["id"] == player["participant_id"]]
        if player["prolific_id"]:
            person["label"] = player["pseudonym"]
    for table in before.keys() - {"assistant_study_format"}:
        kept = [
            {name: row[name] for name in old}
            for row, old in zip(after[table], before[table], strict=True)
        ]
        assert kept == before[table], table
    exported = exports_of(site)
    assert tables.keys() - {"wording"} == exported.keys() - {"wording"}
    if "wording" in exported:  # a running session also shows the texts that were added since
        had = {row["wording_key"] for row in exported["wording"]}
        tables["wording"] = [row for row in tables["wording"] if row["wording_key"] in had]
    for name, old_rows in exported.items():
        assert as_before(tables[name], old_rows) == old_rows, name
    if stage == Stage.GUESS:  # format 1 exported no wording
        worded = {row["session"] for row in tables["wording"]}
        assert worded == {row["session"] for row in tables["participants"]}

    upgraded = contents(restored)
    with restored:
        assert contents(restored) == upgraded, "the second start changes nothing"
    is_older = site.database_format < database_format(restored)
    assert restored.log.read_text().count("Upgraded the database") == is_older


@at(PAPER_SITES)
def test_an_upgraded_database_has_the_shape_of_a_new_one(restored, site, cluster, tmp_path):
    """So a model that changes without a step in migrations.py fails here."""
    new = live_server(tmp_path / "new", site.study, cluster if site.engine != "sqlite" else None)
    with restored, new:
        assert shape(restored) == shape(new)


@at(PAPER_SITES)
def test_a_newer_database_is_refused_and_left_alone(restored, site):
    engine_of(restored).execute("UPDATE assistant_study_format SET version = 99")
    before = contents(restored)
    with pytest.raises(StudyError, match=r"format 99.*Nothing was changed"):
        restored.start()
    if site.engine == "sqlite":  # devserver would drop the columns that it does not know
        assert "format 99" in otree(restored, "devserver_inner", str(restored.port))[1]
    assert contents(restored) == before


@at([site for site in PAPER_SITES if site.engine == "sqlite"])
def test_devserver_upgrades_the_file_that_it_loads(restored, site):
    restored.command = [*PRODSERVER, "devserver_inner", str(restored.port)]
    old_rows = exports_of(site)["guesses"]
    for _ in range(2):
        with restored, restored.client() as http:
            guesses = Admin(restored).tables()["guesses"]
            http.post("/SaveDB").raise_for_status()
        assert as_before(guesses, old_rows) == old_rows
    [made_by] = json.loads(site.text("data/design.json")).get("collected_by", ["0.1.0"])
    players = contents(restored)["assistant_study_player"]
    assert {row["code_version"] for row in players} == {made_by, None}


@at(SITES)
def test_a_reset_is_refused_before_any_upgrade(restored):
    before = contents(restored)
    status, output = otree(restored, "resetdb", "--noinput")
    assert (status, "Nothing was deleted" in output, contents(restored)) == (1, True, before)
