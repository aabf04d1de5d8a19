"""Running the commands as a researcher does, each in a whole process that is measured."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple, Self

from study_design.release.layout import CODE
from study_tools.rehearsal.server import Server
from tests.studies import command_environment

STOPWATCH = Path(__file__).with_name("stopwatch.py")


class Cost(NamedTuple):
    cpu: float
    elapsed: float
    megabytes: float

    @classmethod
    def median(cls, turns: Iterable[Self]) -> Self:
        return cls(*map(median, zip(*turns, strict=True)))


class Researcher:
    """Has this checkout installed, and a study folder that it made, with its bytecode cached."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.result = folder, folder.with_suffix(".cost")
        self.settings = {
            "PYTHONPATH": str(CODE),
            "PYTHONSAFEPATH": "1",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        self.costs: dict[str, Cost] = {}
        folder.mkdir()
        self.run("init", "init", ".")
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)

    def run(self, name: str, *arguments: object) -> None:
        done = subprocess.run(
            self._measured(*arguments),
            cwd=self.folder,
            env=command_environment(**self.settings),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        self._note(name)

    def server(self, database_url: str) -> Server:
        command = [sys.executable, "-m", "study_tools", "serve", "--host", "127.0.0.1"]
        settings = self.settings | {"DATABASE_URL": database_url}
        return Server(self.folder, self.folder / "study.toml", settings, command)

    def start_and_stop(self, name: str, server: Server, *arguments: str) -> None:
        server.command = self._measured(*arguments)
        server.start()
        server.terminate()
        self._note(name)

    def _measured(self, *arguments: object) -> list[str]:
        program = [sys.executable, "-m", "study_tools", *arguments]
        return list(map(str, [sys.executable, "-S", STOPWATCH, self.result, *program]))

    def _note(self, name: str) -> None:
        self.costs[name] = Cost(*map(float, self.result.read_text().split()))
