"""The study file: every key, its default and its limits."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from study_design.declaration import consistency, paper, scale_checks
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.population_keys import PopulationFile
from study_design.declaration.terms import Amount, CollectKeys, Recruiting
from study_design.errors import listing
from study_design.experiment.arms import Arm
from study_design.experiment.contrasts import Alternative, Contrast
from study_design.experiment.experiment import Experiment, FirstGuess
from study_design.experiment.keys import CellName, KeyGroup, Text, Written
from study_design.experiment.outcomes import Outcome, OutcomeKeys, nearest_whole
from study_design.experiment.questions import DeclaredQuestion
from study_design.experiment.response_phrases import phrases_of
from study_design.experiment.responses import ResponseName
from study_design.experiment.traits import Trait
from study_design.money import NO_CURRENCY

Seed = Annotated[int, Field(ge=0)]
EstimatorName = Literal["plain", "within", "adjusted"]
Flag = Literal["constant", "copied", "fast", "inattentive", "automated"]

MIN_PAIRS, MAX_PAIRS = 12, 60
MAX_PROFILES, MIN_POOL, MAX_POOL = 60, 12, 2000
MAX_TRAITS, MAX_ARMS, MAX_QUESTIONS = 20, 12, 20


def _when_asked(given: Any) -> Any:
    """One message, where a union would give one for each of its members."""
    try:
        return TypeAdapter(FirstGuess).validate_python(given)
    except ValueError:
        raise ValueError('write true, false or "round"') from None


class ExperimentKeys(KeyGroup):
    protected: str = paper.PAPER.protected
    gap: tuple[Written, Written] = paper.PAPER.gap
    first_guess: Annotated[FirstGuess, BeforeValidator(_when_asked)] = False
    response: ResponseName = "guess"
    pass_mark: float | None = None


class TheTest(KeyGroup):
    name: Text = "math test"
    questions: Annotated[int, Field(ge=0)] | None = None


class TaskRules(KeyGroup):
    profiles: Annotated[int, Field(ge=2, le=MAX_PROFILES)] = 12
    pairs: Annotated[int, Field(ge=MIN_PAIRS, le=MAX_PAIRS)] = MIN_PAIRS
    panel_seed: Seed = 1
    check_tries: Annotated[int, Field(ge=2, le=10)] = 2
    pool: Annotated[int, Field(ge=MIN_POOL, le=MAX_POOL)] | None = None


def _currency(name: str) -> str:
    if not re.fullmatch(f"[A-Z]{{3}}|{NO_CURRENCY}|", name.upper()):
        raise ValueError('write three letters, such as "EUR", or "none" if no money is paid')
    return name.upper() or NO_CURRENCY


def _usual_bonus(earlier: dict[str, Any]) -> Decimal:
    return Decimal(0) if earlier["currency"] == NO_CURRENCY else Decimal("0.1")


class BonusRule(KeyGroup):
    currency: Annotated[str, AfterValidator(_currency)] = "USD"
    max_per_guess: Amount = Field(default_factory=_usual_bonus)
    zero_at: Annotated[int, Field(ge=1)] = 100

    def for_outcome(self, outcome: Outcome) -> Self:
        """Unless the study file says otherwise, only the widest miss earns nothing."""
        is_stated = "zero_at" in self.model_fields_set
        return self if is_stated else self.model_copy(update={"zero_at": outcome.width})


class AnalysisPlan(KeyGroup):
    alternative: Alternative | None = None
    exclude: Annotated[tuple[Flag, ...], AfterValidator(lambda x: tuple(sorted(set(x))))] = ()
    fast_seconds: Annotated[float, Field(gt=0)] = 1.0
    pass_mark: float | None = None
    seed: Seed = 1
    estimator: EstimatorName = "plain"

    @property
    def direction(self) -> Alternative:
        return self.alternative or "greater"

    def direction_of(self, contrast: Contrast) -> Alternative:
        return contrast.alternative or self.direction

    def mark_for(self, experiment: Experiment, mean_score: float) -> float:
        """By default the population's mean, so that some fall on either side."""
        marks = (experiment.outcome.mark, experiment.response.mark, self.pass_mark)
        return next((mark for mark in marks if mark is not None), nearest_whole(mean_score))


