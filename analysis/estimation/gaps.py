"""Gaps between women and men, from each participant's weighted sums."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analysis.estimation.inference import Estimate, Floats, ratio
from study_design.declaration.conditions import AWARE, BLIND, CONDITIONS

ARMS = (*CONDITIONS, "blind", "aware", "contrast")

T = TypeVar("T", Estimate, float)


@dataclass(frozen=True)
class Sums:
    """All that a gap needs of a participant. Row 0 is for women's profiles and row 1 for men's."""

    condition: NDArray[np.int64]  # a place in CONDITIONS
    wy: Floats
    w: Floats

    def scaled(self, factors: Any) -> Self:
        """A weight of zero drops a person from the means. They still count as a cluster."""
        return replace(self, wy=self.wy * factors, w=self.w * factors)

    def mean(self, condition: str, side: int) -> Estimate:
        inside = self.condition == list(CONDITIONS).index(condition)
        return ratio(self.wy[side] * inside, self.w[side] * inside)

    def gap(self, condition: str) -> Estimate:
        return self.mean(condition, 0) - self.mean(condition, 1)

    def gaps(self) -> dict[str, Estimate]:
        return pooled({condition: self.gap(condition) for condition in CONDITIONS})


def pooled(by_condition: dict[str, T]) -> dict[str, T]:
    """Add blind, aware and their contrast. Each needs all of its conditions."""

    def mean(names: tuple[str, ...]) -> T:
        total = by_condition[names[0]]
        for name in names[1:]:
            total = total + by_condition[name]
        return total * (1 / len(names))

    blind, aware = mean(BLIND), mean(AWARE)
    return by_condition | {"blind": blind, "aware": aware, "contrast": aware - blind}


class Clusters:
    """The guesses' participants in order of id, so that the order of rows changes nothing."""

    def __init__(self, guesses: pd.DataFrame) -> None:
        self.guesses = guesses
        self.person, self.ids = pd.factorize(guesses["participant"], sort=True)
        self._a_row = np.empty(len(self.ids), dtype=np.int64)
        self._a_row[self.person] = np.arange(len(guesses))
        self.condition = pd.Index(list(CONDITIONS)).get_indexer(pd.Index(self.trait("condition")))

    def trait(self, column: str) -> "pd.Series[Any]":
        return self.guesses[column].iloc[self._a_row]

    def total(self, values: Any) -> Floats:
        return np.bincount(self.person, values, len(self.ids)).astype(float)

    def means(self, values: Any, weights: Any) -> dict[str, Estimate]:
        """Weighted means by arm, over both genders."""
        sums = Sums(self.condition, self.total(weights * values)[None], self.total(weights)[None])
        return pooled({condition: sums.mean(condition, 0) for condition in CONDITIONS})

    def weights(self, by_profile: "pd.Series[float]") -> Floats:
        return by_profile.reindex(self.guesses["profile_id"]).to_numpy(float)

    def sums(self, weights: Floats, values: Any = None, first: Any = None) -> Sums:
        """By default of guesses, with women as the first side of the gap."""
        y = np.asarray(self.guesses["guess"] if values is None else values, dtype=float)
        first = np.asarray(self.guesses["gender"].isin(["female"]) if first is None else first)
        sides = (weights * first, weights * ~first)
        wy, w = [self.total(side * y) for side in sides], [self.total(side) for side in sides]
        return Sums(self.condition, np.array(wy), np.array(w))
