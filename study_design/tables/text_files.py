"""Text as spreadsheets and editors save it."""

import math
from pathlib import Path

from charset_normalizer import from_bytes

from study_design.errors import StudyError

# What Excel and Notepad write, surest first: nearly any bytes pass for the last.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    return decoded(path, path.read_bytes())


def decoded(path: Path, content: bytes) -> str:
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    if not matches:
        raise StudyError(f"{path} is not text in a known encoding. Save it as UTF-8.")
    return str(min(matches, key=lambda match: ENCODINGS.index(match.encoding)))
