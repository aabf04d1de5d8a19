"""One analysis of one study: the answers that count, and their estimates."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.study_data import StudyData, head_counts
from analysis.estimation.estimates import FIGURES, KEYS, estimate_gaps
from analysis.estimation.flags import flag_participants
from analysis.estimation.gaps import Clusters
from analysis.estimation.weights import profile_weights
from study_design.errors import StudyError
from study_design.population.assistant import whole_percent


class Results:
    def __init__(self, data: StudyData) -> None:
        self.data, self.direction = data, data.plan.direction
        self.weights = profile_weights(data.population, data.profiles)
        self.flags = flag_participants(data.guesses, data.plan.fast_seconds)
        for flag in set(data.plan.exclude) - set(self.flags):
            raise StudyError(f"The plan excludes '{flag}' answers, but no response_ms is recorded.")
        self.guesses = self.without(list(data.plan.exclude))
        if self.guesses.empty:
            raise StudyError("The flags in `analysis.exclude` leave no participant to analyse.")
        self.people = Clusters(self.guesses)
        self.w = self.people.weights(self.weights["weighted"])
        self.sums = self.people.sums(self.w)

    def without(self, flags: list[str]) -> pd.DataFrame:
        flagged = self.flags.index[self.flags[flags].any(axis=1)]
        return self.data.guesses[~self.data.guesses["participant"].isin(flagged)]

    @cached_property
    def estimates(self) -> pd.DataFrame:
        data = self.data
        return estimate_gaps(
            data.population, data.profiles, self.guesses, alternative=self.direction
        )

    @cached_property
    def _rows(self) -> dict[Any, Any]:
        return self.estimates.set_index(KEYS).to_dict("index")

    def row(
        self,
        arm: str,
        weighting: str = "weighted",
        series: str = "guess",
        participants: str = "all",
    ) -> dict[str, float]:
        unknown = dict.fromkeys(FIGURES, np.nan)
        return dict(self._rows.get((weighting, series, participants, arm), unknown))

    @cached_property
    def population_shares(self) -> "pd.Series[float]":
        """The share of all test-takers, of both genders, that each profile stands for."""
        population, profiles = self.data.population, self.data.profiles
        sizes = head_counts(population).groupby(population["gender"]).sum()
        return self.weights["weighted"] * profiles["gender"].map(sizes / sizes.sum()).to_numpy()

    @cached_property
    def pass_mark(self) -> float:
        """By default the average score, so that some test-takers fall on either side."""
        population = self.data.population
        average = np.average(population["score"], weights=head_counts(population))
        return self.data.plan.pass_mark or whole_percent(float(average))

    def p(self, row: dict[str, float]) -> float:
        """The p-value in the declared direction."""
        return row["p_two_sided" if self.direction == "two-sided" else "p_one_sided"]
