"""Gaps between the two groups, from each participant's weighted sums."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.estimation.answers import in_points
from analysis.estimation.inference import Estimate, Floats, Mask, ratio
from study_design.experiment.arms import Contrast
from study_design.experiment.experiment import Experiment

T = TypeVar("T", Estimate, float, Floats)


@dataclass(frozen=True)
class Estimator(ABC):
    """A way to get each arm's gap from participants' answers."""

    experiment: Experiment
    condition: NDArray[np.int64]  # each participant's, as a place in arm_names

    @abstractmethod
    def gap(self, condition: str) -> Estimate: ...

    @abstractmethod
    def among(self, chosen: Mask) -> Self:
        """The others are dropped from the gaps. They still count as clusters."""

    def inside(self, condition: str) -> Mask:
        return np.equal(self.condition, self.experiment.arm_names.index(condition))

    def gaps(self) -> dict[str, Estimate]:
        return pooled({arm: self.gap(arm) for arm in self.experiment.arm_names}, self.experiment)

    def contrast(self, contrast: Contrast | None = None) -> Estimate:
        """By default the primary one."""
        contrast = contrast or self.experiment.primary
        return contrast_of(
            {arm: self.gap(arm) for arm in contrast.control + contrast.treated}, contrast
        )


@dataclass(frozen=True)
class Sums(Estimator):
    """The plain estimator: weighted means. Rows 0 and 1 are for the gap's two groups."""

    wy: Floats
    w: Floats

    def scaled(self, factors: Any) -> Self:
        return replace(self, wy=self.wy * factors, w=self.w * factors)

    def among(self, chosen: Mask) -> Self:
        return self.scaled(chosen)

    def of_study(self, place: tuple[int, ...]) -> Self:
        """One of many simulated studies. A lone study has the empty place."""
        index: Any = (slice(None), *place)
        return replace(self, wy=self.wy[index], w=self.w[index])

    def mean(self, condition: str, side: int) -> Estimate:
        inside = self.inside(condition)
        return self._means(inside)[side].placed(inside)

    def gap(self, condition: str) -> Estimate:
        inside = self.inside(condition)
        first, second = self._means(inside)
        return (first - second).placed(inside)

    def _means(self, inside: Mask) -> list[Estimate]:
        """Each group's, from these participants alone."""
        wy, w = (sums.compress(inside, axis=-1) for sums in (self.wy, self.w))
        has_answered = np.asarray(w.any(axis=0))
        return [ratio(wy[side], w[side], has_answered) for side in range(len(w))]


def mean_over(by_arm: Mapping[str, T], arms: Sequence[str]) -> T:
    total = by_arm[arms[0]]
    for name in arms[1:]:
        total = total + by_arm[name]
    return total * (1 / len(arms))


def contrast_of(by_arm: Mapping[str, T], contrast: Contrast) -> T:
    return mean_over(by_arm, contrast.treated) - mean_over(by_arm, contrast.control)


def pooled(by_arm: dict[str, T], experiment: Experiment) -> dict[str, T]:
    """Add each contrast and its named sides. Each needs all of its arms."""
    rows = dict(by_arm)
    for contrast in experiment.contrasts:
        rows |= {name: mean_over(by_arm, arms) for name, arms in contrast.named_sides.items()}
        rows[contrast.name] = contrast_of(by_arm, contrast)
    return rows


class Clusters:
    """The guesses' participants in order of id, so that the order of rows changes nothing."""

    def __init__(self, guesses: pd.DataFrame, experiment: Experiment) -> None:
        self.guesses, self.experiment = guesses, experiment
        self.person, self.ids = pd.factorize(guesses["participant"], sort=True)
        self._a_row = np.empty(len(self.ids), dtype=np.int64)
        self._a_row[self.person] = np.arange(len(guesses))
        self.condition = pd.Index(experiment.arm_names).get_indexer(
            pd.Index(self.trait("condition"))
        )

    def trait(self, column: str) -> "pd.Series[Any]":
        return self.guesses[column].iloc[self._a_row]

    def total(self, values: Any) -> Floats:
        return np.bincount(self.person, values, len(self.ids)).astype(float)

    def in_rows(self, *columns: NDArray[Any]) -> Iterator[NDArray[Any]]:
        """Each with a row for every participant, filled up with zeros after their last answer."""
        turn = pd.Series(self.person).groupby(self.person).cumcount().to_numpy()
        for values in columns:
            table = np.zeros((len(self.ids), turn.max(initial=0) + 1), values.dtype)
            table[self.person, turn] = values
            yield table

    def means(self, values: Any, weights: Any) -> dict[str, Estimate]:
        """Weighted means by arm, over both groups."""
        sums = Sums(
            self.experiment,
            self.condition,
            self.total(weights * values)[None],
            self.total(weights)[None],
        )
        return pooled(
            {arm: sums.mean(arm, 0) for arm in self.experiment.arm_names}, self.experiment
        )

    def weights(self, by_profile: "pd.Series[float]") -> Floats:
        return by_profile.reindex(self.guesses["profile_id"]).to_numpy(float)

    def sums(self, weights: Floats, values: Any = None, first: Any = None) -> Sums:
        """By default of the final answers, and for the experiment's own gap."""
        experiment = self.experiment
        y = in_points(self.guesses, experiment) if values is None else np.asarray(values, float)
        if first is None:
            first = self.guesses[experiment.protected].isin(experiment.gap[:1])
        first = np.asarray(first)
        sides = (weights * first, weights * ~first)
        wy, w = [self.total(side * y) for side in sides], [self.total(side) for side in sides]
        return Sums(experiment, self.condition, np.array(wy), np.array(w))
