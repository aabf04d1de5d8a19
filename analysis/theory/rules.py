"""The five decision rules, with their disparity and risk."""

from typing import NamedTuple

import numpy as np

from analysis.estimation.inference import Floats
from analysis.theory.priors import NormalPrior, Prior, believed_disparity
from analysis.theory.world import World

RULES = {
    "f-": "blind machine",
    "f+": "aware machine",
    "d0": "human alone",
    "d-": "human with the blind machine",
    "d+": "human with the aware machine",
}
DRAWS = 100_000


class Outcome(NamedTuple):
    """Expectations over the training data. The Monte Carlo errors are zero where they are exact."""

    disparity: float
    risk: float
    disparity_error: float = 0.0
    risk_error: float = 0.0


def decisions(world: World, prior: Prior, averages: Floats) -> dict[str, Floats]:
    """What each rule decides for the two groups, for each row of training averages."""
    pooled = averages @ world.training_shares
    return {
        "f-": np.column_stack([pooled, pooled]),
        "f+": averages,
        "d0": np.tile(prior.mean, (len(averages), 1)),
        "d-": prior.given_blind(world, pooled),
        "d+": prior.given_aware(world, averages),
    }


def _per_draw(world: World, prior: Prior, averages: Floats) -> dict[str, tuple[Floats, Floats]]:
    return {
        rule: (decided[:, 1] - decided[:, 0], (decided - world.mu) ** 2)
        for rule, decided in decisions(world, prior, averages).items()
    }


def expected_outcomes(
    world: World, prior: Prior, *, draws: int = DRAWS, seed: int = 1
) -> dict[str, Outcome]:
    """Exact for a Normal prior, and simulated for a discrete one.

    Under a Normal prior every rule is linear in the training averages, so disparity is linear and
    risk quadratic in them. Four points with the averages' mean and variance then give both exactly.
    """
    exact, steps = isinstance(prior, NormalPrior), np.diag(np.sqrt(2 * world.variances))
    four_points = world.mu + np.vstack([steps, -steps])
    averages = four_points if exact else world.training_averages(draws, seed)
    outcomes = {}
    for rule, (disparity, squared_errors) in _per_draw(world, prior, averages).items():
        figures = np.array([disparity, world.risk(squared_errors)])
        errors = np.zeros(2) if exact else figures.std(axis=1) / np.sqrt(draws)
        outcomes[rule] = Outcome(*figures.mean(axis=1).tolist(), *errors.tolist())
    return outcomes


def ordering_chances(
    world: World, prior: Prior, *, draws: int = DRAWS, seed: int = 1
) -> dict[str, float]:
    """How often one training sample shows each ordering. The error is at most 0.5/√draws."""
    drawn = _per_draw(world, prior, world.training_averages(draws, seed))
    gap = {rule: disparity for rule, (disparity, _) in drawn.items()}
    loss = {rule: squared_errors for rule, (_, squared_errors) in drawn.items()}
    assured, slack = prior.assured_disparity(world), 1e-9 * world.sigma
    delta = assured if assured > world.disparity + slack else believed_disparity(prior)
    assisted, informed = np.abs([gap["d-"], gap["d0"]]), np.abs([gap["d+"], gap["f+"]])
    holds = {
        "Theorem 1": (gap["d+"] < delta) & (delta <= gap["d-"] + slack),
        "Corollary 1": (assisted.min(axis=0) > informed.max(axis=0)) & (informed.min(axis=0) > 0),
        "Theorem 2": (gap["d+"] < gap["d-"])
        & (world.risk(loss["d+"]) < world.risk(loss["d-"]))
        & (gap["f+"] > gap["f-"])
        & (loss["f+"] < loss["f-"]).all(axis=1),
    }
    return {name: float(np.mean(held)) for name, held in holds.items()}
