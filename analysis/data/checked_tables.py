"""Reading one table of a data folder. Its faults stop the analysis, each with its file and row."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from analysis.data.cells import Parser
from study_design.errors import StudyError, listing
from study_design.tables.parsing import fold
from study_design.tables.reader import read_table
from study_design.tables.table import Table

# Beside a spreadsheet's copy, the exported file is the original, so it comes first.
ENDINGS = ("csv", "tsv", "xlsx")


class CheckedTable:
    """Gathers faults within a `with`, and raises them together, so one round of fixes will do."""

    def __init__(self, table: Table, parsers: Mapping[str, Parser]) -> None:
        self.table = table
        self._faults: list[str] = []
        columns = {}
        with self:
            for name, cells in table.columns.items():
                values, complaints = table.attempt(name, parsers[name])
                if complaints:
                    self.note(
                        [cell in complaints for cell in cells],
                        next(iter(complaints.values())) + ".",
                    )
                else:
                    columns[name] = list(map(values.__getitem__, cells))
        self.frame = pd.DataFrame(columns)

    @classmethod
    def read(
        cls,
        path: Path,
        required: Mapping[str, Parser],
        optional: Mapping[str, Parser],
        sessions: Collection[str] = (),
    ) -> Self:
        table = read_table(path, list(required), [n for n in optional if n not in required])
        if sessions:
            table = table.where("session", lambda cell: fold(cell) in sessions)
        return cls(table, {**optional, **required})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._faults and not error:
            raise StudyError("\n".join(self._faults))

    def note(self, is_wrong: Any, problem: str | Callable[[int], str]) -> None:
        """The problem is told of the first of the wrong rows, and the others are counted."""
        if len(rows := np.flatnonzero(is_wrong)):
            told = problem if isinstance(problem, str) else problem(rows[0])
            others = f" {len(rows):,} rows have such a fault." * (len(rows) > 1)
            self._faults.append(f"{self.table.error(rows[0], told)}{others}")

    def note_of_file(self, problem: str) -> None:
        self._faults.append(f"{self.table.path} {problem}")

    def note_repeats(self, *key: str, advice: str = "") -> None:
        keys = self.frame[list(key)]

        def problem(row: int) -> str:
            first = self.table.row_numbers[np.argmax((keys == keys.iloc[row]).all(axis=1))]
            values = " and ".join(f"{name} {listing([keys.at[row, name]])}" for name in key)
            return f"a duplicate of row {first}, with {values}. {advice}".strip()

        self.note(keys.duplicated(), problem)
