"""How far guesses move with the assistant."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analysis.estimation.answers import in_points
from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import Estimate, ratio
from study_design.experiment.experiment import Experiment


def pass_through(guesses: pd.DataFrame, experiment: Experiment) -> Estimate:
    """The slope of answers on the assistant, within profile.

    One profile is shown with different averages in different arms, so random assignment moves
    the assistant while the profile stays the same.
    """
    guesses = guesses[guesses["assistant"].notna()]
    both = guesses[["assistant"]].astype(float).assign(answer=in_points(guesses, experiment))
    x, y = (both - both.groupby(guesses["profile_id"]).transform("mean")).to_numpy().T
    x = np.where(np.abs(x) < 1e-9, 0, x)
    people = Clusters(guesses, experiment)
    slope = ratio(people.total(x * y), people.total(x * x))
    # In a small sample it matters that this compares arms, and that each profile's mean is fitted.
    spare = max(len(guesses) - guesses["profile_id"].nunique(), 1)
    return replace(
        slope,
        left_out=slope.left_out * np.sqrt(len(guesses) / spare),
        group_size=np.bincount(people.condition)[people.condition].astype(float),
    )
