"""A table of the report, for pasting into a paper."""

import re

from analysis.report.blocks import MINUS, ShownTable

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
