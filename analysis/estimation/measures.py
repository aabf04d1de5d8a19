"""What is estimated: a value for each answer, which answers count, and a level or a gap."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import numpy as np

from analysis.estimation import measure_words
from analysis.estimation.answers import Answers, by_answer, passes
from analysis.estimation.inference import Floats, Mask
from analysis.estimation.measure_words import Words
from analysis.fairness.groups import rate_terms
from study_design.experiment.experiment import FINAL, FIRST, Experiment, Step
from study_design.experiment.measures import SURVEY
from study_design.experiment.questions import Choice, Whole
from study_design.experiment.responses import Numbers, Response
from study_design.experiment.survey import survey_of
from study_design.wording.vocabulary import Vocabulary


@dataclass(frozen=True, kw_only=True)
class Measure(ABC):
    """The sum of some groups' weighted means, each with its sign. By default it is a level."""

    weights: str = "shares"  # among the panel's
    step: Step = FINAL  # only people who were asked for this answer count
    between: tuple[str, str] | None = None  # a gap's two groups, if they are not the experiment's

    is_gap: ClassVar[bool] = False
    is_about_profiles: ClassVar[bool] = True  # so another pool would give another value
    of_answers_alone: ClassVar[bool] = True  # so an assistant that answered alone would have it too

    @property
    @abstractmethod
    def name(self) -> str:
        """In the study file."""

    @abstractmethod
    def words(self, words: Vocabulary) -> Words: ...

    @abstractmethod
    def values(self, answers: Answers) -> Floats:
        """A NaN anywhere in an arm makes its estimate unknown, even where it does not count."""

    def of_row(self, row: str, experiment: Experiment) -> Self:
        """In any table, the gap of a contrast or a named side is between its own groups."""
        for contrast in experiment.contrasts:
            own, rows = experiment.gap_of(contrast), (contrast.name, *contrast.named_sides)
            if self.is_gap and row in rows and own != self.gap_in(experiment):
                return replace(self, between=None if own == experiment.gap else own)
        return self

    def gap_in(self, experiment: Experiment) -> tuple[str, str]:
        return self.between or experiment.gap

    def points_for(self, response: Response, numbers: Numbers) -> Numbers:
        """The answers of someone who takes these numbers at their word."""
        return response.points_for(numbers)

    def counts(self, answers: Answers) -> Mask | Floats:
        """Whether each answer counts, or how much."""
        return answers.made

    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        """For each group, its sign and which profiles are in it."""
        if not self.is_gap:
            return [(1, np.ones(len(answers.panel.group), bool))]
        first, second = self.gap_in(answers.experiment)
        return [(1, answers.panel.group == first), (-1, answers.panel.group == second)]

    def groups(self, answers: Answers) -> tuple[tuple[int, ...], Floats]:
        """Each group's sign, and its row of weights on the profiles."""
        signs, members = zip(*self.members(answers), strict=True)
        return signs, answers.panel.weights[self.weights] * np.array(members)

    def is_skewed(self, experiment: Experiment) -> bool:
        """Whether a few profiles can have values far above the rest, which no gap offsets."""
        return False

    def given(self, answers: Answers, task_length: int) -> tuple[Floats, int]:
        """For the dropout rule: how many answers each participant gave, and of how many."""
        return answers.made.sum(axis=-1), task_length

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        """For power: the SD of values that have this mean, up to a factor."""
        return _of_a_share(mean) if experiment.response.is_yes_or_no else np.ones_like(mean)


@dataclass(frozen=True, kw_only=True)
class Mean(Measure):
    name = "mean"

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_mean(words)

    def values(self, answers: Answers) -> Floats:
        return answers.points[self.step]


@dataclass(frozen=True, kw_only=True)
class Gap(Mean):
    weights: str = "weighted"

    name = "gap"
    is_gap = True

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_gap(words.between(self.between))


@dataclass(frozen=True, kw_only=True)
class Loss(Measure):
    name = "error"

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_loss(words)

    def values(self, answers: Answers) -> Floats:
        response = answers.experiment.response
        right = by_answer(response.points_for(answers.panel.score), answers.profile)
        return np.asarray(response.loss(answers.points[self.step] - right))

    def is_skewed(self, experiment: Experiment) -> bool:
        return not (self.is_gap or experiment.response.is_yes_or_no)

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        """Misses that all shrink alike take the SD of their squares down with the mean."""
        return _of_a_share(mean) if experiment.response.is_yes_or_no else mean


@dataclass(frozen=True, kw_only=True)
class LossGap(Loss):
    weights: str = "weighted"

    name = "error_gap"
    is_gap = True

    def words(self, words: Vocabulary) -> Words:
        return measure_words.gap_in(super().words(words), words.between(self.between))


