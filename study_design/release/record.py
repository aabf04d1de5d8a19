"""release.json: which release a study folder's files came from, and what each then held."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from study_design import VERSION
from study_design.errors import StudyError, listing
from study_design.release.layout import PROGRAM, PROJECT, RELEASED, names_under, source_of

FOLDER_FORMAT = 2  # format 1 had no record
RECORD = "release.json"
# An upgrade writes the new record here first, and renames it last.
NEXT_RECORD = "release.next.json"


class Release(NamedTuple):
    version: str
    digests: dict[str, str]

    @property
    def program(self) -> dict[str, str]:
        return {name: self.digests[name] for name in self.digests if name.split("/")[0] in PROGRAM}

    @property
    def name(self) -> str:
        """Two builds can share a version, so their code is part of the name."""
        listed = json.dumps(self.program, sort_keys=True)
        return f"{self.version}+{hashlib.sha256(listed.encode()).hexdigest()[:12]}"

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(int(number) for number in re.findall(r"\d+", self.version)[:3])

    def as_json(self) -> str:
        record = {"format_version": FOLDER_FORMAT, "version": self.version, "files": self.digests}
        return json.dumps(record, indent=1, sort_keys=True) + "\n"


def digest(path: Path) -> str:
    """Empty for an absent file. Git changes line ends between systems, and that is no edit."""
    if not path.is_file():
        return ""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def read_record(path: Path) -> Release | None:
    """A damaged record counts as none: it must not stop a server, and `upgrade` replaces it."""
    try:
        record = json.loads(path.read_bytes())
        return Release(str(record["version"]), dict(record["files"]))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None


def running_release() -> Release:
    """The running copy as it was released. A source checkout has no record, so it is hashed."""
    if recorded := read_record(PROJECT / RECORD):
        return recorded
    names = [name for top in RELEASED for name in names_under(top)]
    return Release(VERSION, {name: digest(source_of(name)) for name in names})


def refuse_half_upgraded(folder: Path) -> None:
    if (folder / NEXT_RECORD).exists():
        raise StudyError(
            f"An upgrade of {folder} was interrupted, so its code is part old and part new. "
            "Run `assistant-study upgrade` there again."
        )


@cache
def code_version() -> str:
    """The running code's name, such as 0.2.0+3fa9c1d2e4b5, followed by any edited files."""
    released = read_record(PROJECT / RECORD)
    if released is None:
        return f"{running_release().name} (from source, with no {RECORD})"
    found = Release(VERSION, {name: digest(source_of(name)) for name in released.program})
    edited = [name for name in found.digests if found.digests[name] != released.digests[name]]
    return f"{found.name} (edited: {listing(edited, 3)})" if edited else found.name
