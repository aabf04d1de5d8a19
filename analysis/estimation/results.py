"""One analysis of one study: the answers that count, and their estimates."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.changes import NO_CHANGES, Changes
from analysis.data.study_data import StudyData, head_counts
from analysis.estimation.answers import as_answer
from analysis.estimation.claims import Check, claimed_sign
from analysis.estimation.dropout import attrition
from analysis.estimation.dropout_rule import Dropout, dropout_in
from analysis.estimation.estimates import (
    FIGURES,
    KEYS,
    assistant_as_shown,
    estimate_gaps,
    exact_gaps,
)
from analysis.estimation.flags import flag_participants, unflagged
from analysis.estimation.planned_tests import (
    WEIGHTING,
    Finding,
    finding_of,
    planned_pass_mark,
    planned_tests,
)
from analysis.estimation.sample import Sample
from analysis.estimation.taker_error import TrueGap, as_right_answers, true_gap
from analysis.estimation.weights import profile_weights
from study_design.declaration.study_file import AnalysisPlan
from study_design.errors import StudyError
from study_design.experiment.experiment import FINAL
from study_design.wording.vocabulary import Vocabulary


class Results:
    def __init__(self, data: StudyData, changes: Changes = NO_CHANGES) -> None:
        self.data, self.changes, self.direction = data, changes, data.plan.direction
        self.experiment, self.words = data.experiment, Vocabulary(data.experiment, data.yes_text)
        self.weights = profile_weights(data.population, data.profiles, experiment=data.experiment)
        self.flags = flag_participants(data.guesses, data.plan.fast_seconds, data.experiment)
        for flag in set(data.plan.exclude) - set(self.flags):
            raise StudyError(f"The plan excludes '{flag}' answers, but no times are recorded.")
        self.guesses = unflagged(data.guesses, self.flags, data.plan.exclude)
        if self.guesses.empty:
            raise StudyError("The flags in `analysis.exclude` leave no participant to analyse.")
        self.sample = self.sample_of(self.guesses)
        self.people = self.sample.people
        self.w = self.people.weights(self.weights["weighted"])
        self.sums = self.people.sums(self.w)

    def sample_of(self, guesses: pd.DataFrame) -> Sample:
        return Sample(guesses, self.data.profiles, self.weights, self.experiment)

    @cached_property
    def planned(self) -> list[Finding]:
        """The primary test, and then the secondary ones."""
        tests = planned_tests(self.experiment, self.data.plan)
        return [finding_of(test, self.sample, self.data.plan) for test in tests]

    @property
    def primary(self) -> Finding:
        return self.planned[0]

    @cached_property
    def dealt(self) -> dict[str, int]:
        """The people in each arm. Without the list of participants, only those analysed."""
        arms, listed = self.experiment.arm_names, self.data.participants
        if listed is None:
            return {arm: int(self.sums.inside(arm).sum()) for arm in arms}
        assigned = attrition(listed, self.guesses, self.experiment)["assigned"]
        return {arm: int(assigned[arm]) for arm in arms}

    @cached_property
    def dropout(self) -> dict[str, Dropout]:
        """By contrast."""
        answers, task_length = self.people.total(None), self.data.last_position
        return {
            contrast.name: dropout_in(contrast, self.sums, answers, task_length, self.dealt)
            for contrast in self.experiment.contrasts
        }

    def checks(self, finding: Finding) -> list[Check]:
        """All that a claim must pass: its planned test, and then those of the dropout rule."""
        if finding.test.participants != "all":  # which goes by the survey, so has no early leavers
            return [Check.of(finding.estimate)]
        return [Check.of(finding.estimate), *self.dropout[finding.test.contrast].checks]

    @cached_property
    def claim(self) -> int:
        """The sign of the primary contrast, or 0 if no effect may be claimed."""
        return int(claimed_sign(self.checks(self.primary), self.direction))

    @property
    def claim_is_withheld(self) -> bool:
        """Whether the planned test finds an effect that dropout could explain."""
        alone = claimed_sign([Check.of(self.primary.estimate)], self.direction)
        return bool(alone) and not self.claim

    def primary_under(self, plan: AnalysisPlan, guesses: pd.DataFrame) -> Finding:
        """With another plan, or other people. Its flags are applied to them."""
        flags = flag_participants(guesses, plan.fast_seconds, self.experiment)
        sample = self.sample_of(unflagged(guesses, flags, plan.exclude))
        return finding_of(planned_tests(self.experiment, plan)[0], sample, plan)

    @property
    def main_weighting(self) -> str:
        return WEIGHTING[self.primary.estimator]

    @cached_property
    def estimates(self) -> pd.DataFrame:
        data = self.data
        return estimate_gaps(
            data.population,
            data.profiles,
            self.guesses,
            alternative=self.direction,
            experiment=self.experiment,
            assistants=data.assistants,
        )

    @cached_property
    def _rows(self) -> dict[Any, Any]:
        return self.estimates.set_index(KEYS)[FIGURES].to_dict("index")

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
        return self.primary.summary

    @cached_property
    def shown(self) -> pd.DataFrame:
        return assistant_as_shown(
            self.data.profiles, self.guesses, self.experiment, self.data.assistants
        )

    @cached_property
    def benchmarks(self) -> pd.DataFrame:
        """The gaps in the answers that the assistant would give, and in the right answers."""
        population, profiles, experiment = self.data.population, self.data.profiles, self.experiment
        rows = exact_gaps(
            as_right_answers(population, experiment),
            profiles.assign(score=as_answer(profiles["score"], experiment)),
            self.shown.apply(as_answer, experiment=experiment),
            self.weights,
            experiment,
        )
        return pd.DataFrame(rows).drop(columns="participants")

    def benchmark(self, series: str, arm: str = "all", weighting: str = "weighted") -> float:
        return float(self._benchmarks[weighting, series, arm])

    @cached_property
    def _benchmarks(self) -> dict[Any, float]:
        return self.benchmarks.set_index(["weighting", "series", "arm"])["estimate"].to_dict()

    @cached_property
    def true_gap(self) -> TrueGap:
        return true_gap(self.data.population, self.experiment)

    @cached_property
    def population_shares(self) -> "pd.Series[float]":
        """The share of all test-takers, of both groups, that each profile stands for."""
        population, profiles = self.data.population, self.data.profiles
        sizes = head_counts(population).groupby(population[self.experiment.protected]).sum()
        of_all = profiles[self.experiment.protected].map(sizes / sizes.sum())
        return self.weights["weighted"] * of_all.to_numpy()

    @cached_property
    def pass_mark(self) -> float:
        return self._pass_mark_of(self.data.plan)

    @property
    def other_pass_mark(self) -> float | None:
        """The one that the researcher asked for, if it is not the plan's."""
        mark = self.changes.pass_mark or self._pass_mark_of(
            self.changes.edited_plan or self.data.plan
        )
        return None if mark == self.pass_mark else mark

    def _pass_mark_of(self, plan: AnalysisPlan) -> float:
        return planned_pass_mark(self.experiment, plan, self.data.population)
