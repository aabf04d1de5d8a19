"""Naming a file that is not text, by its first bytes."""

import codecs
import re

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
