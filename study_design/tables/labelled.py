"""The rows of an SPSS or Stata file, and the labels of their values."""

import io
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from study_design.errors import StudyError
from study_design.tables.headers import CellRows, Header, plain_key
from study_design.tables.limits import MAX_ROWS, too_large

PROGRAMS = {".sav": "SPSS", ".zsav": "SPSS", ".dta": "Stata"}
UNICODE_STATA = re.compile(rb"<stata_dta><header><release>(?!117)")  # from Stata 14 on


def read_labelled(
    path: Path, content: bytes, wanted: Sequence[str], encoding: str | None
) -> tuple[Header, dict[str, dict[str, str]], str]:
    """The header, the labels and the encoding.

    A survey may have thousands of columns, so only the wanted ones are read. The header lists
    them first.
    """
    _, about = _read(path, content, encoding=encoding, metadataonly=True)
    if (about.number_rows or 0) > MAX_ROWS:
        raise too_large(path)
    keys = {plain_key(name) for name in wanted}
    names = [name for name in about.column_names if name]
    used = [name for name in names if plain_key(name) in keys]
    others = [name for name in names if plain_key(name) not in keys]

    def rows() -> CellRows:
        columns, _ = _read(path, content, encoding=encoding, usecols=used, row_limit=MAX_ROWS + 1)
        for row in zip(*(columns[name] for name in used), strict=True):
            yield [_text(value) for value in row]

    labels = {
        name: {_text(value): label.strip() for value, label in by_value.items()}
        for name, by_value in about.variable_value_labels.items()
        if name in used
    }
    implied = "utf-8" if UNICODE_STATA.match(content) else "windows-1252"  # as Stata states none
    return Header([*used, *others], 0, rows()), labels, encoding or about.file_encoding or implied


def _read(path: Path, content: bytes, **options: Any) -> Any:
    """The library blanks every value that the file declares missing."""
    import pyreadstat  # which the web process seldom needs

    program = PROGRAMS[path.suffix.lower()]
    read = pyreadstat.read_sav if program == "SPSS" else pyreadstat.read_dta
    try:
        return read(io.BytesIO(content), output_format="dict", **options)
    except Exception as error:  # besides the library's own, damage raises nearly any other
        raise StudyError(
            f"{path} is not a file that {program} saved, or is damaged ({error}). "
            f"Save it again from {program}, or as CSV. If it is an old file, name its "
            "encoding in `population.encoding`."
        ) from None


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return "."  # as both programs show it. A row of blanks would be skipped, and not counted.
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()
