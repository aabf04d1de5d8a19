"""`check`: what `serve` and a paid session would refuse, without starting either."""

import os

from study_design.building import BuiltStudy
from study_design.errors import StudyError
from study_design.launch.readiness import study_problems
from study_design.launch.server_settings import server_problems
from study_tools.options import STUDY, StudyFile
from study_tools.terminal import say


def check(*, study: StudyFile = STUDY) -> None:
    try:
        frozen = BuiltStudy.load(study).freeze()
        heading, problems = f"Study (design {frozen.design.design_id})", study_problems(frozen)
    except StudyError as error:
        heading, problems = "Study", [str(error).replace("\n", "\n    ")]
    parts = {heading: problems, "Server settings in this environment": server_problems(os.environ)}
    for name, found in parts.items():
        say("\n  - ".join([f"{name}: {'not ready' if found else 'ready'}", *found]))
    if any(parts.values()):
        raise StudyError("Not fit to launch.")
    say("Fit to launch.")
