"""Files that a study needs, and that `git add .` and a push would not bring to the server."""

import os
import subprocess
import tempfile
from pathlib import Path

from study_design.declaration.study_file import load_study, validated
from study_design.errors import StudyError
from study_design.release.layout import HOSTING, PROGRAM, PROJECT, names_under
from study_design.release.record import RECORD
from study_design.tables.text_files import read_toml
from study_tools.study_folder.running import needed_to_run


def left_by_git(study_file: Path) -> list[str]:
    """One problem for each such file."""
    in_project = PROJECT.resolve() in study_file.resolve().parents
    root = PROJECT.resolve() if in_project else study_file.resolve().parent
    problems = _absolute_paths(study_file)
    names = []
    for path in _needed(study_file, in_project):
        # A link travels, but is of no use without the file that it points to.
        for place in dict.fromkeys([path.parent.resolve() / path.name, path.resolve()]):
            if root in place.parents:
                names.append(place.relative_to(root).as_posix())
            else:
                problems.append(f"{place} is outside {root}. Move it into that folder.")
    taken = _taken_by_git(root)
    problems += [
        f"git would leave {name} behind. Move or rename it, so that no rule in .gitignore covers "
        f'it, or run `git add --force "{name}"`.'
        for name in dict.fromkeys(names)
        if name not in taken
    ]
    return problems


def _needed(study_file: Path, in_project: bool) -> list[Path]:
    study = load_study(study_file)
    paths = [study_file.absolute(), study.wording, study.population.file]
    if in_project:
        tops = [*PROGRAM, *HOSTING, RECORD, *needed_to_run()]
        paths += [PROJECT / name for top in tops for name in names_under(top)]
    return [path for path in paths if path]


def _absolute_paths(study_file: Path) -> list[str]:
    typed = validated(read_toml(study_file), str(study_file))
    return [
        f"`{key}` is a path on this computer only. Write it relative to the study file."
        for key, path in {
            "wording": typed.wording,
            "population.file": typed.population.file,
        }.items()
        if path and path.expanduser().is_absolute()
    ]


def _taken_by_git(root: Path) -> set[str]:
    """Git is asked, as only it knows all its rules. Before `git init`, an empty repository is."""
    with tempfile.TemporaryDirectory() as empty:
        repository = []
        if not (root / ".git").exists():
            _git(root, "init", "--bare", empty)
            repository = [f"--git-dir={empty}", f"--work-tree={root}"]
        listed = _git(
            root, *repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard"
        )
    return set(listed.split("\0"))


def _git(root: Path, *arguments: str) -> str:
    advice = "If you serve the study from this computer, run `assistant-study check --no-git`."
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True)
    except FileNotFoundError:
        raise StudyError(f"Deploying needs git, which is not installed. {advice}") from None
    if done.returncode:
        raise StudyError(f"git failed: {os.fsdecode(done.stderr).strip()}\n{advice}")
    return os.fsdecode(done.stdout)
