"""What the study's own answers show: how pairs are treated, and how far advice passes through."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analysis.estimation.answers import passes
from analysis.estimation.estimators import with_contrasts
from analysis.estimation.inference import Estimate, ratio
from analysis.estimation.sample import Sample
from analysis.estimation.two_way import with_profiles
from analysis.estimation.weights import cells
from study_design.experiment.experiment import Experiment


def matched_pairs(profiles: pd.DataFrame, experiment: Experiment) -> list[tuple[int, int]]:
    """Each pair's two rows. Where pairs are not recorded, they go by the number within a cell."""
    ordered = profiles.reset_index(drop=True)
    if experiment.number:
        ordered = ordered.sort_values(experiment.number.name, kind="stable")
    if "pair" not in ordered:
        cell = pd.Series(map(str, cells(ordered, experiment)), index=ordered.index)
        ordered["pair"] = cell + ordered.groupby([cell, experiment.protected]).cumcount().astype(
            str
        )
    pairs = []
    for _, members in ordered.groupby("pair"):
        first, second = (members.index[members[experiment.protected] == g] for g in experiment.gap)
        if len(first) == len(second) == 1:
            pairs.append((first[0], second[0]))
    return pairs


def pair_distances(sample: Sample, shown: pd.DataFrame, mark: float) -> pd.DataFrame:
    """By arm, the mean over pairs of |P(one passes) - P(the other does)|, in percentage points.

    That is the total variation between two people at distance zero. Nobody sees both members of a
    pair, so it compares participants, and `by_chance` is what their sampling error alone gives.
    """
    answers, experiment, profiles = sample.answers, sample.experiment, sample.panel.profiles
    pairs = np.array(matched_pairs(profiles, experiment), dtype=int).reshape(-1, 2)
    decisions, rows = answers.says_yes(mark), {}
    for place, name in enumerate(experiment.arm_names):
        own = answers.made & (answers.condition == place)[:, None]
        passed, seen = (
            np.bincount(answers.profile[own], each, len(profiles))[pairs]
            for each in (decisions[own], None)
        )
        seen = np.where(seen, seen, np.nan)
        both = passed.sum(axis=1) / seen.sum(axis=1)
        each = {
            "assistant": np.abs(np.diff(passes(shown[name].to_numpy(float), mark)[pairs])),
            "people": np.abs(np.diff(passed / seen)),
            "by_chance": np.sqrt(2 / np.pi * both * (1 - both) * (1 / seen).sum(axis=1)),
        }
        rows[name] = {key: 100 * v.mean() if len(pairs) else np.nan for key, v in each.items()}
    return pd.DataFrame(
        {key: with_contrasts(dict(row), experiment) for key, row in pd.DataFrame(rows).iterrows()}
    )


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
