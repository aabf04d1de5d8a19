"""A server process of our own, on loopback, with its own folder and secrets."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import httpx

from study_design.errors import StudyError
from study_design.people import Stage
from study_design.release.layout import CODE
from study_tools.rehearsal.postgres import free_port
from study_tools.study_folder.running import prepare_to_run

START_SECONDS = 90
PRODSERVER = (sys.executable, "-c", "import otree.main; otree.main.execute_from_command_line()")


class Server:
    def __init__(
        self,
        folder: Path,
        study: Path,
        settings: Mapping[str, str] | None = None,
        command: Sequence[str] = (),
    ) -> None:
        """`folder` must be ready to run in. No setting of a live study is inherited."""
        self.folder, self.port, self.log = folder, free_port(), folder / "server.log"
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command or (*PRODSERVER, "prodserver", f"127.0.0.1:{self.port}")
        self.password, self.rest_key = secrets.token_hex(), secrets.token_hex()
        live = ("OTREE_", "DATABASE_URL", "ASSISTANT_STUDY_", "SENTRY_", "PROLIFIC_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(live)},
            "PYTHONPATH": str(CODE),
            "PORT": str(self.port),
            "ASSISTANT_STUDY_FILE": str(study.resolve()),
            "OTREE_ADMIN_PASSWORD": self.password,
            "OTREE_SECRET_KEY": secrets.token_hex(),
            "OTREE_REST_KEY": self.rest_key,
            **(settings or {}),
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    def start(self) -> None:
        self.launch()
        self.await_serving()

    def await_serving(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, httpx.HTTPError), self.client() as http:
                socket.create_connection(("127.0.0.1", self.port)).close()
                if http.get("/login").status_code != 503:
                    return
            time.sleep(0.05)
        self.kill()
        raise StudyError(f"The server did not start:\n{self.log.read_text()[-3000:]}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def terminate(self) -> None:
        self.process.terminate()
        self.process.wait(30)

    def client(self) -> httpx.Client:
        # Plain HTTP on loopback: no proxy, and no certificates to load.
        return httpx.Client(
            base_url=self.url, follow_redirects=True, timeout=30, trust_env=False, verify=False
        )


@contextmanager
def throwaway(study: Path, database_url: str = "", stage: Stage = Stage.GUESS) -> Iterator[Server]:
    """A demo with the login on, in a folder that is deleted afterwards. SQLite by default."""
    settings = {
        "ASSISTANT_STUDY_DEMO": "1",
        "ASSISTANT_STUDY_STAGE": stage,
        "OTREE_AUTH_LEVEL": "STUDY",
        "DATABASE_URL": database_url,
    }
    with tempfile.TemporaryDirectory(
        prefix="assistant-study-", ignore_cleanup_errors=True
    ) as folder:
        prepare_to_run(Path(folder))
        with Server(Path(folder), study, settings) as server:
            yield server
