"""Power, by simulating the real design and estimator."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from analysis.estimation.claims import Check, joint_p, one_sided_level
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
from analysis.estimation.measures import GAP, Reliance
from analysis.estimation.planned_tests import as_planned, planned_tests
from analysis.estimation.sample import ESTIMATORS
from analysis.planning.effects import Effects, moments_of
from analysis.planning.simulation import Crowd, Simulator, spreads_of
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import EstimatorName
from study_design.design.design import Design
from study_design.experiment.contrasts import Alternative
from study_design.test_takers.takers import Population
from study_design.wording.vocabulary import Vocabulary

MIN_PEOPLE = 24
RESAMPLES, BATCHES, HALVINGS = 200, 20, 30


class Studies(NamedTuple):
    """θ in many simulated studies. One without a standard error rejects nothing.

    Each figure comes with its Monte Carlo error.
    """

    theta: Floats
    se: Floats
    df: Floats
    is_plain: Floats  # 1 where the plain estimate was used, by choice or for want of the other
    case_variance: Floats
    checks: list[Check]  # the planned test, and then those of the dropout rule
    effects: Effects | None = None  # without it, θ is truly zero and an effect is simply added

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        *figures, checks, _ = zip(*batches, strict=True)
        theta, se, df, is_plain, of_cases = map(np.concatenate, figures)
        by_check = (np.concatenate(parts, axis=-1) for parts in zip(*checks, strict=True))
        return cls(theta, se, df, is_plain, of_cases, [Check(*fields) for fields in by_check])

    def centred(self, effects: Effects) -> Self:
        """Less the contrast that the simulated people really have."""
        checks = [check.shifted(-effects.truth) for check in self.checks]
        return self._replace(theta=self.theta - effects.truth, checks=checks, effects=effects)

    def power(self, effect: float, alternative: Alternative) -> tuple[float, float]:
        """The share whose report would claim the declared effect.

        Adding the effect to the treated arms' values adds it to each estimate, so one set of null
        studies serves for any. `Effects` allows for what it does to the standard errors.
        """
        shift = self.effects.shift(effect) if self.effects else effect
        checks = [check.shifted(shift) for check in self.checks]
        return _mean(joint_p(checks, alternative) < ALPHA)

    def detectable(self, alternative: Alternative) -> tuple[float, float]:
        """As `smallest_effect`, without its sign, and with about a third of its variance.

        In place of one draw of θ, each study counts with its chance of clearing its own bar. That
        takes θ to be normal, and independent of the bar that its error and the dropout rule set.
        """
        side, needed = self._needed(alternative)
        theta = extremity(self.theta, side)
        bars, known = np.nan_to_num(needed + theta, nan=np.inf), ~np.isnan(self.se + theta)
        if known.mean() <= TARGET_POWER:
            return np.nan, np.nan
        # The first row has every study. Each other leaves some out, for the jackknife's error.
        kept = np.arange(len(bars)) % BATCHES != np.arange(-1, BATCHES)[:, None]
        se, theta = (np.where(known, each, 0) for each in (self.se, theta))
        # Where each study has spreads of its own, as from a pilot, so has its θ.
        sds = np.sqrt(kept @ theta**2 / (kept @ se**2))[:, None] * np.where(known, se, 1)
        low, high = (
            np.zeros(len(kept)),
            np.full(len(kept), np.max(bars[bars < np.inf], initial=0) + 9 * sds.max()),
        )
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            chances = special.ndtr((middle[:, None] - bars) / sds)
            is_short = chances.mean(axis=1, where=kept) < TARGET_POWER
            low, high = np.where(is_short, middle, low), np.where(is_short, high, middle)
        each = np.abs(self._as_effects(high, side))
        return float(each[0]), float(each[1:].std() * np.sqrt(BATCHES - 1))

    def bias(self) -> tuple[float, float]:
        """The mean estimate less the effect added, among the studies that have one."""
        return _mean(self.theta[~np.isnan(self.theta)])

    def coverage(self) -> tuple[float, float]:
        """The share of intervals that hold the effect added, among the studies that have one."""
        return _mean((np.abs(self.theta) < margin(self.se, self.df))[~np.isnan(self.se)])

    def case_share(self) -> float:
        """Of the variance. It falls with the pool's size, as the rest does with the people."""
        has_error = ~np.isnan(self.se)
        of_cases, whole = (_mean(each[has_error])[0] for each in (self.case_variance, self.se**2))
        return float(np.clip(of_cases / whole, 0, 1))

    def smallest_effect(self, alternative: Alternative) -> tuple[float, float]:
        """The effect that the target share of studies detects."""
        side, needed = self._needed(alternative)
        samples = np.random.default_rng(0).choice(needed, (RESAMPLES, len(needed)))
        # Sorting puts NaN last, among the studies that no effect would rescue.
        each = np.sort(np.vstack([needed, samples]))[
            :, int(np.ceil(TARGET_POWER * len(needed))) - 1
        ]
        each = self._as_effects(each, side)
        return float(each[0]), float(each[1:].std())

    def _needed(self, alternative: Alternative) -> tuple[Alternative, Floats]:
        """The effect's side, and how far to it each study would have to move to claim one."""
        side: Alternative = "less" if alternative == "less" else "greater"
        level = one_sided_level(side, alternative)
        return side, np.max([check.shortfall(side, level) for check in self.checks], axis=0)

    def _as_effects(self, moves: Floats, side: Alternative) -> Floats:
        shifts: Floats = extremity(moves, side)
        return self.effects.effect(shifts) if self.effects else shifts


