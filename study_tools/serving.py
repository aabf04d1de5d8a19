"""`demo` and `serve`. Both become `otree prodserver`, in this process, so signals reach it."""

import os
import socket
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path

from study_design.declaration.study_file import load_study
from study_design.errors import StudyError, refuse
from study_design.launch.server_settings import server_problems
from study_tools.study_folder import copying

DEFAULT_PORT = 8000
# Left in the environment, these would point a local server at the live study.
LIVE_SETTINGS = ("DATABASE_URL", "OTREE_AUTH_LEVEL", "OTREE_IN_MEMORY", "ASSISTANT_STUDY_DEMO")


def demo_folder(study: Path) -> Path:
    return study.resolve().parent / ".demo"


def demo_url(study: Path) -> str:
    noted = demo_folder(study) / "url"  # by the demo, once it is listening
    return noted.read_text() if noted.exists() else f"http://127.0.0.1:{DEFAULT_PORT}"


def demo(study: Path, port: int) -> None:
    load_study(study)
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        advice = "Is a demo already running? Choose another port with --port."
        raise StudyError(f"Cannot listen on port {port}: {error.strerror}. {advice}") from None
    folder = demo_folder(study)
    copying.prepare_to_run(folder)
    for name in LIVE_SETTINGS:
        os.environ.pop(name, None)
    os.environ["ASSISTANT_STUDY_DEMO"] = "1"
    _become_server(study, folder, f"127.0.0.1:{port}")


def serve(study: Path, host: str, port: int) -> None:
    """The study file is not read here: a mistake in it must not stop a running session."""
    refuse("The server did not start:", server_problems(os.environ))
    os.environ.pop("ASSISTANT_STUDY_DEMO", None)
    start = Path.cwd()
    if start == copying.PROJECT:
        _become_server(study, start, f"{host}:{port}")
        return
    with tempfile.TemporaryDirectory(prefix="assistant-study-") as folder:
        copying.prepare_to_run(Path(folder))
        try:
            _become_server(study, Path(folder), f"{host}:{port}")
        finally:
            os.chdir(start)


def _become_server(study: Path, folder: Path, address: str) -> None:
    os.environ["ASSISTANT_STUDY_FILE"] = str(study.resolve())
    os.chdir(folder)
    sys.argv[:] = ["otree", "prodserver", address]
    run_otree()


def run_otree() -> None:
    entry_points(group="console_scripts")["otree"].load()()
