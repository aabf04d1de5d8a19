"""A trait of the people on the profiles: one of a few levels, a number, or text."""

from bisect import bisect_right
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from study_design.errors import listing
from study_design.experiment.keys import (
    CellName,
    ColumnName,
    KeyGroup,
    ShownAs,
    Text,
    refuse_repeats,
)

MAX_LEVELS = 6
MAX_NUMBER = 1_000_000
MAX_AMOUNT = 999_999_999  # of a number in a pool, on either side of zero
MAX_AGE = 120
ANOTHER = "other"  # a participant's own trait, if it is none of the levels

Value = str | int | float
Values = tuple[Value, ...]  # a test-taker's, in the order of the experiment's traits
Cuts = Annotated[
    tuple[Annotated[int, Field(ge=1, le=MAX_NUMBER)], ...],
    AfterValidator(lambda cuts: tuple(sorted(set(cuts)))),
]


class Bands(NamedTuple):
    """A number's bands. Each cut starts one, and the first band lies below them all."""

    cuts: tuple[int, ...]

    def place(self, value: Value) -> int:
        return bisect_right(self.cuts, float(value))

    @property
    def names(self) -> list[str]:
        """For researchers. Participants read the wording's."""
        between = zip(self.cuts, self.cuts[1:], strict=False)
        return [
            f"under {self.cuts[0]}",
            *(f"{low} to {high - 1}" for low, high in between),
            f"{self.cuts[-1]} and over",
        ]

    @property
    def members(self) -> list[int]:
        """A value from each band."""
        return [self.cuts[0] - 1, *self.cuts]


class Trait(KeyGroup):
    name: ColumnName
    label: Text
    levels: dict[CellName, Text] = Field(default={})
    people: dict[CellName, Text] = Field(default={})
    plurals: dict[CellName, ColumnName] = Field(default={})
    cells: Cuts = ()
    ranges: Cuts = ()
    is_age: bool = False
    shown: bool = True
    question: Text | None = None
    another: bool = False
    number: bool = False  # any number, as only a pool can take. Pairs need whole ones, in bands.
    text: bool = False
    shown_as: ShownAs | None = None
    ask: bool | None = None  # None follows the experiment

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if bool(self.levels) + self.is_number + self.text != 1:
            raise ValueError(
                f"give {self.name!r} either `levels`, or else `cells` and `ranges` for a number. "
                "In a pool it may have `number = true` or `text = true` instead"
            )
        if self.shown_as and not self.is_number:
            raise ValueError(f"`shown_as` is for a number, and {self.name!r} is not one")
        if self.text and self.ask:
            raise ValueError(f"{self.name!r} is text, so ask for it under [[survey]] instead")
        if self.levels and not 2 <= len(self.levels) <= MAX_LEVELS:
            raise ValueError(
                f"{self.name!r} needs 2 to {MAX_LEVELS} levels, not {len(self.levels)}"
            )
        if unknown := sorted({*self.people, *self.plurals} - set(self.levels)):
            raise ValueError(f"{listing(unknown)} is not a level of {self.name!r}")
        refuse_repeats(self.own_options, f"level of {self.name!r}")
        refuse_repeats(self.levels.values(), f"level of {self.name!r}")
        return self

    @property
    def noun(self) -> str:
        """In a sentence for researchers. A label that is more than the name is quoted."""
        plain = self.name.replace("_", " ")
        return plain if self.label.lower() == plain else f"“{self.label}”"

    @property
    def is_number(self) -> bool:
        return self.number or bool(self.cells or self.ranges)

    @property
    def has_groups(self) -> bool:
        """Whether it sorts people into a few groups: its levels, or a number's ranges."""
        return bool(self.levels or self.cells or self.ranges)

    @property
    def in_years(self) -> bool:
        return self.is_number and self.is_age

    @property
    def limits(self) -> tuple[int, int]:
        if self.in_years:
            return 1, MAX_AGE
        return (-MAX_AMOUNT, MAX_AMOUNT) if self.number else (0, MAX_NUMBER)

    @property
    def own_options(self) -> tuple[str, ...]:
        return (*self.levels, ANOTHER) if self.another else tuple(self.levels)

    @cached_property
    def cell_bands(self) -> Bands:
        return Bands(self.cells or self.ranges)

    @cached_property
    def range_bands(self) -> Bands:
        return Bands(self.ranges or self.cells)

    @property
    def public_bands(self) -> Bands:
        """The coarsest that keep every cell and range."""
        return Bands(tuple(sorted({*self.cells, *self.ranges})))

    @property
    def band_column(self) -> str:
        return f"{self.name}_band"

    @cached_property
    def groups(self) -> list[str]:
        """What an assistant can tell apart: the levels, or the number's ranges."""
        return self.range_bands.names if self.cells or self.ranges else list(self.levels)

    def group(self, value: Value) -> str:
        return self.groups[self.range_bands.place(value)] if self.is_number else str(value)

    def group_label(self, group: str) -> str:
        return self.levels.get(group, group)