def _language(tag: str) -> str:
    try:
        return tag and str(Locale.parse(tag.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise ValueError('write a language\'s code, such as "de" or "pt-BR"') from None


def _usual_title(earlier: dict[str, Any]) -> str:
    return phrases_of(earlier["experiment"].response, earlier["outcome"].kind)["title"]


class Study(KeyGroup, Recruiting):
    experiment: ExperimentKeys = ExperimentKeys()
    outcome: OutcomeKeys = OutcomeKeys()
    title: Text = Field(default_factory=_usual_title)
    contact: Annotated[str, Field(max_length=200)] = ""
    wording: Path | None = None
    language: Annotated[str, AfterValidator(_language)] = ""
    traits: Annotated[tuple[Trait, ...], Field(max_length=MAX_TRAITS)] = ()
    arms: dict[CellName, Arm] = Field(default={}, max_length=MAX_ARMS)
    contrasts: Annotated[tuple[Contrast, ...], Field(max_length=MAX_ARMS)] = ()
    survey: Annotated[tuple[DeclaredQuestion, ...], Field(max_length=MAX_QUESTIONS)] = ()
    population: PopulationFile = PopulationFile()
    collect: CollectKeys = CollectKeys()
    labels: paper.Labels = paper.Labels()
    test: TheTest = TheTest()
    task: TaskRules = TaskRules()
    bonus: BonusRule = BonusRule()
    analysis: AnalysisPlan = AnalysisPlan()
    simulation: Behaviour = Behaviour()

    @property
    def named_files(self) -> dict[str, Path | None]:
        """By key, those that are deployed as they are."""
        return {"wording": self.wording, "collect.questions": self.collect.questions}

    @property
    def declared(self) -> Experiment:
        """The paper's experiment, with each part that the file declares in place of its own."""
        keys, usual = self.experiment, paper.labelled(self.labels)
        planned_mark = self.analysis.pass_mark if keys.response == "decision" else None
        traits = tuple(map(self._completed, self.traits)) or usual.traits
        further = self.population.further([trait.name for trait in traits])
        return Experiment(
            **keys.model_dump(exclude={"pass_mark"}),
            pass_mark=planned_mark if keys.pass_mark is None else keys.pass_mark,
            traits=traits,
            arms=self.arms or usual.arms,
            contrasts=self.contrasts or usual.contrasts,
            survey=self.survey,
            columns={name: keys.for_the_design for name, keys in further.items()},
            outcome=self.outcome,
            has_pool=bool(self.task.pool),
        )

    def _completed(self, trait: Trait) -> Trait:
        """A number with bands is read as the panel needs it, whether it says `number` or not."""
        if trait.is_number and trait.has_groups:
            trait = trait.model_copy(update={"number": bool(self.task.pool)})
        return paper.with_usual_keys(trait)

    @model_validator(mode="after")
    def _declaration_can_work(self) -> Self:
        if self.traits and self.labels != paper.Labels():
            raise ValueError(
                "[labels] rewords the paper's traits, which your [[traits]] replace. Move the "
                "words into each trait's `levels` and `people`"
            )
        experiment = self.declared
        consistency.check_traits(experiment)
        self._refuse_unsuited_defaults(experiment)
        marks = {"experiment": self.experiment.pass_mark, "analysis": self.analysis.pass_mark}
        scale_checks.check_marks(marks, experiment.outcome)
        scale_checks.check_zero_at(self.bonus.for_outcome(experiment.outcome).zero_at, experiment)
        consistency.check(experiment)
        self._refuse_unsuited_task(experiment)
        self._refuse_unsuited_plan(experiment)
        self.population.of_traits(experiment)
        self.simulation.beliefs(experiment)
        self.simulation.reliance_by_arm(experiment)
        return self

    def _refuse_unsuited_task(self, experiment: Experiment) -> None:
        task, groups = self.task, len(experiment.groups)
        for key, count in (("profiles", task.profiles), ("pool", task.pool or 0)):
            if spare := count % groups:
                raise ValueError(
                    f"`task.{key}` is {count}, and must be a multiple of {groups}, so that each "
                    f"group has as many. Set it to {max(count - spare, groups)}"
                )
        if task.pool and task.pool < task.profiles:
            raise ValueError(
                f"nobody sees a profile twice, so `task.pool` must be at least `task.profiles`, "
                f"which is {task.profiles}"
            )
        if task.pool and task.pairs != MIN_PAIRS:
            raise ValueError("a pool has no pairs. Remove `task.pairs` or `task.pool`")

    def _refuse_unsuited_plan(self, experiment: Experiment) -> None:
        if self.analysis.estimator == "adjusted" and not experiment.has_round:
            cause = (
                "First answers that are given between profiles follow earlier advice, so "
                "adjusting for them would remove part of the effect"
                if experiment.asked_twice
                else "This study asks for no first answers"
            )
            raise ValueError(
                'the "adjusted" estimator needs first answers from before the arm is dealt. '
                f'{cause}. Set `first_guess = "round"` under [experiment], or choose another '
                "`analysis.estimator`"
            )
        if "inattentive" in self.analysis.exclude and not experiment.attention_checks:
            raise ValueError(
                '`analysis.exclude` has "inattentive", but the study has no attention check. Give '
                "a [[survey]] question its `correct` answer"
            )

    def _refuse_unsuited_defaults(self, experiment: Experiment) -> None:
        usual = paper.PAPER
        is_its_gap = experiment.protected == usual.protected
        if not (
            self.arms or (is_its_gap and set(usual.trait_names) <= set(experiment.trait_names))
        ):
            raise ValueError(
                "the paper's arms are for its own traits and protected trait, so declare your own "
                "[arms] and [[contrasts]]. docs/designing.md shows how"
            )
        if not (self.contrasts or (is_its_gap and experiment.arms == usual.arms)):
            raise ValueError(
                "your own [arms] need [[contrasts]], each with a `name` and its `treated` and "
                f"`control` arms, from {listing(experiment.arms)}"
            )

    @model_validator(mode="after")
    def _one_recruiter(self) -> Self:
        given = [name for name in Recruiting.model_fields if name in self.model_fields_set]
        if len(given) > 1:
            sections = " and ".join(f"[{name}]" for name in given)
            raise ValueError(f"it has {sections}, and a study recruits in one way. Keep one")
        return self

    @model_validator(mode="after")
    def _money_has_a_currency(self) -> Self:
        pay = [
            each.base_pay for each in self.sections.values() if each not in (None, self.prolific)
        ]
        if self.bonus.currency == NO_CURRENCY and any([self.bonus.max_per_guess, *pay]):
            raise ValueError(
                '`bonus.currency` is "none", so no money is paid. Remove `max_per_guess` and '
                "`base_pay`, or name a currency"
            )
        return self
