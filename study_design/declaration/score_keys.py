"""The keys under [population] that say how to read the true value, or a further column."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from study_design.declaration.trait_keys import (
    OF_ANY_COLUMN,
    Codes,
    Heading,
    TraitColumn,
    checked,
    trait_column,
)
from study_design.errors import listing
from study_design.experiment.further_columns import FurtherColumn
from study_design.experiment.keys import KeyGroup
from study_design.experiment.outcomes import Outcome
from study_design.experiment.traits import Trait

EVENT = Trait(name="score", label="Outcome", levels={"yes": "Yes", "no": "No"})


def _name_or_names(given: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    advice = 'write its name, or a list of the columns to add up, such as ["q1", "q2"]'
    if isinstance(given, list | tuple) and given:
        return checked(tuple[Heading, ...], given, advice)
    return checked(Heading, given, advice)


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
    def of_an_event(self) -> TraitColumn:
        return trait_column(EVENT, self.model_dump(include={*EVENT.levels, *OF_ANY_COLUMN}))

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
