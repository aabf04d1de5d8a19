"""Ways to call a decision fair. docs/model.md explains each."""

from analysis.fairness.groups import calibration, equalized_odds_gap, parity_gap, rates
from analysis.fairness.individual import (
    envy,
    is_envy_free,
    least_loss_classifier,
    lipschitz_violations,
)

__all__ = [
    "calibration",
    "envy",
    "equalized_odds_gap",
    "is_envy_free",
    "least_loss_classifier",
    "lipschitz_violations",
    "parity_gap",
    "rates",
]
