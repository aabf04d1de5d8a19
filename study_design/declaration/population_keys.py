"""The study file's [population]: the test-takers' file, and what its columns hold."""

from collections.abc import Collection
from decimal import Decimal
from itertools import combinations
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from study_design.errors import did_you_mean, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import FurtherColumn
from study_design.experiment.keys import ColumnName, KeyGroup, as_written
from study_design.experiment.outcomes import Outcome
from study_design.experiment.traits import Trait
from study_design.tables.parsing import NUMBER, code, plain_code

NAME_AN_ENCODING = 'write the name of an encoding, such as "windows-1250"'
MAX_FURTHER = 24
OF_ANY_COLUMN = ("column", "missing", "not_missing")
EVENT = Trait(name="score", label="Outcome", levels={"yes": "Yes", "no": "No"})

Codes = tuple[str | bool | int | Decimal, ...]
# A survey tool may head a column with a whole question, over several lines.
Heading = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=5000),
    BeforeValidator(as_written),
]


class Origin(NamedTuple):
    study_file: Path
    typed_path: str  # of the test-taker file, the same on any system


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


def _name_or_names(given: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    advice = 'write its name, or a list of the columns to add up, such as ["q1", "q2"]'
    if isinstance(given, list | tuple) and given:
        return _checked(tuple[Heading, ...], given, advice)
    return _checked(Heading, given, advice)


class ScoreColumn(KeyGroup):
    column: Annotated[str | tuple[str, ...], BeforeValidator(_name_or_names)] = "score"
    out_of: Annotated[float, Field(gt=0, le=1e6)] | None = None
    floor: Annotated[float, Field(ge=-1e6)] = 0
    missing: Codes = ()
    not_missing: Codes = ()
    missing_is_zero: bool = False
    _name: str = PrivateAttr(default="score")

    @property
    def name(self) -> str:
        return self._name

    @property
    def path(self) -> str:
        """Its key in the study file."""
        return f"population.{self.name}"

    @property
    def is_sum(self) -> bool:
        return not isinstance(self.column, str)

    @property
    def is_point_each(self) -> bool:
        return self.is_sum and self.out_of == len(self.columns) and not self.floor

    @property
    def columns(self) -> tuple[str, ...]:
        return (self.column,) if isinstance(self.column, str) else self.column

    @model_validator(mode="after")
    def _scale_is_whole(self) -> Self:
        if self.out_of is None and (self.is_sum or self.floor):
            raise ValueError("set `out_of` to the top possible score")
        if self.out_of is not None and self.floor >= self.out_of:
            raise ValueError("`floor` is the lowest possible score, so it must be below `out_of`")
        if self.missing_is_zero and not self.is_sum:
            raise ValueError("`missing_is_zero` is for a list of columns that are added up")
        return self


class TruthColumn(ScoreColumn):
    """`population.score`. An event's cells are read as a trait's with two levels are."""

    yes: Any = (1, 100, "yes", "true")
    no: Any = (0, "no", "false")

    @property
    def of_an_event(self) -> "TraitColumn":
        return _column(EVENT, self.model_dump(include={*EVENT.levels, *OF_ANY_COLUMN}))

    def check(self, outcome: Outcome) -> None:
        """Raises ValueError."""
        suited = set(ScoreColumn.model_fields if outcome.is_of_a_test else OF_ANY_COLUMN)
        suited |= set(EVENT.levels) if outcome.is_yes_or_no else set()
        if unsuited := sorted(self.model_fields_set - suited):
            raise ValueError(
                f"`{self.path}.{unsuited[0]}` does not go with an outcome of the kind "
                f"{outcome.kind!r}. Change `outcome.kind`, or keep to {listing(sorted(suited))}"
            )
        if outcome.is_yes_or_no:
            _ = self.of_an_event


class FurtherKeys(ScoreColumn, FurtherColumn):
    """One of [population.columns]. A number is read as the score is."""

    @model_validator(mode="after")
    def _text_has_no_scale(self) -> Self:
        if self.text and (self.is_sum or self.out_of):
            raise ValueError("text is one column, and has no `out_of`")
        return self

    def named(self, name: str) -> Self:
        """What is not stated goes by its own name."""
        unstated = {"column"} - self.model_fields_set
        keys = self.model_copy(update=dict.fromkeys(unstated, name))
        keys._name = name
        return keys

    @property
    def path(self) -> str:
        return f"population.columns.{self.name}"

    @property
    def for_the_design(self) -> FurtherColumn:
        return FurtherColumn(**self.model_dump(include=set(FurtherColumn.model_fields)))


# With the path to them in the study file, so that a mistake is reported in its place.
IN_THE_FILE = TypeAdapter(
    dict[str, dict[str, Annotated[dict[ColumnName, FurtherKeys], Field(max_length=MAX_FURTHER)]]],
    config=ConfigDict(defer_build=True),
)


def _known_encoding(given: Any) -> Any:
    """A table is the mapping of a trait that is named `encoding`."""
    if given is None or isinstance(given, dict):
        return given
    try:
        "".encode(given)
    except (LookupError, TypeError, ValueError):
        raise ValueError(NAME_AN_ENCODING) from None
    return given


class PopulationFile(KeyGroup):
    """Its other keys are the traits' names, and `columns` unless that is one of them."""

    model_config = ConfigDict(extra="allow")

    file: Path | None = None
    score: TruthColumn = TruthColumn()
    qualtrics_rows: Literal["finished", "all"] | None = None
    encoding: Annotated[str | dict[str, Any] | None, BeforeValidator(_known_encoding)] = None
    _origin: Origin | None = PrivateAttr(default=None)

    @property
    def origin(self) -> Origin | None:
        return self._origin

    @property
    def file_encoding(self) -> str | None:
        return self.encoding if isinstance(self.encoding, str) else None

    def named_in(self, study_file: Path) -> Self:
        """With an absolute path, and a note of where and how it was typed."""
        if self.file is None:
            return self
        folder = study_file.resolve().parent
        located = self.model_copy(update={"file": folder / self.file.expanduser()})
        located._origin = Origin(study_file.resolve(), PureWindowsPath(self.file).as_posix())
        return located

    def further(self, trait_names: Collection[str]) -> dict[str, FurtherKeys]:
        """[population.columns], by name. Raises ValueError."""
        given = (self.model_extra or {}).get("columns")
        if given is None or "columns" in trait_names:
            return {}
        read = IN_THE_FILE.validate_python({"population": {"columns": given}})
        return {
            name: keys.named(name) for name, keys in sorted(read["population"]["columns"].items())
        }

    def column_names(self, experiment: Experiment) -> list[str]:
        """In the file, those of the traits and the score."""
        traits = self.of_traits(experiment).values()
        return [*(mapped.column for mapped in traits), *self.score.columns]

    def of_traits(self, experiment: Experiment) -> dict[str, TraitColumn]:
        """By trait. What is not stated goes by its own name. Raises ValueError."""
        given = dict(self.model_extra or {})
        if isinstance(self.encoding, dict):
            if "encoding" not in experiment.trait_names:
                raise ValueError(f"`population.encoding`: {NAME_AN_ENCODING}")
            given["encoding"] = self.encoding
        known = [*type(self).model_fields, "columns", *experiment.trait_names]
        _refuse_unknown("population", given, known)
        self.score.check(experiment.outcome)
        unmapped = {"file", "columns"} - set(experiment.trait_names)  # the simulated have some too
        if self.file is None and self.model_fields_set - unmapped:
            raise ValueError("`population`: columns are mapped, but `file` is not set")
        return {
            trait.name: _column(trait, given.get(trait.name, {})) for trait in experiment.traits
        }


def _refuse_unknown(section: str, given: dict[str, Any], known: list[str]) -> None:
    for key in given:
        if key not in known:
            meant = did_you_mean(key, known, f"`{section}.{{}}`")
            raise ValueError(f"unknown key `{section}.{key}`.{meant} It may hold {listing(known)}")


def _column(trait: Trait, given: Any) -> TraitColumn:
    key = f"population.{trait.name}"
    if not isinstance(given, dict):
        raise ValueError(f'`{key}`: write a table, such as {{ column = "name" }}')
    own_keys = ["exact"] if trait.is_number else list(trait.levels)
    _refuse_unknown(key, given, [*OF_ANY_COLUMN, *own_keys])
    column = _checked(Heading, given.get("column", trait.name), f"`{key}.column`: write its name")
    missing, not_missing = (
        _checked(Codes, given.get(name, ()), f"`{key}.{name}`: write a list, as [99]")
        for name in ("missing", "not_missing")
    )
    exact = trait.is_number and _checked(
        bool, given.get("exact", False), f"`{key}.exact`: write true or false"
    )
    levels = {level: _values(f"{key}.{level}", given.get(level, [level])) for level in trait.levels}
    for first, second in combinations(levels, 2):
        if shared := _overlap(levels[first], levels[second]):
            raise ValueError(f"`{key}`: {shared} is listed for both groups, {first} and {second}")
    return TraitColumn(column, missing, not_missing, exact, levels)


def _checked(kind: Any, value: Any, advice: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        raise ValueError(advice) from None


def _values(key: str, given: Any) -> ListedValues | Span:
    advice = f'`{key}`: write a list, such as ["yes"] or [1], or a range, such as {{ from = 16 }}'
    if not given:
        raise ValueError(advice)
    if not isinstance(given, dict):
        codes = _checked(Codes, given, advice)
        return ListedValues(frozenset(map(code, codes)), frozenset(map(plain_code, codes)))
    span: Span = _checked(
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
