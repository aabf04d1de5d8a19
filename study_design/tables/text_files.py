"""Decoding text as spreadsheets and editors save it."""

import logging
from pathlib import Path

from study_design.errors import StudyError
from study_design.tables.limits import content_of

# For a file with no byte-order mark. Any bytes pass for the last, so the library never guesses.
ENCODINGS = ["utf-8", "windows-1252", "iso-8859-1"]

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file


def read_text(path: Path) -> str:
    return decoded(path, content_of(path))[0]


def decoded(path: Path, content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    from bs4 import UnicodeDammit  # which the web process seldom needs

    if encoding is None:
        found = UnicodeDammit(content, user_encodings=ENCODINGS)
        return found.unicode_markup or "", found.original_encoding or ""
    try:
        return content.decode(encoding).removeprefix("\N{BYTE ORDER MARK}"), encoding
    except UnicodeError:
        raise StudyError(
            f"{path} is not in {encoding}. Correct `population.encoding`, or remove it."
        ) from None


def doubt_about_letters(path: Path, encoding: str) -> str:
    """A warning for a file that is not Unicode, where a byte's letter depends on the country."""
    if encoding.lower().startswith("utf"):
        return ""
    return (
        f"{path.name} was read as {encoding}, which may have changed its letters. Save it as UTF-8 "
        "or, for test-takers, name its encoding under [population], as in `encoding = "
        '"windows-1250"` for Central Europe or `encoding = "windows-1252"` for Western Europe.'
    )
