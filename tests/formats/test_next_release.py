"""A later release, made by the recipes in docs/architecture.md, opens what each release stored."""

import json
import shutil
import signal

import pytest

from study_design.errors import StudyError
from study_tools.rehearsal.admin import Admin
from tests.formats.stored import (
    FIRST,
    PAPER_SITES,
    at,
    contents,
    every_format,
    shape,
    unpack_folder,
)
from tests.servers import Server, eventually, otree, walk
from tests.studies import command

pytestmark = pytest.mark.slow

MIGRATIONS = "assistant_study/storage/migrations.py"
STEP = """
def _add_screen_width(database):
    database.execute("ALTER TABLE assistant_study_player ADD screen_width INTEGER")
    database.execute("UPDATE assistant_study_player SET screen_width = 360")
    # the step's end

STEPS[max(STEPS) + 1] = _add_screen_width
"""


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1, old
    path.write_text(text.replace(old, new), "utf-8")


def add_before(path, anchor, addition):
    edit(path, anchor, addition + anchor)


@pytest.fixture
def later(tmp_path):
    """It has new keys, a new section, a new text and a new column."""
    command(tmp_path, "init", "later")
    folder = tmp_path / "later"
    study_file, design = (
        folder / f"study_design/{n}.py" for n in ("declaration/study_file", "design/design")
    )
    add_before(study_file, "    panel_seed:", "    pause_seconds: int = 0\n")
    add_before(study_file, "    questions:", "    minutes: int = 0\n")
    add_before(study_file, "class Study(", "class Timing(KeyGroup):\n    limit: int = 0\n\n")
    add_before(study_file, "    simulation: Behaviour", "    timing: Timing = Timing()\n")
    add_before(design, "class Baseline", "from study_design.declaration.study_file import Timing\n")
    add_before(design, "    baseline: Baseline\n", "    timing: Timing = Timing()\n")
    add_before(
        design.with_name("compiling.py"), "        panel=panel,", "        timing=study.timing,\n"
    )
    add_before(
        folder / "study_design/wording/bundled.toml",
        "\nhint = ",
        '\ncalm = "All {profiles} count."',
    )
    add_before(
        folder / "assistant_study/Task.html", '<form id="task"', "<p>{{ text.task.calm }}</p>"
    )
    add_before(
        folder / "assistant_study/models.py",
        "    seen_at =",
        "    screen_width = models.IntegerField()\n",
    )
    add_before(folder / MIGRATIONS, "DATABASE_FORMAT = max", STEP)
    return folder


@pytest.fixture
def restored(later, cluster, site):
    settings = {"DATABASE_URL": cluster.new_database(), "PYTHONPATH": ""}
    return site.restore(Server(later, site.study, settings))


@pytest.fixture
def released(restored, site, tmp_path):
    """The code that stored the database, on that same database."""
    folder = unpack_folder(site.release, tmp_path / "released")
    for name in ("db.sqlite3", "db.sqlite3.lock"):
        (folder / name).symlink_to(restored.folder / name)
    same = {"DATABASE_URL": restored.environment.get("DATABASE_URL", ""), "PYTHONPATH": ""}
    return Server(folder, site.study, same)


def test_new_keys_change_a_design_id_only_where_a_study_uses_them(later):
    def design_id(text):
        (later / "study.toml").write_text(text)
        return command(later, "design", "--out", "design").split()[1]

    released = json.loads((FIRST / "designs/empty/design.json").read_text())["design_id"]
    assert design_id("") == design_id("task.pause_seconds = 0\ntiming.limit = 0") == released
    used = [
        design_id(f"{key} = 2") for key in ("task.pause_seconds", "test.minutes", "timing.limit")
    ]
    assert len({released, *used}) == 4


@every_format
def test_check_lists_a_text_that_an_older_wording_file_lacks(later, stored):
    study = shutil.copytree(stored / "study", later / "older") / "study.toml"
    said = command(later, "check", "--study", study, fails=True)
    assert "`task.calm`: All {profiles} count." in said


@at(PAPER_SITES)
def test_a_frozen_session_takes_a_further_step_and_shows_the_new_text(restored, site):
    [person] = [p for p in site.people if p["role"] == "mid-task"]
    with restored, restored.client() as http:
        page = http.get("/study", params=person["link"]).text
        [design_id] = {row["design_id"] for row in Admin(restored).tables()["guesses"]}
    assert all(text in page for text in ("All 12 count.", "Save this guess", "Person 6 of 12"))
    assert design_id in (site.release / "designs/study/design.json").read_text()
    assert {row["screen_width"] for row in contents(restored)["assistant_study_player"]} == {360}


@at(PAPER_SITES)
@pytest.mark.parametrize(
    ("mishap", "status", "message"),
    [
        ("import os; os.kill(os.getpid(), 9)", -signal.SIGKILL, "did not start"),
        ('database.execute("SELECT 1 FROM absent")', 1, r"not upgraded .* is as it was.*absent"),
    ],
    ids=["kill", "error"],
)
def test_a_mishap_in_the_last_step_leaves_the_old_database_whole(
    restored, released, site, mishap, status, message
):
    edit(restored.folder / MIGRATIONS, "# the step's end", mishap)
    before = contents(restored)
    with pytest.raises(StudyError, match=message):
        restored.start()
    assert restored.process.returncode == status
    assert contents(restored) == before

    with released:
        assert Admin(released).tables()["guesses"]
    edit(restored.folder / MIGRATIONS, mishap, "pass")
    with restored:
        log = restored.log.read_text()
        assert f"Upgraded the database from format {site.database_format}" in log


@at(PAPER_SITES)
def test_nothing_is_upgraded_while_the_old_release_is_serving(restored, released, site):
    before = shape(restored)
    with released, released.client() as http:
        status, output = otree(restored, "create_session", "practice", "2")
        assert status == 1
        assert f"was not upgraded from format {site.database_format}" in output
        restored.launch()
        try:
            eventually(lambda: "Another web process" in restored.log.read_text())
            assert "FINISH77" in walk(http).html
            assert shape(restored) == before
        finally:
            restored.kill()
