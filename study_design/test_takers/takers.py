"""Test-takers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.traits import Value


class Taker(tuple[Any, ...]):
    """The id, which counts from 1, a value for each trait, and the true score or outcome."""

    __slots__ = ()

    @property
    def id(self) -> int:
        return int(self[0])

    @property
    def values(self) -> tuple[Value, ...]:
        return self[1:-1]

    @property
    def score(self) -> float:
        return float(self[-1])

    def record(self, experiment: Experiment) -> dict[str, object]:
        return dict(zip(taker_columns(experiment), self, strict=True))


def taker_columns(experiment: Experiment) -> list[str]:
    return ["id", *experiment.trait_names, "score"]


@dataclass(frozen=True)
class Population:
    takers: list[Taker]
    simulated: bool = False
    questions: int | None = None
    left_out: Counter[str] = field(default_factory=Counter)
    # Why `questions` may be the top of a scale, in which case the study file must settle it.
    doubt_about_questions: str = ""
    questions_are_known: bool = False  # as where the test stage asked them
    file_digest: str = ""  # the SHA-256 of the researcher's file
    unmapped_columns: list[str] = field(default_factory=list)
    # From the test stage: a digest of each one's random id, so that its server knows who they are.
    fingerprints: frozenset[str] = frozenset()
    # Each of [population.columns], with a value for every test-taker.
    columns: dict[str, list[Any]] = field(default_factory=dict)

    def rows_of(self, takers: Sequence[Taker]) -> Rows:
        places = [taker.id - 1 for taker in takers]
        further = {name: [column[at] for at in places] for name, column in self.columns.items()}
        scores = [taker.score for taker in takers]
        return Rows([taker.values for taker in takers], {SCORE: scores, **further})

    @property
    def table(self) -> list[tuple[Any, ...]]:
        """The rows of population.csv: each test-taker, and then their further columns."""
        rows = zip(self.takers, *self.columns.values(), strict=True)
        return [(*taker, *further) for taker, *further in rows]


def as_score(percent: float) -> float:
    """Twelve decimals, which a CSV file and a spreadsheet both keep."""
    return round(percent, 12)
