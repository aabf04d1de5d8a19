"""The outcome: what is true of each person on a profile, which participants try to judge."""

import math
from dataclasses import dataclass, field
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from study_design.experiment.keys import NUMBER, KeyGroup, ShownAs, Text, in_form
from study_design.experiment.questions import Limit, Whole
from study_design.tables.parsing import fold, number, percent

OutcomeKind = Literal["score", "event", "number"]
COARSE_BELOW = 20


class OutcomeKeys(KeyGroup):
    """The study file's [outcome]."""

    kind: OutcomeKind = "score"
    person: Text | None = None
    people: Text | None = None
    what: Text | None = None
    range: tuple[Limit, Limit] | None = None
    shown_as: ShownAs | None = None

    @model_validator(mode="after")
    def _keys_suit_the_kind(self) -> Self:
        kind = OUTCOMES[self.kind]
        stated = [key for key, value in self if value is not None and key != "kind"]
        if unsuited := [key for key in stated if key not in kind.takes]:
            takers = " or ".join(
                f'"{name}"' for name, o in OUTCOMES.items() if unsuited[0] in o.takes
            )
            raise ValueError(f"`{unsuited[0]}` needs `kind` to be {takers}. Set that, or remove it")
        for key, example in kind.needs.items():
            if key not in stated:
                raise ValueError(f'`kind = "{self.kind}"` needs `{key}`, as in {key} = {example}')
        if bool(self.person) != bool(self.people):
            raise ValueError('give both `person` and `people`, such as "tenant" and "tenants"')
        if self.range and self.range[0] >= self.range[1]:
            raise ValueError("`range` is the lowest value, then the highest")
        return self


@dataclass(frozen=True)
class Outcome:
    """Unless a kind says otherwise, guesses and assistants' numbers are percents."""

    keys: OutcomeKeys = field(default_factory=OutcomeKeys)

    kind: ClassVar[OutcomeKind]  # also names its texts, under [when] in the wording
    takes: ClassVar[tuple[str, ...]] = ()  # of the keys
    needs: ClassVar[dict[str, str]] = {}  # each with an example
    noun: ClassVar[str]  # for researchers, as in "the true score"
    point: ClassVar[str] = "point"  # as in "2 points off"
    mark: ClassVar[float | None] = None  # from which a value is a yes, if no study may choose that
    least_zero_at: ClassVar[int]
    is_of_a_test: ClassVar[bool] = False
    is_yes_or_no: ClassVar[bool] = False
    is_in_percent: ClassVar[bool] = True

    @property
    def person(self) -> str:
        return self.keys.person or "person"

    @property
    def people(self) -> str:
        return self.keys.people or "people"

    @property
    def what(self) -> str:
        return self.keys.what or self.noun

    @property
    def scale(self) -> Whole:
        return Whole(0, 100, "%")

    @property
    def width(self) -> int:
        return self.scale.high - self.scale.low

    @property
    def is_coarse(self) -> bool:
        """Whether a whole number is a large step."""
        return self.width < COARSE_BELOW

    @property
    def points(self) -> str:
        """What a difference is in."""
        return f"percentage points of {self.noun}"

    @property
    def in_units(self) -> str:
        """For a column's meaning."""
        return "in percent"

    @property
    def average(self) -> str:
        """A group's name follows it."""
        return f"average {self.what} of"

    @property
    def meaning(self) -> str:
        """Of the column `score`."""
        return f"The {self.person}'s true {self.what}, {self.in_units}."

    @property
    def population(self) -> str:
        return f"the population of {self.people}"

    @property
    def axis(self) -> str:
        unit = (self.keys.shown_as or "").replace(NUMBER, "").strip()
        return f"Mean {self.what}" + f" ({unit})" * bool(unit)

    def clipped(self, value: float) -> float:
        return float(min(max(value, self.scale.low), self.scale.high))

    def read(self, cell: str) -> float:
        """Reads a guess, a mean or an assistant's number from a data folder. Raises ValueError."""
        return percent(cell)

    def read_truth(self, cell: str) -> float:
        """Reads one person's true value from a data folder. Raises ValueError."""
        return self.read(cell)

    def with_unit(self, digits: str) -> str:
        """For participants. A percent's sign is in the wording, since languages place it."""
        return digits

    def written(self, value: float, form: str = ".10g") -> str:
        """For researchers."""
        return f"{value:{form}}%"


class Score(Outcome):
    """The percent of a test's questions that someone got right."""

    kind = noun = "score"
    person, people = "test-taker", "test-takers"
    population = "the test-taker population"
    axis = "Mean score (percent correct)"
    least_zero_at = 5
    is_of_a_test = True


class Event(Outcome):
    """Something that happened, which is kept as 100, or did not. A guess is its chance."""

    kind = "event"
    takes = ("person", "people", "what")
    needs: ClassVar[dict[str, str]] = {"what": '"repaid the loan"'}
    noun = "outcome"
    points = "percentage points of chance"
    average = "rate of the event among"
    axis = "Rate of the event (percent)"
    mark = 50
    # With a lower one an answer can lose money. The bonus stops at zero, so bold answers would pay.
    least_zero_at = 100
    is_yes_or_no = True

    @property
    def meaning(self) -> str:
        return f"100 if the {self.person} {self.what}, and otherwise 0."

    def read_truth(self, cell: str) -> float:
        if (value := self.read(cell)) not in (0, 100):
            raise ValueError("is neither 100, for an event that happened, nor 0")
        return value


class Number(Outcome):
    """An amount with a range and a unit of its own."""

    kind = "number"
    takes = ("person", "people", "what", "range", "shown_as")
    needs: ClassVar[dict[str, str]] = {"what": '"hourly earnings"', "range": "[0, 100]"}
    noun = "value"
    point = "unit"
    least_zero_at = 1
    is_in_percent = False

    @property
    def scale(self) -> Whole:
        assert self.keys.range
        return Whole.within(self.keys.range, self.keys.shown_as)

    @property
    def points(self) -> str:
        return f"units of {self.what}"

    @property
    def in_units(self) -> str:
        return f"in {self.points}"

    def read(self, cell: str) -> float:
        scale = self.scale
        return float(number(scale.without_unit(fold(cell)), scale.low, scale.high, decimal="."))

    def with_unit(self, digits: str) -> str:
        return in_form(self.keys.shown_as, digits)

    def written(self, value: float, form: str = ",.10g") -> str:
        return "-" * (value < 0) + self.with_unit(f"{abs(value):{form}}")


OUTCOMES: dict[OutcomeKind, type[Outcome]] = {"score": Score, "event": Event, "number": Number}


def to_a_hundredth(value: float, width: float) -> float:
    """Rounds half up, to about a hundredth of a scale's width, but at most to a whole number."""
    steps = 10 ** max(2 - math.floor(math.log10(width)), 0)
    return float(nearest_whole(value * steps) / steps)


def nearest_whole(value: float) -> int:
    """Rounds half up. A half that floating point left a hair short still counts as one."""
    return math.floor(round(value, 9) + 0.5)
