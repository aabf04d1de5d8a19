"""Power, by simulating the real design and estimator."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Self

import numpy as np

from analysis.estimation.claims import Check
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate, PerStudy
from analysis.estimation.measures import GAP, Reliance
from analysis.estimation.planned_tests import as_planned, planned_tests
from analysis.estimation.sample import ESTIMATORS
from analysis.planning.effects import Effects, moments_of
from analysis.planning.simulation import Crowd, Simulator, spreads_of
from analysis.planning.studies import Studies
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import EstimatorName
from study_design.design.design import Design
from study_design.test_takers.takers import Population
from study_design.wording.vocabulary import Vocabulary

MIN_PEOPLE = 24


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
        rely = any(behaviour.reliance_by_arm(experiment).values())
        needs_reliance = experiment.has_pool or (rely and design.analysis.estimator == "adjusted")
        can_be_null = contrast.measure == GAP.name and not needs_reliance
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
                # The adjusted estimate is too precise to be centred on the plain contrast.
                tested = self.test.sums(crowd) if self.adjusts else sums
                less_luck.append(moments_of(tested, contrast))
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
        dropout = self.test.dropout(crowd, sums, crowd.made.shape[-1], dealt, crowd.first_round)
        checks = [Check.of(estimate), *dropout.checks]
        return Studies(estimate.value, *estimate.error, is_plain, estimate.case_variance, checks)

    def contrast(self, crowd: Crowd, sums: Plain) -> tuple[PerStudy, Estimate]:
        def estimate_by(name: EstimatorName) -> Estimate:
            estimator = sums if name == "plain" else ESTIMATORS[name].of(crowd, self.test.measure)
            return estimator.contrast(self.test.contrast)

        return as_planned(self.test.estimator, estimate_by)


def without_effect(behaviour: Behaviour) -> Behaviour:
    """People who ignore the assistant guess alike in every arm."""
    return behaviour.model_copy(update={"reliance": 0.0})
