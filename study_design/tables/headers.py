"""Finding the row that names the columns, and the wanted ones in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from study_design.errors import StudyError, listing
from study_design.tables.limits import HEADER_WITHIN
from study_design.tables.parsing import fold, plain

CellRows = Iterator[list[str]]


class MissingColumnError(StudyError):
    pass


class QuotationError(StudyError):
    pass


class Header(NamedTuple):
    names: list[str]
    row_number: int  # of its last row
    rows_below: CellRows
    captions: Sequence[str] = ()  # a second row that describes each column
    above: Sequence[str] = ()  # the row before, which may name them otherwise


def column_key(name: str) -> str:
    return fold(name.replace("_", " "))


def plain_key(name: str) -> str:
    return plain(name.replace("_", " "))


class WantedColumns(NamedTuple):
    required: Sequence[str]
    optional: Sequence[str]

    def missing_from(self, names: list[str]) -> list[str]:
        found = {column_key(name) for name in names}
        return [name for name in self.required if column_key(name) not in found]

    def likeness(self, names: list[str]) -> tuple[int, int]:
        """Ranks rows as headers: first by the required names, and then by the filled cells."""
        return -len(self.missing_from(names)), sum(map(bool, names))

    def places_in(self, names: list[str]) -> dict[str, list[int]]:
        """A required name that no column has may match an unwanted one, but for its typing."""
        by_key, spare = defaultdict(list), defaultdict(list)
        wanted = set(map(column_key, [*self.required, *self.optional]))
        for place, name in enumerate(names):
            if column_key(name) in wanted:
                by_key[column_key(name)].append(place)
            elif name:
                spare[plain_key(name)].append(place)
        found = {n: by_key[column_key(n)] or spare.pop(plain_key(n), []) for n in self.required}
        return found | {n: by_key[column_key(n)] for n in self.optional if n not in found}


def find_header(rows: CellRows, wanted: WantedColumns) -> Header:
    """The early row that looks most like the header."""
    top: list[list[str]] = []
    with suppress(QuotationError):  # the wrong separator trips over quotation marks
        for row in islice(rows, HEADER_WITHIN):
            top.append([name.strip() for name in row])
            if not wanted.missing_from(row):
                break
    best = max(range(len(top)), key=lambda index: wanted.likeness(top[index]), default=0)
    below, above = chain(top[best + 1 :], rows), top[best - 1] if best else ()
    return Header(top[best] if top else [], best + 1, below, above=above)


def choose_header(
    path: Path, headers: list[Header], wanted: WantedColumns, doubt_about_letters: str = ""
) -> Header:
    """Choose among the headers of several sheets, or of several separators."""
    best = max(headers, key=lambda header: wanted.likeness(header.names))
    if not any(best.names):
        raise StudyError(f"{path} is empty.")
    found = wanted.places_in(best.names)
    if missing := [name for name in wanted.required if not found[name]]:
        letters = "".join(best.names)
        if "\0" in letters:
            raise StudyError(
                f"{path} may be UTF-16 without its mark. Save it as UTF-8 or, for test-takers, "
                'write `encoding = "utf-16-le"` under [population].'
            )
        may_be_misread = doubt_about_letters and not letters.isascii()
        raise MissingColumnError(
            f"{path} has no column {listing(missing)}. "
            f"Its columns are {listing(filter(None, best.names), limit=60)}."
            + "".join(_suggestion(name, best.names) for name in missing)
            + (f"\n{doubt_about_letters}" if may_be_misread else "")
        )
    if sum(not wanted.missing_from(header.names) for header in headers) > 1:
        raise StudyError(f"{path} has several sheets or tables with these columns. Keep one.")
    return best


def _suggestion(wanted: str, names: list[str]) -> str:
    """Gives the nearest name in full, since the list of columns cuts long names short."""
    key, by_key = column_key(wanted), {column_key(name): name for name in names}
    close = [other for other in by_key if other.startswith(key)]
    close = close or get_close_matches(key, by_key, n=1, cutoff=0.8)
    return f'\nDid you mean "{" ".join(by_key[close[0]].split())}"?' if close else ""
