"""Signs that a participant may not have tried. They can exclude data, never withhold pay."""

import pandas as pd

from analysis.estimation.answers import as_answer, in_points
from study_design.declaration.experiment import Experiment

# Fewer guesses than this are often alike by chance.
MIN_GUESSES = 4
MEANINGS = {
    "constant": "every answer is the same",
    "copied": "every answer is the assistant's",
    "fast": "the median response is under the plan's limit",
}


def flag_participants(
    guesses: pd.DataFrame, fast_seconds: float, experiment: Experiment
) -> pd.DataFrame:
    """A row for each participant. `fast` is present only where response times are."""
    person = guesses["participant"]
    points = pd.Series(in_points(guesses, experiment), index=guesses.index)
    answers = points.groupby(person)
    enough = answers.size() >= MIN_GUESSES
    copies = (points - as_answer(guesses["assistant"], experiment)).abs() <= 0.5
    flags = {
        "constant": enough & (answers.nunique() == 1),
        "copied": enough & copies.groupby(person).all(),
    }
    if "response_ms" in guesses:
        typical = guesses["response_ms"].astype(float).groupby(person).median()
        flags["fast"] = enough & (typical < 1000 * fast_seconds)
    return pd.DataFrame(flags)
