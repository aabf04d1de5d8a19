"""A study's data, once read and checked."""

from dataclasses import dataclass, field

import pandas as pd

from study_design.data_folder.writing import SIMULATED
from study_design.declaration.study_file import AnalysisPlan, Labels
from study_design.design import Design
from study_design.people import Kind

SIMULATED_NOTE = "Simulated data"


@dataclass(frozen=True)
class StudyData:
    """The frames have the data folder's columns. A population row may stand for `n` people."""

    population: pd.DataFrame
    profiles: pd.DataFrame
    guesses: pd.DataFrame
    participants: pd.DataFrame | None = None
    plan: AnalysisPlan = field(default_factory=AnalysisPlan)
    plan_is_frozen: bool = False
    labels: Labels = field(default_factory=Labels)
    design_id: str | None = None
    sources: frozenset[str] = frozenset()
    hashes: dict[str, str] = field(default_factory=dict)
    unlisted: int = 0  # people whom the recruiter does not list
    unlisted_are_in: bool = False
    made_by: frozenset[str] = frozenset()  # the code that wrote the files
    collected_by: frozenset[str] = frozenset()  # the code under which participants began

    @property
    def simulated(self) -> bool:
        return any(SIMULATED in source for source in self.sources)

    @property
    def public(self) -> bool:
        return "n" in self.population

    @property
    def caveat(self) -> str:
        """The mark that every figure and table carries, if any."""
        if self.simulated:
            return SIMULATED_NOTE
        return "Practice data" if self.sources & {Kind.PRACTICE, Kind.BOT} else ""


def head_counts(population: pd.DataFrame) -> "pd.Series[int]":
    return population["n"] if "n" in population else pd.Series(1, index=population.index)


def profiles_of(design: Design) -> pd.DataFrame:
    panel = pd.DataFrame(list(design.profiles.values())).astype({"id": str})
    return panel.rename(columns={"id": "profile_id"}).assign(pair=panel.index // 2 + 1)
