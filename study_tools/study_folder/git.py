"""Asking git what it would commit."""

import os
import subprocess
import tempfile
from pathlib import Path

from study_design.errors import StudyError
from study_design.release.layout import PROJECT


def deployed_folder(study_file: Path) -> Path:
    folder = study_file.parent.resolve()
    return PROJECT.resolve() if folder.is_relative_to(PROJECT.resolve()) else folder


def taken_by_git(root: Path, study_file: Path) -> set[Path]:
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
