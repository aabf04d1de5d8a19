import ast
import re
import sys
from collections import Counter
from subprocess import TimeoutExpired
from unittest.mock import Mock, call

import psutil
import pytest

from study_design.errors import StudyError
from study_design.release.layout import CODE
from study_tools.rehearsal.faults import one_off_faults
from study_tools.rehearsal.server import Server
from tests.assistant_study.patches import probes
from tests.assistant_study.patches.probing import UnguardedError
from tests.servers import live_server
from tests.studies import command

pytestmark = pytest.mark.slow

INSTALL = "assistant_study/install.py"


def calls(source):
    """By name, each statement of install() that calls a function."""
    return {
        ast.unparse(node.value.func).rpartition(".")[2]: node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    }


OVERRIDES = sorted(calls((CODE / INSTALL).read_text()).keys() - {"exit"})


def leave_out(folder, override):
    lines = (folder / INSTALL).read_text().splitlines(keepends=True)
    call = calls("".join(lines))[override]
    del lines[call.lineno - 1 : call.end_lineno]
    (folder / INSTALL).write_text("".join(lines))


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


@pytest.mark.parametrize("override", OVERRIDES)
def test_the_guard_holds(unstarted, override):
    getattr(probes, override)(unstarted)


@pytest.mark.parametrize("override", OVERRIDES)
def test_its_check_fails_without_it(unstarted, override):
    leave_out(unstarted.folder, override)
    with pytest.raises(UnguardedError):
        getattr(probes, override)(unstarted)


@pytest.mark.parametrize("override", OVERRIDES)
def test_a_server_that_cannot_start_neither_passes_a_check_nor_shows_its_fault(unstarted, override):
    unstarted.command = [sys.executable, "-c", "raise SystemExit('broken')"]
    with pytest.raises((StudyError, AssertionError), match="did not start") as failure:
        getattr(probes, override)(unstarted)
    assert failure.type is not UnguardedError


@pytest.mark.parametrize("database", [[], ["--postgres"]])
def test_a_rehearsal_with_faults_passes_and_leaves_a_live_database_alone(
    tmp_path, postgres, database
):
    (tmp_path / "study.toml").touch()
    nowhere = "postgres://live@127.0.0.1:1/live"
    output = command(tmp_path, "rehearse", "--faults", *database, DATABASE_URL=nowhere)
    assert "Every acknowledged answer is stored once" in output
    assert output.count("Fault:") == 3 + 2 * len(database)
    assert [path.name for path in tmp_path.iterdir()] == ["study.toml"]


def test_a_server_that_ignores_sigterm_is_killed_and_counts_as_a_failure():
    server, done = Mock(spec=Server), Counter()
    server.terminate.side_effect = TimeoutExpired("server", 30)
    one_off_faults(server, None, None, done, "practice")["SIGTERM"]()
    assert server.method_calls == [call.terminate(), call.kill(), call.start()]
    assert dict(done) == {"orderly stops": 0}


def test_the_rehearsal_fails_with_the_guards_off(tmp_path, postgres):
    """As in stock oTree, the Data tab and exports share the participants' connection."""
    command(tmp_path, "init", ".")
    leave_out(tmp_path, "read_data_tab_on_snapshot")
    with (tmp_path / "assistant_study/patches/transactions.py").open("a") as code:
        code.write("\nreading_engine = lambda: engine\n")
    options = ["--participants", 90, "--faults", "--postgres"]
    output = command(tmp_path, "rehearse", *options, fails=True)
    assert re.search(r"Acknowledged guesses lost or changed +[1-9]", output), output
