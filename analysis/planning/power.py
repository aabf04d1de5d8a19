"""Power, by simulating the real design and estimator."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np

from analysis.estimation.claims import Check, joint_p, one_sided_level
from analysis.estimation.dropout import dropout_in
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import (
    ALPHA,
    TARGET_POWER,
    Estimate,
    Floats,
    PerStudy,
    extremity,
    margin,
)
from analysis.estimation.planned_tests import as_planned
from analysis.estimation.sample import ESTIMATORS, GAP
from analysis.planning.simulation import Crowd, Simulator, spreads_of
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import Alternative, EstimatorName
from study_design.design.design import Design
from study_design.test_takers.takers import Taker

MIN_PEOPLE = 24
RESAMPLES = 200


class Studies(NamedTuple):
    """θ in many simulated studies. One without a standard error rejects nothing.

    Each figure comes with its Monte Carlo error.
    """

    theta: Floats
    se: Floats
    df: Floats
    is_plain: Floats  # 1 where the plain estimate was used, by choice or for want of the other
    checks: list[Check]  # the planned test, and then those of the dropout rule

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        *figures, checks = zip(*batches, strict=True)
        theta, se, df, is_plain = map(np.concatenate, figures)
        by_check = (np.concatenate(parts, axis=-1) for parts in zip(*checks, strict=True))
        return cls(theta, se, df, is_plain, [Check(*fields) for fields in by_check])

    def power(self, effect: float, alternative: Alternative) -> tuple[float, float]:
        """The share whose report would claim the declared effect.

        Adding the effect to every treated answer about the first group adds it to each estimate,
        and leaves the standard errors as they were. So one set of null studies serves for any.
        """
        checks = [check.shifted(effect) for check in self.checks]
        return _mean(joint_p(checks, alternative) < ALPHA)

    def bias(self) -> tuple[float, float]:
        """The mean estimate less the effect added, among the studies that have one."""
        return _mean(self.theta[~np.isnan(self.theta)])

    def coverage(self) -> tuple[float, float]:
        """The share of intervals that hold the effect added, among the studies that have one."""
        return _mean((np.abs(self.theta) < margin(self.se, self.df))[~np.isnan(self.se)])

    def smallest_effect(self, alternative: Alternative) -> tuple[float, float]:
        """The effect that the target share of studies detects."""
        side: Alternative = "less" if alternative == "less" else "greater"
        level = one_sided_level(side, alternative)
        needed = np.max([check.shortfall(side, level) for check in self.checks], axis=0)
        samples = np.random.default_rng(0).choice(needed, (RESAMPLES, len(needed)))
        # Sorting puts NaN last, among the studies that no effect would rescue.
        each = np.sort(np.vstack([needed, samples]))[
            :, int(np.ceil(TARGET_POWER * len(needed))) - 1
        ]
        return float(extremity(each[0], side)), float(each[1:].std())


def _mean(values: Floats) -> tuple[float, float]:
    if not len(values):
        return np.nan, np.nan
    return float(values.mean()), float(values.std() / np.sqrt(len(values)))


class Planner:
    def __init__(self, design: Design, takers: list[Taker], behaviour: Behaviour) -> None:
        self.simulator = Simulator(design, takers, behaviour)
        self.estimator = design.analysis.estimator

    def studies(self, people: int, count: int, seed: int) -> Studies:
        return self.at_sizes([people], [spreads_of(self.simulator.behaviour)] * count, seed)[0]

    def at_sizes(
        self,
        sizes: Sequence[int],
        spreads: Sequence[Sequence[float]],
        seed: int,
        advance: Callable[[int], None] = lambda studies: None,
    ) -> list[Studies]:
        """A study for each row of `spreads`. At the smaller sizes, it is only its first people."""
        rng, found = np.random.default_rng([seed, max(sizes)]), []
        for crowd in self.simulator.crowds(rng, max(sizes), np.array(spreads)):
            found.append([self.analysed(crowd.first(people)) for people in sizes])
            advance(len(crowd.made))
        return [Studies.joined(batches) for batches in zip(*found, strict=True)]

    def analysed(self, crowd: Crowd) -> Studies:
        experiment, sums = crowd.experiment, Plain.of(crowd, GAP)
        is_plain, estimate = self.contrast(crowd, sums)
        dealt = {arm: int(sums.inside(arm).sum()) for arm in experiment.arm_names}
        answers, task_length = crowd.made.sum(axis=-1), crowd.made.shape[-1]
        dropout = dropout_in(experiment.primary, sums, answers, task_length, dealt)
        checks = [Check.of(estimate), *dropout.checks]
        return Studies(estimate.value, *estimate.error, is_plain, checks)

    def contrast(self, crowd: Crowd, sums: Plain) -> tuple[PerStudy, Estimate]:
        def estimate_by(name: EstimatorName) -> Estimate:
            return (sums if name == "plain" else ESTIMATORS[name].of(crowd, GAP)).contrast()

        return as_planned(self.estimator, estimate_by)


def without_effect(behaviour: Behaviour) -> Behaviour:
    """People who ignore the assistant guess alike in every arm."""
    return behaviour.model_copy(update={"reliance": 0.0})
