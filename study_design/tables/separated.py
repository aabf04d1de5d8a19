"""The rows of a CSV or TSV file."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from study_design.errors import StudyError
from study_design.tables.headers import CellRows, QuotationError
from study_design.tables.limits import HEADER_WITHIN, MAX_COLUMNS, MAX_ROWS, too_large

SEPARATORS = ",;\t|"


def separated_readings(path: Path, text: str) -> list[CellRows]:
    """The file read with each separator that its first lines suggest. A title may mislead."""
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS + HEADER_WITHIN:
        raise too_large(path)
    separators = set()
    for line in text[:100_000].splitlines()[:HEADER_WITHIN]:
        with suppress(csv.Error):
            separators.add(csv.Sniffer().sniff(line[:2000], SEPARATORS).delimiter)
    return [_rows(path, text, separator) for separator in sorted(separators or ",")]


def _rows(path: Path, text: str, separator: str) -> CellRows:
    def lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=""):
            if len(line) > MAX_COLUMNS and line.count(separator) > MAX_COLUMNS:
                raise StudyError(f"{path} has a row over the limit of {MAX_COLUMNS:,} columns.")
            yield line

    rows = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for row in rows:
            number += 1
            yield row
    except csv.Error as error:
        cause = f"broken quotation marks ({error})"
        raise QuotationError(f"{path}, row {number + 1}: {cause}.") from None
