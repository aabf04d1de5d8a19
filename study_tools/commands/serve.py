"""`serve`."""

import os
import tempfile
from pathlib import Path

from study_design.errors import refuse
from study_design.launch.server_settings import server_problems
from study_design.release.layout import PROJECT
from study_tools.options import DEFAULT_PORT, STUDY, Port, StudyFile
from study_tools.serving import become_server
from study_tools.study_folder.running import prepare_to_run


def serve(*, port: Port = DEFAULT_PORT, host: str = "0.0.0.0", study: StudyFile = STUDY) -> None:
    """The study file is not read here: a mistake in it must not stop a running session."""
    refuse("The server did not start:", server_problems(os.environ))
    os.environ.pop("ASSISTANT_STUDY_DEMO", None)
    start = Path.cwd()
    if start == PROJECT:
        become_server(study, start, f"{host}:{port}")
        return
    with tempfile.TemporaryDirectory(prefix="assistant-study-") as folder:
        prepare_to_run(Path(folder))
        try:
            become_server(study, Path(folder), f"{host}:{port}")
        finally:
            os.chdir(start)
