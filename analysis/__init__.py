"""From guesses to results. docs/methods.md gives the formulas and docs/analysing.md the API."""

from analysis.data.loading import load_data
from analysis.estimation.estimates import estimate_gaps
from analysis.estimation.randomisation import randomisation_test
from analysis.estimation.weights import profile_weights

__all__ = ["estimate_gaps", "load_data", "profile_weights", "randomisation_test"]
