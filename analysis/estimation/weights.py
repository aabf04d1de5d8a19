"""The design's weights, cells and groups, for test-takers who are held in a frame."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

import pandas as pd

from analysis.data.study_data import experiment_of, head_counts
from analysis.estimation.answers import Panel
from study_design.design.weights import Weighting
from study_design.experiment.experiment import Cell, Experiment
from study_design.experiment.traits import Values


def trait_values(people: pd.DataFrame, experiment: Experiment) -> list[Values]:
    return list(zip(*(people[name].tolist() for name in experiment.trait_names), strict=True))


def groups_by(
    names: Sequence[str], people: pd.DataFrame, experiment: Experiment
) -> list[tuple[str, ...]]:
    """Each one's levels or ranges of these traits."""
    return experiment.mean_by(names).groups(trait_values(people, experiment))


def cells(people: pd.DataFrame, experiment: Experiment) -> list[Cell]:
    return list(map(cache(experiment.cell), trait_values(people, experiment)))


class WeightedPanel:
    """The profiles, and the population that they stand for."""

    def __init__(
        self, population: pd.DataFrame, profiles: pd.DataFrame, experiment: Experiment | None
    ) -> None:
        self.population, self.profiles = population, profiles
        self.experiment = experiment = experiment or experiment_of(profiles)
        counts: Counter[Values] = Counter()
        for values, n in zip(
            trait_values(population, experiment), head_counts(population), strict=True
        ):
            counts[values] += n
        self.weighting = Weighting(counts, trait_values(profiles, experiment), experiment)
        self.weights = pd.DataFrame(self.weighting.by_name(), pd.Index(profiles["profile_id"]))

    @cached_property
    def arrays(self) -> Panel:
        scores = self.profiles.reindex(columns=["score"])["score"]
        return Panel.of(self.profiles[self.experiment.protected], scores, self.weighting)


def profile_weights(
    population: pd.DataFrame, profiles: pd.DataFrame, *, experiment: Experiment | None = None
) -> pd.DataFrame:
    """One column for each weighting, indexed by profile_id. Each sums to 1 within a group.

    With q a cell's share of its group in the population, and m that group's profiles in it,
    `weighted` is q/m, `explicit` is (q₁ + q₂)/(2m), and `unweighted` is equal for all.
    """
    return WeightedPanel(population, profiles, experiment).weights
