"""On a terminal, a command shows that it is alive, and leaves only its output behind."""

import os
import pty
import re
import select
import subprocess
from contextlib import contextmanager, suppress

import pytest

from study_design import VERSION
from tests.fieldwork import fieldwork
from tests.prolific_stand_in import StandIn
from tests.studies import ASSISTANT_STUDY, command_environment

pytestmark = pytest.mark.slow

HIDE_CURSOR, LINE_GOES = "\x1b[?25l", "\x1b[1A\x1b[2K"


class Terminal:
    def __init__(self, screen):
        self.screen, self.shown = screen, b""

    def read(self, until=None):
        """All that it has been sent, up to a text or to the command's end."""
        with suppress(OSError):
            while not (until and until.encode() in self.shown):
                assert select.select([self.screen], [], [], 60)[0], self.shown
                self.shown += (part := os.read(self.screen, 4096))
                if not part:
                    break
        return self.shown.decode(errors="replace")


@contextmanager
def on_a_terminal(folder, *arguments, **settings):
    screen, tty = pty.openpty()
    environment = command_environment(TERM="xterm", **settings)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), tty)
    process = subprocess.Popen(
        [*ASSISTANT_STUDY, *arguments], cwd=folder, env=environment, **streams
    )
    os.close(tty)
    try:
        yield Terminal(screen)
    finally:
        process.kill()
        process.wait()
        os.close(screen)


def after_the_line(shown):
    assert HIDE_CURSOR not in shown, "which a killed command would leave hidden"
    _, gone, rest = shown.rpartition(LINE_GOES)
    assert gone
    assert "━" not in rest
    return rest


def test_power_counts_its_studies_and_the_line_goes_at_the_end(tmp_path):
    (tmp_path / "study.toml").touch()
    with on_a_terminal(tmp_path, "power", "--participants", "30", "--studies", "20") as terminal:
        shown = terminal.read()
    assert re.search(r"Simulating studies.*100%", shown)
    assert "Wrote power.csv" in shown
    assert after_the_line(shown) == ""


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("payments absent.csv", "There is no file"),
        ("--help", "Usage"),
        ("prolific", "Usage"),
        ("--version", VERSION),
        ("settle --ulr x", "Error"),
    ],
)
def test_a_refusal_or_the_help_comes_after_the_line_has_gone(tmp_path, line, said):
    with on_a_terminal(tmp_path, *line.split()) as terminal:
        assert said in after_the_line(terminal.read())


def test_a_server_shows_none_once_it_serves(tmp_path):
    (tmp_path / "study.toml").touch()
    with on_a_terminal(tmp_path, "demo", "--port", "0") as terminal:
        assert "Take the study" in after_the_line(terminal.read("Press Ctrl+C"))


def test_a_question_is_not_drawn_over_and_the_clock_runs_while_prolific_lags(tmp_path):
    with StandIn(lag=3600) as prolific, fieldwork(tmp_path) as field:
        field.settings |= prolific.settings
        field.open(1241)
        field.run("prolific", "draft", "--url", field.url)
        field.run("prolific", "publish", "--url", field.url, "--yes")
        prolific.submit(field.finish(prolific.reserve(*prolific.studies)).link, "FINISH77")
        pay = ("prolific", "pay", "--url", field.url)
        with on_a_terminal(tmp_path, *pay, **field.settings) as terminal:
            assert "Spend" in after_the_line(terminal.read("Type yes to go on: "))
            os.write(terminal.screen, b"yes\n")
            clocks = set()
            for _ in range(100):
                terminal.shown = b""
                waiting = terminal.read("Waiting for Prolific \x1b")
                clocks |= set(re.findall(r"Waiting for Prolific [^\r]*(\d:\d\d:\d\d)", waiting))
                if len(clocks) > 1:
                    break
            assert len(clocks) > 1
