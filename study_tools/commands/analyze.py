"""`analyze`."""

from pathlib import Path

from analysis import load_data
from analysis.data.changes import Changes, edited_keys, edited_plan, read_exclusions
from analysis.data.study_data import StudyData, Withheld
from analysis.estimation.results import Results
from analysis.report import headline
from analysis.report.limits import notices
from analysis.report.writing import Files, files_of, report_files
from study_design.declaration.study_file import AnalysisPlan
from study_design.design.outline import in_brief
from study_design.errors import StudyError, in_words, listing
from study_tools.options import STUDY, Out, Sessions, StudyFile
from study_tools.output import write_files
from study_tools.terminal import doing, say


def analyze(
    data: Path,
    /,
    *more: Path,
    out: Out,
    session: Sessions = (),
    exclude: Path | None = None,
    pass_mark: float | None = None,
    keep_unlisted: bool = False,
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    data
        A data folder, the admin's data.zip, or a guesses file from the admin. For answers
        gathered elsewhere, a folder with population.csv, profiles.csv and guesses.csv.
    more
        Further data to pool with it, whose design differs at most in the survey.
    exclude
        A table of your own with a column `participant`, and perhaps `reason`. The result without
        those people is shown beside the planned one.
    pass_mark
        Another pass mark to show beside the planned one in the fairness section: in percent, or in
        the units of an outcome that is a number. An event has none.
    keep_unlisted
        Keep the people whom the recruiter does not list, and those marked as not real.
    """
    doing("Reading the data")
    loaded = load_data(data, *more, study=study, sessions=session, keep_unlisted=keep_unlisted)
    if pass_mark is not None:
        _check_pass_mark(pass_mark, loaded)
    excluded = read_exclusions(exclude, loaded) if exclude else None
    doing("Estimating, and drawing the figures")
    results = Results(loaded, Changes(_edited_plan(study, loaded), excluded, pass_mark))
    _replace_report(out, report_files(results))
    caveat = f"{loaded.caveat}." if loaded.caveat else ""
    for line in filter(
        None, [caveat, headline.answer(results), headline.width(results), *notices(results)]
    ):
        say(line)
    if pilots := [each.code for each in loaded.sessions if each.is_pilot and not each.is_analysed]:
        say(f"Pilots left out: {in_words(pilots)}.")
    say(f"Wrote {out / 'report.html'}, with its figures and tables beside it")


def _check_pass_mark(mark: float, data: StudyData) -> None:
    outcome, told = data.experiment.outcome, data.experiment.response.mark
    low, high = outcome.scale[:2]
    if outcome.is_yes_or_no:
        raise StudyError("An event happened or did not, so it has no pass mark. Drop --pass-mark.")
    if told is not None:
        raise StudyError(f"Participants decided against a mark of {told:.10g}. Drop --pass-mark.")
    if Withheld.SCORES in data.withheld:
        raise StudyError(
            f"This public folder withholds the true {outcome.noun}s. Drop --pass-mark."
        )
    if outcome.is_in_percent and mark <= 1:
        raise StudyError("--pass-mark is a percent, such as 65.")
    if not low < mark <= high:
        raise StudyError(f"--pass-mark is {outcome.in_units}: above {low}, and at most {high}.")


def _replace_report(out: Path, files: Files) -> None:
    """An earlier report's files all go, and no other file is touched."""
    report = out / "report.html"
    ours = set(files_of(report.read_text("utf-8", "replace")) if report.exists() else [])
    if taken := [name for name in files if name not in ours and (out / name).exists()]:
        raise StudyError(f"{out} has its own {listing(taken)}. Give --out another folder.")
    for name in ours - set(files):
        (out / name).unlink(missing_ok=True)
    write_files(out, dict(reversed(files.items())))  # report.html first, as it lists the others


def _edited_plan(study: Path, data: StudyData) -> AnalysisPlan | None:
    """The data carry their own plan, so a fault in the study file need not stop them."""
    try:
        if keys := in_brief(edited_keys(study, data)):
            say(f"The report follows the data, whose design differs from {study}: {keys}.")
        return edited_plan(study, data)
    except StudyError as error:
        say(f"The study file was not compared with the data's plan. {error}")
        return None
