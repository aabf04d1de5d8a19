"""Asking git what it would commit, and adding ignore rules for the researcher's own files."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from study_design.errors import StudyError
from study_design.release.layout import PROJECT
from study_tools.output import write_whole
from study_tools.study_folder.running import room_files
from study_tools.terminal import say


def deployed_folder(study_file: Path) -> Path:
    folder = study_file.parent.resolve()
    return PROJECT.resolve() if folder.is_relative_to(PROJECT.resolve()) else folder


def taken_by_git(root: Path, study_file: Path) -> set[Path]:
    """The files that `git add .` would take. Git is asked, since only it knows all its rules."""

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


def rule_for(name: Path) -> str:
    return "/" + re.sub(r"([\[\]*?\\])", r"\\\1", name.as_posix())


def keep_out_of_git(file: Path, study_file: Path) -> None:
    """Ignore a file in a subfolder. The released .gitignore covers tables only in the top one."""
    rules, root = file.resolve().with_name(".gitignore"), deployed_folder(study_file)
    with suppress(OSError):  # in a folder that is only read. `check` still asks git.
        if root in rules.parent.parents and _add(rules, rule_for(Path(file.resolve().name))):
            say(f"Listed {file.name} in {rules.relative_to(root).as_posix()}, to keep it from git.")


def admit_room_files(study_file: Path) -> None:
    """Let git take rooms' files in the top folder, where .gitignore would cover them as tables."""
    root = deployed_folder(study_file)
    for name in room_files() if root == PROJECT.resolve() else []:
        if Path(name).parent == Path() and _add(root / ".gitignore", f"!{rule_for(Path(name))}"):
            say(f"Let git take {name}, which a room in settings.py needs. See .gitignore.")


def _add(rules: Path, rule: str) -> bool:
    """Add a rule to a .gitignore, and return whether it was new."""
    earlier = rules.read_bytes().splitlines() if rules.exists() else []
    if rule.encode() in earlier:
        return False
    write_whole(rules, b"\n".join([*earlier, rule.encode(), b""]))
    return True
