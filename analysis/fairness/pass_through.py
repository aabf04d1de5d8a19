"""How far guesses move with the assistant."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import Estimate, ratio


def pass_through(guesses: pd.DataFrame) -> Estimate:
    """The slope of guesses on the assistant, within profile.

    One profile is shown with different averages in different arms, so random assignment moves
    the assistant while the profile stays the same.
    """
    both = guesses[["assistant", "guess"]].astype(float)
    x, y = (both - both.groupby(guesses["profile_id"]).transform("mean")).to_numpy().T
    x = np.where(np.abs(x) < 1e-9, 0, x)
    people = Clusters(guesses)
    return ratio(people.total(x * y), people.total(x * x))
