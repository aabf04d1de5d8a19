"""The table that the reader returns."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from typing import TypeVar

from study_design.errors import StudyError, listing

T = TypeVar("T")


@dataclass(frozen=True)
class Table:
    """The wanted columns of a file, as trimmed text. Of the others, only the names are kept."""

    path: Path
    row_numbers: list[int]
    columns: dict[str, list[str]]
    other_columns: list[str] = field(default_factory=list)
    # From SPSS and Stata: by column, what each code stands for.
    labels: dict[str, dict[str, str]] = field(default_factory=dict)
    # From Qualtrics: by row number, why a row is not a finished response.
    unfit_rows: dict[int, str] = field(default_factory=dict)
    # Whether the file has a survey tool's own form, and so was not put together by hand.
    as_downloaded: bool = False
    # What to say of its letters beyond ASCII, if the file is not in Unicode.
    doubt_about_letters: str = ""

    def error(self, index: int, problem: str) -> StudyError:
        return StudyError(f"{self.path}, row {self.row_numbers[index]}: {problem}")

    def where(self, name: str, wanted: Callable[[str], bool]) -> "Table":
        return self.keeping([wanted(cell) for cell in self.columns[name]])

    def keeping(self, kept: list[bool]) -> "Table":
        columns = {key: list(compress(cells, kept)) for key, cells in self.columns.items()}
        return replace(self, row_numbers=list(compress(self.row_numbers, kept)), columns=columns)

    def attempt(self, name: str, parser: Callable[[str], T]) -> tuple[dict[str, T], dict[str, str]]:
        """Parse each distinct cell. Returns the values, and complaints about the cells that failed.

        A parser's ValueError completes the sentence "age 'x' ...".
        """
        values, complaints = {}, {}
        for cell in dict.fromkeys(self.columns[name]):
            try:
                values[cell] = parser(cell)
            except ValueError as error:
                complaints[cell] = f"{name} {listing([cell])} {error}"
        return values, complaints

    def parse(self, name: str, parser: Callable[[str], T]) -> list[T]:
        """Convert a column, or stop at its first bad cell."""
        cells = self.columns[name]
        values, complaints = self.attempt(name, parser)
        if complaints:
            first = next(iter(complaints))
            raise self.error(cells.index(first), f"{complaints[first]}.")
        return [values[cell] for cell in cells]
