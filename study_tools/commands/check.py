"""`check`: what a deployment, `serve` or a paid session would fail on, without starting any."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from study_design.declaration.reading import load_study
from study_design.errors import StudyError
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.launch.apps import mixed_sessions, other_apps
from study_design.launch.building import BuiltStudy, build_stage
from study_design.launch.panel_doubts import notices
from study_design.launch.readiness import study_problems
from study_design.launch.server_settings import on_a_lab_laptop, server_problems
from study_design.people import Stage
from study_design.release.layout import HOSTING, source_of
from study_design.release.record import code_version, running_release
from study_design.wording.wording_file import (
    bundled_in_use,
    bundled_wording,
    own_wording,
    without_bundled_english,
)
from study_tools.options import STUDY, Collect, StudyFile, stage_of
from study_tools.study_folder.git import admit_room_files
from study_tools.study_folder.left_by_git import left_by_git
from study_tools.study_folder.private_columns import exposed_columns, ignore_takers_file, renew_copy
from study_tools.study_folder.running import otree_settings
from study_tools.terminal import say


def check(
    *,
    no_git: Annotated[bool, Parameter(name="--no-git")] = False,
    collect: Collect = False,
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    no_git
        The study is served from this computer, so do not ask what git would leave behind.
    """
    on_laptop = False
    with suppress(StudyError):  # which is told of below
        on_laptop = on_a_lab_laptop(os.environ, study)
    deploying = not (no_git or on_laptop or "DYNO" in os.environ)  # on Heroku, git is done
    verdicts = [_verdict(f"Code (assistant-study {code_version()})", _code_problems(deploying))]
    verdicts += _study_verdicts(study, stage_of(collect), deploying=deploying)
    problems = server_problems(os.environ, needs_postgres=not on_laptop)
    verdicts.append(_verdict("Server settings in this environment", problems))
    if not os.environ.get("OTREE_REST_KEY"):
        say("OTREE_REST_KEY is not set. To export and pay, set it here and on the server.")
    if not all(verdicts):
        raise StudyError("Not fit to launch.")
    say("Fit to launch.")


def _study_verdicts(study_file: Path, stage: Stage, *, deploying: bool) -> list[bool]:
    try:
        study = load_study(study_file)
        if deploying:
            ignore_takers_file(study)
        frozen, built = build_stage(study, stage)
    except StudyError as error:
        return [_verdict(stage.spec.title, [str(error)])]
    part = f"{stage.spec.title} ({stage.spec.id_name.lower()} {frozen.id})"
    verdicts = [_verdict(part, study_problems(frozen))]
    for notice in notices(built) if built else []:
        say(notice)
    _list_bundled_texts(study.wording, frozen)
    if deploying:
        problems = _deployment_problems(study_file, stage, built)
        verdicts.append(_verdict("Files to deploy with git", problems))
    return verdicts


def _verdict(part: str, problems: list[str]) -> bool:
    """Prints it, and returns whether the part is ready."""
    say(f"{part}: {'not ready' if problems else 'ready'}")
    for problem in problems:
        say("  - " + problem.replace("\n", "\n    "))
    return not problems


def _code_problems(deploying: bool) -> list[str]:
    needed = [*running_release().program, *(HOSTING if deploying else [])]
    problems = [
        f"{name} is missing. `assistant-study upgrade` puts it back."
        for name in needed
        if not source_of(name).is_file()
    ]
    try:
        configs = otree_settings()["SESSION_CONFIGS"]
    except StudyError as error:
        return [*problems, str(error)]
    problems += [
        f"settings.py names the app {app!r}, but there is no such folder."
        for app in other_apps(configs)
        if not source_of(app).is_dir()
    ]
    return problems + mixed_sessions(configs)


def _list_bundled_texts(wording: Path | None, frozen: FrozenStage) -> None:
    own, bundled, lacks = own_wording(wording), bundled_wording(), "lacks"
    if frozen.language.partition("_")[0] not in ("", "en"):
        own, lacks = without_bundled_english(own), "lacks or has not translated"
    unused = frozen.recruiter.unused_sections
    if keys := bundled_in_use(own, frozen.applicable, frozen.situations, unused):
        say(
            f"Wording: {wording or 'the study'} {lacks} these keys, so participants may read the "
            "bundled English text"
        )
        for key in keys:
            say(f"  - `{key}`: {' '.join(bundled[key].split())}")


def _deployment_problems(study: Path, stage: Stage, built: BuiltStudy | None) -> list[str]:
    if built:
        renew_copy(built)
    try:
        admit_room_files(study)
        return left_by_git(study, stage) + (exposed_columns(built) if built else [])
    except StudyError as error:
        return [str(error)]
