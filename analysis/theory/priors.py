"""What the human believes about the two groups' means, and how the machine changes that."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from analysis.estimation.inference import Floats
from analysis.theory.world import SMALLEST, World, require
from study_design.errors import StudyError


@dataclass(frozen=True)
class NormalPrior:
    """The prior about each group's mean is N(β_g, τ²), independently."""

    beta: tuple[float, float]
    tau: float

    def __post_init__(self) -> None:
        require("prior", self.beta)
        require("tau", self.tau, SMALLEST)

    @property
    def mean(self) -> Floats:
        return np.array(self.beta, dtype=float)

    def given_blind(self, world: World, pooled: Floats) -> Floats:
        shares = world.training_shares
        variance = self.tau**2 * shares @ shares + world.sigma**2 / sum(world.n)
        return self.mean + np.outer(pooled - shares @ self.mean, self.tau**2 * shares / variance)

    def given_aware(self, world: World, averages: Floats) -> Floats:
        return self.mean + self.tau**2 / (self.tau**2 + world.variances) * (averages - self.mean)

    def assured_disparity(self, world: World) -> float:
        """Assumption 1's largest δ. With unequal groups, some pooled mean undoes any belief."""
        return self.beta[1] - self.beta[0] if world.n[0] == world.n[1] else -np.inf

    def allows(self, world: World) -> bool:
        return True


MAX_ATOMS = 100


class DiscretePrior:
    """The two means are believed to be one of a few pairs."""

    def __init__(self, atoms: Sequence[tuple[float, float, float]]) -> None:
        """Each atom is (mean of group 0, mean of group 1, weight). Weights need not sum to 1."""
        if not 1 <= len(atoms) <= MAX_ATOMS:
            raise StudyError(f"A discrete prior needs from 1 to {MAX_ATOMS} atoms.")
        table = np.array(atoms, dtype=float)
        require("an atom's means", table[:, :2])
        require("an atom's weight", table[:, 2], SMALLEST)
        self.means, self.chances = table[:, :2], table[:, 2] / table[:, 2].sum()

    @property
    def mean(self) -> Floats:
        return np.asarray(self.chances @ self.means)

    def _posterior(self, seen: Floats, expected: Floats, variance: float) -> Floats:
        surprise = (seen[:, None] - expected) ** 2 / (2 * variance)
        return np.asarray(softmax(np.log(self.chances) - surprise, axis=1))

    def given_blind(self, world: World, pooled: Floats) -> Floats:
        variance = world.sigma**2 / sum(world.n)
        chances = self._posterior(pooled, self.means @ world.training_shares, variance)
        return np.asarray(chances @ self.means)

    def given_aware(self, world: World, averages: Floats) -> Floats:
        """As in the paper, the person sees the prediction for the case's own group only."""
        by_group = zip(averages.T, self.means.T, world.variances, strict=True)
        return np.column_stack([self._posterior(y, mu, v) @ mu for y, mu, v in by_group])

    def assured_disparity(self, world: World) -> float:
        """Assumption 1's largest δ: the least value of E[μ₁ - μ₀ | pooled mean]."""
        pooled, gaps = self.means @ world.training_shares, np.diff(self.means).ravel()
        alike = np.isclose(pooled[:, None], pooled) * self.chances
        return float(np.min(alike @ gaps / alike.sum(axis=1)))

    def allows(self, world: World) -> bool:
        return bool(np.isclose(self.means, world.mu).all(axis=1).any())


Prior = NormalPrior | DiscretePrior


def believed_disparity(prior: Prior) -> float:
    return float(prior.mean[1] - prior.mean[0])
