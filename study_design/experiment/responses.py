"""How participants answer: by guessing the outcome, or by deciding yes or no.

The arithmetic here takes one number or an array alike, so that the server, the simulation and the
analysis follow one rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, ClassVar, Literal

from study_design.experiment.outcomes import Outcome, to_a_hundredth
from study_design.experiment.questions import Choice, Whole
from study_design.experiment.response_phrases import phrases_of
from study_design.tables.parsing import whole

ResponseName = Literal["guess", "decision"]
Numbers = Any  # a number, or an array of them
YES_KEY, NO_KEY = "task.yes", "task.no"  # in the wording, which alone says what a decision is about
MIN_SHARE = 0.05  # of the test-takers, on either side of a pass mark


@dataclass(frozen=True)
class Response(ABC):
    outcome: Outcome
    mark: float | None = None  # the pass mark that participants are told

    name: ClassVar[ResponseName]  # also of its column
    points_each: ClassVar[int] = 1  # what an answer of 1 counts in the analysis
    usual_loss_effect: ClassVar[float]  # for a power analysis, on a scale from 0 to 100
    is_yes_or_no: ClassVar[bool] = False
    loss_digits: ClassVar[int]
    # Keys of the wording, by answer. An answer that has none is shown as a number.
    labels: ClassVar[Mapping[str, str]] = {}
    # Where a public folder keeps the mean right answer, if that is not the mean score.
    pooled_columns: ClassVar[tuple[str, ...]] = ()

    @property
    @abstractmethod
    def question(self) -> Whole | Choice: ...

    @property
    @abstractmethod
    def answers(self) -> range:
        """Every answer that can be given."""

    @abstractmethod
    def read(self, cell: str) -> float:
        """Reads an answer from a data folder. Raises ValueError."""

    @abstractmethod
    def answer_to(self, values: Numbers) -> Numbers:
        """The right answer if the outcome has this value. NaN stays NaN."""

    @abstractmethod
    def loss(self, miss: Numbers) -> Numbers:
        """The loss of an answer that is this many points from the right one."""

    @abstractmethod
    def pay(self, miss: Numbers, zero_at: int) -> Numbers:
        """The share of the most that is earned by an answer this far from the right one."""

    @abstractmethod
    def situations(self, *, is_steep: bool) -> list[str]:
        """Those under [when] in the wording that only it can need."""

    @property
    def phrases(self) -> Mapping[str, str]:
        return phrases_of(self.name, self.outcome.kind)

    def points_for(self, values: Numbers) -> Numbers:
        """The answer, in points, of someone who takes this value at its word."""
        return self.points_each * self.answer_to(values)

    def as_feedback(self, value: float) -> float:
        """The true value, rounded as participants are told it."""
        return to_a_hundredth(value, self.outcome.width)

    def unfit(self, scores: Iterable[float]) -> str:
        """Says why the question makes no sense for these scores. Empty if it does make sense."""
        return ""


class Guess(Response):
    name = "guess"
    usual_loss_effect = 50.0
    loss_digits = 0

    @property
    def question(self) -> Whole:
        return self.outcome.scale

    @property
    def answers(self) -> range:
        return range(self.question.low, self.question.high + 1)

    def read(self, cell: str) -> float:
        return self.outcome.read(cell)

    def answer_to(self, values: Numbers) -> Numbers:
        return values

    def loss(self, miss: Numbers) -> Numbers:
        return miss**2

    def pay(self, miss: Numbers, zero_at: int) -> Numbers:
        return 1 - (miss / zero_at) ** 2

    def situations(self, *, is_steep: bool) -> list[str]:
        return ["steep_bonus"] if is_steep else []


class Decision(Response):
    """1 is yes, which is right from the pass mark up."""

    name = "decision"
    points_each = 100  # so that a mean is a percent
    usual_loss_effect = 5.0
    is_yes_or_no = True
    loss_digits = 1
    labels: ClassVar[Mapping[str, str]] = {"1": YES_KEY, "0": NO_KEY}
    pooled_columns = ("passed",)
    question = Choice(("1", "0"))
    answers = range(2)

    def read(self, cell: str) -> float:
        return whole(cell, 0, 1)

    def answer_to(self, values: Numbers) -> Numbers:
        return (values >= self.mark) + 0 * values  # the second term keeps a NaN

    def loss(self, miss: Numbers) -> Numbers:
        return abs(miss)

    def pay(self, miss: Numbers, zero_at: int) -> Numbers:
        return 1 - abs(miss)

    def situations(self, *, is_steep: bool) -> list[str]:
        return ["decision"]

    def as_feedback(self, value: float) -> float:
        """Rounding must not carry it across the pass mark."""
        forms = (super().as_feedback(value), round(value, 2), value)
        return next(form for form in forms if self.answer_to(form) == self.answer_to(value))

    def unfit(self, scores: Iterable[float]) -> str:
        scores = list(scores)
        passed = fmean(map(self.answer_to, scores))
        if min(passed, 1 - passed) >= MIN_SHARE:
            return ""
        facts = {"share": f"{passed:.0%}", "average": f"{fmean(scores):.0f}"}
        mark = self.outcome.written(self.mark or 0)
        return self.phrases["unfit"].format(people=self.outcome.people, mark=mark, **facts)


RESPONSES: dict[ResponseName, type[Response]] = {"guess": Guess, "decision": Decision}


def response_of(name: ResponseName, outcome: Outcome, mark: float | None) -> Response:
    """Raises ValueError."""
    if name == "decision" and (mark := outcome.mark or mark) is None:
        raise ValueError(
            f"decisions need `experiment.pass_mark`: the {outcome.noun} that earns a yes"
        )
    if name == "guess" and mark is not None:
        raise ValueError(
            '`experiment.pass_mark` is for `response = "decision"`. To judge guesses against a '
            "mark in the report, set `analysis.pass_mark`"
        )
    return RESPONSES[name](outcome, mark)
