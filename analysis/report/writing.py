"""Saving the report, with its figures, tables and tidy files."""

import base64
import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from minijinja import Environment

from analysis import charts
from analysis.estimation.results import Results
from analysis.report import (
    accuracy,
    automation,
    checks,
    first_answers,
    flow,
    headline,
    main_result,
    mechanism,
    provenance,
    subgroups,
    survey,
    takers,
    weighting,
)
from analysis.report.blocks import MINUS, Block, Chart, Section, ShownTable, Tidy
from study_design.data_folder.writing import as_text

# One that does not apply to the study gives None.
SECTIONS: tuple[Callable[[Results], Section | None], ...] = (
    main_result.weighted,
    checks.robustness,
    first_answers.rules,
    first_answers.movement,
    main_result.unweighted,
    mechanism.parts,
    takers.scores,
    subgroups.by_participant,
    accuracy.errors,
    automation.against_assistance,
    survey.answers,
    flow.participants,
    weighting.diagnostics,
    provenance.sources,
)
LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": "$<$",
    ">": "$>$",
    MINUS: "$-$",
    "“": "``",
    "”": "''",
} | {symbol: "\\" + symbol for symbol in "&%$#_{}"}

Files = dict[str, str | bytes]


def report_files(results: Results) -> Files:
    """Every output by name. Nothing is written until all of it has been made."""
    data, made = results.data, Files()
    sections = [
        {"title": section.title, "blocks": [_shown(b, data.caveat, made) for b in section.blocks]}
        for section in filter(None, (build(results) for build in SECTIONS))
    ]
    template = files("analysis.report").joinpath("report.html").read_text("utf-8")
    made["report.html"] = Environment().render_str(
        template,
        "report.html",
        caveat=data.caveat,
        question=headline.question(results),
        answer=headline.answer(results),
        context=headline.context(results),
        limits=headline.limits(results),
        sections=sections,
    )
    return made


def _shown(block: Block, caveat: str, made: Files) -> dict[str, Any]:
    """What the template needs of a block. Its own files are added to `made`."""
    match block:
        case Chart(name, caption, figure):
            made |= charts.as_files(name, figure, caveat)
            png = made[f"{name}.png"]
            assert isinstance(png, bytes)
            return {"png": base64.b64encode(png).decode(), "caption": caption}
        case ShownTable():
            table = block._replace(caption=f"{caveat}. {block.caption}") if caveat else block
            if table.latex_name:
                made[f"{table.latex_name}.tex"] = latex(table)
            return {"table": table._asdict()}
        case Tidy(name, frame):
            marked = frame.assign(data=caveat.lower()) if caveat else frame
            safe = marked.map(lambda cell: as_text(cell) if isinstance(cell, str) else cell)
            made[f"{name}.csv"] = safe.to_csv(index=False, lineterminator="\n")
            return {}
        case _:
            return {"text": block}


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
