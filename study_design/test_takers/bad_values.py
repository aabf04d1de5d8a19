"""Every value of a test-taker file that cannot be used, gathered for one message."""

import re
from collections.abc import Sequence
from itertools import compress
from typing import Any

from study_design.errors import refuse
from study_design.tables.parsing import code
from study_design.tables.table import Table
from study_design.tables.toml_files import as_toml
from study_design.test_takers.columns import ReadColumn

MOST_NAMED = 50  # for one key. With more, the column is the mistake and not its values.
MOST_ROWS_NAMED = 12
BEYOND_ASCII = re.compile(r"[^\x00-\x7f]|\\x[89a]")  # as it is, or as a message escapes it

Problem = tuple[ReadColumn, str, str]  # a column, a cell of it, and what to say of that cell


class BadValues:
    def __init__(
        self,
        table: Table,
        keys: dict[str, Any],
        section: str = "population",
        *,
        encoding_is_named: bool = False,
    ) -> None:
        """`keys` are those that this section of the study file states."""
        self.table, self.keys, self.section = table, keys, section
        self.encoding_is_named = encoding_is_named or "encoding" in keys
        self.causes: list[str] = []
        self._dropped: set[int] = set()  # the rows that the lines offered so far leave out

    def add(self, cause: str) -> None:
        self.causes.append(cause)

    def add_cells(self, key: str, columns: list[ReadColumn], remedies: Sequence[str] = ()) -> None:
        """`remedies` are offered first, because they keep the people whose cells are wrong."""
        wrong = [(column, *each) for column in columns for each in column.complaints.items()]
        doubted = [(column, *each) for column in columns for each in column.doubts.items()]
        if not (found := wrong + doubted):
            return
        lines = [self._with_rows(*problem) for problem in found[:MOST_NAMED]]
        if len(found) > MOST_NAMED:
            lines.append(
                f"{len(found) - MOST_NAMED:,} more values cannot be used. Is "
                f"`{self.section}.{key}.column` the right column?"
            )
        if wrong:
            lines += remedies or ["If these are answers, correct them in the file."]
        if len(found) <= MOST_NAMED:
            if real := [cell for _, cell, _ in doubted]:
                lines.append("If those in doubt are real numbers, this line keeps them:")
                lines.append(
                    self.line_with(key, not_missing=self._listed(key, "not_missing", real))
                )
            if self.encoding_is_named or not self._may_be_misread([cell for _, cell, _ in found]):
                lines += self._leaving_out(key, found)
        self.add("\n  ".join(lines))

    def line_with(self, key: str, **changes: object) -> str:
        """The key's line of the study file, with these changes."""
        return f"  {key} = {as_toml(self.keys.get(key, {}) | changes)}"

    def _leaving_out(self, key: str, found: list[Problem]) -> list[str]:
        """Offer a `missing` line, unless the lines offered would leave out half of the file."""
        rows = {row for column, cell, _ in found for row in self._rows(column, cell)}
        people = len(self.table.row_numbers)
        if self.keys.get(key, {}).get("missing_is_zero"):
            effect = "gives no points for them"
        elif 2 * len(self._dropped | rows) >= people:
            return [
                f"Listing them under `{self.section}.{key}.missing` would leave out "
                f"{len(self._dropped | rows):,} of {people:,} people in all."
            ]
        else:
            effect = f"leaves out {len(rows):,} of {people:,} people"
            self._dropped |= rows
        missing = self._listed(key, "missing", [cell for _, cell, _ in found])
        return [
            f"Do these mean missing? This line under [{self.section}] {effect}:",
            self.line_with(key, missing=missing),
        ]

    def _rows(self, column: ReadColumn, cell: str) -> list[int]:
        return list(compress(self.table.row_numbers, map(cell.__eq__, column.cells)))

    def _with_rows(self, column: ReadColumn, cell: str, complaint: str) -> str:
        first, *others = self._rows(column, cell)
        if not others:
            return f"row {first}: {complaint}."
        named = ", ".join(map(str, [first, *others][:MOST_ROWS_NAMED]))
        rest = " and on" if len(others) >= MOST_ROWS_NAMED else ""
        return f"row {first}: {complaint} ({len(others) + 1:,} rows: {named}{rest})."

    def _listed(self, key: str, name: str, cells: list[str]) -> list[object]:
        """One of the key's lists, with these cells added."""
        return list(dict.fromkeys([*self.keys.get(key, {}).get(name, ()), *map(_as_code, cells)]))

    def _may_be_misread(self, lines: list[str]) -> bool:
        return bool(self.table.doubt_about_letters) and any(map(BEYOND_ASCII.search, lines))

    def refuse(self) -> None:
        first = [self.table.doubt_about_letters] if self._may_be_misread(self.causes) else []
        refuse(f"{self.table.path} cannot be read as the study file maps it:", first + self.causes)


def _as_code(cell: str) -> int | str:
    key = code(cell)
    return int(key) if key.isascii() and key.removeprefix("-").isdigit() and len(key) < 19 else cell
