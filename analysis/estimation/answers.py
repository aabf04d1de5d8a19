"""Answers as tables, in the same shape whether people gave them or a simulation did."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from analysis.estimation.inference import Floats, Mask
from study_design.experiment.experiment import FINAL, Experiment, Step


class Panel(NamedTuple):
    """Each array has an entry for every profile."""

    group: NDArray[np.str_]  # its level of the protected trait
    score: Floats
    weights: dict[str, Floats]  # by their names in `Weighting`


@dataclass(frozen=True)
class Answers:
    """The tables have a row for each participant, and a column for each profile that they met.

    An axis before those holds many simulated studies, which share the order of conditions.
    """

    experiment: Experiment
    panel: Panel
    condition: NDArray[np.int64]  # each participant's, as a place in arm_names
    profile: NDArray[np.int64]  # a place in the panel
    points: dict[Step, Floats]  # a guess is its own number, and a yes is 100
    made: Mask

    def where(self, chosen: Mask) -> Self:
        """Only these answers count. Everyone still counts as a cluster."""
        return replace(self, made=self.made & chosen)

    def by_rules(self, points: ArrayLike) -> "Answers":
        """Takes each row of points for one participant who answered every profile."""
        table = np.atleast_2d(np.asarray(points, float))
        rules, profiles = map(np.arange, table.shape)
        profile = np.tile(profiles, (len(rules), 1))
        made = np.ones(table.shape, bool)
        return Answers(self.experiment, self.panel, rules, profile, {FINAL: table}, made)
