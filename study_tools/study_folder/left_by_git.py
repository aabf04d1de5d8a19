"""Files that a study needs, and that `git add .` and a push would not bring to the server."""

import os
from pathlib import Path

from study_design.declaration.reading import load_study, validated
from study_design.people import Stage
from study_design.release.layout import HOSTING, PROJECT, names_under
from study_design.release.record import RECORD, running_release
from study_design.tables.toml_files import read_toml
from study_design.test_takers.reduced_copy import copy_path
from study_tools.study_folder.git import deployed_folder, taken_by_git
from study_tools.study_folder.running import needed_to_run

RENAME = "Move or rename it, so that no rule in .gitignore covers it."
KEEP_COPY = "The server reads the population from it, so no rule in .gitignore may cover it."
UNIGNORE = (
    "If the server needs it, change the rule in .gitignore that covers it. If it is an export, "
    "keep it out of git, and move it to the data folder."
)


def left_by_git(study_file: Path, stage: Stage = Stage.GUESS) -> list[str]:
    """One problem for each such file."""
    folder, root = study_file.parent.resolve(), deployed_folder(study_file)
    own_name = folder.relative_to(root) / study_file.name
    needed = {}
    if root == PROJECT.resolve():  # the release's code, and all in the folders that oTree reads
        tops = [*running_release().program, *HOSTING, RECORD, *needed_to_run()]
        needed = {Path(name): UNIGNORE for top in tops for name in names_under(top)}
    needed[own_name] = RENAME
    study = load_study(study_file)
    # As typed: a path that leads to the right file here may not on the server.
    typed = validated(read_toml(study_file), str(study_file)).named_files
    for key, path in study.named_files.items():
        if path:
            needed[own_name.parent / (typed[key] or Path(path.name)).expanduser()] = RENAME
    if stage == Stage.GUESS and (origin := study.population.origin):
        needed[own_name.with_name(copy_path(origin).name)] = KEEP_COPY
    taken = taken_by_git(root, own_name)
    problems = (_why_left(name, root, taken, advice) for name, advice in needed.items())
    return [problem for problem in dict.fromkeys(problems) if problem]


def _why_left(route: Path, root: Path, taken: set[Path], advice: str) -> str:
    """Follow a path from the root as the server would. Empty if the server would find the file."""
    name = Path(os.path.normpath(route))
    if name.is_absolute() or name.parts[0] == "..":
        return (
            f"{name} is a path on this computer only. Keep the file within {root}, and name it "
            "by a relative path that stays inside."
        )
    for step in [*reversed(name.parents[:-1]), name]:
        is_link = (root / step).is_symlink()
        if (is_link or step == name) and step not in taken:
            return f"git would leave {step.as_posix()} behind. {advice}"
        if is_link:
            onward = step.parent / (root / step).readlink() / name.relative_to(step)
            return _why_left(onward, root, taken, advice)
        if (root / step / ".git").exists():
            return f"{name.as_posix()} is in another git repository, {step}. Move it out of that."
    return ""
