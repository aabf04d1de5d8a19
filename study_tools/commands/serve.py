"""`serve`."""

import os
import tempfile
from contextlib import chdir
from pathlib import Path

from study_design.errors import refuse
from study_design.launch.server_settings import on_a_lab_laptop, server_problems
from study_design.release.layout import PROJECT
from study_tools.options import DEFAULT_PORT, STUDY, Port, StudyFile
from study_tools.output import write_whole
from study_tools.serving import become_server, require_free_port
from study_tools.study_folder.running import prepare_to_run
from study_tools.terminal import say


def serve(*, port: Port = DEFAULT_PORT, host: str = "0.0.0.0", study: StudyFile = STUDY) -> None:
    """The study file is not checked here: a mistake in it must not stop a running session."""
    on_laptop = on_a_lab_laptop(os.environ, study)
    refuse("The server did not start:", server_problems(os.environ, needs_postgres=not on_laptop))
    os.environ.pop("ASSISTANT_STUDY_DEMO", None)
    address, start = f"{host}:{port}", Path.cwd()
    if on_laptop:
        require_free_port(host, port)
        become_server(study, _lab_folder(study), address)
    elif start == PROJECT:
        become_server(study, start, address)
    else:
        # `chdir` leaves the folder again before it is deleted.
        with tempfile.TemporaryDirectory(prefix="assistant-study-") as folder, chdir(start):
            prepare_to_run(Path(folder))
            become_server(study, Path(folder), address)


def _lab_folder(study: Path) -> Path:
    """Not the study folder itself, where `otree devserver` would write over the database."""
    folder = study.resolve().parent / "lab-server"
    prepare_to_run(folder)
    write_whole(folder / ".gitignore", "*\n")
    say(f"The data are kept in {folder}. Back that folder up, and never delete it.")
    return folder
