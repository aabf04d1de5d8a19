"""What is estimated: a value for each answer, which answers count, and a level or a gap."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

import numpy as np

from analysis.estimation.answers import Answers
from analysis.estimation.inference import Floats, Mask
from analysis.fairness.groups import rate_terms
from study_design.experiment.experiment import FINAL, FIRST, Experiment, Step
from study_design.experiment.measures import SURVEY
from study_design.experiment.questions import Choice, Whole
from study_design.experiment.response_phrases import SHARE_POINTS
from study_design.experiment.survey import survey_of
from study_design.wording.vocabulary import Vocabulary, capital

SHARE_EFFECT = 5.0  # in percentage points


class Unit(NamedTuple):
    name: str
    difference: str  # follows the number, as in "2 points"
    level: str  # follows it directly, as in "40%"
    usual_effect: float  # for a power analysis
    limits: tuple[float, float] = (0, 100)  # of one group's mean
    digits: int = 2


class Words(NamedTuple):
    """How researchers read of a measure."""

    noun: str  # as in "changes the gap"
    title: str  # of a column or an axis
    rises: str  # what rises when the measure does
    definition: str  # in whole sentences
    unit: Unit

    @property
    def rises_then(self) -> str:
        """For a sentence that goes on after it."""
        return self.rises + "," * (", relative to " in self.rises)


SHARE = Unit(SHARE_POINTS, "points", "%", SHARE_EFFECT, digits=1)


@dataclass(frozen=True, kw_only=True)
class Measure(ABC):
    """The sum of some groups' weighted means, each with its sign. By default it is a level."""

    weights: str = "shares"  # among the panel's
    step: Step = FINAL  # only people who were asked for this answer count

    is_gap: ClassVar[bool] = False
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

    def counts(self, answers: Answers) -> Mask | Floats:
        """Whether each answer counts, or how much."""
        return answers.made

    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        """For each group, its sign and which profiles are in it."""
        if not self.is_gap:
            return [(1, np.ones(len(answers.panel.group), bool))]
        first, second = answers.experiment.gap
        return [(1, answers.panel.group == first), (-1, answers.panel.group == second)]

    def groups(self, answers: Answers) -> tuple[tuple[int, ...], Floats]:
        """Each group's sign, and its row of weights on the profiles."""
        signs, members = zip(*self.members(answers), strict=True)
        return signs, answers.panel.weights[self.weights] * np.array(members)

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
        noun = words.say("mean")
        definition = f"{capital(noun)} is over the profiles of both groups."
        return Words(noun, _title(noun), noun, definition, _of_answers(words))

    def values(self, answers: Answers) -> Floats:
        return answers.points[self.step]


@dataclass(frozen=True, kw_only=True)
class Gap(Mean):
    weights: str = "weighted"

    name = "gap"
    is_gap = True

    def words(self, words: Vocabulary) -> Words:
        mean = words.say("measure")
        return Words(
            "the gap",
            f"Gap in {words.answers}",
            f"{words.say('rises')} {words.first}, relative to {words.second}",
            f"The gap is {mean} {words.first} minus {mean} {words.second}.",
            _of_answers(words)._replace(level=" points"),
        )


@dataclass(frozen=True, kw_only=True)
class Loss(Measure):
    name = "error"

    def words(self, words: Vocabulary) -> Words:
        noun, response = f"the {words.say('loss').lower()}", words.experiment.response
        unit = Unit(
            words.say("loss_unit"),
            words.say("loss_difference"),
            words.say("loss_level"),
            response.usual_loss_effect,
            limits=(0, response.loss(100)),
            digits=1,
        )
        return Words(noun, _title(noun), noun, words.say("loss_meaning"), unit)

    def values(self, answers: Answers) -> Floats:
        response = answers.experiment.response
        right = response.points_for(answers.panel.score).take(answers.profile)
        return np.asarray(response.loss(answers.points[self.step] - right))

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        """Misses that all shrink alike take the SD of their squares down with the mean."""
        return _of_a_share(mean) if experiment.response.is_yes_or_no else mean


@dataclass(frozen=True, kw_only=True)
class LossGap(Loss):
    weights: str = "weighted"

    name = "error_gap"
    is_gap = True

    def words(self, words: Vocabulary) -> Words:
        return _gap_in(super().words(words), words)


