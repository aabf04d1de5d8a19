"""What a section is made of, and how numbers read in it."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

if TYPE_CHECKING:  # so that a command which draws nothing does not load it
    from matplotlib.figure import Figure

UNKNOWN = "not estimable"
MINUS = "\N{MINUS SIGN}"
NO_ASSISTANT = "no assistant"
NO_LIST = "It is participants.csv, which is read when you analyse whole data folders that have it."
MOST_COLUMNS = 6  # beside the first, on a page of A4
PLANNED, EXPLORATORY, DEVIATION = "Planned", "Exploratory", "Not planned"


class Chart(NamedTuple):
    name: str
    caption: str
    figure: "Figure"


class ShownTable(NamedTuple):
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    latex_name: str = ""

    def page_wide(self) -> Iterator["ShownTable"]:
        """A wide table goes on in further ones, each with the first column."""
        for start in range(1, len(self.header), MOST_COLUMNS):
            header, *rows = (
                [row[0], *row[start : start + MOST_COLUMNS]] for row in [self.header, *self.rows]
            )
            yield ShownTable(self.caption + (" Continued." if start > 1 else ""), header, rows)


class Tidy(NamedTuple):
    """Numbers at full precision, saved as NAME.csv and not shown."""

    name: str
    frame: pd.DataFrame
    has_gaps: bool = False  # then the file says what each row is in, and which way gaps run


class Subheading(NamedTuple):
    text: str


Block = str | Subheading | Chart | ShownTable | Tidy


class Section(NamedTuple):
    title: str
    blocks: list[Block]
    standing: str = EXPLORATORY  # empty for a section that holds no result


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


def p_text(p: float) -> str:
    return UNKNOWN if math.isnan(p) else "< 0.001" if p < 0.001 else f"{p:.3f}"


def p_phrase(p: float) -> str:
    return f"p {p_text(p)}" if p < 0.001 else f"p = {p_text(p)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": "$<$",
    ">": "$>$",
    MINUS: "$-$",
    "\N{MULTIPLICATION SIGN}": r"$\times$",
    "“": "``",
    "”": "''",
} | {symbol: "\\" + symbol for symbol in "&%$#_{}"}


def latex(table: ShownTable) -> str:
    """Needs the booktabs package."""

    def text(cell: str) -> str:
        return re.sub(".", lambda match: LATEX.get(match[0], match[0]), cell)

    header, *rows = (" & ".join(map(text, row)) + r" \\" for row in [table.header, *table.rows])
    lines = [
        r"\begin{table}",
        r"\centering\small",
        rf"\caption{{{text(table.caption)}}}",
        rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}",
        *(r"\toprule", header, r"\midrule", *rows, r"\bottomrule"),
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
