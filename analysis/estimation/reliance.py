"""How far people move from their first answer towards the assistant."""

import numpy as np

from analysis.estimation.answers import as_answer, in_points
from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import Estimate, ratio
from study_design.experiment.experiment import FIRST


def reliance(people: Clusters) -> dict[str, Estimate]:
    """The slope through zero of (final - first) on (assistant - first), by arm and for `all`."""
    guesses, experiment = people.guesses, people.experiment
    first = in_points(guesses, experiment, FIRST)
    pull = np.nan_to_num(as_answer(guesses["assistant"], experiment) - first)
    move = in_points(guesses, experiment) - first
    products, squares = people.total(pull * move), people.total(pull * pull)
    slopes = {}
    for name in experiment.assisted:
        inside = people.condition == experiment.arm_names.index(name)
        slopes[name] = ratio(products * inside, squares * inside)
    return slopes | {"all": ratio(products, squares)}
