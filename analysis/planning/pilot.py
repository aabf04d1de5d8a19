"""Taking the simulator's noise from a pilot. Nothing here depends on the pilot's effect."""

import numpy as np
import pandas as pd

from analysis.data.study_data import StudyData
from study_design.declaration.study_file import Behaviour
from study_design.errors import StudyError

MIN_SPARE = 6


def behaviour_of(pilot: StudyData) -> Behaviour:
    """Split the guesses' spread into noise, people's levels, and people's own gender gaps."""
    if pilot.public:
        raise StudyError("A public folder has no exact ages. Give --pilot the full export.")
    guesses = pilot.guesses
    halves = [guesses["participant"], guesses["gender"]]
    traits = pd.DataFrame({"degree": guesses["education"] == "degree", "age": guesses["age"] / 10})
    table = traits.assign(guess=guesses["guess"]).astype(float)
    within = (table - table.groupby(halves).transform("mean")).to_numpy()
    slopes = np.linalg.lstsq(within[:, :2], within[:, 2])[0]
    rest = table["guess"] - (table[traits.columns] - table[traits.columns].mean()) @ slopes
    means = rest.groupby([guesses["condition"], *halves]).mean().unstack()
    sizes = rest.groupby(halves).size()
    both = means.reindex(columns=["female", "male"]).dropna()
    spare = len(both) - both.index.get_level_values("condition").nunique()
    if spare < MIN_SPARE or len(guesses) <= len(sizes) + 2:
        raise StudyError("The pilot is too small. It needs two finishers in each condition.")
    noise = np.sum((within[:, 2] - within[:, :2] @ slopes) ** 2) / (len(guesses) - len(sizes) - 2)
    gap_noise = noise * (1 / sizes).unstack().dropna().sum(axis=1).mean()

    def spread(values: "pd.Series[float]", from_noise: float) -> float:
        deviations = values - values.groupby(level="condition").transform("mean")
        return float(np.sqrt(max((deviations**2).sum() / spare - from_noise, 0)))

    return Behaviour.model_construct(
        level=float(guesses["guess"].mean()),
        education_premium=float(slopes[0]),
        age_slope=float(slopes[1]),
        noise=float(np.sqrt(noise)),
        level_spread=spread(both.mean(axis=1), gap_noise / 4),
        gap_spread=spread(both["female"] - both["male"], gap_noise),
        dropout=_dropout(pilot),
    )


def _dropout(pilot: StudyData) -> float:
    """The dropout that loses as many guesses, given that a simulated quitter stops anywhere."""
    listed, length = pilot.participants, int(pilot.guesses["position"].max())
    assigned = (
        pilot.guesses["participant"].nunique() if listed is None else listed["condition"].count()
    )
    lost = 1 - len(pilot.guesses) / (assigned * length)
    return float(min(lost * 2 * length / (length + 1), 1))
