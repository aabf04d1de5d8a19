"""Turning what a person typed, in a cell or a form, into a value."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal

from study_design.errors import listing

UNCOMPUTED = "(a formula with no stored value)"  # stands for such a cell of a workbook
# A % that a cell's format only draws beside its number. `fold` makes it an ordinary one.
DRAWN_SIGN = "\N{SMALL PERCENT SIGN}"
MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "#null!", ".", "-", "\N{EN DASH}", UNCOMPUTED}
NUMBER = re.compile(r"[+-]?([0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(e[+-]?[0-9]{1,2})?")
THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")
QUOTE = re.compile(
    r"""["`\u00ab\u00b4\u00bb\u02b9-\u02bc\u2018-\u201f\u2032\u2033\u2039\u203a]|''+"""
)
DASH = re.compile(r"--+|[\u2010-\u2015\u2212]")
# Accents, characters of no width, and spaces. But 1 2 is not 12.
UNTYPED = re.compile(
    r"[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|(?<!\d) | (?!\d)"
)


def fold(text: str) -> str:
    """Ignore case, stray spaces and how a character happens to be encoded."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def plain(text: str) -> str:
    """As `fold`, and also ignoring how a quote, dash, space or accent was typed."""
    letters = unicodedata.normalize("NFD", fold(QUOTE.sub("'", text)))
    return UNTYPED.sub("", DASH.sub("-", letters))


def is_missing(text: str) -> bool:
    return fold(text) in MISSING


def code(value: object) -> str:
    """A category's key. It is the same for 1, "1.0" and " 1 ", and for "Yes" and "YES"."""
    text = fold(str(value))
    return f"{Decimal(text.replace(',', '.')).normalize():f}" if NUMBER.fullmatch(text) else text


def plain_code(value: object) -> str:
    """As `code`, and also ignoring what `plain` ignores."""
    text = str(value)
    return code(signed(text)) if NUMBER.fullmatch(signed(text)) else plain(text)


def signed(text: str) -> str:
    """As `fold`, with a leading minus sign or dash turned into a hyphen."""
    text = fold(text)
    return f"-{text[1:]}" if text.startswith(("\N{MINUS SIGN}", "\N{EN DASH}")) else text


def numbers_among(cells: Iterable[str]) -> dict[str, Decimal]:
    folded = ((cell, signed(cell)) for cell in cells)
    return {
        cell: Decimal(text.replace(",", ".")) for cell, text in folded if NUMBER.fullmatch(text)
    }


def number(text: str, low: float, high: float | Decimal, *, decimal: str = "") -> Decimal:
    """A number in range, with a decimal point or comma. `decimal` has those known to be that."""
    text = signed(text)
    if not NUMBER.fullmatch(text):
        raise ValueError("is not a number")
    value = Decimal(text.replace(",", "."))
    if THOUSANDS.fullmatch(text) and text[-4] not in decimal and low <= value * 1000 <= high:
        raise ValueError(f"could mean {value.normalize():f} or {value * 1000:.0f}")
    if not low <= value <= high:
        raise ValueError(f"is outside {low:.15g} to {high:.15g}")
    return value


def whole(text: str, low: int, high: int) -> int:
    value = number(text, low, high)
    if value % 1:
        raise ValueError("is not a whole number")
    return int(value)


def percent(text: str) -> float:
    return float(number(fold(text).removesuffix("%"), 0, 100))


def one_of(options: Iterable[str]) -> Callable[[str], str]:
    known = {code(option): option for option in options}

    def parse(text: str) -> str:
        if code(text) not in known:
            raise ValueError(f"is not one of {listing(known.values())}")
        return known[code(text)]

    return parse


def identifier(text: str) -> str:
    if text in ("", UNCOMPUTED):
        raise ValueError("is empty")
    return text
