"""Decoding text as spreadsheets and editors save it, and naming files that are not text."""

import codecs
import logging
import re
from pathlib import Path

from study_design.errors import StudyError
from study_design.tables.table import content_of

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


OPENINGS = {
    b"PK\x03\x04": "an Excel workbook, a Word document or another zip archive",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF87a": "a picture",
    b"GIF89a": "a picture",
    b"$FL2": "an SPSS file",
    b"$FL3": "an SPSS file",
    b"<stata_dta>": "a Stata file",
    b"\x1f\x8b": "a compressed file, such as R saves",
}
NOT_TEXT = "not a text file"  # unless it is UTF-16 without its mark
CONTROL_BYTE = re.compile(rb"[\x01-\x08\x0e-\x1f]")


def kind_other_than_text(content: bytes) -> str:
    """What the file is, so that no message blames its encoding. Empty for text of any encoding."""
    for opening, kind in OPENINGS.items():
        if content.startswith(opening):
            return kind
    head = content[:8192]
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ""
    return NOT_TEXT if b"\0" in head and CONTROL_BYTE.search(head) else ""
