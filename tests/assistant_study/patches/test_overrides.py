import re

import httpx
import psutil
import pytest

from study_design.errors import StudyError
from study_tools.rehearsal.visitor import GaveUpError
from study_tools.study_folder.copying import CODE
from tests.assistant_study.patches import probes
from tests.servers import live_server
from tests.studies import command

INSTALL = "assistant_study/patches/install.py"
OVERRIDES = re.findall(r"^ +\w+\.(\w+)\(\w*\)$", (CODE / INSTALL).read_text(), re.M)
FAILURES = (AssertionError, pytest.fail.Exception, StudyError, GaveUpError, httpx.TimeoutException)


def leave_out(folder, *overrides):
    path = folder / INSTALL
    path.write_text(
        re.sub(rf"^ +\w+\.({'|'.join(overrides)})\(.*\n", "", path.read_text(), flags=re.M)
    )


@pytest.fixture
def unstarted(tmp_path, ready_study, cluster):
    server = live_server(tmp_path, ready_study, cluster)
    kill = server.kill

    def kill_with_children():  # stock prodserver starts one
        if server.process.poll() is None:
            for child in psutil.Process(server.process.pid).children():
                child.kill()
        kill()

    server.kill = kill_with_children
    return server


def test_every_override_is_found():
    assert (
        len(OVERRIDES)
        == len(re.findall(r"^ {4,8}(?!sys)\w+\.\w+\(", (CODE / INSTALL).read_text(), re.M))
        > 10
    )


@pytest.mark.parametrize("override", OVERRIDES)
def test_the_guard_holds(unstarted, override):
    getattr(probes, override)(unstarted)


@pytest.mark.parametrize("override", OVERRIDES)
def test_its_check_fails_without_it(unstarted, override):
    leave_out(unstarted.folder, override)
    with pytest.raises(FAILURES):
        getattr(probes, override)(unstarted)


@pytest.mark.parametrize("database", [[], ["--postgres"]])
def test_a_rehearsal_with_faults_passes_and_leaves_a_live_database_alone(
    tmp_path, postgres, database
):
    (tmp_path / "study.toml").touch()
    nowhere = "postgres://live@127.0.0.1:1/live"
    output = command(tmp_path, "rehearse", "--faults", *database, DATABASE_URL=nowhere)
    assert "Every acknowledged answer is stored once" in output
    assert output.count("Fault:") == 3 + len(database)
    assert [path.name for path in tmp_path.iterdir()] == ["study.toml"]


def test_the_rehearsal_fails_with_the_guards_off(tmp_path, postgres):
    """As in stock oTree, the Data tab and exports share the participants' connection."""
    command(tmp_path, "init", ".")
    leave_out(tmp_path, "keep_data_tab_aside")
    with (tmp_path / "assistant_study/patches/database.py").open("a") as code:
        code.write("\n_reading_engine = lambda: engine\n")
    options = ["--participants", 90, "--faults", "--postgres"]
    output = command(tmp_path, "rehearse", *options, fails=True)
    assert re.search(r"Acknowledged guesses lost or changed +[1-9]", output), output
