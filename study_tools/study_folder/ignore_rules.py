"""The rules that a released .gitignore cannot hold, as they depend on the researcher's names."""

import re
from contextlib import suppress
from pathlib import Path

from study_design.release.layout import PROJECT
from study_tools.output import write_whole
from study_tools.study_folder.git import deployed_folder
from study_tools.study_folder.running import room_files
from study_tools.terminal import say


def rule_for(name: Path) -> str:
    return "/" + re.sub(r"([\[\]*?\\])", r"\\\1", name.as_posix())


def keep_out_of_git(file: Path, study_file: Path) -> None:
    """The released rules cover the top folder. Below it, a table may be another app's."""
    rules, root = file.resolve().with_name(".gitignore"), deployed_folder(study_file)
    with suppress(OSError):  # in a folder that is only read. `check` still asks git.
        if root in rules.parent.parents and _add(rules, rule_for(Path(file.resolve().name))):
            say(f"Listed {file.name} in {rules.relative_to(root).as_posix()}, to keep it from git.")


def admit_room_files(study_file: Path) -> None:
    """In the top folder, a room's list of labels would be taken for a test-taker file."""
    root = deployed_folder(study_file)
    for name in room_files() if root == PROJECT.resolve() else []:
        if Path(name).parent == Path() and _add(root / ".gitignore", f"!{rule_for(Path(name))}"):
            say(f"Let git take {name}, which a room in settings.py needs. See .gitignore.")


def _add(rules: Path, rule: str) -> bool:
    """Whether it was new."""
    earlier = rules.read_bytes().splitlines() if rules.exists() else []
    if rule.encode() in earlier:
        return False
    write_whole(rules, b"\n".join([*earlier, rule.encode(), b""]))
    return True
