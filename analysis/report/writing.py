"""Saving the report, with its figures, tables and tidy files."""

import base64
import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from minijinja import Environment

from analysis import charts
from analysis.data.study_data import StudyData
from analysis.estimation.estimates import with_unit_and_gap
from analysis.estimation.results import Results
from analysis.report import (
    accuracy,
    automation,
    checks,
    deviations,
    first_answers,
    flow,
    headline,
    limits,
    main_result,
    mechanism,
    planned,
    provenance,
    regressions,
    subgroups,
    survey,
    takers,
)
from analysis.report.blocks import Block, Chart, Section, ShownTable, Subheading, Tidy, latex
from study_design.formats.data_folder import as_text

# One that does not apply to the study gives None.
SECTIONS: tuple[Callable[[Results], Section | None], ...] = (
    main_result.primary,
    deviations.section,
    checks.robustness,
    subgroups.by_own_level,
    flow.participants,
    main_result.gaps,
    first_answers.rules,
    first_answers.movement,
    main_result.unweighted,
    mechanism.parts,
    mechanism.bias,
    regressions.table,
    mechanism.order_effects,
    subgroups.in_group,
    accuracy.errors,
    automation.against_assistance,
    survey.answers,
    takers.scores,
    takers.weights,
    planned.plan,
    provenance.sources,
)
UNBROKEN = re.compile(r"[^\s-]{15}")  # which a narrow column must be free to break
WRITTEN = re.compile(r'<meta name="files" content="([\w. ]*)">')
# Its reports did not list them.
FIRST_RELEASES_FILES = [
    *("report.html", "main_table.tex", "accuracy.csv", "attrition.csv", "bias.csv", "flow.csv"),
    *("decisions.csv", "estimates.csv", "in_group.csv", "pairs.csv", "pass_through.csv"),
    *("robustness.csv", "survey.csv", "test_takers.csv", "weights.csv"),
    *(
        f"{name}.{end}"
        for name in ("figure1", "figure2", "figure3", "accuracy")
        for end in ("png", "pdf")
    ),
]

Files = dict[str, str | bytes]


def report_files(results: Results) -> Files:
    """Every output by name. Nothing is written until all of it has been made."""
    data, made = results.data, Files()

    def shown(blocks: list[Block]) -> list[dict[str, Any]]:
        return [_shown(block, data, made) for block in blocks]

    sections = [
        section._asdict() | {"blocks": shown(section.blocks)}
        for section in filter(None, (build(results) for build in SECTIONS))
    ]
    of_sessions = shown(provenance.list_sessions(results))
    template = files("analysis.report").joinpath("report.html").read_text("utf-8")
    made["report.html"] = Environment(
        tests={"unbroken": lambda text: bool(UNBROKEN.search(text))}
    ).render_str(
        template,
        "report.html",
        caveat=data.caveat,
        question=headline.question(results),
        answer=headline.answer(results),
        width=headline.width(results),
        context=headline.context(results),
        held_fixed=limits.held_fixed(results),
        limits=limits.notices(results),
        not_planned="were not promised in the plan"
        if results.words.is_ours
        else "are not declared in the study file",
        sessions=of_sessions,
        sections=sections,
        files=" ".join(made),
    )
    return made


def files_of(report: str) -> list[str]:
    """Those that were written with an earlier report.html, or none if it is not one of ours."""
    if listed := WRITTEN.search(report):
        return ["report.html", *listed[1].split()]
    return FIRST_RELEASES_FILES if "The estimators are assistant-study" in report else []


def _shown(block: Block, data: StudyData, made: Files) -> dict[str, Any]:
    """What the template needs of a block. Its own files are added to `made`."""
    caveat = data.caveat
    match block:
        case Chart(name, caption, figure):
            made |= charts.as_files(name, figure, caveat)
            png = made[f"{name}.png"]
            assert isinstance(png, bytes)
            return {"png": base64.b64encode(png).decode(), "caption": caption}
        case ShownTable():
            block = block.without_repeats()
            table = block._replace(caption=f"{caveat}. {block.caption}") if caveat else block
            if table.latex_name:
                made[f"{table.latex_name}.tex"] = latex(table)
            return {"tables": [part._asdict() for part in table.page_wide()]}
        case Subheading(text):
            return {"subheading": text}
        case Tidy(name, frame, has_gaps, last):
            frame = with_unit_and_gap(frame, data.experiment) if has_gaps else frame
            marked = frame.assign(data=caveat.lower()) if caveat else frame
            marked = marked[[*marked.columns.drop(list(last)), *last]]
            safe = marked.map(lambda cell: as_text(cell) if isinstance(cell, str) else cell)
            made[f"{name}.csv"] = safe.to_csv(index=False, lineterminator="\n")
            return {}
        case _:
            return {"text": block}
