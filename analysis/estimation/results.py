"""One analysis of one study: the answers that count, and their estimates."""

from functools import cached_property

import numpy as np
import pandas as pd

from analysis.data.changes import NO_CHANGES, Changes
from analysis.data.study_data import StudyData
from analysis.estimation.claims import Check, claimed_sign
from analysis.estimation.dropout import Dropout, attrition, dropout_in
from analysis.estimation.estimates import assistant_as_shown, estimates_table, exact_gaps
from analysis.estimation.estimators import Plain
from analysis.estimation.flags import flag_participants, unflagged
from analysis.estimation.measures import Gap, Measure
from analysis.estimation.planned_tests import (
    PlannedResult,
    planned_pass_mark,
    planned_tests,
    result_of,
)
from analysis.estimation.sample import ESTIMATORS, GAP, Sample
from analysis.estimation.taker_error import TrueGap, as_right_answers, true_gap
from analysis.estimation.weights import WeightedPanel
from study_design.declaration.study_file import AnalysisPlan, EstimatorName
from study_design.errors import StudyError
from study_design.wording.vocabulary import Vocabulary


class Results:
    def __init__(self, data: StudyData, changes: Changes = NO_CHANGES) -> None:
        self.data, self.changes, self.direction = data, changes, data.plan.direction
        self.experiment, self.words = data.experiment, Vocabulary(data.experiment, data.yes_text)
        self.flags = flag_participants(data.guesses, data.plan.fast_seconds, data.experiment)
        for flag in set(data.plan.exclude) - set(self.flags):
            raise StudyError(f"The plan excludes '{flag}' answers, but no times are recorded.")
        self.guesses = unflagged(data.guesses, self.flags, data.plan.exclude)
        if self.guesses.empty:
            raise StudyError("The flags in `analysis.exclude` leave no participant to analyse.")
        self.panel = WeightedPanel(data.population, data.profiles, data.experiment)
        self.sample, self.weights = Sample(self.guesses, self.panel), self.panel.weights
        self.answers, self.sums = self.sample.answers, Plain.of(self.sample.answers, GAP)
        self.w = self.weights["weighted"][self.guesses["profile_id"]].to_numpy()  # by answer

    @cached_property
    def planned(self) -> list[PlannedResult]:
        """The primary test, and then the secondary ones."""
        tests = planned_tests(self.experiment, self.data.plan)
        return [result_of(test, self.sample, self.data.plan) for test in tests]

    @property
    def primary(self) -> PlannedResult:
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
        answers, task_length = self.answers.made.sum(axis=1), self.data.last_position
        return {
            contrast.name: dropout_in(contrast, self.sums, answers, task_length, self.dealt)
            for contrast in self.experiment.contrasts
        }

    def checks(self, finding: PlannedResult) -> list[Check]:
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

    def primary_under(self, plan: AnalysisPlan, guesses: pd.DataFrame) -> PlannedResult:
        """The primary test under this plan, among these guesses less those that it excludes."""
        flags = flag_participants(guesses, plan.fast_seconds, self.experiment)
        sample = Sample(unflagged(guesses, flags, plan.exclude), self.panel)
        return result_of(planned_tests(self.experiment, plan)[0], sample, plan)

    @cached_property
    def estimates(self) -> pd.DataFrame:
        return estimates_table(self.sample, self.shown, self.direction)

    def row(
        self,
        arm: str,
        measure: Measure = GAP,
        estimator: EstimatorName = "plain",
        participants: str = "all",
    ) -> dict[str, float]:
        return self.sample.estimates(measure, estimator, participants)[arm].summary(self.direction)

    def table_rows(self, gap: Gap, estimator: EstimatorName) -> dict[str, dict[str, float]]:
        """The figures of the report's main table, which a replication package must reproduce."""
        assistant = self.of_assistants(gap)
        return {
            arm: {name: found.summary()[name] for name in ("estimate", "ci_low", "ci_high")}
            | found.error._asdict()
            | {"p": found.p(self.direction) if self.experiment.is_contrast(arm) else np.nan}
            | {"assistant": assistant[arm]}
            for arm, found in self.sample.estimates(gap, estimator).items()
        }

    @cached_property
    def main_table(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"estimator": estimator, "arm": arm, **row}
            for estimator in ESTIMATORS
            for arm, row in self.table_rows(GAP, estimator).items()
        )

    @cached_property
    def shown(self) -> pd.DataFrame:
        return assistant_as_shown(self.sample, self.data.assistants)

    def of_assistants(self, measure: Measure) -> dict[str, float]:
        """The measure if each arm's assistant answered alone."""
        return self.sample.of_assistants(measure, self.experiment.response.points_for(self.shown))

    @cached_property
    def benchmarks(self) -> pd.DataFrame:
        """The gaps in the answers that the assistant would give, and in the right answers."""
        points_for = self.experiment.response.points_for
        population = as_right_answers(self.data.population, self.experiment)
        right = points_for(self.data.profiles["score"])
        rows = exact_gaps(self.sample, points_for(self.shown), right, population)
        return pd.DataFrame(rows).drop(columns="participants")

    def true_gaps(self, gap: Gap = GAP) -> tuple[float, float]:
        """The gap in the right answers: in the population, and in the panel."""
        exact = self.benchmarks.set_index(["weighting", "series", "arm"])["estimate"].to_dict()
        return exact[gap.weights, "population", "all"], exact[gap.weights, "score", "all"]

    @cached_property
    def true_gap(self) -> TrueGap:
        return true_gap(self.data.population, self.experiment)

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
