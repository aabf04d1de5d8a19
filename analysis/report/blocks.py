"""What a section is made of, and a table's LaTeX."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from analysis.report.numbers import MINUS

if TYPE_CHECKING:  # so that a command which draws nothing does not load it
    from matplotlib.figure import Figure

NO_ASSISTANT = "no assistant"
NO_LIST = "It is participants.csv, which is read when you analyse whole data folders that have it."
MOST_COLUMNS = 6  # beside the first, on a page of A4
EXPLORATORY, DEVIATION = "Exploratory", "Not planned"


class Chart(NamedTuple):
    name: str
    caption: str
    figure: "Figure"


class ShownTable(NamedTuple):
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    latex_name: str = ""

    def without_repeats(self) -> "ShownTable":
        """Contrasts of the same arms give the same row, but for a p that only one of them has."""
        kept: list[Sequence[str]] = []
        for row in self.rows:
            for place, earlier in enumerate(kept):
                cells = list(zip(earlier, row, strict=True))
                if earlier[0] == row[0] and all(a == b or "" in (a, b) for a, b in cells):
                    kept[place] = [a or b for a, b in cells]
                    break
            else:
                kept.append(row)
        return self._replace(rows=kept)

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
    last: tuple[str, ...] = ()  # columns added since the file's first release, so as to move none


class Subheading(NamedTuple):
    text: str


Block = str | Subheading | Chart | ShownTable | Tidy


class Section(NamedTuple):
    title: str
    blocks: list[Block]
    standing: str = EXPLORATORY  # empty for a section that holds no result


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
    """For pasting into a paper. It needs the booktabs package."""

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
