"""The primary contrast as a conventional regression, with errors clustered by participant."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analysis.estimation.inference import Estimate, Floats
from study_design.experiment.experiment import Experiment

TERMS = ("interaction", "first_group", "treated")


class Regression(NamedTuple):
    terms: dict[str, Estimate]
    answers: int
    participants: int


def regression(
    guesses: pd.DataFrame,
    weights: "pd.Series[float] | None",
    experiment: Experiment,
    *,
    controls: bool,
) -> Regression:
    """Of the answers in the primary contrast's arms. `weights` are by profile."""
    primary = experiment.primary
    guesses = guesses[guesses["condition"].isin([*primary.control, *primary.treated])]
    person, people = pd.factorize(guesses["participant"], sort=True)

    def total(values: Any) -> Floats:
        return np.bincount(person, values, len(people)).astype(float)

    first = guesses[experiment.protected].isin(experiment.gap[:1]).to_numpy()
    treated = guesses["condition"].isin(primary.treated).to_numpy()
    columns = [first & treated, first, treated, np.ones(len(guesses))]
    x = np.column_stack([*columns, *(_controls(guesses, experiment) if controls else [])])
    w = np.ones(len(guesses)) if weights is None else weights[guesses["profile_id"]].to_numpy()
    normal = (x.T * w) @ x
    inverse = np.linalg.pinv(normal, rtol=1e-10, hermitian=True)
    y = experiment.response.points_each * guesses[experiment.response.name].to_numpy(float)
    coefficients = inverse @ (x.T @ (w * y))
    weighted_residuals = w * (y - x @ coefficients)
    is_treated, own_weight = total(treated) > 0, total(w)
    terms = dict.fromkeys(TERMS, Estimate.unknown(len(people)))
    for place, name in enumerate(TERMS):
        if is_treated.all() or not is_treated.any() or inverse[place] @ normal[place] < 1 - 1e-6:
            continue  # the data cannot tell this term from the others
        influence = total(weighted_residuals * (x @ inverse[place]))
        pulls = [
            Estimate.of_group(0, influence * side, own_weight * side / own_weight[side].sum(), side)
            for side in (is_treated, ~is_treated)
        ]
        terms[name] = replace(pulls[0] + pulls[1], value=float(coefficients[place]))
    return Regression(terms, len(guesses), len(people))


def _controls(guesses: pd.DataFrame, experiment: Experiment) -> list[Floats]:
    """The position, and a dummy for each pair of arms and each level or band of other traits."""
    strata = {arm: n for n, pair in enumerate(experiment.primary.strata) for arm in pair}
    factors = [guesses["condition"].map(strata)]
    for trait in experiment.other_traits:
        values = guesses[trait.name]
        factors.append(values.map(cache(trait.public_bands.place)) if trait.is_number else values)
    dummies = [pd.get_dummies(factor, drop_first=True).to_numpy(float) for factor in factors]
    return [guesses["position"].to_numpy(float), *dummies]
