"""Envy-freeness: nobody would rather have another person's chances."""

import numpy as np
from numpy.typing import ArrayLike

from analysis.estimation.inference import Floats
from analysis.fairness.arrays import TOLERANCE, checked, distributions


def envy(classifier: ArrayLike, utilities: ArrayLike) -> Floats:
    """For each person x, max over y of u_x · p_y, less u_x · p_x."""
    chances = distributions(classifier)
    values = checked("utilities", utilities, chances.shape)
    return np.array([(chances @ u).max() - (chances @ u)[x] for x, u in enumerate(values)])


def is_envy_free(classifier: ArrayLike, utilities: ArrayLike) -> bool:
    return bool(envy(classifier, utilities).max() <= TOLERANCE)
