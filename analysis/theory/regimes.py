"""Where blinding helps, and where the paper's theorems apply."""

import math

from analysis.theory.priors import NormalPrior, Prior, believed_disparity
from analysis.theory.world import World


def automation_threshold(world: World) -> float:
    """Remark 3's ξ. Above it in size, a true disparity makes the aware machine more accurate."""
    return math.sqrt(world.variances.sum())


def belief_threshold(world: World, prior: Prior) -> float | None:
    """Remark 2: how wrong the believed disparity must be for aware assistance to be more accurate.

    It is derived for a Normal prior and equal groups, and is None elsewhere.
    """
    if not isinstance(prior, NormalPrior) or world.n[0] != world.n[1] or world.share != 0.5:
        return None
    return 2 * prior.tau * world.sigma / math.sqrt(sum(world.n) * prior.tau**2 + 4 * world.sigma**2)


def outside_assumptions(world: World, prior: Prior) -> list[str]:
    """Why Theorems 1 and 2 do not cover this setting. Empty where they do."""
    delta, truth = believed_disparity(prior), world.disparity
    failures = {
        "the prior does not favour group 1": delta <= 0,
        "the true disparity is negative": truth < 0,
        "the true disparity is zero, which Theorem 2 excludes": truth == 0,
        "the believed disparity does not exceed the true one": delta <= truth + 1e-12,
        "Assumption 1 fails, because the blind average can talk the human out of the excess": (
            prior.assured_disparity(world) < delta - 1e-12
            and prior.assured_disparity(world) <= truth + 1e-12
        ),
        "the prior rules out the truth": not prior.allows(world),
    }
    return [reason for reason, fails in failures.items() if fails]
