"""From guesses to results. docs/methods.md gives the formulas and docs/reference.md the API."""
