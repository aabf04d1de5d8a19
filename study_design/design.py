"""The design: all that a study file fixes about the experiment, under one id."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from statistics import fmean

from pydantic import BaseModel

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import (
    AnalysisPlan,
    BonusRule,
    Labels,
    Study,
    TaskRules,
    TheTest,
)
from study_design.design_id import design_id
from study_design.pay.bonus import max_bonus
from study_design.population.assistant import Average, assistant_averages
from study_design.population.panel import Pair, draw_panel
from study_design.population.takers import Population, Taker


class Baseline(BaseModel, frozen=True):
    """What every participant is told of the training rows, in percent. One-way shares only."""

    count: int
    women: float
    older: float
    degree: float
    average: float


class Design(BaseModel, frozen=True):
    """Base pay, codes, contact and wording are left out, so a pilot can share the main id."""

    design_id: str = ""
    simulated_population: bool
    labels: Labels
    test: TheTest
    task: TaskRules
    bonus: BonusRule
    analysis: AnalysisPlan
    baseline: Baseline
    pairs: list[Pair]
    assistants: dict[str, dict[int, Average]]

    @cached_property
    def profiles(self) -> dict[int, Taker]:
        return {profile.id: profile for pair in self.pairs for profile in pair}

    @property
    def max_bonus(self) -> Decimal:
        return max_bonus(self.bonus, self.task.profiles)


def build_design(study: Study, population: Population) -> Design:
    pairs = draw_panel(population.takers, study.task.panel_seed)
    profiles = [profile for pair in pairs for profile in pair]
    training = training_rows(population.takers, profiles)
    questions = population.questions if study.test.questions is None else study.test.questions
    design = Design(
        simulated_population=population.simulated,
        labels=study.labels,
        test=study.test.model_copy(update={"questions": questions or None}),
        task=study.task,
        bonus=study.bonus,
        analysis=study.analysis,
        pairs=pairs,
        # The narrowest groups come first, so that an error names the one to fill.
        assistants={
            name: assistant_averages(CONDITIONS[name], training, profiles)
            for name in reversed(CONDITIONS)
        },
        baseline=Baseline(
            count=len(training),
            women=100 * fmean(taker.gender == "female" for taker in training),
            older=100 * fmean(taker.older for taker in training),
            degree=100 * fmean(taker.education == "degree" for taker in training),
            average=fmean(taker.score for taker in training),
        ),
    )
    return design.model_copy(update={"design_id": design_id(design, population.takers)})


def training_rows(takers: Sequence[Taker], profiles: Sequence[Taker]) -> list[Taker]:
    held_out = {profile.id for profile in profiles}
    return [taker for taker in takers if taker.id not in held_out]
