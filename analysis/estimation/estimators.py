"""How a measure is estimated in each arm, and how the arms are compared."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers
from analysis.estimation.inference import Estimate, Floats, Mask, quietly, ratio
from analysis.estimation.measures import Measure
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment

T = TypeVar("T", Estimate, float, Floats)
ByRow = dict[str, Estimate]  # of the results: the arms, the contrasts and their named sides


@dataclass(frozen=True)
class Estimator(ABC):
    experiment: Experiment
    condition: NDArray[np.int64]  # each participant's, as a place in arm_names

    @classmethod
    @abstractmethod
    def of(cls, answers: Answers, measure: Measure) -> Self: ...

    @abstractmethod
    def in_arm(self, arm: str) -> Estimate: ...

    def inside(self, arm: str) -> Mask:
        return np.equal(self.condition, self.experiment.arm_names.index(arm))

    def by_row(self) -> ByRow:
        by_arm = {arm: self.in_arm(arm) for arm in self.experiment.arm_names}
        return with_contrasts(by_arm, self.experiment)

    def contrast(self, contrast: Contrast | None = None) -> Estimate:
        """By default the primary one."""
        contrast = contrast or self.experiment.primary
        return contrast_of({arm: self.in_arm(arm) for arm in contrast.arms}, contrast)


@dataclass(frozen=True)
class Plain(Estimator):
    """A weighted mean for each arm and group. The groups' means are subtracted afterwards."""

    wy: Floats  # each participant's weighted sum of values, with a row for each group
    w: Floats  # and their sum of weights
    signs: tuple[int, ...]

    @classmethod
    def of(cls, answers: Answers, measure: Measure) -> Self:
        answers = answers.asked(measure.step)
        signs, by_group = measure.groups(answers)
        w = by_group.take(answers.profile, axis=1)
        w *= measure.counts(answers)
        wy, w = np.vecdot(w, measure.values(answers)), w @ np.ones(w.shape[-1])
        return cls(answers.experiment, answers.condition, wy, w, signs)

    def in_arm(self, arm: str) -> Estimate:
        inside = self.inside(arm)
        wy, w = (sums.compress(inside, axis=-1) for sums in (self.wy, self.w))
        has_answered = np.asarray(w.any(axis=0))
        means = (ratio(*sums, has_answered) for sums in zip(wy, w, strict=True))
        return self._combined(means).placed(inside)

    def overall(self) -> Estimate:
        """With everyone pooled, whatever their arm."""
        return self._combined(map(ratio, self.wy, self.w))

    @quietly
    def each(self) -> list[float]:
        """Every participant's own value."""
        return list(map(float, np.array(self.signs) @ (self.wy / self.w)))

    def scaled(self, factors: Any) -> Self:
        """With each participant's weights multiplied by their factor."""
        return replace(self, wy=self.wy * factors, w=self.w * factors)

    def first(self, people: int) -> Self:
        wy, w = self.wy[..., :people], self.w[..., :people]
        return replace(self, condition=self.condition[:people], wy=wy, w=w)

    def of_study(self, place: tuple[int, ...]) -> Self:
        """Picks one of many simulated studies. Where there is only one, its index is empty."""
        index: Any = (slice(None), *place)
        return replace(self, wy=self.wy[index], w=self.w[index])

    def _combined(self, means: Iterable[Estimate]) -> Estimate:
        signed = zip(self.signs, means, strict=True)
        return reduce(add, (mean if sign == 1 else mean * sign for sign, mean in signed))


def mean_over(by_arm: Mapping[str, T], arms: Sequence[str]) -> T:
    return reduce(add, (by_arm[arm] for arm in arms)) * (1 / len(arms))


def contrast_of(by_arm: Mapping[str, T], contrast: Contrast) -> T:
    return mean_over(by_arm, contrast.treated) - mean_over(by_arm, contrast.control)


def with_contrasts(by_arm: dict[str, T], experiment: Experiment) -> dict[str, T]:
    """Adds each contrast and its named sides. Each needs all of its arms."""
    rows = dict(by_arm)
    for contrast in experiment.contrasts:
        rows |= {name: mean_over(by_arm, arms) for name, arms in contrast.named_sides.items()}
        rows[contrast.name] = contrast_of(by_arm, contrast)
    return rows


def minus(first: ByRow, second: ByRow) -> ByRow:
    return {row: first[row] - second[row] for row in first}
