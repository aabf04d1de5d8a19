"""The paper's model. Disparity is group 1 minus group 0, where the prior favours group 1."""

from analysis.theory.priors import DiscretePrior, NormalPrior
from analysis.theory.regimes import automation_threshold, belief_threshold, outside_assumptions
from analysis.theory.rules import expected_outcomes, ordering_chances
from analysis.theory.world import World

__all__ = [
    "DiscretePrior",
    "NormalPrior",
    "World",
    "automation_threshold",
    "belief_threshold",
    "expected_outcomes",
    "ordering_chances",
    "outside_assumptions",
]
