"""Signs that a participant may not have tried. They can exclude data, never withhold pay."""

from collections.abc import Sequence

import pandas as pd

from study_design.errors import StudyError, in_words
from study_design.experiment.experiment import Experiment
from study_design.formats.columns import CLOCKS
from study_design.people import VERDICTS

# Fewer guesses than this are often alike by chance.
MIN_GUESSES = 4


def meanings(fast_seconds: float) -> dict[str, str]:
    """Of the flags that come from the answers."""
    return {
        "constant": "every answer is the same",
        "copied": "every answer is the assistant's",
        "fast": f"the median time for an answer is under {fast_seconds:g} s",
    }


def flag_participants(
    guesses: pd.DataFrame,
    fast_seconds: float,
    experiment: Experiment,
    verdicts: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """A row for each participant, also one with no final answer, whom only a verdict can flag.

    A flag that the data cannot give for anyone is left out.
    """
    everyone, response = guesses.groupby("participant").size().index, experiment.response
    guesses = guesses.dropna(subset=response.name)
    person = guesses["participant"]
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
    flags = {name: flag.reindex(everyone, fill_value=False) for name, flag in flags.items()}
    if verdicts is not None:
        own = verdicts.reindex(everyone, columns=list(VERDICTS)).dropna(axis=1, how="all")
        flags |= {name: own[name].isin([True]).astype(bool) for name in own.columns}
    return pd.DataFrame(flags)


def unchecked(verdicts: pd.DataFrame, flag: str, people: pd.Index) -> int:
    """How many of these people have no verdict, and so are not flagged."""
    return int(verdicts.reindex(people, columns=[flag])[flag].isna().sum())


def refuse_unworkable(flags: pd.DataFrame, excluded: Sequence[str]) -> None:
    """A verdict that is lacking stops nothing, since the analysis can do without its file."""
    for flag in set(excluded) - {*flags.columns, *VERDICTS}:
        raise StudyError(f"The plan excludes '{flag}' answers, but no times are recorded.")
    excluding = flags.filter(list(excluded))
    if excluding.any(axis=1).all():
        counts = in_words(f"{n:,} as {flag}" for flag, n in excluding.sum().items() if n)
        raise StudyError(
            "The flags in `analysis.exclude` leave no participant to analyse. Of the "
            f"{len(flags):,} who answered, they exclude {counts}. Data keep the plan that they "
            "were collected under, whatever the study file says now. To see a report on a trial "
            "run, create its session without that key, or use `assistant-study simulate`."
        )


def column_of(flag: str, experiment: Experiment) -> str:
    """In a replication package."""
    return experiment.free_name(f"flag_{flag}")


def unflagged(guesses: pd.DataFrame, flags: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    flagged = flags.index[flags.filter(list(names)).any(axis=1)]
    return guesses[~guesses["participant"].isin(flagged)]
