"""How numbers read, in the report and in the terminal."""

import math
from collections.abc import Mapping
from typing import Any

from analysis.estimation.measure_words import Unit

UNKNOWN = "not estimable"


MINUS = "\N{MINUS SIGN}"


def fixed(value: float, digits: int = 2, sign: str = "") -> str:
    if math.isnan(value):
        return UNKNOWN
    rounded = round(value, digits)
    return f"{rounded or 0.0:{sign if rounded else ''},.{digits}f}".replace("-", MINUS)


def signed(value: float, digits: int = 2) -> str:
    return fixed(value, digits, "+")


def share(value: float) -> str:
    return UNKNOWN if math.isnan(value) else f"{fixed(100 * value, 1)}%"


def with_interval(row: Mapping[str, Any], digits: int = 2, sign: str = "+") -> str:
    value, low, high = (fixed(row[key], digits, sign) for key in ("estimate", "ci_low", "ci_high"))
    if value == UNKNOWN:
        return UNKNOWN
    return f"{value} (no interval)" if low == UNKNOWN else f"{value} [{low}, {high}]"


def amount(value: float, unit: Unit, sign: str = "+") -> str:
    """A difference, with its unit."""
    return level(value, unit.of_gaps, sign)


def bare(value: float, unit: Unit, sign: str = "+") -> str:
    """A difference whose unit is named nearby. A currency's sign is written all the same."""
    return level(value, unit._replace(level=""), sign)


def level(value: float, unit: Unit, sign: str = "") -> str:
    return with_unit(fixed(value, unit.digits, sign), unit.before, unit.level)


def with_unit(number: str, before: str, after: str) -> str:
    """A number's sign stands before a currency's."""
    digits = number.lstrip(f"+{MINUS}")
    return UNKNOWN if number == UNKNOWN else f"{number.removesuffix(digits)}{before}{digits}{after}"


def p_text(p: float) -> str:
    return UNKNOWN if math.isnan(p) else "< 0.001" if p < 0.001 else f"{p:.3f}"


def p_phrase(p: float) -> str:
    return f"p {p_text(p)}" if p < 0.001 else f"p = {p_text(p)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