class AtMark(Measure):
    """Takes an answer, a score or an assistant's number for a yes from the mark up."""

    mark: float

    def spread(self, mean: Floats, experiment: Experiment) -> Floats:
        return _of_a_share(mean)

    def _truth(self, answers: Answers) -> Floats:
        return passes(answers.panel.score, self.mark).take(answers.profile)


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
        noun = f"the {self.rate.replace('_', '-')} rate"
        yes, no = (words.say(answer, mark=self.mark) for answer in ("is_yes", "is_no"))
        share = {
            "selection": f"{yes}, among all",
            "false_positive": f"{yes}, among those about people who scored under {self.mark:g}%",
            "false_negative": f"{no}, among those about people who scored {self.mark:g}% or more",
        }[self.rate]
        definition = f"{capital(noun)} is the share of {words.answers} that are {share}."
        return _gap_in(Words(noun, _title(noun), noun, definition, SHARE), words)

    def values(self, answers: Answers) -> Floats:
        return 100 * self._terms(answers)[0]

    def counts(self, answers: Answers) -> Mask:
        return answers.made & (self._terms(answers)[1] > 0)

    def _terms(self, answers: Answers) -> tuple[Floats, Floats]:
        said = passes(answers.points[self.step], self.mark)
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
        noun = self.name.replace("_", "-")
        verb, was = ("disagree", "right") if self.is_right else ("agree", "wrong")
        definition = (
            f"{capital(noun)} is the share of {words.answers} that {verb} with the assistant, "
            f"where it was {was}. {words.say('agreeing', mark=self.mark)}"
        )
        return Words(noun, capital(noun), noun, definition, SHARE)

    def values(self, answers: Answers) -> Floats:
        return 100.0 * np.not_equal(answers.points[self.step] >= self.mark, self._truth(answers))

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
        unit = Unit("share, from 0 to 1", "", "", SHARE_EFFECT / 100, (0, 1), 3)
        return Words("reliance", "Reliance", "reliance", words.say("reliance"), unit)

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

    of_answers_alone = False

    @property
    def name(self) -> str:
        return SURVEY + self.question

    def words(self, words: Vocabulary) -> Words:
        experiment = words.experiment
        declared = next((each for each in experiment.survey if each.name == self.question), None)
        low, high = self.limits(experiment)
        unit = Unit(f"scale from {low} to {high}", "", "", (high - low) / 20, (low, high))
        if declared is None:
            noun, asked = f"stated {self.question}", STANDARD[self.question].format(words.answers)
        else:
            noun, asked = f"the mean answer on “{self.question}”", f"“{declared.label}”"
        counted = f"Answers run from {low} to {high}"
        if declared and (choices := declared.choices):
            counted = f"The choices count from 1 for “{choices[0]}” to {high} for “{choices[-1]}”"
        stop = "" if asked[-2] in "?.!" else "."
        definition = (
            f"The survey asks {asked}{stop} {counted}, and are averaged over those who answered."
        )
        return Words(noun, _title(noun), noun, definition, unit)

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


STANDARD = {
    "confidence": "how accurate people think their {} were",
    "reliance": "how much people adjusted their {} to the assistant",
}
GAP = Gap()


def measure_named(name: str, mark: float) -> Measure:
    """`mark` is the planned pass mark."""
    if name.startswith(SURVEY):
        return SurveyMean(name.removeprefix(SURVEY))
    measures = [GAP, Mean(), Loss(), LossGap(), Reliance()]
    measures += [RateGap(rate, mark) for rate in ("false_positive", "false_negative")]
    measures += [Misreliance(is_right, mark) for is_right in (False, True)]
    return {measure.name: measure for measure in measures}[name]


def passes(points: Floats, mark: float) -> Floats:
    """1 or 0, and NaN for a number that nobody was shown."""
    return np.where(np.isnan(points), np.nan, points >= mark)


def _of_a_share(percent: Floats) -> Floats:
    return np.sqrt(np.maximum(percent * (100 - percent), 0))


def _of_answers(words: Vocabulary) -> Unit:
    return Unit(words.say("unit"), "points", "%", words.experiment.response.usual_effect)


def _title(noun: str) -> str:
    return capital(noun.removeprefix("the "))


def _gap_in(level: Words, words: Vocabulary) -> Words:
    noun = f"the gap in {level.noun}"
    return Words(
        noun,
        f"Gap in {level.noun.removeprefix('the ')}",
        f"{level.noun} for {words.first}, relative to {words.second}",
        f"{level.definition} The gap in it is that for {words.first} minus that for "
        f"{words.second}.",
        level.unit._replace(level=f" {level.unit.difference}"),
    )
