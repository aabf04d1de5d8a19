"""Whether participants favour test-takers who are like themselves."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import Estimate, Floats, mean_of
from study_design.declaration.conditions import CONDITIONS
from study_design.population.takers import EDUCATIONS, GENDERS, OLDER_FROM


def sides(people: pd.DataFrame) -> pd.DataFrame:
    """For each trait: 1 for women, the older and graduates, 0 for the others, NaN if neither."""
    age = people["age"].astype(float)
    return pd.DataFrame(
        {
            "gender": people["gender"].map(dict(zip(GENDERS, (1, 0), strict=True))),
            "age": (age >= OLDER_FROM).where(age.notna()),
            "education": people["education"].map(dict(zip(EDUCATIONS, (1, 0), strict=True))),
        },
        dtype=float,
    )


def in_group_bias(
    people: Clusters, weights: Floats, participants: pd.DataFrame | None
) -> dict[str, Estimate]:
    """A trait's gap among participants on its first side, minus that among those on its second.

    Whatever everyone believes about the trait cancels. It is averaged over all six conditions.
    """
    own = pd.DataFrame({"age": np.nan, "education": None}, index=people.ids)
    if participants is not None:
        own = participants.set_index("participant").reindex(people.ids)
    judges = sides(own.assign(gender=people.trait("participant_gender").to_numpy()))
    judged, bias = sides(people.guesses), {}
    for trait in judged.columns:
        sums = people.sums(weights, first=judged[trait] == 1)
        first, second = (sums.scaled((judges[trait] == side).to_numpy()) for side in (1, 0))
        bias[trait] = mean_of([first.gap(name) - second.gap(name) for name in CONDITIONS])
    return bias
