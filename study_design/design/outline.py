"""What two designs must share for their answers to be pooled, and in words what they do not.

That is all but the survey, which comes after the last profile and so can change no answer to one.
The panel and the assistants' numbers follow from the keys and the test-takers.
"""

import csv
import hashlib
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from study_design.declaration.study_file import AnalysisPlan, BonusRule, TaskRules, TheTest
from study_design.design.design import Design
from study_design.experiment.experiment import Experiment

Keys = dict[str, Any]  # nested as in the study file, and as JSON has them

OF_THE_EXPERIMENT = ("protected", "gap", "first_guess", "response", "pass_mark")
MOST_TOLD, LONGEST_VALUE = 8, 60


def keys_of(
    experiment: Experiment, **groups: TheTest | TaskRules | BonusRule | AnalysisPlan | None
) -> Keys:
    """Those that a design id covers, less the survey's."""
    # A column's source is told only in the debrief, and no design id covers it.
    uncovered = {"traits": {"__all__": {"ask"}}, "columns": {"__all__": {"source"}}}
    stated = experiment.model_dump(mode="json", exclude=uncovered)
    return {
        "experiment": {key: stated[key] for key in OF_THE_EXPERIMENT},
        "outcome": stated["outcome"],
        "traits": stated["traits"],
        "arms": stated["arms"],
        "contrasts": stated["contrasts"],
        "population": {"columns": stated["columns"]},
        **{name: group.model_dump(mode="json") for name, group in groups.items() if group},
    }


def design_keys(design: Design) -> Keys:
    return keys_of(
        design.experiment,
        test=design.test,
        task=design.task,
        bonus=design.bonus,
        analysis=design.analysis,
    )


class Takers(NamedTuple):
    """Enough of population.csv to tell it from another."""

    rows: int
    digests: dict[str, str]  # by column
    are_simulated: bool

    @classmethod
    def of(cls, columns: Mapping[str, Sequence[str]], *, are_simulated: bool) -> Self:
        digests = {name: _digest(list(map(_as_read, cells))) for name, cells in columns.items()}
        return cls(len(columns["id"]), digests, are_simulated)

    @classmethod
    def in_text(cls, text: str, *, are_simulated: bool) -> Self:
        header, *rows = csv.reader(io.StringIO(text))
        columns = dict(zip(header, zip(*rows, strict=True), strict=True))
        return cls.of(columns, are_simulated=are_simulated)

    def against(self, other: Self) -> list[str]:
        if self.are_simulated != other.are_simulated:
            return ["the test-takers are simulated in only one"]
        if self.rows != other.rows:
            return [f"the test-takers differ: {self.rows:,} against {other.rows:,}"]
        unlike = [f"`{n}`" for n, own in self.digests.items() if other.digests.get(n, own) != own]
        return [f"the test-takers differ in {', '.join(unlike)}"] if unlike else []


def _as_read(cell: str) -> float | str:
    """A spreadsheet saves 50.0 as 50."""
    try:
        return float(cell)
    except ValueError:
        return cell


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


class Outline(NamedTuple):
    keys: Keys
    takers: Takers | None = None  # where there are any, and they have been read

    @property
    def id(self) -> str:
        """The same for designs that differ only in the survey. A later release may give another."""
        return f"o-{_digest(self)}"

    def against(self, other: Self) -> list[str]:
        takers = self.takers.against(other.takers) if self.takers and other.takers else []
        return [*takers, *differing_keys(self.keys, other.keys)]


def differing_keys(one: Any, other: Any, key: str = "") -> Iterator[str]:
    """Such as "`task.profiles`: 12 against 10"."""
    if one == other:
        return
    if _are_named(one) and _are_named(other):
        one, other = ({each["name"]: each for each in tables} for tables in (one, other))
        if one.keys() == other.keys() and list(one) != list(other):
            yield f"the order of `{key}`: {_written(list(one))} against {_written(list(other))}"
    if not (isinstance(one, dict) and isinstance(other, dict)):
        yield f"`{key}`: {_written(one)} against {_written(other)}"
        return
    for name in one | other:
        yield from differing_keys(one.get(name), other.get(name), f"{key}.{name}".lstrip("."))


def _are_named(value: object) -> bool:
    """Whether it is a list of tables, as [[traits]] is."""
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _written(value: object) -> str:
    if value is None:
        return "not set"
    if isinstance(value, dict):
        return "declared"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"


def in_brief(differences: Iterable[str]) -> str:
    told = list(differences)
    rest = [f"and {len(told) - MOST_TOLD:,} more"] * (len(told) > MOST_TOLD)
    return "; ".join(told[:MOST_TOLD] + rest)


def unlike_the_first(outlines: Mapping[str, Outline]) -> list[str]:
    """A sentence for each that cannot be pooled with the first. They are known by any names."""
    (first, usual), *others = outlines.items()
    return [
        f"{first} against {name}: {in_brief(differences)}."
        for name, outline in others
        if (differences := usual.against(outline))
    ]
