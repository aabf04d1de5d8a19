"""How far answers move when the assistant's number is one point higher."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analysis.estimation.inference import Estimate, ratio
from analysis.estimation.two_way import with_profiles
from study_design.experiment.experiment import Experiment


def pass_through(guesses: pd.DataFrame, experiment: Experiment) -> Estimate:
    """The slope of answers on the assistant, within profile.

    One profile is shown with different numbers in different arms, so random assignment moves
    the assistant while the profile stays the same.
    """
    guesses = guesses[guesses["assistant"].notna()]
    both = guesses[["assistant", experiment.response.name]].astype(float)
    x, y = (both - both.groupby(guesses["profile_id"]).transform("mean")).to_numpy().T
    x = np.where(np.abs(x) < 1e-9, 0, x)
    terms = guesses.assign(xy=x * y * experiment.response.points_each, xx=x * x)
    people = terms.groupby("participant").agg({"xy": "sum", "xx": "sum", "condition": "first"})
    slope, arms = ratio(*people[["xy", "xx"]].to_numpy(float).T), people["condition"]
    # In a small sample it matters that this compares arms, and that each profile's mean is fitted.
    spare = max(len(guesses) - guesses["profile_id"].nunique(), 1)
    slope = replace(
        slope,
        left_out=slope.left_out * np.sqrt(len(guesses) / spare),
        group_size=np.asarray(arms.map(arms.value_counts()), float),
    )
    if not experiment.has_pool or np.isnan(slope.value):
        return slope
    xy, xx = terms[["xy", "xx"]].to_numpy(float).T
    profile = pd.factorize(guesses["profile_id"], sort=True)[0]
    return with_profiles(slope, (xy - slope.value * xx) / xx.sum(), profile, xx, [xx > 0])
