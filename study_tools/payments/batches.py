"""The batch files. They are the record of who has been paid, so none is ever rewritten."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError, listing
from study_design.tables.text_files import read_text
from study_tools.output import write_whole
from study_tools.payments.accounts import prolific_id

# Names every batch that the user was told of. One that is deleted is then missed before its people
# are paid again, and one from an interrupted run is not overlooked.
INDEX = "batches.txt"


class BatchFormat(NamedTuple):
    name: str
    suffix: str
    size: int
    separator: str


APPROVALS = BatchFormat("approve", ".txt", 1000, ",")
BONUSES = BatchFormat("bonus", ".csv", 200, "\n")


class Batches:
    def __init__(self, folder: Path, batch_format: BatchFormat) -> None:
        self.folder, self.format = folder, batch_format
        # A batch still counts once it is renamed "bonus-001 paid.csv" or moved to a subfolder.
        files = {
            path: match
            for path in sorted(folder.rglob("*"))
            if (match := re.match(rf"{batch_format.name}-(\d+|by-hand)", path.name.lower()))
            and path.is_file()
        }
        self.last = max((int(m[1]) for m in files.values() if m[1].isdigit()), default=0)
        self.holding = {person: path.name for path in files for person in self._people(path)}
        listed = {name for name in self._index() if name.startswith(batch_format.name)}
        self.names = {match[0] for match in files.values() if match[1].isdigit()}
        self.unannounced = sorted(self.names - listed)
        if gone := listed - self.names:
            raise StudyError(
                f"{folder} no longer has {listing(sorted(gone))}, so its people could be paid "
                f"twice. Put it back. If it was never used, delete its line from {INDEX}."
            )

    def add(self, entries: Mapping[str, str]) -> dict[str, str]:
        """Write the entries of people in no earlier batch. Returns them, each with their file."""
        new = [person for person in entries if person not in self.holding]
        for start in range(0, len(new), self.format.size):
            people = new[start : start + self.format.size]
            self.last += 1
            stem = f"{self.format.name}-{self.last:03}"
            name = stem + self.format.suffix
            text = self.format.separator.join(entries[person] for person in people)
            write_whole(self.folder / name, text + "\n")
            self.names.add(stem)
            self.holding |= dict.fromkeys(people, name)
        return {person: self.holding[person] for person in new}

    def note_announced(self) -> None:
        write_whole(self.folder / INDEX, "\n".join([*sorted({*self._index(), *self.names}), ""]))

    def _index(self) -> list[str]:
        path = self.folder / INDEX
        return read_text(path).split() if path.exists() else []

    def _people(self, path: Path) -> list[str]:
        if not path.stat().st_size and "by-hand" not in path.name:
            raise StudyError(f"{path} is empty, so it no longer shows who was paid. Restore it.")
        entries = re.split(rf"[\r\n{self.format.separator}]+", read_text(path).strip())
        try:
            return [
                prolific_id(re.split(r"[,;\t]", entry)[0].strip('" ')) for entry in entries if entry
            ]
        except ValueError:
            raise StudyError(
                f"{path} has been changed, so it no longer shows who was paid. Restore it."
            ) from None
