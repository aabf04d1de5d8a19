"""Who paid attention, by participants.csv: the survey's checks, and the server's verdict."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from analysis.data import cells
from analysis.data.cells import Parser, or_blank
from analysis.data.checked_tables import CheckedTable
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import DeclaredQuestion
from study_design.formats.columns import AUTOMATED
from study_design.formats.surveys import Surveys
from study_design.people import Status
from study_design.tables.parsing import fold, one_of

INATTENTIVE = "inattentive"
WRITTEN = {True: "yes", False: "no"}


def read_verdicts(
    path: Path, experiment: Experiment, surveys: Surveys, *, is_public: bool
) -> pd.DataFrame:
    """By participant, whether they are inattentive or automated. NA is for someone unchecked."""
    stated = {AUTOMATED: experiment.free_name(AUTOMATED)}
    optional: dict[str, Parser] = {"design_id": fold}
    if is_public:  # which may have banded or dropped the answers to the checks
        stated[INATTENTIVE] = experiment.free_name(INATTENTIVE)
    else:
        optional |= {check.name: _parser(check) for check in experiment.attention_checks}
    optional |= dict.fromkeys(stated.values(), or_blank(one_of(WRITTEN.values())))
    people = CheckedTable.read(path, {"participant": cells.name, "status": fold}, optional).frame
    said = people.reindex(columns=list(stated.values())).astype(object)
    verdicts = {
        flag: (said[column] == "yes").astype("boolean").where(said[column].notna())
        for flag, column in stated.items()
    }
    if not is_public:
        verdicts[INATTENTIVE] = _inattentive(people, experiment, surveys)
    return pd.DataFrame(verdicts).set_index(people["participant"])


def stated_for_the_public(
    people: pd.DataFrame, experiment: Experiment, surveys: Surveys
) -> dict[str, "pd.Series[str]"]:
    """From participants.csv as text, the column that takes the place of the checks' answers."""
    checks = [check for check in experiment.attention_checks if check.name in people]
    if not checks:
        return {}
    read = people.assign(**{check.name: people[check.name].map(_parser(check)) for check in checks})
    verdicts = _inattentive(read, experiment, surveys).astype(object)
    return {experiment.free_name(INATTENTIVE): verdicts.map(WRITTEN)}


def _parser(check: DeclaredQuestion) -> Parser:
    if check.text:  # where "NA" is an answer, and an export may have put an apostrophe first
        return lambda text: text.removeprefix("'") or None
    return cells.reply(check.question)


def _inattentive(
    people: pd.DataFrame, experiment: Experiment, surveys: Surveys
) -> "pd.Series[bool]":
    """Each is held to the checks that their own design asked, if the file has those."""
    verdicts = pd.Series(pd.NA, people.index, dtype="boolean")
    for checks, rows in _by_design(people, experiment.attention_checks, surveys):
        if checks and all(check.name in rows for check in checks):
            passed = pd.concat([_passed(check, rows[check.name]) for check in checks], axis=1)
            verdicts[rows.index] = (rows["status"] == Status.FINISHED) & ~passed.all(axis=1)
    return verdicts


def _by_design(
    people: pd.DataFrame, checks: Sequence[DeclaredQuestion], surveys: Surveys
) -> list[tuple[Sequence[DeclaredQuestion], pd.DataFrame]]:
    if len(surveys.design_ids) < 2:
        return [(checks, people)]
    return [
        ([check for check in checks if design_id in surveys.asking(check.name)], rows)
        for design_id, rows in people.groupby("design_id")
    ]


def _passed(check: DeclaredQuestion, answers: "pd.Series[str]") -> "pd.Series[bool]":
    return answers.map(check.is_correct, na_action="ignore").isin([True])
