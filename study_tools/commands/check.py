"""`check`: what `serve` and a paid session would refuse, without starting either."""

import os
from pathlib import Path

from study_design.declaration.study_file import load_study
from study_design.errors import StudyError
from study_design.launch.readiness import study_problems
from study_design.launch.server_settings import server_problems
from study_tools.study_folder import copying
from study_tools.terminal import say


def check(study_path: Path) -> None:
    try:
        frozen = copying.frozen_study_for(load_study(study_path))
        heading, problems = f"Study (design {frozen.design.design_id})", study_problems(frozen)
    except StudyError as error:
        heading, problems = "Study", [str(error).replace("\n", "\n    ")]
    parts = {heading: problems, "Server settings in this environment": server_problems(os.environ)}
    for name, found in parts.items():
        say("\n  - ".join([f"{name}: {'not ready' if found else 'ready'}", *found]))
    if any(parts.values()):
        raise StudyError("Not fit to launch.")
    say("Fit to launch.")
