"""The test-takers are a sample too. This is how far that leaves their gap, and the assistant's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from analysis.data.study_data import head_counts
from analysis.estimation.estimators import contrast_of
from analysis.estimation.inference import ALPHA, TARGET_POWER, Error, Floats, margin
from analysis.estimation.weights import groups_by, trait_values
from study_design.experiment.assistants import Assistant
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
    """With the right answer about each test-taker, in points, in place of their score."""
    if "passed" in population:  # the percent of a public folder's pool whose right answer is 100
        passed = population["passed"]
        return population.assign(score=passed, squares=population["n"] * passed * (100 - passed))
    return population.assign(score=experiment.response.points_for(population["score"]))


class TrueGap(NamedTuple):
    value: float
    error: Error
    takers: int

    @property
    def interval(self) -> dict[str, float]:
        return self.error.around(self.value)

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
    everyone = group_scores(as_right_answers(population, experiment), list(levels))
    groups = everyone.loc[list(experiment.gap)]
    n, spare = groups["n"], (groups["n"] - 1).where(groups["n"] > 1)
    variances = groups["squares"] / spare / n
    variance, spread = variances.sum(skipna=False), (variances**2 / spare).sum()
    welchs = Error(float(np.sqrt(variance)), variance**2 / spread if spread else np.nan)
    first, second = (groups["score"][level] for level in experiment.gap)
    return TrueGap(float(first - second), welchs, int(everyone["n"].sum()))


def assistant_contrast_se(population: pd.DataFrame, experiment: Experiment) -> float:
    """How far the primary contrast in what assistants show would move with other test-takers.

    A test-taker moves an arm's gap by being counted in their level of the protected trait, and by
    moving their group's average. Among those alike in every trait, that is linear in the score.
    It is NaN unless each of the contrast's assistants averages scores, and in a pool.
    """
    arms = (*experiment.primary.control, *experiment.primary.treated)
    assisted = {arm: experiment.assisted[arm] for arm in arms if arm in experiment.assisted}
    if experiment.has_pool or not all(experiment.arms[arm].averages_scores for arm in assisted):
        return np.nan
    groups = groups_by(experiment.trait_names, population, experiment)
    kinds = group_scores(population, groups)
    member = dict(zip(groups, trait_values(population, experiment), strict=True))
    values, n, score = [member[kind] for kind in kinds.index], kinds["n"].tolist(), kinds["score"]

    def means(assistant: Assistant, *labels: Iterable[float]) -> Floats:
        return np.array(assistant.predict(values, map(list, labels), values, n))

    levels = np.array([experiment.level(each) for each in values])
    sizes = kinds["n"].groupby(levels).transform("sum").to_numpy()
    each = np.where(levels == experiment.gap[0], 1, -1) / sizes
    at_mean: dict[str, Floats] = dict.fromkeys(experiment.unassisted, np.zeros(len(n)))
    slope = dict(at_mean)
    for arm, assistant in assisted.items():
        shown, slope[arm] = means(assistant, score, each)
        [in_level] = means(experiment.mean_by([experiment.protected]), shown)
        at_mean[arm] = each * (shown - in_level) + slope[arm] * (score.to_numpy() - shown)
    a, b = (contrast_of(by_arm, experiment.primary) for by_arm in (at_mean, slope))
    return float(np.sqrt(n @ a**2 + kinds["squares"].to_numpy() @ b**2))
