"""Individual fairness in the study's own answers: how alike a pair's members are treated."""

import numpy as np
import pandas as pd

from analysis.estimation.answers import passes
from analysis.estimation.estimators import with_contrasts
from analysis.estimation.sample import Sample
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
