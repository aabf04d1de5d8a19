"""Power, by simulating the real design and estimator."""

from typing import NamedTuple

import numpy as np
from scipy import special

from analysis.data.study_data import frame_of, profiles_of
from analysis.estimation.inference import ALPHA, Floats, extremity, p_value
from analysis.estimation.weights import profile_weights
from analysis.planning.simulation import Simulator
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import Alternative
from study_design.design import Design
from study_design.population.takers import Taker

TARGET = 0.8
MIN_PEOPLE = 24
RESAMPLES = 200


class Studies(NamedTuple):
    """θ in many simulated studies. One without a standard error rejects nothing."""

    theta: Floats
    se: Floats
    df: Floats

    def power(self, effect: float, alternative: Alternative) -> tuple[float, float]:
        """The share that rejects, and its Monte Carlo error.

        Adding the effect to every treated answer about the first group adds it to θ and leaves
        the standard error as it was, so one set of null studies serves for every effect.
        """
        rejects = p_value((self.theta + effect) / self.se, self.df, alternative) < ALPHA
        share = float(rejects.mean())
        return share, float(np.sqrt(share * (1 - share) / len(rejects)))

    def smallest_effect(self, alternative: Alternative) -> tuple[float, float]:
        """The effect that the target share of studies detects, and its Monte Carlo error."""
        side = "less" if alternative == "less" else "greater"
        tail = ALPHA / 2 if alternative == "two-sided" else ALPHA
        needed = special.stdtrit(self.df, 1 - tail) * self.se - extremity(self.theta, side)
        samples = np.random.default_rng(0).choice(needed, (RESAMPLES, len(needed)))
        # Sorting puts NaN last, among the studies that no effect would rescue.
        each = np.sort(np.vstack([needed, samples]))[:, int(np.ceil(TARGET * len(needed))) - 1]
        return float(extremity(each[0], side)), float(each[1:].std())


class Planner:
    def __init__(self, design: Design, takers: list[Taker], behaviour: Behaviour) -> None:
        population, experiment = frame_of(takers, design.experiment), design.experiment
        weights = profile_weights(population, profiles_of(design), experiment=experiment)
        self.weights = weights["weighted"].to_numpy()
        self.simulator = Simulator(design, takers, behaviour)

    def studies(self, people: int, count: int, seed: int) -> Studies:
        rng = np.random.default_rng([seed, people])
        crowds = (self.simulator.crowd(rng, people) for _ in range(count))
        contrasts = (crowd.sums(self.weights).contrast() for crowd in crowds)
        return Studies(*np.array([(c.value, c.se, c.degrees_of_freedom) for c in contrasts]).T)


def without_effect(behaviour: Behaviour) -> Behaviour:
    """People who ignore the assistant guess alike in every arm."""
    return behaviour.model_copy(update={"reliance": 0.0})
