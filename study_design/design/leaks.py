"""Columns and texts that would show participants the truth, or a trait that their arm hides."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import product
from typing import Any

from study_design.design.telling_notes import Notes
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.traits import Trait, Value

Columns = Mapping[str, Sequence[Any]]  # the traits, the score and the further columns, by name


def refuse_leaks(experiment: Experiment, everyone: Rows, profiles: Rows) -> None:
    by_name = _columns(everyone, experiment), _columns(profiles, experiment)
    revealed = cache(partial(_revealed, experiment, *by_name))
    for name, arm in experiment.arms.items():
        shown = experiment.shown_in(name)
        hidden = [t.name for t in experiment.traits if t not in shown and not t.text]
        _refuse_telling_numbers(experiment, name, hidden, *by_name)
        texts = {t.name: ("texts", "add it to the arm's `hide`") for t in shown if t.text}
        texts |= {arm.note: ("notes", "remove the arm's `note`")} if arm.note else {}
        for text, secret in product(texts, [SCORE, *hidden]):
            if cause := revealed(text, secret):
                kind, remedy = texts[text]
                raise StudyError(
                    f"In arm {name!r}, the {kind} in {text!r} would reveal {cause}. Reword them in "
                    f"the file under [population], or {remedy}."
                )


def _columns(rows: Rows, experiment: Experiment) -> Columns:
    traits = zip(experiment.trait_names, zip(*rows.values, strict=True), strict=True)
    return {**dict(traits), **rows.columns}


def _refuse_telling_numbers(
    experiment: Experiment, name: str, hidden: list[str], everyone: Columns, profiles: Columns
) -> None:
    arm, noun = experiment.arms[name], experiment.outcome.noun
    # Only the panel's values are shown, so a column gives the truth away if they match there.
    reads, rows = arm.column or arm.learns_from, profiles if arm.column else everyone
    if reads and _is_the_truth(rows[reads], rows[SCORE], experiment):
        effect = "show the right answer" if arm.column else "learn nothing else from it"
        raise StudyError(
            f"The column {reads!r} equals the {noun} or the right answer, so arm {name!r} would "
            f"{effect}. Correct `population.columns.{reads}.column`."
        )
    for trait in experiment.shown_in(name):
        if _recodes(everyone[SCORE], everyone[trait.name]):
            raise StudyError(
                f"The trait {trait.name!r} is the {noun} in other words, so its profiles would "
                f"show the right answer. Correct `population.{trait.name}.column`."
            )
    for secret in hidden:
        if arm.column and _recodes(everyone[arm.column], everyone[secret]):
            raise StudyError(
                f"The column {arm.column!r} is {secret!r} in other numbers, and would reveal it in "
                f"arm {name!r}, which does not show it. Show another column."
            )


def _revealed(
    experiment: Experiment, everyone: Columns, profiles: Columns, text: str, secret: str
) -> str:
    """What a text trait or a column of notes tells of a trait or the truth. Empty if nothing."""
    notes, values = Notes(everyone[text], profiles[text]), everyone[secret]
    outcome = experiment.outcome
    if secret != SCORE:
        return _of_a_trait(notes, experiment.trait(secret), values)
    if outcome.is_yes_or_no:
        word = notes.settling_word(values)
        return word and f"the true {outcome.noun}, which follows from whether they have {word!r}"
    is_quoted = notes.mostly_quote(list(map(nearest_whole, values)))
    return f"the true {outcome.noun}, which most of them quote" if is_quoted else ""


def _is_the_truth(
    numbers: Sequence[float], scores: Sequence[float], experiment: Experiment
) -> bool:
    """Also once either has been rounded."""
    return any(
        all(abs(a - b) <= 0.5 for a, b in zip(numbers, truths, strict=True))
        for truths in (scores, map(experiment.response.points_for, scores))
    )


def _recodes(numbers: Sequence[float], values: Sequence[Value]) -> bool:
    """Whether each of the two follows from the other, and not just because both are all unique."""
    kinds = len(set(zip(numbers, values, strict=True)))
    return kinds == len(set(numbers)) == len(set(values)) < len(values)


def _of_a_trait(notes: Notes, trait: Trait, values: Sequence[Value]) -> str:
    if trait.is_number and notes.mostly_quote([int(value) for value in values]):
        return f"{trait.name!r}, which it does not show: most of them quote it"
    names = {
        level: [level, label, trait.people.get(level, level)]
        for level, label in trait.levels.items()
    }
    if trait.has_groups and (found := notes.telling_words(list(map(trait.group, values)), names)):
        return "{!r}, which it does not show: only those of {!r} tend to have {!r}".format(
            trait.name, *found
        )
    return ""
