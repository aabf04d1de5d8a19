"""Reading the text files that researchers edit."""

import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from study_design.errors import StudyError

# What Excel and Notepad write. Left to choose among all encodings, short files are misread.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    match = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise StudyError(f"{path} is not text in a known encoding. Save it as UTF-8.")
    return str(match)


def read_toml(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    try:
        return tomllib.loads(read_text(path), parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise StudyError(
            f"{path} is not valid TOML: {error}. Text needs straight quotes, "
            "decimals need a point, and paths need / in place of \\."
        ) from None
