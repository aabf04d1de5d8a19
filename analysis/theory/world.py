"""The truth, and the training data drawn from it. Pairs are (group 0, group 1)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from analysis.estimation.inference import Floats
from study_design.errors import StudyError

# Wide enough for any unit, and narrow enough that no square overflows or vanishes.
SMALLEST, LARGEST = 1e-12, 1e12


def require(name: str, values: ArrayLike, low: float = -LARGEST, high: float = LARGEST) -> None:
    if not np.all((low <= np.asarray(values)) & (np.asarray(values) <= high)):
        raise StudyError(f"{name} must lie between {low:g} and {high:g}.")


@dataclass(frozen=True)
class World:
    mu: tuple[float, float]
    sigma: float
    n: tuple[int, int]
    share: float = 0.5  # of group 1 among those decided on

    def __post_init__(self) -> None:
        require("mu", self.mu)
        require("sigma", self.sigma, SMALLEST)
        require("n", self.n, 1)
        require("share", self.share, 0, 1)

    @property
    def disparity(self) -> float:
        return self.mu[1] - self.mu[0]

    @property
    def training_shares(self) -> Floats:
        return np.divide(self.n, sum(self.n))

    @property
    def variances(self) -> Floats:
        """The variance of each group's training average."""
        return np.divide(self.sigma**2, self.n)

    def training_averages(self, draws: int, seed: int) -> Floats:
        return np.random.default_rng(seed).normal(self.mu, np.sqrt(self.variances), (draws, 2))

    def risk(self, squared_errors: Floats) -> Floats:
        """Squared loss on a new case, from each group's squared distance to its mean."""
        return np.asarray(self.sigma**2 + squared_errors @ [1 - self.share, self.share])
