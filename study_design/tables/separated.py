"""The rows of a CSV or TSV file."""

import csv
import io
from contextlib import suppress
from pathlib import Path

from study_design.errors import StudyError
from study_design.tables.headers import CellRows
from study_design.tables.limits import HEADER_WITHIN, MAX_ROWS, too_large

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
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for row in rows:
            number += 1
            yield row
    except csv.Error as error:
        raise StudyError(f"{path}, row {number + 1}: broken quotation marks ({error}).") from None
