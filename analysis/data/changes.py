"""What a researcher asks for beyond the plan. The report shows each beside the planned result."""

from pathlib import Path
from typing import NamedTuple

from analysis.data.study_data import StudyData, Withheld
from study_design.declaration.reading import load_study
from study_design.declaration.study_file import AnalysisPlan
from study_design.design.outline import differing_keys, keys_of
from study_design.errors import StudyError, in_words, listing
from study_design.experiment.experiment import Experiment
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import fold
from study_design.tables.reader import read_table


class Changes(NamedTuple):
    edited_plan: AnalysisPlan | None = None  # the study file's, if it is no longer the design's
    excluded: dict[str, str] | None = None  # the researcher's own list, with any reasons
    pass_mark: float | None = None


NO_CHANGES = Changes()


def edited_plan(study: Path, data: StudyData) -> AnalysisPlan | None:
    if not (data.plan_is_frozen and study.exists()):
        return None
    at_hand = load_study(study)
    declared, recorded = _kind(at_hand.declared), _kind(data.experiment)
    if unlike := [part for part in declared if declared[part] != recorded[part]]:
        raise StudyError(f"{study} declares {in_words(unlike)}. The report follows design.json.")
    if Withheld.SCORES in data.withheld and at_hand.analysis.pass_mark != data.plan.pass_mark:
        raise StudyError(f"{study} has another pass mark, which this public folder cannot take.")
    planned = {each.name: (each.measure, each.alternative) for each in data.experiment.contrasts}
    for each in at_hand.declared.contrasts:
        if planned.get(each.name) not in (None, (each.measure, each.alternative)):
            raise StudyError(
                f"{study} gives {each.name!r} another `measure` or `alternative`. The report keeps "
                "to those that the data were collected under."
            )
    return at_hand.analysis if differences(data.plan, at_hand.analysis) else None


def edited_keys(study: Path, data: StudyData) -> list[str]:
    """How the data's design differs from the study file, besides its survey and [analysis]."""
    if not (data.outline and study.exists()):
        return []
    at_hand, recorded = load_study(study), data.outline.keys
    experiment = at_hand.declared
    bonus = at_hand.bonus.for_outcome(experiment.outcome)
    keys = keys_of(experiment, task=at_hand.task, bonus=bonus)
    shared = [name for name in keys if name in recorded]
    before, after = ({name: each[name] for name in shared} for each in (recorded, keys))
    return list(differing_keys(before, after))


def _kind(experiment: Experiment) -> dict[str, object]:
    """What a researcher might expect an edit to change, by the words for a change in it."""
    return {
        "other arms": set(experiment.arms),
        "another outcome": (experiment.outcome.kind, experiment.outcome.scale[:2]),
        "another response": (experiment.response.name, experiment.response.mark),
        "another gap": (experiment.protected, experiment.gap),
        "another kind of panel": experiment.has_pool,
    }


def differences(planned: AnalysisPlan, edited: AnalysisPlan) -> dict[str, tuple[object, object]]:
    """By key, each value before and after."""
    before, after = (
        plan.model_dump() | {"alternative": plan.direction} for plan in (planned, edited)
    )
    return {key: (before[key], after[key]) for key in before if before[key] != after[key]}


def read_exclusions(path: Path, data: StudyData) -> dict[str, str]:
    try:
        table = read_table(path, ["participant"], ["reason"])
    except MissingColumnError:
        raise StudyError(
            f"{path} needs a first line that reads 'participant', above the ids to exclude. It may "
            "have a column 'reason' too."
        ) from None
    ids = [fold(cell) for cell in table.columns["participant"]]
    if not ids:
        raise StudyError(f"{path} lists nobody.")
    if unknown := [each for each in ids if each not in data.everyone]:
        raise StudyError(
            f"{path} lists {listing(unknown, 3)}, whom the data do not have. Use the ids in "
            "participants.csv. payments.csv has them beside the ids that people came with."
        )
    return dict(zip(ids, table.columns.get("reason", [""] * len(ids)), strict=True))
