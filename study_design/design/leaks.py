"""Further columns that would show participants a true score, or a trait that their arm hides."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.outcomes import whole_percent
from study_design.experiment.traits import Trait, Value
from study_design.tables.parsing import fold

WORD = re.compile(r"\w+")
# Levels whose words any note may hold without meaning the level.
COMMON = {"yes", "no", "other", "none", "high", "low", "true", "false"}
# The chance below which a word's keeping to one group is no accident, even among many words.
NO_ACCIDENT = 1e-6


def refuse_leaks(experiment: Experiment, everyone: Rows, profiles: Rows) -> None:
    for name, assistant in experiment.assisted.items():
        # Only the panel's values are shown, so a column gives scores away if they match there.
        arm = experiment.arms[name]
        rows = profiles if arm.column else everyone
        if assistant.reads != SCORE and _is_the_score(rows, assistant.reads):
            effect = "show the right answer" if arm.column else "learn nothing else from it"
            raise StudyError(
                f"The column {assistant.reads!r} equals the score, so arm {name!r} would {effect}. "
                f"Correct `population.columns.{assistant.reads}.column`."
            )
        for trait, values in _hidden(experiment, name, everyone):
            if arm.column and _recodes(everyone.columns[arm.column], values):
                raise StudyError(
                    f"The column {arm.column!r} is {trait.name!r} in other numbers, and would "
                    f"reveal it in arm {name!r}, which does not show it. Show another column."
                )
        if arm.note and (cause := _what_notes_reveal(experiment, name, everyone, profiles)):
            raise StudyError(
                f"The notes in {arm.note!r} would reveal {cause}. Reword them in the test-takers' "
                f"file, or remove `note` from arm {name!r}."
            )


def _is_the_score(rows: Rows, column: str) -> bool:
    """Also once either has been rounded."""
    pairs = zip(rows.columns[column], rows.columns[SCORE], strict=True)
    return all(abs(value - score) <= 0.5 for value, score in pairs)


def _hidden(experiment: Experiment, arm: str, rows: Rows) -> list[tuple[Trait, list[Value]]]:
    return [
        (trait, [values[place] for values in rows.values])
        for place, trait in enumerate(experiment.traits)
        if trait not in experiment.shown_in(arm)
    ]


def _recodes(numbers: Sequence[float], values: Sequence[Value]) -> bool:
    """Whether each of the two follows from the other."""
    return len(set(zip(numbers, values, strict=True))) == len(set(numbers)) == len(set(values))


def _what_notes_reveal(experiment: Experiment, arm: str, everyone: Rows, profiles: Rows) -> str:
    note = experiment.arms[arm].note or ""
    scores = [whole_percent(score) for score in profiles.columns[SCORE]]
    if _mostly_quote(profiles.columns[note], scores):
        return "the true score, which most of them quote"
    hidden = zip(*(_hidden(experiment, arm, rows) for rows in (profiles, everyone)), strict=True)
    for (trait, on_panel), (_, values) in hidden:
        sign = _names_it(trait, profiles.columns[note], on_panel) or _goes_with_it(
            everyone.columns[note], list(map(trait.group, values)), profiles.columns[note]
        )
        if sign:
            return f"{trait.name!r}, which arm {arm!r} does not show: {sign}"
    return ""


def _words(text: object) -> list[str]:
    return WORD.findall(fold(str(text)).replace("_", " "))


def _mostly_quote(notes: Sequence[str], numbers: Sequence[Value]) -> bool:
    """Any one note may hold its own number by chance."""
    quotes = [str(n) in _words(note) for note, n in zip(notes, numbers, strict=True) if note]
    return len(quotes) > 1 and fmean(quotes) > 0.5


def _names_it(trait: Trait, notes: Sequence[str], values: Sequence[Value]) -> str:
    if trait.is_number:
        return "most of them quote it" if _mostly_quote(notes, values) else ""
    for note, level in zip(notes, map(str, values), strict=True):
        names = [level, trait.levels[level], trait.people.get(level, level)]
        for name in (" ".join(_words(each)) for each in names):
            is_telling = len(name) > 2 and name not in COMMON and not name.isdigit()
            if is_telling and f" {name} " in f" {' '.join(_words(note))} ":
                return f"{listing([note])} says {name!r}"
    return ""


def _goes_with_it(notes: Sequence[str], groups: Sequence[str], shown: Sequence[str]) -> str:
    """Finds a word such as “she”, in any language, that only one group's notes have."""
    on_show, sizes = {word for note in shown for word in _words(note)}, Counter(groups)
    users: dict[str, Counter[str]] = defaultdict(Counter)
    for (note, group), count in Counter(zip(notes, groups, strict=True)).items():
        for word in on_show.intersection(_words(note)):
            users[word][group] += count
    for word in sorted(users):
        [(group, count), *others] = users[word].items()
        if not others and (sizes[group] / len(groups)) ** count < NO_ACCIDENT:
            return f"only the notes of {group!r} have the word {word!r}"
    return ""
