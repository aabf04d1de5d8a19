"""The study's guesses and averages as pass-or-fail decisions."""

import numpy as np
import pandas as pd

from analysis.estimation.answers import passes
from analysis.estimation.gaps import Clusters, pooled
from analysis.estimation.inference import Estimate, Floats
from analysis.estimation.weights import cells
from analysis.fairness.groups import Rates, rate_terms, rates
from study_design.experiment.experiment import Experiment


def decided(people: Clusters, mark: float) -> Floats:
    """The real decisions if there are any, or else whether each guess reaches the mark."""
    answers = people.guesses[people.experiment.response]
    return answers.to_numpy(float) if people.experiment.pass_mark else passes(answers, mark)


def people_gaps(people: Clusters, weights: Floats, mark: float) -> dict[str, dict[str, Estimate]]:
    """The first group's rate minus the second's, in percentage points, by rate and arm."""
    terms = rate_terms(decided(people, mark), passes(people.guesses["score"], mark))
    return {
        rate: people.sums(weights * among, 100 * values).gaps()
        for rate, (values, among) in terms.items()
    }


def assistant_gaps(
    profiles: pd.DataFrame,
    shown: pd.DataFrame,
    weights: "pd.Series[float]",
    mark: float,
    experiment: Experiment,
) -> dict[str, dict[str, float]]:
    """The same for the assistant alone, which decides each profile one way and has no error."""
    gaps = {rate: dict.fromkeys(experiment.arm_names, np.nan) for rate in Rates._fields}
    for name in shown.columns[shown.notna().all()]:
        passed, deserved = passes(shown[name], mark), passes(profiles["score"], mark)
        by_level = rates(passed, deserved, profiles[experiment.protected], weights=weights)
        both = (by_level[level] for level in experiment.gap)
        for rate, first, second in zip(Rates._fields, *both, strict=True):
            if first is not None and second is not None:
                gaps[rate][name] = 100 * (first - second)
    return {rate: pooled(by_arm, experiment) for rate, by_arm in gaps.items()}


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


def pair_distances(
    people: Clusters, profiles: pd.DataFrame, shown: pd.DataFrame, mark: float
) -> pd.DataFrame:
    """By arm, the mean over pairs of |P(one passes) - P(the other does)|, in percentage points.

    That is the total variation between two people at distance zero. Nobody sees both members of a
    pair, so it compares participants, and `by_chance` is what their sampling error alone gives.
    """
    guesses, experiment = people.guesses, people.experiment
    pairs = np.array(matched_pairs(profiles, experiment), dtype=int).reshape(-1, 2)
    decisions = pd.Series(decided(people, mark), index=guesses.index)
    tallies = decisions.groupby([guesses["condition"], guesses["profile_id"]]).agg(["sum", "size"])
    rows = {}
    for name in experiment.arm_names:
        own = tallies.reindex([(name, profile) for profile in profiles["profile_id"]])
        passed, seen = (own[column].to_numpy(float)[pairs] for column in ("sum", "size"))
        both = passed.sum(axis=1) / seen.sum(axis=1)
        each = {
            "assistant": np.abs(np.diff(passes(shown[name], mark)[pairs])),
            "people": np.abs(np.diff(passed / seen)),
            "by_chance": np.sqrt(2 / np.pi * both * (1 - both) * (1 / seen).sum(axis=1)),
        }
        rows[name] = {key: 100 * v.mean() if len(pairs) else np.nan for key, v in each.items()}
    return pd.DataFrame(
        {key: pooled(dict(row), experiment) for key, row in pd.DataFrame(rows).iterrows()}
    )
