"""Reading the text files that researchers edit."""

import math
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from study_design.errors import StudyError

# What Excel and Notepad write, surest first: nearly any bytes pass for the last.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    matches = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=math.inf)
    if not matches:
        raise StudyError(f"{path} is not text in a known encoding. Save it as UTF-8.")
    return str(min(matches, key=lambda match: ENCODINGS.index(match.encoding)))


def read_toml(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    try:
        return tomllib.loads(read_text(path), parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        advice = (
            "Text needs straight quotes, decimals need a point, and paths need / in place of \\."
        )
        if "twice" in str(error):
            advice = "Put a section's keys under one heading. Each trait starts with [[traits]]."
        raise StudyError(f"{path} is not valid TOML: {error}. {advice}") from None
