"""The primary contrast as a conventional regression, clustered as every other estimate is."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analysis.estimation.inference import Estimate, Floats
from analysis.estimation.two_way import with_profiles
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait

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
    """Of the answers in the primary contrast's arms, about the two groups of its own gap.

    `weights` are by profile.
    """
    primary, gap = experiment.primary, experiment.gap_of(experiment.primary)
    guesses = guesses[
        guesses["condition"].isin(primary.arms) & guesses[experiment.protected].isin(gap)
    ]
    person, people = pd.factorize(guesses["participant"], sort=True)

    def total(values: Any) -> Floats:
        return np.bincount(person, values, len(people)).astype(float)

    first = guesses[experiment.protected].isin(gap[:1]).to_numpy()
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
        influence = total(singly := weighted_residuals * (x @ inverse[place]))
        pulls = [
            Estimate.of_group(0, influence * side, own_weight * side / own_weight[side].sum(), side)
            for side in (is_treated, ~is_treated)
        ]
        terms[name] = replace(pulls[0] + pulls[1], value=float(coefficients[place]))
        if experiment.has_pool:
            profile = pd.factorize(guesses["profile_id"], sort=True)[0]
            terms[name] = with_profiles(terms[name], singly, profile, w, [first, ~first])
    return Regression(terms, len(guesses), len(people))


def controlled_traits(guesses: pd.DataFrame, experiment: Experiment) -> list[Trait]:
    """Those with levels or bands, and other numbers as they are, if the answers have them."""
    others = (trait for trait in experiment.other_traits if not trait.text)
    return [t for t in others if t.name in guesses and guesses[t.name].notna().all()]


def _controls(guesses: pd.DataFrame, experiment: Experiment) -> list[Floats]:
    """The position if it is known, a dummy for each pair of arms, and `controlled_traits`."""
    strata = {arm: n for n, pair in enumerate(experiment.primary.strata) for arm in pair}
    factors = [guesses["condition"].map(strata)]
    numbers = [guesses["position"].to_numpy(float)] if "position" in guesses else []
    for trait in controlled_traits(guesses, experiment):
        values = guesses[trait.name]
        if trait.levels:
            factors.append(values)
        elif trait.has_groups:
            factors.append(values.map(cache(trait.public_bands.place)))
        else:  # on one scale, or an amount in millions would make the dummies seem redundant
            centred = values.to_numpy(float) - values.mean()
            numbers.append(centred / (np.abs(centred).max(initial=0) or 1))
    dummies = [pd.get_dummies(factor, drop_first=True).to_numpy(float) for factor in factors]
    return [*numbers, *dummies]
