"""`upgrade`. It reads and writes only files that a release put in the folder."""

import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.release.layout import CODE, source_of
from study_design.release.record import (
    NEXT_RECORD,
    RECORD,
    Release,
    digest,
    read_record,
    running_release,
)
from study_tools.options import STUDY, StudyFile
from study_tools.output import write_whole
from study_tools.study_folder.releases import first_release, holds_code, release_of
from study_tools.terminal import say


class FileChanges(NamedTuple):
    to_write: list[str]
    to_remove: list[str]
    edits_in_the_way: list[str]  # among the two above
    edits_that_stay: list[str]


def upgrade(*, keep_edits_aside: bool = False, study: StudyFile = STUDY) -> None:
    """
    Parameters
    ----------
    keep_edits_aside
        Copy edited files that the release replaces into my-edits, and go on.
    """
    folder = study.parent.resolve()
    if not holds_code(folder):
        raise StudyError(f"{folder} is not a study folder. Run this in one that `init` made.")
    if folder == CODE.resolve():
        raise StudyError(
            "This is the folder's own code, which cannot upgrade itself. Install the new release, "
            "and run its `assistant-study upgrade` here. A source checkout is upgraded with git."
        )
    old, new = release_of(folder), running_release()
    if old.order > new.order:
        raise StudyError(
            f"{folder} has release {old.version}, which is newer than the installed {new.version}. "
            "Nothing was changed. Install that release or a later one."
        )
    changes = _plan_changes(folder, old, new)
    settled = read_record(folder / RECORD) == new and not (folder / NEXT_RECORD).exists()
    if settled and not (changes.to_write or changes.to_remove):
        _name_edits_that_stay(changes)
        say(f"{folder} already has the installed release, {new.name}.")
        return
    if in_the_way := changes.edits_in_the_way:
        if not keep_edits_aside:
            raise StudyError(
                f"Nothing was changed. You edited files that release {new.version} replaces or "
                f"removes:{_lines(in_the_way)}\n"
                "To go on, run `assistant-study upgrade --keep-edits-aside`. It copies them into "
                "my-edits first, and you can then carry your changes over."
            )
        aside = _set_aside(folder, in_the_way)
        say(f"These edits no longer apply. Your files are in {aside}:{_lines(in_the_way)}")
    _apply_changes(folder, changes, new)
    _name_edits_that_stay(changes)
    say(
        f"Upgraded {folder} to {new.name}: {len(changes.to_write)} files written and "
        f"{len(changes.to_remove)} removed.\n"
        "Run `assistant-study check`. If a server is running, back up its database, then deploy or "
        "restart it. It upgrades the database as it starts, and people mid-task carry on."
    )


def _name_edits_that_stay(changes: FileChanges) -> None:
    if changes.edits_that_stay:
        say(
            f"This release leaves these alone, so your edits stay:{_lines(changes.edits_that_stay)}"
        )


def _lines(names: list[str]) -> str:
    return "".join(f"\n- {name}" for name in names)


def _plan_changes(folder: Path, old: Release, new: Release) -> FileChanges:
    """A file counts as the researcher's edit if it matches no release that may have been here."""
    # An upgrade that was interrupted, or undone by git, leaves another release's files behind.
    known = [old, first_release(), *filter(None, [read_record(folder / NEXT_RECORD)])]
    changes = FileChanges([], [], [], [])
    for name in sorted({name for release in [*known, new] for name in release.digests}):
        found, wanted = digest(folder / name), new.digests.get(name, "")
        if found == wanted:
            continue
        edited = found not in ["", *(release.digests.get(name) for release in known)]
        if edited and wanted == old.digests.get(name, ""):
            changes.edits_that_stay.append(name)
            continue
        (changes.to_write if wanted else changes.to_remove).append(name)
        if edited:
            changes.edits_in_the_way.append(name)
    return changes


def _set_aside(folder: Path, names: list[str]) -> Path:
    """Copy files into the first folder where that overwrites no earlier edit."""
    places = (folder / ("my-edits" if n == 1 else f"my-edits-{n}") for n in count(1))
    aside = next(
        place
        for place in places
        if all(digest(place / name) in ("", digest(folder / name)) for name in names)
    )
    for name in names:
        write_whole(aside / name, (folder / name).read_bytes())
    return aside


def _apply_changes(folder: Path, changes: FileChanges, new: Release) -> None:
    """Each file changes whole, and the record last, so a second run finishes an interrupted one."""
    write_whole(folder / NEXT_RECORD, new.as_json())
    for name in changes.to_write:
        write_whole(folder / name, source_of(name).read_bytes())
    for name in changes.to_remove:
        (folder / name).unlink()
    for name in changes.to_remove:
        for parent in (folder / each for each in Path(name).parents[:-1]):
            if parent.is_dir() and {path.name for path in parent.iterdir()} <= {"__pycache__"}:
                shutil.rmtree(parent)
    (folder / NEXT_RECORD).replace(folder / RECORD)
