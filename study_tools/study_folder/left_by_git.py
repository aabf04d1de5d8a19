"""Files that a study needs, and that `git add .` and a push would not bring to the server."""

import os
import subprocess
import tempfile
from pathlib import Path

from study_design.declaration.reading import load_study, validated
from study_design.errors import StudyError
from study_design.release.layout import HOSTING, PROJECT, names_under
from study_design.release.record import RECORD, running_release
from study_design.tables.text_files import read_toml
from study_tools.study_folder.running import needed_to_run

RENAME = "Move or rename it, so that no rule in .gitignore covers it."
UNIGNORE = (
    "If the server needs it, change the rule in .gitignore that covers it. If it is an export, "
    "keep it out of git, and move it to the data folder."
)


def left_by_git(study_file: Path) -> list[str]:
    """One problem for each such file."""
    folder = study_file.parent.resolve()
    in_project = folder.is_relative_to(PROJECT.resolve())
    root = PROJECT.resolve() if in_project else folder
    own_name = folder.relative_to(root) / study_file.name
    needed = dict.fromkeys(_project_files() if in_project else [], UNIGNORE)
    needed[own_name] = RENAME
    for typed in _named_in(study_file):
        needed[own_name.parent / typed.expanduser()] = RENAME
    taken = _taken_by_git(root, own_name)
    problems = (_why_left(name, root, taken, advice) for name, advice in needed.items())
    return [problem for problem in dict.fromkeys(problems) if problem]


def _project_files() -> list[Path]:
    """The release's code, and all that lies in the folders that oTree reads."""
    tops = [*running_release().program, *HOSTING, RECORD, *needed_to_run()]
    return [Path(name) for top in tops for name in names_under(top)]


def _named_in(study_file: Path) -> list[Path]:
    """As typed: a path that leads to the right file here may not on the server."""
    typed = validated(read_toml(study_file), str(study_file))
    paths = [typed.population.file] if typed.population.file else []
    if wording := load_study(study_file).wording:
        paths.append(typed.wording or Path(wording.name))
    return paths


def _why_left(route: Path, root: Path, taken: set[Path], advice: str) -> str:
    """Follows a path from the root as the server would. Empty if it arrives."""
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


def _taken_by_git(root: Path, study_file: Path) -> set[Path]:
    """Git is asked, as only it knows all its rules."""

    def listed(*repository: str) -> set[Path]:
        names = _git(root, *repository, "ls-files", "-z", "-co", "--exclude-standard")
        return {Path(name) for name in names.split("\0")}

    if (root / ".git").exists():
        return listed()
    # A repository further up counts unless it ignores the study, as one for a home folder does.
    enclosed = any((parent / ".git").exists() for parent in root.parents)
    if enclosed and study_file in (taken := listed()):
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
