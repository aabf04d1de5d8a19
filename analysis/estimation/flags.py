"""Signs that a participant may not have tried. They can exclude data, never withhold pay."""

from collections.abc import Sequence

import pandas as pd

from study_design.experiment.experiment import Experiment
from study_design.formats.columns import CLOCKS

# Fewer guesses than this are often alike by chance.
MIN_GUESSES = 4


def meanings(fast_seconds: float) -> dict[str, str]:
    return {
        "constant": "every answer is the same",
        "copied": "every answer is the assistant's",
        "fast": f"the median time for an answer is under {fast_seconds:g} s",
    }


def flag_participants(
    guesses: pd.DataFrame, fast_seconds: float, experiment: Experiment
) -> pd.DataFrame:
    """A row for each participant. `fast` is present only where response times are."""
    person, response = guesses["participant"], experiment.response
    points = response.points_each * guesses[response.name].astype(float)
    answers = points.groupby(person)
    enough = answers.size() >= MIN_GUESSES
    copies = (points - response.points_for(guesses["assistant"].astype(float))).abs() <= 0.5
    flags = {
        "constant": enough & (answers.nunique() == 1),
        "copied": enough & copies.groupby(person).all(),
    }
    if guesses["assistant"][guesses["condition"].isin(list(experiment.assisted))].isna().any():
        del flags["copied"]  # since a public folder withholds the numbers
    # A script can claim any time in the browser, and a slow connection lengthens the server's.
    times = guesses.reindex(columns=CLOCKS).astype(float).min(axis=1)
    if times.notna().any():
        typical = times.groupby(person).median()
        flags["fast"] = enough & (typical < 1000 * fast_seconds)
    return pd.DataFrame(flags)


def unflagged(guesses: pd.DataFrame, flags: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    flagged = flags.index[flags.filter(list(names)).any(axis=1)]
    return guesses[~guesses["participant"].isin(flagged)]
