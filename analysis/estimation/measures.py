"""What is estimated: a value for each answer, which answers count, and a level or a gap."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from analysis.estimation.answers import Answers
from analysis.estimation.inference import Floats, Mask
from analysis.fairness.groups import rate_terms
from study_design.experiment.experiment import FINAL, Step


@dataclass(frozen=True, kw_only=True)
class Measure(ABC):
    """The sum of some groups' weighted means, each with its sign."""

    weights: str = "weighted"  # among the panel's
    step: Step = FINAL

    @abstractmethod
    def values(self, answers: Answers) -> Floats:
        """A NaN anywhere in an arm makes its estimate unknown, even where it does not count."""

    @abstractmethod
    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        """For each group, its sign and which profiles are in it."""

    def counts(self, answers: Answers) -> Mask:
        return answers.made

    def groups(self, answers: Answers) -> tuple[tuple[int, ...], Floats]:
        """Each group's sign, and its row of weights on the profiles."""
        signs, members = zip(*self.members(answers), strict=True)
        return signs, answers.panel.weights[self.weights] * np.array(members)


class Gap(Measure):
    """The mean answer about the gap's first group, minus that about its second."""

    def values(self, answers: Answers) -> Floats:
        return answers.points[self.step]

    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        first, second = answers.experiment.gap
        return [(1, answers.panel.group == first), (-1, answers.panel.group == second)]


@dataclass(frozen=True, kw_only=True)
class Loss(Measure):
    """How far answers are from the right ones, over both groups."""

    weights: str = "shares"

    def values(self, answers: Answers) -> Floats:
        response = answers.experiment.response
        right = response.points_for(answers.panel.score).take(answers.profile)
        return np.asarray(response.loss(answers.points[self.step] - right))

    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        return [(1, np.ones(len(answers.panel.group), bool))]


@dataclass(frozen=True)
class RateGap(Gap):
    """The gap in one of the `Rates`, in percent, where an answer passes from the mark up."""

    rate: str
    mark: float

    def values(self, answers: Answers) -> Floats:
        return 100 * self._terms(answers)[0]

    def counts(self, answers: Answers) -> Mask:
        return answers.made & (self._terms(answers)[1] > 0)

    def _terms(self, answers: Answers) -> tuple[Floats, Floats]:
        deserved = passes(answers.panel.score, self.mark).take(answers.profile)
        return rate_terms(passes(answers.points[self.step], self.mark), deserved)[self.rate]


def passes(points: Floats, mark: float) -> Floats:
    """1 or 0, and NaN for an average that nobody was shown."""
    return np.where(np.isnan(points), np.nan, points >= mark)
