"""A decision-maker whose prior about each group's mean is N(β_g, τ²), independently."""

from dataclasses import dataclass

import numpy as np

from analysis.estimation.inference import Floats
from analysis.theory.world import SMALLEST, World, require


@dataclass(frozen=True)
class NormalPrior:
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
