"""The design: all that a study file fixes about the experiment, under one id."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from statistics import fmean
from typing import Annotated, Any

from pydantic import BaseModel, PlainSerializer, PlainValidator, model_validator

from study_design import format_1
from study_design.declaration.study_file import AnalysisPlan, BonusRule, Study, TaskRules, TheTest
from study_design.design.assistant import Average, assistant_averages, whole_percent
from study_design.design.bonus import Scoring, payable
from study_design.design.design_id import design_id
from study_design.design.matched_pairs import draw_panel
from study_design.errors import StudyError
from study_design.experiment.experiment import OPEN_PREVIEW, Experiment
from study_design.test_takers.takers import Population, Taker

MIN_SHARE = 0.05  # of the test-takers, on either side of a pass mark

Profile = Annotated[Taker, PlainValidator(Taker), PlainSerializer(list)]


class Baseline(BaseModel, frozen=True):
    """What every participant is told of the training rows, in percent. One-way shares only."""

    count: int
    shares: dict[str, dict[str, float]]  # by shown trait and group
    average: float


class Design(BaseModel, frozen=True):
    """Base pay, codes, contact and wording are left out, so a pilot can share the main id."""

    design_id: str = ""
    simulated_population: bool
    experiment: Experiment
    test: TheTest
    task: TaskRules
    bonus: BonusRule
    analysis: AnalysisPlan
    baseline: Baseline
    pairs: list[tuple[Profile, Profile]]
    assistants: dict[str, dict[int, Average]]

    @model_validator(mode="before")
    @classmethod
    def _of_any_format(cls, stored: Any) -> Any:
        return format_1.lifted(stored)

    @cached_property
    def profiles(self) -> dict[int, Taker]:
        return {profile.id: profile for pair in self.pairs for profile in pair}

    @property
    def max_bonus(self) -> Decimal:
        return payable(self.bonus, self.bonus.max_per_guess * self.task.profiles)

    @property
    def scoring(self) -> Scoring:
        return Scoring(self.bonus, len(self.experiment.stages), self.experiment.pass_mark)

    def shown(self, arm: str, profile_id: int) -> int | None:
        """The assistant's number, if the arm has one."""
        if arm == OPEN_PREVIEW:
            return whole_percent(self.baseline.average)
        return self.assistants[arm][profile_id].shown if arm in self.assistants else None


def build_design(study: Study, population: Population) -> Design:
    experiment = study.declared
    if experiment.pass_mark:
        _refuse_lopsided(experiment.pass_mark, population.takers)
    pairs = draw_panel(population.takers, experiment, study.task.panel_seed, study.task.pairs)
    profiles = [profile for pair in pairs for profile in pair]
    training = training_rows(population.takers, profiles)
    design = Design(
        simulated_population=population.simulated,
        experiment=experiment,
        test=study.test.model_copy(update={"questions": _questions(study.test, population)}),
        task=study.task,
        bonus=study.bonus,
        analysis=study.analysis,
        pairs=pairs,
        # Later arms tend to have narrower groups, and an error should name the one to fill.
        assistants={
            name: assistant_averages(arm, experiment, training, profiles)
            for name, arm in reversed(experiment.assisted.items())
        },
        baseline=_baseline(training, experiment),
    )
    return design.model_copy(update={"design_id": design_id(design, experiment, population.takers)})


def _questions(test: TheTest, population: Population) -> int | None:
    """The number that participants are told, if any."""
    if population.questions_are_known and test.questions not in (None, 0, population.questions):
        raise StudyError(
            f"`test.questions` is {test.questions}, but these test-takers were asked "
            f"{population.questions}. Remove that key."
        )
    if test.questions is not None:
        return test.questions or None
    if doubt := population.doubt_about_questions:
        top = population.questions
        raise StudyError(
            f"`population.score.out_of` is {top}, which may not be how many questions the test "
            f"had: {doubt}. Under [test], set `questions` to the number that participants should "
            f"be told, or to 0 to leave it unsaid. `questions = {top}` tells them {top}, and keeps "
            "a design id that was built without the key. If the scale does not start at 0, also "
            "set `population.score.floor`."
        )
    return population.questions


def _refuse_lopsided(mark: float, takers: Sequence[Taker]) -> None:
    passed = fmean(taker.score >= mark for taker in takers)
    if min(passed, 1 - passed) < MIN_SHARE:
        raise StudyError(
            f"{passed:.0%} of the test-takers reach the pass mark of {mark:g}%, which leaves "
            "nothing "
            f"to decide. Set `experiment.pass_mark` to a percent near their average, "
            f"{fmean(taker.score for taker in takers):.0f}."
        )


def training_rows(takers: Sequence[Taker], profiles: Sequence[Taker]) -> list[Taker]:
    held_out = {profile.id for profile in profiles}
    return [taker for taker in takers if taker.id not in held_out]


def _baseline(training: Sequence[Taker], experiment: Experiment) -> Baseline:
    kinds, shares = Counter(taker.values for taker in training), {}
    for trait in experiment.shown_traits:
        counts = dict.fromkeys(trait.groups, 0)
        for values, count in kinds.items():
            counts[trait.group(experiment.value(trait.name, values))] += count
        shares[trait.name] = {group: 100 * (n / len(training)) for group, n in counts.items()}
    average = fmean(taker.score for taker in training)
    return Baseline(count=len(training), shares=shares, average=average)
