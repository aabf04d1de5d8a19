"""On a terminal, a command shows that it is alive, and leaves only its output behind."""

import os
import pty
import re
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.fieldwork import fieldwork
from tests.prolific_stand_in import StandIn
from tests.studies import ASSISTANT_STUDY, command_environment

pytestmark = pytest.mark.slow

HIDE_CURSOR, SHOW_CURSOR, ERASE_LINE = "\x1b[?25l", "\x1b[?25h", "\x1b[2K"


class Terminal:
    def __init__(self, screen):
        self.screen, self.shown = screen, b""

    def read(self, until=None):
        """All that it has been sent, up to a text or to the command's end."""
        with suppress(OSError):
            while not (until and until.encode() in self.shown):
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


def test_power_counts_its_studies_and_the_line_goes_at_the_end(tmp_path):
    (tmp_path / "study.toml").touch()
    with on_a_terminal(tmp_path, "power", "--participants", "30", "--studies", "20") as terminal:
        shown = terminal.read()
    assert re.search(r"Simulating studies.*100%", shown)
    assert "Wrote power.csv" in shown
    assert shown.rpartition(SHOW_CURSOR)[2].endswith(ERASE_LINE)


def test_a_refusal_comes_after_the_line_has_gone(tmp_path):
    with on_a_terminal(tmp_path, "power") as terminal:
        assert "no study file" in terminal.read().rpartition(ERASE_LINE)[2]


def test_a_server_shows_none_once_it_serves(tmp_path):
    (tmp_path / "study.toml").touch()
    with on_a_terminal(tmp_path, "demo", "--port", "0") as terminal:
        after = terminal.read("Press Ctrl+C").rpartition(SHOW_CURSOR)[2]
    assert "Take the study" in after
    assert "Working" not in after


def test_a_question_is_not_drawn_over(tmp_path):
    with StandIn() as prolific, fieldwork(tmp_path) as field:
        field.settings |= prolific.settings
        field.open(1241)
        field.run("prolific", "draft", "--url", field.url)
        publish = ("prolific", "publish", "--url", field.url)
        with on_a_terminal(tmp_path, *publish, **field.settings) as terminal:
            asked = terminal.read("Type yes to go on: ")
            assert asked.rfind(SHOW_CURSOR) > asked.rfind(HIDE_CURSOR) >= 0
            os.write(terminal.screen, b"yes\n")
            assert "Published study" in terminal.read()
