"""Answers as tables, in the same shape whether people gave them or a simulation did."""

from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from analysis.estimation.inference import Floats, Mask
from study_design.design.weights import Weighting
from study_design.experiment.experiment import FINAL, Experiment, Step


class Panel(NamedTuple):
    """Each array has an entry for every profile."""

    group: NDArray[np.str_]  # its level of the protected trait
    score: Floats  # with a row for each of many simulated studies, if each has its own pool
    weights: dict[str, Floats]  # by their names in `Weighting`, and `shares` and `equal`

    @classmethod
    def of(cls, group: ArrayLike, score: ArrayLike, weighting: Weighting) -> Self:
        weights = weighting.by_name() | {"shares": weighting.shares()}
        arrays = {name: np.array(each) for name, each in weights.items()}
        arrays["equal"] = np.ones_like(arrays["shares"])
        return cls(np.asarray(group, str), np.asarray(score, float), arrays)


def passes(points: Floats, mark: float) -> Floats:
    """1 or 0, and NaN for a number that nobody was shown."""
    return np.where(np.isnan(points), np.nan, points >= mark)


def numbered(
    profile: NDArray[np.int64], shape: tuple[int, ...], profiles: int
) -> NDArray[np.int64]:
    """Each answer's place in a flattened table, which has this shape and then the profiles."""
    if not shape:
        return profile
    rows = np.arange(prod(shape)).reshape(*shape, *[1] * (profile.ndim - len(shape)))
    return profile + profiles * rows


def by_answer(by_profile: NDArray[Any], profile: NDArray[np.int64]) -> NDArray[Any]:
    """Each answer's entry, in the row of its own study if there are several."""
    return by_profile.take(numbered(profile, by_profile.shape[:-1], by_profile.shape[-1]))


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
    shown: Floats  # the assistant's number, and NaN in an arm without one
    survey: dict[str, Floats]  # by question, each participant's number, or NaN
    # Where `made` has been narrowed, all the answers that the study analyses.
    among: Mask | None = field(default=None, kw_only=True)

    @property
    def analysed(self) -> Mask:
        return self.made if self.among is None else self.among

    def says_yes(self, mark: float, step: Step = FINAL) -> Floats:
        """1 or 0. A guess is a yes from the mark up. A decision's points are on another scale."""
        response = self.experiment.response
        return passes(self.points[step], response.points_each if response.is_yes_or_no else mark)

    def asked(self, step: Step) -> Self:
        """Only those of the arms that ask for this answer count. In the others it is NaN."""
        if step is FINAL:
            return self
        is_given = ~np.isnan(self.points[step])
        points = self.points | {step: np.where(is_given, self.points[step], 0.0)}
        return replace(self.where(is_given), points=points)

    def where(self, chosen: Mask) -> Self:
        """Only these answers count. Everyone still counts as a cluster."""
        return replace(self, made=self.made & chosen, among=self.analysed)

    def by_rules(self, points: ArrayLike) -> "Answers":
        """Takes each row of points for one participant who answered every profile."""
        table = np.atleast_2d(np.asarray(points, float))
        rules, profiles = map(np.arange, table.shape)
        profile = np.tile(profiles, (len(rules), 1))
        made, shown = np.ones(table.shape, bool), np.full(table.shape, np.nan)
        return Answers(self.experiment, self.panel, rules, profile, {FINAL: table}, made, shown, {})
