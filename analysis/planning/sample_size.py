"""How many participants a study needs to detect an effect, by searching among simulated sizes."""

import math
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from analysis.estimation.inference import LARGE_STUDY
from analysis.planning.power import MIN_PEOPLE
from analysis.planning.studies import Studies
from study_design.experiment.contrasts import Alternative

REACH = 1.35  # the factor by which an answer may differ from a size that was simulated in full
SURPRISE = 0.04  # in a standard error, which shows that another rule applies
FEW_STUDIES, TRIES = 30, 8

Simulate = Callable[[int, int], Studies]  # of this many people, this many studies


class Trial(NamedTuple):
    """What the studies of one size detect."""

    people: int
    effect: float  # infinite if they detect none
    error: float  # of Monte Carlo, as a share of the effect
    se: float  # the median study's
    case_share: float  # of the variance, which more people would not lessen

    @classmethod
    def of(cls, people: int, studies: Studies, direction: Alternative) -> Self:
        effect, error = studies.detectable(direction)
        if math.isnan(effect + error):
            return cls(people, math.inf, 0, math.inf, 0)
        se = float(np.nanmedian(studies.se))
        return cls(people, effect, error / effect, se, studies.case_share())

    def people_for(self, effect: float) -> float:
        """If the people's part of the variance goes with one over their number."""
        spare = (effect / self.effect) ** 2 - self.case_share
        return self.people * (1 - self.case_share) / spare if spare > 0 else math.inf

    def foretells(self, other: "Trial") -> bool:
        """Not if an estimate has given way to another between the two sizes."""
        growth = self.case_share + (1 - self.case_share) * self.people / other.people
        return abs(other.se / (self.se * math.sqrt(growth)) - 1) < SURPRISE

    def is_near(self, people: int) -> bool:
        """And on the same side of the rule for small samples."""
        fewer, more = sorted((self.people, people))
        return more <= REACH * fewer and not fewer < LARGE_STUDY <= more


class Size(NamedTuple):
    people: int
    error: float  # of Monte Carlo, as a share of the people


def size_to_match(
    target: Trial, simulate: Simulate, direction: Alternative, studies: int, most: int
) -> Size | None:
    """The fewest people who detect the target's effect. None if `most` do not.

    A few studies give a first guess, and the full number corrects it. The correction stands if it
    is small, and if a few studies of that very size bear it out. Otherwise it is the next guess.
    """

    def tried(people: int, count: int) -> Trial:
        return Trial.of(people, simulate(people, count), direction)

    def allowed(people: float) -> int:
        return math.ceil(min(max(people, MIN_PEOPLE), most))

    def size(people: int, trial: Trial) -> Size:
        error = 2 * math.hypot(trial.error, target.error)  # in the variance
        return Size(people, error / max(1 - trial.case_share, error))

    guess = allowed(tried(allowed(target.people / 2), FEW_STUDIES).people_for(target.effect))
    too_few, enough = 0, None
    for _ in range(TRIES):
        trial = tried(guess, studies)
        people = allowed(wanted := trial.people_for(target.effect))
        is_close = wanted <= most and trial.is_near(people)
        if is_close and (people == guess or trial.foretells(tried(people, FEW_STUDIES))):
            return size(people, trial)
        if trial.effect <= target.effect:
            enough = size(guess, trial)
        else:
            too_few = guess
        if too_few == most or (enough and enough.people <= too_few * (1 + enough.error) + 1):
            break
        # Where the error jumps, corrections overshoot each way in turn. Halving finds the jump.
        guess = people
        if enough and not too_few < people < enough.people:
            guess = allowed((too_few + enough.people) / 2)
    return enough
