"""Further columns that would show participants a true score, or a trait that their arm hides."""

from collections.abc import Sequence

from study_design.design.telling_notes import Notes
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.traits import Trait, Value


def refuse_leaks(experiment: Experiment, everyone: Rows, profiles: Rows) -> None:
    for name, assistant in experiment.assisted.items():
        # Only the panel's values are shown, so a column gives scores away if they match there.
        arm = experiment.arms[name]
        rows = profiles if arm.column else everyone
        if assistant.reads != SCORE and _is_the_truth(rows, assistant.reads, experiment):
            effect = "show the right answer" if arm.column else "learn nothing else from it"
            raise StudyError(
                f"The column {assistant.reads!r} equals the score or the right answer, so arm "
                f"{name!r} would {effect}. Correct `population.columns.{assistant.reads}.column`."
            )
        hidden = [
            (trait, [values[place] for values in everyone.values])
            for place, trait in enumerate(experiment.traits)
            if trait not in experiment.shown_in(name)
        ]
        for trait, values in hidden:
            if arm.column and _recodes(everyone.columns[arm.column], values):
                raise StudyError(
                    f"The column {arm.column!r} is {trait.name!r} in other numbers, and would "
                    f"reveal it in arm {name!r}, which does not show it. Show another column."
                )
        if arm.note:
            notes = Notes(everyone.columns[arm.note], profiles.columns[arm.note])
            if cause := _revealed(notes, everyone.columns[SCORE], hidden):
                raise StudyError(
                    f"In arm {name!r}, the notes in {arm.note!r} would reveal {cause}. Reword them "
                    "in the test-takers' file, or remove the arm's `note`."
                )


def _is_the_truth(rows: Rows, column: str, experiment: Experiment) -> bool:
    """Also once either has been rounded."""
    scores = rows.columns[SCORE]
    return any(
        all(abs(a - b) <= 0.5 for a, b in zip(rows.columns[column], truths, strict=True))
        for truths in (scores, map(experiment.response.points_for, scores))
    )


def _recodes(numbers: Sequence[float], values: Sequence[Value]) -> bool:
    """Whether each of the two follows from the other."""
    return len(set(zip(numbers, values, strict=True))) == len(set(numbers)) == len(set(values))


def _revealed(
    notes: Notes, scores: Sequence[float], hidden: Sequence[tuple[Trait, list[Value]]]
) -> str:
    if notes.mostly_quote(list(map(nearest_whole, scores))):
        return "the true score, which most of them quote"
    for trait, values in hidden:
        if trait.is_number and notes.mostly_quote(values):
            return f"{trait.name!r}, which it does not show: most of them quote it"
        names = {
            level: [level, label, trait.people.get(level, level)]
            for level, label in trait.levels.items()
        }
        if not trait.has_groups:
            continue
        if found := notes.telling_words(list(map(trait.group, values)), names):
            return "{!r}, which it does not show: only those of {!r} tend to have {!r}".format(
                trait.name, *found
            )
    return ""
