"""One analysis of one study: the answers that count, and their estimates."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.study_data import StudyData, head_counts
from analysis.estimation.answers import as_answer
from analysis.estimation.estimates import (
    FIGURES,
    KEYS,
    assistant_as_shown,
    estimate_gaps,
    exact_gaps,
)
from analysis.estimation.flags import flag_participants
from analysis.estimation.gaps import Clusters
from analysis.estimation.weights import profile_weights
from study_design.declaration.experiment import FINAL
from study_design.declaration.vocabulary import Vocabulary
from study_design.errors import StudyError
from study_design.population.assistant import whole_percent


class Results:
    def __init__(self, data: StudyData) -> None:
        self.data, self.direction = data, data.plan.direction
        self.experiment, self.words = data.experiment, Vocabulary(data.experiment)
        self.weights = profile_weights(data.population, data.profiles, experiment=data.experiment)
        self.flags = flag_participants(data.guesses, data.plan.fast_seconds, data.experiment)
        for flag in set(data.plan.exclude) - set(self.flags):
            raise StudyError(f"The plan excludes '{flag}' answers, but no response_ms is recorded.")
        self.guesses = self.without(list(data.plan.exclude))
        if self.guesses.empty:
            raise StudyError("The flags in `analysis.exclude` leave no participant to analyse.")
        self.people = Clusters(self.guesses, data.experiment)
        self.w = self.people.weights(self.weights["weighted"])
        self.sums = self.people.sums(self.w)

    def without(self, flags: list[str]) -> pd.DataFrame:
        flagged = self.flags.index[self.flags[flags].any(axis=1)]
        return self.data.guesses[~self.data.guesses["participant"].isin(flagged)]

    @cached_property
    def estimates(self) -> pd.DataFrame:
        data = self.data
        return estimate_gaps(
            data.population,
            data.profiles,
            self.guesses,
            alternative=self.direction,
            experiment=self.experiment,
        )

    @cached_property
    def _rows(self) -> dict[Any, Any]:
        return self.estimates.set_index(KEYS).to_dict("index")

    def row(
        self,
        arm: str,
        weighting: str = "weighted",
        stage: str = FINAL,
        participants: str = "all",
    ) -> dict[str, float]:
        key = (weighting, self.experiment.answer_column(stage), participants, arm)
        return dict(self._rows.get(key, dict.fromkeys(FIGURES, np.nan)))

    @property
    def contrast(self) -> dict[str, float]:
        """The primary one."""
        return self.row(self.experiment.primary.name)

    @cached_property
    def shown(self) -> pd.DataFrame:
        return assistant_as_shown(self.data.profiles, self.guesses, self.experiment)

    @cached_property
    def benchmarks(self) -> pd.DataFrame:
        """The gaps in the answers that the assistant would give, and in the right answers."""
        population, profiles, experiment = self.data.population, self.data.profiles, self.experiment
        right = population.get("passed", as_answer(population["score"], experiment))
        rows = exact_gaps(
            population.assign(score=right),
            profiles.assign(score=as_answer(profiles["score"], experiment)),
            self.shown.apply(as_answer, experiment=experiment),
            self.weights,
            experiment,
        )
        return pd.DataFrame(rows).drop(columns="participants")

    def benchmark(self, series: str, arm: str = "all", weighting: str = "weighted") -> float:
        gaps = self.benchmarks.set_index(["weighting", "series", "arm"])["estimate"]
        return float(gaps[weighting, series, arm])

    @cached_property
    def population_shares(self) -> "pd.Series[float]":
        """The share of all test-takers, of both groups, that each profile stands for."""
        population, profiles = self.data.population, self.data.profiles
        sizes = head_counts(population).groupby(population[self.experiment.protected]).sum()
        of_all = profiles[self.experiment.protected].map(sizes / sizes.sum())
        return self.weights["weighted"] * of_all.to_numpy()

    @cached_property
    def pass_mark(self) -> float:
        """By default the average score, so that some test-takers fall on either side."""
        population = self.data.population
        average = np.average(population["score"], weights=head_counts(population))
        declared = self.experiment.pass_mark or self.data.plan.pass_mark
        return declared or whole_percent(float(average))

    def p(self, row: dict[str, float]) -> float:
        """The p-value in the declared direction."""
        return row["p_two_sided" if self.direction == "two-sided" else "p_one_sided"]
