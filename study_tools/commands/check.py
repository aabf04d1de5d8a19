"""`check`: what a deployment, `serve` or a paid session would fail on, without starting any."""

import os
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from study_design.building import BuiltStudy
from study_design.errors import StudyError
from study_design.launch.apps import mixed_sessions
from study_design.launch.readiness import study_problems
from study_design.launch.server_settings import server_problems
from study_design.release.code_version import code_version
from study_design.wording.wording_file import bundled_wording, lacking, own_wording
from study_tools.options import STUDY, StudyFile
from study_tools.study_folder.left_by_git import left_by_git
from study_tools.study_folder.running import otree_settings
from study_tools.terminal import say


def check(
    *, no_git: Annotated[bool, Parameter(name="--no-git")] = False, study: StudyFile = STUDY
) -> None:
    """
    Parameters
    ----------
    no_git
        The study is served from this computer, so do not ask what git would leave behind.
    """
    say(f"Code: assistant-study {code_version()}")
    try:
        built = BuiltStudy.load(study)
        problems = study_problems(built.freeze())
    except StudyError as error:
        verdicts = [_verdict("Study", [str(error)])]
    else:
        verdicts = [_verdict(f"Study (design {built.design.design_id})", problems)]
        _list_bundled_texts(built.study.wording)
        deployed = "DYNO" in os.environ  # on Heroku, whatever git left behind is simply missing
        if not (no_git or deployed):
            verdicts.append(_verdict("Files to deploy with git", _deployment_problems(study)))
    settings = server_problems(os.environ) + mixed_sessions(otree_settings()["SESSION_CONFIGS"])
    verdicts.append(_verdict("Server settings in this environment", settings))
    if not all(verdicts):
        raise StudyError("Not fit to launch.")
    say("Fit to launch.")


def _verdict(part: str, problems: list[str]) -> bool:
    """Prints it, and returns whether the part is ready."""
    say(f"{part}: {'not ready' if problems else 'ready'}")
    for problem in problems:
        say("  - " + problem.replace("\n", "\n    "))
    return not problems


def _list_bundled_texts(wording: Path | None) -> None:
    if keys := lacking(own_wording(wording)):
        say(f"Wording: {wording} lacks these keys, so participants read the bundled English text")
        bundled = bundled_wording()
        for key in keys:
            say(f"  - `{key}`: {' '.join(bundled[key].split())}")


def _deployment_problems(study: Path) -> list[str]:
    try:
        return left_by_git(study)
    except StudyError as error:
        return [str(error)]
