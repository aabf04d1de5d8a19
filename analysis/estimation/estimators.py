"""How a measure is estimated in each arm, and how the arms are compared."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import add
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers, by_answer
from analysis.estimation.inference import Estimate, Floats, Mask, PerStudy, quietly, ratio
from analysis.estimation.measures import Measure
from analysis.estimation.two_way import Counts, TwoWay, by_profile
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment

T = TypeVar("T", Estimate, float, Floats)
ByRow = dict[str, Estimate]  # of the results: the arms, the contrasts and their named sides


@dataclass(frozen=True)
class Estimator(ABC):
    experiment: Experiment
    condition: NDArray[np.int64]  # each participant's, as a place in arm_names

    @classmethod
    def takes(cls, measure: Measure, experiment: Experiment) -> bool:
        """Whether it can estimate this measure in such a study."""
        return True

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
class SingleAnswers:
    """What the errors in a pool need beside each participant's sums. See `Answers`."""

    profile: NDArray[np.int64]
    analysed: Mask
    y: Floats
    w: Floats
    members: Mask  # for each group, which profiles are in it
    is_skewed: bool

    @cached_property
    def counts(self) -> Counts:
        pool = self.members.shape[-1]
        return Counts.of(self.profile, self.analysed, pool, is_skewed=self.is_skewed)

    def first(self, people: int) -> "SingleAnswers":
        cut = np.s_[..., :people, :]
        return SingleAnswers(
            self.profile[cut],
            self.analysed[cut],
            self.y[cut],
            self.w[cut],
            self.members,
            self.is_skewed,
        )

    @quietly
    def two_way(self, people: Estimate, name: str, inside: Mask, signs: Sequence[int]) -> TwoWay:
        """Adds the profiles and the answers of those participants to their own estimate."""
        profile, y, w = (each.compress(inside, axis=-2) for each in (self.profile, self.y, self.w))
        wy, own = (by_profile(each, profile, self.members.shape[-1]) for each in (w * y, w))
        means = [ratio(wy * members, own * members) for members in self.members]
        # Each profile takes the mean, the sign and the total weight of its own group.
        centres = np.stack([mean.value for mean in means], axis=-1) @ self.members
        factors = (np.array(signs) / (own @ self.members.T)) @ self.members
        pulls = w * (y - by_answer(centres, profile)) * by_answer(factors, profile)
        return TwoWay.of(people, signed_sum(signs, means), {name: pulls}, self.counts)


@dataclass(frozen=True)
class Plain(Estimator):
    """A weighted mean for each arm and group. The groups' means are subtracted afterwards."""

    wy: Floats  # each participant's weighted sum of values, with a row for each group
    w: Floats  # and their sum of weights
    signs: tuple[int, ...]
    singly: SingleAnswers | None = None  # where the profiles are a sample too

    @classmethod
    def of(cls, answers: Answers, measure: Measure) -> Self:
        answers = answers.asked(measure.step)
        signs, by_group = measure.groups(answers)
        w = by_group.take(answers.profile, axis=1)
        w *= measure.counts(answers)
        y, singly = measure.values(answers), None
        if answers.experiment.has_pool and measure.is_about_profiles:
            singly = SingleAnswers(
                answers.profile,
                answers.analysed,
                y,
                w.sum(axis=0),
                by_group > 0,
                measure.is_skewed(answers.experiment),
            )
        wy, w = np.vecdot(w, y), w @ np.ones(w.shape[-1])
        return cls(answers.experiment, answers.condition, wy, w, signs, singly)

    def in_arm(self, arm: str) -> Estimate:
        inside = self.inside(arm)
        wy, w = (sums.compress(inside, axis=-1) for sums in (self.wy, self.w))
        has_answered = np.asarray(w.any(axis=0))
        means = (ratio(*sums, has_answered) for sums in zip(wy, w, strict=True))
        return self._with_profiles(signed_sum(self.signs, means).placed(inside), arm, inside)

    def overall(self) -> Estimate:
        """With everyone pooled, whatever their arm. It is not to be added to an arm's."""
        pooled = signed_sum(self.signs, map(ratio, self.wy, self.w))
        return self._with_profiles(pooled, "", np.ones(len(self.condition), bool))

    @quietly
    def each(self) -> list[float]:
        """Every participant's own value."""
        return list(map(float, np.array(self.signs) @ (self.wy / self.w)))

    def scaled(self, factors: NDArray[Any]) -> Self:
        """With each participant's weights multiplied by their factor."""
        singly = self.singly and replace(self.singly, w=self.singly.w * factors[..., None])
        return replace(self, wy=self.wy * factors, w=self.w * factors, singly=singly)

    def less(self, other: Self, times: Floats) -> Self:
        """With a multiple of the other's values taken from each answer's. Their weights agree."""
        singly = self.singly
        if singly and other.singly:
            singly = replace(singly, y=singly.y - other.singly.y * times[..., None, None])
        return replace(self, wy=self.wy - other.wy * times[..., None], singly=singly)

    def first(self, people: int) -> Self:
        wy, w = self.wy[..., :people], self.w[..., :people]
        singly = self.singly and self.singly.first(people)
        return replace(self, condition=self.condition[:people], wy=wy, w=w, singly=singly)

    def of_study(self, place: tuple[int, ...]) -> Self:
        """Picks one of many simulated studies, for its values alone. An only one has no index."""
        index: Any = (slice(None), *place)
        return replace(self, wy=self.wy[index], w=self.w[index], singly=None)

    def _with_profiles(self, people: Estimate, name: str, inside: Mask) -> Estimate:
        return self.singly.two_way(people, name, inside, self.signs) if self.singly else people


def or_else(estimate: Estimate, stand_in: Callable[[], Estimate]) -> tuple[PerStudy, Estimate]:
    """Whether the estimate has no error, and so has given way to the other. Then the one to use."""
    gives_way = np.isnan(estimate.error.se)
    if gives_way.any():
        estimate = stand_in() if gives_way.all() else estimate.replaced(gives_way, stand_in())
    return gives_way, estimate


def signed_sum(signs: Sequence[int], means: Iterable[Estimate]) -> Estimate:
    signed = zip(signs, means, strict=True)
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