def _mean(values: Floats) -> tuple[float, float]:
    if not len(values):
        return np.nan, np.nan
    return float(values.mean()), float(values.std() / np.sqrt(len(values)))


class Planner:
    """Simulates one contrast's test: that of the first, unless another's place is given."""

    def __init__(
        self, design: Design, population: Population, behaviour: Behaviour, place: int = 0
    ) -> None:
        experiment, plan = design.experiment, design.analysis
        mark = plan.mark_for(experiment, fmean(taker.score for taker in population.takers))
        self.test = planned_tests(experiment, plan, mark)[place]
        self.about = self.test.measure.words(Vocabulary(experiment))
        self.simulator = Simulator(
            design, population, behaviour, experiment.gap_of(self.test.contrast)[0]
        )
        self.centres = False

    @classmethod
    def for_power(
        cls, design: Design, population: Population, behaviour: Behaviour, place: int = 0
    ) -> Self:
        """With people who suit the measure, and studies that are centred on their true contrast."""
        experiment, contrast = design.experiment, design.experiment.contrasts[place]
        # In a pool the error depends on how the effect differs between cases, so there must be one.
        # The adjusted estimate's depends on how people move from their first answers.
        can_be_null = contrast.measure == GAP.name and not (
            experiment.has_pool or design.analysis.estimator == "adjusted"
        )
        if can_be_null:
            behaviour = without_effect(behaviour)
        elif contrast.measure == Reliance.name:  # so that `simulation.reliance` is this measure
            behaviour = behaviour.model_copy(update={"kind": "blend"})
        planner = cls(design, population, behaviour, place)
        met = {(each.hide, each.first_guess) for each in map(experiment.as_met, contrast.arms)}
        planner.centres = not can_be_null or len(met) > 1
        return planner

    @property
    def adjusts(self) -> bool:
        """Whether the planned estimate uses first answers."""
        return self.test.estimator == "adjusted"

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
        measure, contrast, moments, less_luck = self.test.measure, self.test.contrast, [], []
        for crowd in self.simulator.crowds(rng, max(sizes), np.array(spreads)):
            sums = Plain.of(crowd, measure)
            found.append([self.analysed(crowd.first(n), sums.first(n)) for n in sizes])
            if self.centres:
                moments.append(moments_of(sums, contrast))
                less_luck.append(moments_of(self._tested(crowd, sums), contrast))
            advance(len(crowd.made))
        studies = [Studies.joined(batches) for batches in zip(*found, strict=True)]
        if not self.centres:
            return studies
        effects, surer = (
            Effects.of(np.sum(each, axis=0), sums.signs, measure, crowd.experiment)
            for each in (moments, less_luck)
        )
        effects = replace(effects, luck=effects.truth - surer.truth)
        return [each.centred(effects) for each in studies]

    def analysed(self, crowd: Crowd, sums: Plain | None = None) -> Studies:
        """`sums` are the crowd's, if they have been worked out already."""
        contrast, measure = self.test.contrast, self.test.measure
        sums = sums or Plain.of(crowd, measure)
        is_plain, estimate = self.contrast(crowd, sums)
        dealt = {arm: int(sums.inside(arm).sum()) for arm in contrast.arms}
        dropout = self.test.dropout(crowd, sums, crowd.made.shape[-1], dealt)
        checks = [Check.of(estimate), *dropout.checks]
        return Studies(estimate.value, *estimate.error, is_plain, estimate.case_variance, checks)

    def _tested(self, crowd: Crowd, sums: Plain) -> Plain:
        return self.test.sums(crowd) if self.adjusts else sums

    def contrast(self, crowd: Crowd, sums: Plain) -> tuple[PerStudy, Estimate]:
        def estimate_by(name: EstimatorName) -> Estimate:
            estimator = sums if name == "plain" else ESTIMATORS[name].of(crowd, self.test.measure)
            return estimator.contrast(self.test.contrast)

        return as_planned(self.test.estimator, estimate_by)


def without_effect(behaviour: Behaviour) -> Behaviour:
    """People who ignore the assistant guess alike in every arm."""
    return behaviour.model_copy(update={"reliance": 0.0})
