"""The test-takers are a sample too. This is how far that leaves their gap, and the assistant's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from analysis.data.study_data import head_counts
from analysis.estimation.answers import as_answer
from analysis.estimation.gaps import contrast_of
from analysis.estimation.inference import ALPHA, TARGET_POWER, Error, margin
from analysis.estimation.weights import groups_by
from study_design.experiment.experiment import Experiment


def group_scores(population: pd.DataFrame, groups: Sequence[object]) -> pd.DataFrame:
    """By group: `n`, the mean `score`, and the sum of `squares` around it.

    It works alike on people and on a public folder's pools, but cannot split a pool.
    """
    group, n = pd.Series(list(groups), population.index), head_counts(population)
    score = population["score"]
    if "pool" in population:
        score = score.where(group.groupby(population["pool"]).transform("nunique") == 1)
    sizes = n.groupby(group).sum()
    means = (n * score).groupby(group).sum(skipna=False) / sizes
    squares = population.get("squares", 0) + n * (score - group.map(means)) ** 2
    return pd.DataFrame(
        {"n": sizes, "score": means, "squares": squares.groupby(group).sum(skipna=False)}
    )


def as_right_answers(population: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """For decisions, a score becomes the percent who reached the pass mark."""
    if not experiment.pass_mark:
        return population
    passed = population.get("passed", as_answer(population["score"], experiment))
    return population.assign(
        score=passed, squares=head_counts(population) * passed * (100 - passed)
    )


class TrueGap(NamedTuple):
    value: float
    error: Error
    takers: int

    @property
    def interval(self) -> dict[str, float]:
        reach = margin(*self.error)
        return {
            "estimate": self.value,
            "se": self.error.se,
            "ci_low": self.value - reach,
            "ci_high": self.value + reach,
        }

    @property
    def sign_is_settled(self) -> bool:
        return bool(abs(self.value) > margin(*self.error))

    @property
    def takers_needed(self) -> float:
        """For the interval to exclude zero with the target power, if the gap is as it seems."""
        z = special.ndtri(1 - ALPHA / 2) + special.ndtri(TARGET_POWER)
        return float(self.takers * (z * self.error.se / self.value) ** 2) if self.value else np.inf


def true_gap(population: pd.DataFrame, experiment: Experiment) -> TrueGap:
    levels = population[experiment.protected]
    groups = group_scores(as_right_answers(population, experiment), list(levels))
    n, spare = groups["n"], (groups["n"] - 1).where(groups["n"] > 1)
    variances = groups["squares"] / spare / n
    variance, spread = variances.sum(skipna=False), (variances**2 / spare).sum()
    welchs = Error(float(np.sqrt(variance)), variance**2 / spread if spread else np.nan)
    first, second = (groups["score"][level] for level in experiment.gap)
    return TrueGap(float(first - second), welchs, int(n.sum()))


def assistant_contrast_se(population: pd.DataFrame, experiment: Experiment) -> float:
    """How far the primary contrast in what assistants show would move with other test-takers.

    A test-taker moves an arm's gap by being counted in their level of the protected trait, and by
    moving their group's average. Among those alike in every trait, that is linear in the score.
    """
    names = experiment.trait_names
    kinds = group_scores(population, groups_by(names, population, experiment))
    traits = pd.DataFrame(list(kinds.index), columns=names)
    n, score = (pd.Series(kinds[column].to_numpy()) for column in ("n", "score"))
    level = traits[experiment.protected]
    each = np.where(level == experiment.gap[0], 1, -1) / n.groupby(level).transform("sum")

    def mean(values: "pd.Series[float]", by: list["pd.Series[str]"]) -> "pd.Series[float]":
        group = pd.MultiIndex.from_arrays(by).factorize()[0]
        return pd.Series((np.bincount(group, n * values) / np.bincount(group, n))[group])

    at_mean = dict.fromkeys(experiment.unassisted, 0 * n.to_numpy(float))
    slope = dict(at_mean)
    for name, arm in experiment.assisted.items():
        group = [traits[trait] for trait in arm.uses] or [level.map(lambda _: "everyone")]
        shown, pull = mean(score, group), mean(each, group)
        at_mean[name] = (each * (shown - mean(shown, [level])) + pull * (score - shown)).to_numpy()
        slope[name] = pull.to_numpy()
    a, b = (contrast_of(by_arm, experiment.primary) for by_arm in (at_mean, slope))
    return float(np.sqrt(n.to_numpy() @ a**2 + kinds["squares"].to_numpy() @ b**2))
