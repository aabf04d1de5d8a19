"""Only the mapped columns reach git, and a clone builds the same design from them."""

import re
import shutil

import pytest

from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_design.release.layout import CODE
from study_tools.rehearsal.admin import Admin
from study_tools.study_folder.private_columns import exposed_columns, ignore_takers_file, renew_copy
from tests.deploying import SERVER, clone, commit, git
from tests.formats.stored import FIRST, unpack_folder
from tests.servers import SERVE, Server, open_session, walk
from tests.spreadsheets import workbook
from tests.studies import (
    FIELDS,
    command,
    installed_command,
    made_up_takers,
    write_ready_study,
    write_rows,
)
from tests.takers_files import SECRET, labelled, zipped

RAW = [
    [*FIELDS[1:], "diagnosis"],
    *([*taker[1:], SECRET] for taker in made_up_takers()),
    [SECRET, 30, "degree", 50, SECRET],  # left out, for a gender that they typed themselves
]
SAVES = {
    "takers.csv": write_rows,
    "Wave 1 (final).CSV": write_rows,
    "export.txt": lambda path, rows: write_rows(path, rows, delimiter="\t"),
    "no ending": write_rows,
    "book.xlsx": workbook,
    "form.csv.zip": lambda path, rows: zipped(write_rows(path.with_suffix(""), rows)),
    "raw/takers.csv": write_rows,
    "data/takers.csv": write_rows,
    "spss/takers.sav": labelled,
    "../outside.dta": labelled,
}


def with_raw_file(folder, name="takers.csv"):
    study = write_ready_study(folder)
    (folder / "takers.csv").unlink()
    (folder / name).parent.mkdir(exist_ok=True)
    SAVES.get(name, write_rows)(folder / name, RAW)
    edit(study, "takers.csv", name)
    return study


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def prepared(study):
    built = BuiltStudy.load(study)
    ignore_takers_file(built.study)
    renew_copy(built)
    return built


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "study").mkdir()
    shutil.copy(CODE / ".gitignore", tmp_path / "study")
    return tmp_path / "study"


@pytest.mark.parametrize("name", SAVES)
def test_a_raw_file_is_not_committed_even_if_no_command_was_run(folder, name):
    with_raw_file(folder, name)
    assert commit(folder) == {".gitignore", "study.toml", "wording.toml"}
    (folder / name).unlink()
    with pytest.raises(StudyError, match=r"`assistant-study check` .* commit study\.takers"):
        BuiltStudy.load(clone(folder) / "study.toml")


@pytest.mark.parametrize("name", [*SAVES, "my files/wave [1].csv"])
def test_a_clone_builds_the_same_design_without_the_raw_file(folder, name):
    built = prepared(with_raw_file(folder, name))
    assert exposed_columns(built) == []
    committed = commit(folder)
    assert name not in committed
    assert not [n for n in committed if b"diagnosis" in (folder / n).read_bytes()]
    (folder / name).unlink()
    cloned = BuiltStudy.load(clone(folder) / "study.toml")
    assert (cloned.design, cloned.population.takers) == (built.design, built.population.takers)


def test_the_copy_is_never_used_or_left_stale_in_silence(folder, caplog):
    study = with_raw_file(folder)
    before = prepared(study).design
    assert (BuiltStudy.load(study).design, caplog.text) == (before, "")
    write_rows(folder / "takers.csv", RAW[:300])
    after = prepared(study).design
    assert after != before
    assert "takers.csv or its mapping has changed" in caplog.text
    (folder / "takers.csv").unlink()
    assert BuiltStudy.load(study).design == after
    assert "There is no file takers.csv here" in caplog.text


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("study.toml", "takers.csv", "takres.csv", "no file takres.csv.* a copy of another"),
        ("study.toml", '.csv"', '.csv"\nage = { missing = [85] }', "under another mapping"),
        ("study.takers.jsonl", '[1,"', '[1, "', "edited or damaged"),
        ("study.takers.jsonl", "{", "<<<<<<< HEAD\n{", "edited or damaged"),
    ],
)
def test_a_copy_that_does_not_fit_is_refused(folder, name, old, new, cause):
    study = with_raw_file(folder)
    prepared(study)
    (folder / "takers.csv").unlink()
    edit(folder / name, old, new)
    with pytest.raises(StudyError, match=cause):
        BuiltStudy.load(study)


