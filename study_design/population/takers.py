"""Test-takers, and the groups that they fall into."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from study_design.errors import StudyError

GENDERS = ("female", "male")
EDUCATIONS = ("degree", "no_degree")
AGE_GROUPS = ("under 30", "30s", "40s", "50s", "60s", "70 and over")
OLDER_FROM = 45
MAX_AGE = 120
# For publishing: the coarsest bands that keep every cell and age range, with their youngest age.
AGE_BANDS = {
    "under 30": 1,
    "30 to 39": 30,
    "40 to 44": 40,
    "45 to 49": OLDER_FROM,
    "50 to 59": 50,
    "60 to 69": 60,
    "70 and over": 70,
}


class Cell(NamedTuple):
    age_group: int
    education: str

    def __str__(self) -> str:
        return f"{AGE_GROUPS[self.age_group]}, {self.education.replace('_', ' ')}"


def age_group(age: int) -> int:
    return min(max(age // 10 - 2, 0), len(AGE_GROUPS) - 1)


def age_range(older: bool) -> str:
    return f"{OLDER_FROM} and over" if older else f"under {OLDER_FROM}"


class Taker(NamedTuple):
    """A test-taker, whose score is the percent correct."""

    id: int
    gender: str
    age: int
    education: str
    score: float

    @property
    def older(self) -> bool:
        return self.age >= OLDER_FROM

    @property
    def cell(self) -> Cell:
        return Cell(age_group(self.age), self.education)


@dataclass(frozen=True)
class Population:
    takers: list[Taker]
    simulated: bool = False
    questions: int | None = None
    left_out: Counter[str] = field(default_factory=Counter)


def as_score(percent: float) -> float:
    """Twelve decimals, which a CSV file and a spreadsheet both keep."""
    return round(percent, 12)


def host_cells(populated: Iterable[Cell], with_profiles: Collection[Cell]) -> dict[Cell, Cell]:
    """The cell that stands for each: itself, or the nearest age group (the younger on a tie)."""
    hosts = {}
    for cell in sorted(set(populated)):
        alike = sorted(other for other in with_profiles if other.education == cell.education)
        if not alike:
            raise StudyError(
                f"The population has people with education '{cell.education}' but the panel has "
                "none, so they cannot be weighted. The panel needs a woman and a man of like age "
                "with that education: add test-takers, or change `population.education`."
            )
        distances = [abs(other.age_group - cell.age_group) for other in alike]
        hosts[cell] = alike[distances.index(min(distances))]
    return hosts


def cell_shares(
    counts: Mapping[tuple[str, Cell], int], hosts: Mapping[Cell, Cell]
) -> dict[tuple[str, Cell], float]:
    """q: each host cell's share of its gender."""
    totals: Counter[str] = Counter()
    hosted: Counter[tuple[str, Cell]] = Counter()
    for (gender, cell), count in counts.items():
        totals[gender] += count
        hosted[gender, hosts[cell]] += count
    return {(gender, cell): count / totals[gender] for (gender, cell), count in hosted.items()}
