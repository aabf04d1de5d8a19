"""`analyze`."""

from dataclasses import replace
from pathlib import Path

from analysis import load_data
from analysis.estimation.results import Results
from analysis.report import headline
from analysis.report.writing import report_files
from study_design.declaration.reading import validated
from study_design.errors import StudyError, listing
from study_tools.options import STUDY, Out, Sessions, StudyFile
from study_tools.output import write_files
from study_tools.terminal import say


def analyze(
    data: Path,
    /,
    *more: Path,
    out: Out,
    session: Sessions = (),
    pass_mark: float | None = None,
    keep_unlisted: bool = False,
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    data
        A data folder, the admin's data.zip, or a guesses file from the admin.
    more
        Further data of the same design, to pool with it.
    pass_mark
        Another pass mark to explore in the fairness section, in percent.
    keep_unlisted
        Keep the people whom Prolific does not list.
    """
    loaded = load_data(data, *more, study=study, sessions=session, keep_unlisted=keep_unlisted)
    if pass_mark is not None:
        if told := loaded.experiment.pass_mark:
            raise StudyError(f"Participants decided against a mark of {told:g}. Drop --pass-mark.")
        plan = loaded.plan.model_dump() | {"pass_mark": pass_mark}
        loaded = replace(loaded, plan=validated({"analysis": plan}, "The command").analysis)
    results = Results(loaded)
    files = report_files(results)
    taken = [name for name in files if (out / name).exists()]
    if taken and "report.html" not in taken:
        raise StudyError(f"{out} has its own {listing(taken)}. Give --out another folder.")
    write_files(out, dict(reversed(files.items())))  # report.html first, to mark the folder as ours
    caveat = [f"{loaded.caveat}."] if loaded.caveat else []
    for line in [*caveat, headline.answer(results), *headline.limits(results)]:
        say(line)
    say(f"Wrote {out / 'report.html'}, with its figures and tables beside it")
