"""Replacing a study folder's code. Only files that a release put there are read or written."""

import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from study_design.release.layout import source_of
from study_design.release.record import NEXT_RECORD, RECORD, Release, digest
from study_tools.output import write_whole
from study_tools.study_folder.releases import possibly_in


class Changes(NamedTuple):
    to_write: list[str]
    to_remove: list[str]
    edits_in_the_way: list[str]  # among the two above
    edits_that_stay: list[str]


def plan_changes(folder: Path, old: Release, new: Release) -> Changes:
    """A file is the researcher's edit if it is as no release that was ever here had it."""
    known = [old, *possibly_in(folder)]
    changes = Changes([], [], [], [])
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


def set_aside(folder: Path, names: list[str]) -> Path:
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


def apply_changes(folder: Path, changes: Changes, new: Release) -> None:
    """Each file changes whole, and the record last, so a second run finishes an interrupted one."""
    write_whole(folder / NEXT_RECORD, new.as_json())
    for name in changes.to_write:
        write_whole(folder / name, source_of(name).read_bytes())
    for name in changes.to_remove:
        (folder / name).unlink()
    for name in changes.to_remove:
        for parent in Path(name).parents[:-1]:
            _remove_if_spent(folder / parent)
    (folder / NEXT_RECORD).replace(folder / RECORD)


def _remove_if_spent(directory: Path) -> None:
    if directory.is_dir() and {path.name for path in directory.iterdir()} <= {"__pycache__"}:
        shutil.rmtree(directory)
