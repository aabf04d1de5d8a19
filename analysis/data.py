"""A study's data, once read and checked."""

from dataclasses import dataclass, field

import pandas as pd

from study_design.study_file import AnalysisPlan, Labels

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

    @property
    def simulated(self) -> bool:
        return any("simulated" in source for source in self.sources)

    @property
    def caveat(self) -> str:
        """The mark that every figure and table carries, if any."""
        if self.simulated:
            return SIMULATED_NOTE
        return "Practice data" if self.sources - {"paid"} else ""


def head_counts(population: pd.DataFrame) -> "pd.Series[int]":
    return population["n"] if "n" in population else pd.Series(1, index=population.index)