def test_the_copy_serves_a_study_whose_other_keys_change(folder):
    study = with_raw_file(folder)
    prepared(study)
    edit(study, "[analysis]", "[task]\npanel_seed = 2\n[labels]\nmale = 'Man'\n[analysis]")
    expected = BuiltStudy.load(study).design
    (folder / "takers.csv").unlink()
    assert BuiltStudy.load(study).design == expected


@pytest.mark.parametrize(("cell", "is_exposed"), [(int, False), ("5f{}".format, True)])
def test_a_tracked_file_may_hold_row_numbers_and_nothing_else(folder, cell, is_exposed):
    study = write_ready_study(folder)
    rows = [[cell(taker.id), *taker[1:]] for taker in made_up_takers()]
    write_rows(folder / "takers.csv", [FIELDS, *rows])
    git(folder, "init")
    git(folder, "add", "--force", "takers.csv")
    assert bool(exposed_columns(prepared(study))) == is_exposed


@pytest.mark.slow
def test_from_init_to_a_paid_session_in_a_clone(tmp_path, cluster):
    folder = tmp_path / "study"
    command(tmp_path, "init", "study")
    with_raw_file(folder, "Wave 1 (final).CSV")
    (folder / "quiz").mkdir()
    (folder / "quiz/items.csv").write_text("another app's")
    [design_id] = re.findall(r"d-\w{12}", command(folder, "design", "--out", "design"))
    committed = commit(folder)
    assert {"quiz/items.csv", "release.json", "app.json", "LICENSE"} < committed
    assert not [name for name in committed if SECRET.encode() in (folder / name).read_bytes()]

    there = clone(folder)
    assert re.search(f"(?s){design_id}.*Fit to launch", command(there, "check", **SERVER))
    settings = {"DATABASE_URL": cluster.new_database(), "PYTHONPATH": ""}
    with Server(there, there / "study.toml", settings, SERVE) as server, server.client() as http:
        open_session(Admin(server))
        assert "FINISH77" in walk(http).html

    git(folder, "add", "--force", "Wave 1 (final).CSV")
    said = command(folder, "check", fails=True, **SERVER)
    assert "'diagnosis'" in said
    assert 'git rm --cached "Wave 1 (final).CSV"' in said


@pytest.mark.slow
def test_a_folder_that_deploys_a_reduced_file_still_does_after_an_upgrade(tmp_path):
    folder = unpack_folder(FIRST, tmp_path / "study")
    for name in ("study.toml", "wording.toml", "takers.csv"):
        shutil.copy(FIRST / "study" / name, folder)
    commit(folder)
    installed_command(folder, "upgrade")
    assert "takers.csv" in commit(folder)
    said = command(clone(folder), "check", DYNO="run.1", **SERVER)
    [design_id] = re.findall(r"d-\w{12}", said)
    assert design_id in (FIRST / "designs/study/design.json").read_text("utf-8")
    assert "Fit to launch" in command(folder, "check", **SERVER)


@pytest.mark.parametrize("arguments", ["design --out design", "check"])
def test_a_raw_file_that_cannot_be_read_yet_is_kept_from_git_too(tmp_path, arguments):
    command(tmp_path, "init", ".")
    edit(
        with_raw_file(tmp_path, "survey/wave.csv"), "[population]", "[population]\nage.column = 'x'"
    )
    assert "no column 'x'" in command(tmp_path, *arguments.split(), fails=True)
    commit(tmp_path)
    assert "survey/.gitignore" in git(tmp_path, "ls-files")
    assert "wave.csv" not in git(tmp_path, "ls-files")


def test_a_column_without_a_heading_is_unmapped_too(folder):
    study = write_ready_study(folder)
    write_rows(
        folder / "takers.csv", [["", *FIELDS[1:]], *([SECRET, *t[1:]] for t in made_up_takers())]
    )
    git(folder, "init")
    git(folder, "add", "--force", "takers.csv")
    [problem] = exposed_columns(prepared(study))
    assert "'(unnamed)'" in problem
