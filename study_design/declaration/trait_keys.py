"""The keys under [population] that say which column holds a trait, and what its values mean."""

from decimal import Decimal
from itertools import combinations
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, StringConstraints, TypeAdapter, ValidationError

from study_design.errors import did_you_mean, listing
from study_design.experiment.keys import KeyGroup, as_written
from study_design.experiment.traits import Trait
from study_design.tables.parsing import NUMBER, code, plain_code

OF_ANY_COLUMN = ("column", "missing", "not_missing")

Codes = tuple[str | bool | int | Decimal, ...]
# A survey tool may head a column with a whole question, over several lines.
Heading = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=5000),
    BeforeValidator(as_written),
]


class ListedValues(NamedTuple):
    """A level's values, one by one."""

    codes: frozenset[str]
    plain_codes: frozenset[str]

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
    not_missing: Codes
    exact: bool
    levels: dict[str, ListedValues | Span]

    @property
    def holds_numbers(self) -> bool:
        return not self.levels or any(isinstance(values, Span) for values in self.levels.values())


def refuse_unknown(section: str, given: dict[str, Any], known: list[str]) -> None:
    for key in given:
        if key not in known:
            meant = did_you_mean(key, known, f"`{section}.{{}}`")
            raise ValueError(f"unknown key `{section}.{key}`.{meant} It may hold {listing(known)}")


def trait_column(trait: Trait, given: Any) -> TraitColumn:
    key = f"population.{trait.name}"
    if not isinstance(given, dict):
        raise ValueError(f'`{key}`: write a table, such as {{ column = "name" }}')
    own_keys = ["exact"] if trait.is_number else list(trait.levels)
    refuse_unknown(key, given, [*OF_ANY_COLUMN, *own_keys])
    column = checked(Heading, given.get("column", trait.name), f"`{key}.column`: write its name")
    missing, not_missing = (
        checked(Codes, given.get(name, ()), f"`{key}.{name}`: write a list, as [99]")
        for name in ("missing", "not_missing")
    )
    exact = trait.is_number and checked(
        bool, given.get("exact", False), f"`{key}.exact`: write true or false"
    )
    levels = {level: _values(f"{key}.{level}", given.get(level, [level])) for level in trait.levels}
    for first, second in combinations(levels, 2):
        if shared := _overlap(levels[first], levels[second]):
            raise ValueError(f"`{key}`: {shared} is listed for both groups, {first} and {second}")
    return TraitColumn(column, missing, not_missing, exact, levels)


def checked(kind: Any, value: Any, advice: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        raise ValueError(advice) from None


def _values(key: str, given: Any) -> ListedValues | Span:
    advice = f'`{key}`: write a list, such as ["yes"] or [1], or a range, such as {{ from = 16 }}'
    if not given:
        raise ValueError(advice)
    if not isinstance(given, dict):
        codes = checked(Codes, given, advice)
        return ListedValues(frozenset(map(code, codes)), frozenset(map(plain_code, codes)))
    span: Span = checked(
        Span,
        given,
        f"`{key}`: a range has only `from`, `below` or both, such as {{ from = 30, below = 50 }}",
    )
    if span.low >= span.below:
        raise ValueError(f"`{key}`: no number is {span}")
    return span


def _overlap(first: ListedValues | Span, second: ListedValues | Span) -> str:
    if isinstance(first, ListedValues):
        return listing(sorted(filter(second.holds, first.codes)))
    if isinstance(second, ListedValues):
        return _overlap(second, first)
    low, below = max(first.low, second.low), min(first.below, second.below)
    return f"part of the range {first}" if low < below else ""
