"""The study file's [population]: the test-takers' file, and what its columns hold."""

from decimal import Decimal
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from study_design.declaration.experiment import Experiment
from study_design.declaration.keys import KeyGroup, Text
from study_design.declaration.traits import Trait
from study_design.errors import listing, nearest
from study_design.tables.parsing import NUMBER, code

Codes = tuple[str | bool | int | Decimal, ...]


class Listed(NamedTuple):
    """A level's values, one by one."""

    codes: frozenset[str]

    def holds(self, cell_code: str) -> bool:
        return cell_code in self.codes

    def __str__(self) -> str:
        return listing(sorted(self.codes))


class Span(KeyGroup):
    """A level's values, as a range."""

    low: Annotated[Decimal, Field(alias="from")] = Decimal("-Infinity")
    below: Decimal = Decimal("Infinity")

    def holds(self, cell_code: str) -> bool:
        return bool(NUMBER.fullmatch(cell_code)) and self.low <= Decimal(cell_code) < self.below

    def __str__(self) -> str:
        ends = {"from": self.low, "below": self.below}
        return " and ".join(f"{word} {end}" for word, end in ends.items() if end.is_finite())


class TraitColumn(NamedTuple):
    column: str
    missing: Codes
    levels: dict[str, Listed | Span]


class ScoreColumn(KeyGroup):
    column: Text = "score"
    out_of: Annotated[float, Field(gt=0, le=1e6)] | None = None
    missing: Codes = ()


class PopulationFile(KeyGroup):
    """Its other keys are the traits' names."""

    model_config = ConfigDict(extra="allow")

    file: Path | None = None
    score: ScoreColumn = ScoreColumn()

    def columns(self, experiment: Experiment) -> dict[str, TraitColumn]:
        """By trait. What is not stated goes by its own name. Raises ValueError."""
        given = self.model_extra or {}
        known = [*type(self).model_fields, *experiment.trait_names]
        _refuse_unknown("population", given, known)
        if self.file is None and self.model_fields_set - {"file"}:
            raise ValueError("`population`: columns are mapped, but `file` is not set")
        return {
            trait.name: _column(trait, given.get(trait.name, {})) for trait in experiment.traits
        }


def _refuse_unknown(section: str, given: dict[str, Any], known: list[str]) -> None:
    for key in given:
        if key not in known:
            raise ValueError(
                f"unknown key `{section}.{key}`. Did you mean `{section}.{nearest(key, known)}`? "
                f"It may hold {listing(known)}"
            )


def _column(trait: Trait, given: Any) -> TraitColumn:
    key = f"population.{trait.name}"
    if not isinstance(given, dict):
        raise ValueError(f'`{key}`: write a table, such as {{ column = "name" }}')
    _refuse_unknown(key, given, ["column", "missing", *trait.levels])
    column = _checked(
        Text, given.get("column", trait.name), f"`{key}.column`: write its name"
    ).strip()
    missing = _checked(Codes, given.get("missing", ()), f"`{key}.missing`: write a list, as [99]")
    levels = {level: _values(f"{key}.{level}", given.get(level, [level])) for level in trait.levels}
    for first, second in combinations(levels, 2):
        if shared := _overlap(levels[first], levels[second]):
            raise ValueError(f"`{key}`: {shared} is listed for both groups, {first} and {second}")
    return TraitColumn(column, missing, levels)


def _checked(kind: Any, value: Any, advice: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        raise ValueError(advice) from None


def _values(key: str, given: Any) -> Listed | Span:
    advice = f'`{key}`: write a list, such as ["yes"] or [1], or a range, such as {{ from = 16 }}'
    if not given:
        raise ValueError(advice)
    if not isinstance(given, dict):
        return Listed(frozenset(map(code, _checked(Codes, given, advice))))
    span: Span = _checked(
        Span,
        given,
        f"`{key}`: a range has only `from`, `below` or both, such as {{ from = 30, below = 50 }}",
    )
    if span.low >= span.below:
        raise ValueError(f"`{key}`: no number is {span}")
    return span


def _overlap(first: Listed | Span, second: Listed | Span) -> str:
    if isinstance(first, Listed):
        return listing(sorted(filter(second.holds, first.codes)))
    if isinstance(second, Listed):
        return _overlap(second, first)
    low, below = max(first.low, second.low), min(first.below, second.below)
    return f"part of the range {first}" if low < below else ""
