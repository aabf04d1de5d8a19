"""Files that a study needs, and that `git add .` and a push would not bring to the server."""

import os
import subprocess
import tempfile
from pathlib import Path

from study_design.declaration.study_file import load_study, validated
from study_design.errors import StudyError
from study_design.release.layout import HOSTING, PROJECT, names_under
from study_design.release.record import RECORD, running_release
from study_design.tables.text_files import read_toml
from study_tools.study_folder.running import needed_to_run

RENAME = "Move or rename it, so that no rule in .gitignore covers it."
RENAME_OR_REMOVE = (
    "If the server needs it, see that no rule in .gitignore covers it. If it is an export, keep it "
    "out of git: move it to the data folder."
)


def left_by_git(study_file: Path) -> list[str]:
    """One problem for each such file."""
    in_project = PROJECT.resolve() in study_file.resolve().parents
    root = PROJECT.resolve() if in_project else study_file.resolve().parent
    study, problems = load_study(study_file), _absolute_paths(study_file)
    needed = dict.fromkeys(_project_files() if in_project else [], RENAME_OR_REMOVE)
    for path in (study_file.absolute(), study.wording, study.population.file):
        if path:
            needed[path] = RENAME
    taken = _taken_by_git(root, study_file)
    for path, advice in needed.items():
        # A link travels, but is of no use without the file that it points to.
        for place in dict.fromkeys([path.parent.resolve() / path.name, path.resolve()]):
            if root not in place.parents:
                problems.append(f"{place} is outside {root}. Move it into that folder.")
            elif place not in taken:
                name = place.relative_to(root).as_posix()
                problems.append(f"git would leave {name} behind. {advice}")
    return problems


def _project_files() -> list[Path]:
    """The release's code, and all that lies in the folders that oTree reads."""
    tops = [*running_release().program, *HOSTING, RECORD, *needed_to_run()]
    return [PROJECT / name for top in tops for name in names_under(top)]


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


def _taken_by_git(root: Path, study_file: Path) -> set[Path]:
    """Git is asked, as only it knows all its rules."""

    def listed(*repository: str) -> set[Path]:
        names = _git(root, *repository, "ls-files", "-z", "-co", "--exclude-standard")
        return {root / name for name in names.split("\0")}

    if (root / ".git").exists():
        return listed()
    # A repository further up counts unless it ignores the study, as one for a home folder does.
    enclosed = any((parent / ".git").exists() for parent in root.parents)
    if enclosed and study_file.resolve() in (taken := listed()):
        return taken
    with tempfile.TemporaryDirectory() as empty:  # as after `git init`
        _git(root, "init", "--bare", empty)
        return listed(f"--git-dir={empty}", f"--work-tree={root}")


def _git(root: Path, *arguments: str) -> str:
    advice = "If you serve the study from this computer, run `assistant-study check --no-git`."
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True)
    except FileNotFoundError:
        raise StudyError(f"Deploying needs git, which is not installed. {advice}") from None
    if done.returncode:
        raise StudyError(f"git failed: {os.fsdecode(done.stderr).strip()}\n{advice}")
    return os.fsdecode(done.stdout)
