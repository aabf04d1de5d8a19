"""Reading the batch files in a pay folder, however they were renamed or edited."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import BY_HAND, Purpose
from study_design.tables.reader import read_table
from study_design.tables.text_files import read_text
from study_tools.payments.payment_file import amount

# A batch still counts once it is renamed "bonus-001 paid.csv" or moved to a subfolder.
NAME = re.compile(rf"({'|'.join(Purpose)})-(\d{{1,6}}(?:-\d)?(?!\d)|{BY_HAND})")
LEADING_AMOUNT = re.compile(r"[$£€ ]*(\d+(?:[.,]\d\d?(?!\d))?)")  # a note may follow it


class BatchFile(NamedTuple):
    path: Path
    name: str
    purpose: Purpose
    # By id, with an amount of None if the line has none. None if the file cannot be read.
    lines: dict[str, Decimal | None] | None

    @property
    def is_by_hand(self) -> bool:
        return BY_HAND in self.name

    def is_of(self, batch_name: str) -> bool:
        """The record adds to a name that it has already, as in bonus-001-2."""
        return batch_name.startswith(self.name)


def batch_files(folder: Path) -> list[BatchFile]:
    found = []
    for path in sorted(folder.rglob("*")):
        if (match := NAME.match(path.name.lower())) and path.is_file():
            purpose = Purpose(match[1])
            found.append(BatchFile(path, match[0], purpose, _lines(path, purpose)))
    return found


def _lines(path: Path, purpose: Purpose) -> dict[str, Decimal | None] | None:
    if not path.stat().st_size:
        return {} if BY_HAND in path.name.lower() else None
    lines: dict[str, Decimal | None] = {}
    try:
        for own_id, written in _entries(path, purpose):
            earlier = lines.get(own_id.lower()) or 0
            lines[own_id.lower()] = earlier + amount(written) if written else None
    except (ValueError, StudyError):
        return None
    return lines


def _entries(path: Path, purpose: Purpose) -> Iterator[tuple[str, str]]:
    if purpose == Purpose.SHEET:
        yield from zip(*read_table(path, ["id", "total"]).columns.values(), strict=True)
        return
    separators = r"[\r\n,]+" if purpose == Purpose.APPROVE else r"[\r\n]+"
    for line in re.split(separators, read_text(path).strip()):
        own_id, *rest = (part.strip('" ,;\t') for part in re.split(r"[,;\t]", line, maxsplit=1))
        if own_id.lower() not in ("", "id"):  # a header
            written = LEADING_AMOUNT.match("".join(rest))
            yield own_id, written[1] if written else ""