class AtMark(Measure):
    """Takes an answer, a score or an assistant's number for a yes from the mark up."""

    mark: float

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        return _of_a_share(mean)

    def points_for(self, response: Response, numbers: Numbers) -> Numbers:
        return replace(response, mark=self.mark).points_for(numbers)

    def _truth(self, answers: Answers) -> Floats:
        return by_answer(passes(answers.panel.score, self.mark), answers.profile)


@dataclass(frozen=True)
class RateGap(AtMark):
    """The gap in one of the `Rates`, in percent."""

    rate: str
    mark: float
    weights: str = field(default="weighted", kw_only=True)

    is_gap = True

    @property
    def name(self) -> str:
        return f"{self.rate}_gap"

    def words(self, words: Vocabulary) -> Words:
        rate = measure_words.of_rate(words, self.rate, self.mark)
        return measure_words.gap_in(rate, words.between(self.between))

    def values(self, answers: Answers) -> Floats:
        return 100 * self._terms(answers)[0]

    def counts(self, answers: Answers) -> Mask:
        return answers.made & (self._terms(answers)[1] > 0)

    def _terms(self, answers: Answers) -> tuple[Floats, Floats]:
        said = answers.says_yes(self.mark, self.step)
        return rate_terms(said, self._truth(answers))[self.rate]


@dataclass(frozen=True)
class Misreliance(AtMark):
    """Agreeing with an assistant that is wrong, or disagreeing with one that is right.

    Either way the answer is wrong, so the two differ only in which answers count.
    """

    is_right: bool  # the assistant
    mark: float

    of_answers_alone = False

    @property
    def name(self) -> str:
        return "under_reliance" if self.is_right else "over_reliance"

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_misreliance(words, self.mark, is_right=self.is_right)

    def values(self, answers: Answers) -> Floats:
        return 100.0 * np.not_equal(answers.says_yes(self.mark, self.step), self._truth(answers))

    def counts(self, answers: Answers) -> Mask:
        miss = np.abs(passes(answers.shown, self.mark) - self._truth(answers))
        return answers.made & np.equal(miss, 0 if self.is_right else 1)


@dataclass(frozen=True, kw_only=True)
class Reliance(Measure):
    """The slope through zero of (final - first) on (assistant - first).

    That is the mean of the one over the other, weighted by the square of the other.
    """

    weights: str = "equal"
    step: Step = FIRST

    name = "reliance"
    of_answers_alone = False

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_reliance(words)

    def values(self, answers: Answers) -> Floats:
        move, pull = answers.points[FINAL] - answers.points[FIRST], self._pull(answers)
        return np.divide(move, pull, out=np.zeros_like(pull), where=pull != 0)

    def counts(self, answers: Answers) -> Floats:
        return np.asarray(answers.made * self._pull(answers) ** 2)

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        return super().spread(100 * mean, experiment)

    def _pull(self, answers: Answers) -> Floats:
        pull = answers.experiment.response.points_for(answers.shown) - answers.points[FIRST]
        return np.where(np.isnan(pull), 0.0, pull)


@dataclass(frozen=True)
class SurveyMean(Measure):
    """Of one of `Answers.survey`. A person's answer stands in the place of their first profile."""

    question: str
    weights: str = field(default="equal", kw_only=True)

    of_answers_alone = is_about_profiles = False

    @property
    def name(self) -> str:
        return SURVEY + self.question

    def words(self, words: Vocabulary) -> Words:
        return measure_words.of_question(words, self.question, *self.limits(words.experiment))

    def limits(self, experiment: Experiment) -> tuple[int, int]:
        question = survey_of(experiment)[self.question]
        assert isinstance(question, Choice | Whole)
        return (1, len(question.options)) if isinstance(question, Choice) else question[:2]

    def values(self, answers: Answers) -> Floats:
        own = np.nan_to_num(answers.survey[self.question])[..., None]
        return np.broadcast_to(own, answers.made.shape)

    def counts(self, answers: Answers) -> Mask:
        has_answered = ~np.isnan(answers.survey[self.question])[..., None]
        return np.asarray(answers.made & has_answered & (np.arange(answers.made.shape[-1]) == 0))

    def given(self, answers: Answers, task_length: int) -> tuple[Floats, int]:
        """Whoever left before the survey, or skipped the question, has no answer at all."""
        return self.counts(answers).sum(axis=-1), 1

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        return np.ones_like(mean)


GAP = Gap()


def measure_named(name: str, mark: float) -> Measure:
    """`mark` is the planned pass mark."""
    if name.startswith(SURVEY):
        return SurveyMean(name.removeprefix(SURVEY))
    measures = [GAP, Mean(), Loss(), LossGap(), Reliance()]
    measures += [RateGap(rate, mark) for rate in ("false_positive", "false_negative")]
    measures += [Misreliance(is_right, mark) for is_right in (False, True)]
    return {measure.name: measure for measure in measures}[name]


def _of_a_share(percent: Floats) -> Floats:
    return np.sqrt(np.maximum(percent * (100 - percent), 0))
