"""`demo` and `serve` both become `otree prodserver`, in this process, so signals reach it."""

import os
import socket
import sys
from importlib.metadata import entry_points
from pathlib import Path

from study_design.errors import StudyError
from study_tools.options import DEFAULT_PORT
from study_tools.terminal import progress


def demo_folder(study: Path) -> Path:
    return study.resolve().parent / ".demo"


def demo_url(study: Path) -> str:
    noted = demo_folder(study) / "url"  # by the demo, once it is listening
    return noted.read_text() if noted.exists() else f"http://127.0.0.1:{DEFAULT_PORT}"


def require_free_port(host: str, port: int) -> None:
    """Call this before filling a working directory, which a running server may be using."""
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        advice = "Is the study already running? Choose another port with --port."
        raise StudyError(f"Cannot listen on port {port}: {error.strerror}. {advice}") from None


def become_server(study: Path, folder: Path, address: str) -> None:
    os.environ["ASSISTANT_STUDY_FILE"] = str(study.resolve())
    os.chdir(folder)
    progress.stop()
    sys.argv[:] = ["otree", "prodserver", address]
    entry_points(group="console_scripts")["otree"].load()()
