"""`analyze`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from analysis import load_data
from analysis.estimation.results import Results
from analysis.report import headline
from analysis.report.writing import report_files
from study_design.declaration.study_file import validated
from study_design.errors import StudyError, listing
from study_tools.output import write_files
from study_tools.terminal import say


def analyze(
    paths: Sequence[Path], study: Path, sessions: Sequence[str], pass_mark: float | None, out: Path
) -> None:
    data = load_data(*paths, study=study, sessions=sessions)
    if pass_mark is not None:
        plan = data.plan.model_dump() | {"pass_mark": pass_mark}
        data = replace(data, plan=validated({"analysis": plan}, "The command").analysis)
    results = Results(data)
    files = report_files(results)
    taken = [name for name in files if (out / name).exists()]
    if taken and "report.html" not in taken:
        raise StudyError(f"{out} has its own {listing(taken)}. Give --out another folder.")
    write_files(out, dict(reversed(files.items())))  # report.html first, to mark the folder as ours
    caveat = [f"{data.caveat}."] if data.caveat else []
    for line in [*caveat, headline.answer(results), *headline.limits(results)]:
        say(line)
    say(f"Wrote {out / 'report.html'}, with its figures and tables beside it")
