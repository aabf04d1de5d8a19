"""One analysis of one study: the answers that count, and their estimates."""

from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from analysis.data.changes import NO_CHANGES, Changes
from analysis.data.study_data import StudyData, Withheld
from analysis.estimation.claims import Check, claimed_sign
from analysis.estimation.dropout import Dropout, FirstRound, attrition
from analysis.estimation.estimates import assistant_as_shown, estimates_table, exact_gaps
from analysis.estimation.estimators import Plain
from analysis.estimation.flags import flag_participants, refuse_unworkable, unflagged
from analysis.estimation.inference import Floats
from analysis.estimation.measure_words import Unit, Words
from analysis.estimation.measures import GAP, Gap, Measure
from analysis.estimation.planned_tests import (
    PlannedResult,
    planned_pass_mark,
    planned_tests,
    result_of,
)
from analysis.estimation.sample import Sample, estimators_of
from analysis.estimation.taker_error import TrueGap, as_right_answers, true_gap
from analysis.estimation.weights import WeightedPanel
from study_design.declaration.study_file import AnalysisPlan, EstimatorName
from study_design.experiment.contrasts import Alternative
from study_design.experiment.measures import measured_arms
from study_design.wording.vocabulary import Vocabulary


class Results:
    def __init__(self, data: StudyData, changes: Changes = NO_CHANGES) -> None:
        self.data, self.changes = data, changes
        self.experiment = data.experiment
        self.words = Vocabulary(data.experiment, data.yes_text, is_ours=not data.gathered_elsewhere)
        self.flags = self._flags(data.plan, data.in_arms)
        refuse_unworkable(self.flags.loc[data.guesses["participant"].unique()], data.plan.exclude)
        self.guesses = unflagged(data.guesses, self.flags, data.plan.exclude)
        self.panel = WeightedPanel(data.population, data.profiles, data.experiment)
        self.sample = Sample(self.guesses, self.panel, data.participants)
        self.answers, self.weights = self.sample.answers, self.panel.weights
        self.w = self.weights["weighted"][self.guesses["profile_id"]].to_numpy()  # by answer

    @cached_property
    def planned(self) -> list[PlannedResult]:
        """The primary test, and then the secondary ones."""
        tests = planned_tests(self.experiment, self.data.plan, self.pass_mark)
        return [result_of(test, self.sample) for test in tests]

    @property
    def primary(self) -> PlannedResult:
        return self.planned[0]

    @property
    def measure(self) -> Measure:
        """The primary one. If its contrast has a gap of its own, so has this, and it is not GAP."""
        return self.primary.test.measure

    @cached_property
    def about(self) -> Words:
        return self.measure.words(self.words)

    @cached_property
    def gap_unit(self) -> Unit:
        return GAP.words(self.words).unit

    @property
    def direction(self) -> Alternative:
        return self.primary.test.alternative

    @cached_property
    def measures(self) -> list[Measure]:
        """Those that are planned, with the primary one first. Each name comes once.

        So their arms' gaps are the experiment's. `Measure.of_row` gives any row's.
        """
        planned = (replace(finding.test.measure, between=None) for finding in self.planned)
        return list(dict.fromkeys(planned))

    @cached_property
    def sums(self) -> Plain:
        return Plain.of(self.answers, self.measure)

    @cached_property
    def given(self) -> Floats:
        """How many answers each participant gave towards the primary measure."""
        return self.measure.given(self.answers, self.data.last_position)[0]

    @cached_property
    def dealt(self) -> dict[str, int]:
        """The people in each arm. Without the list of participants, only those analysed."""
        arms, listed = self.experiment.arm_names, self.data.participants
        if listed is None:
            return {arm: int(self.sums.inside(arm).sum()) for arm in arms}
        assigned = attrition(listed, self.guesses, self.experiment)["assigned"]
        return {arm: int(assigned[arm]) for arm in arms}

    @cached_property
    def first_round(self) -> FirstRound | None:
        if not self.experiment.has_round:
            return None
        rows = unflagged(self.data.in_arms, self.flags, self.data.plan.exclude)
        sample = Sample(rows, self.panel)
        has_final = sample.table(rows[self.experiment.answer_column()].notna())
        return FirstRound(sample.answers, has_final)

    @cached_property
    def dropout(self) -> dict[str, Dropout]:
        """By contrast."""
        return {
            test.contrast.name: test.dropout(
                self.answers,
                Plain.of(self.answers, test.measure),
                self.data.last_position,
                self.dealt,
                self.first_round,
            )
            for test, _, _ in self.planned[: len(self.experiment.contrasts)]
        }

    def checks(self, finding: PlannedResult) -> list[Check]:
        """All that a claim must pass: its planned test, and then those of the dropout rule."""
        if finding.test.participants != "all":  # which goes by the survey, so has no early leavers
            return [Check.of(finding.estimate)]
        return [Check.of(finding.estimate), *self.dropout[finding.test.contrast.name].checks]

    @cached_property
    def claim(self) -> int:
        """The sign of the primary contrast, or 0 if no effect may be claimed."""
        return int(claimed_sign(self.checks(self.primary), self.direction))

    @property
    def claim_is_withheld(self) -> bool:
        """Whether the planned test finds an effect that dropout could explain."""
        alone = claimed_sign([Check.of(self.primary.estimate)], self.direction)
        return bool(alone) and not self.claim

    def _flags(self, plan: AnalysisPlan, guesses: pd.DataFrame) -> pd.DataFrame:
        return flag_participants(guesses, plan.fast_seconds, self.experiment, self.data.verdicts)

    def primary_under(self, plan: AnalysisPlan, guesses: pd.DataFrame) -> PlannedResult:
        """The primary test under this plan, among these guesses less those that it excludes."""
        flags = self._flags(plan, guesses)
        sample = Sample(unflagged(guesses, flags, plan.exclude), self.panel, self.data.participants)
        return result_of(planned_tests(self.experiment, plan, self._pass_mark_of(plan))[0], sample)

    @cached_property
    def estimates(self) -> pd.DataFrame:
        return estimates_table(self.sample, self.shown, self.data.plan.direction)

    @property
    def knows_right_answers(self) -> bool:
        """A public folder may give only each profile's side of the mark, which a decision needs."""
        return self.experiment.response.is_yes_or_no or Withheld.SCORES not in self.data.withheld

    @property
    def knows_advice(self) -> bool:
        """Whether there are assistants, whose numbers the data have."""
        return bool(self.experiment.assisted) and Withheld.ASSISTANTS not in self.data.withheld

    def row(
        self,
        arm: str,
        measure: Measure = GAP,
        estimator: EstimatorName = "plain",
        participants: str = "all",
    ) -> dict[str, float]:
        found = self.sample.estimates(measure, estimator, participants)[arm]
        return found.summary(self.directions(measure).get(arm, self.data.plan.direction))

    def directions(self, measure: Measure) -> dict[str, Alternative]:
        """By name, for the contrasts that plan this measure."""
        contrasts = (each for each in self.experiment.contrasts if each.measure == measure.name)
        return {each.name: self.data.plan.direction_of(each) for each in contrasts}

    def rows_of(self, measure: Measure) -> list[str]:
        """The arms that have the measure, and the contrasts that plan it, with their sides."""
        rows = measured_arms(measure.name, self.experiment)
        for contrast in self.experiment.contrasts:
            if measure.name in (contrast.measure, GAP.name):  # every study reports all of its gaps
                rows += [*contrast.named_sides, contrast.name]
        return rows

    def table_rows(self, measure: Measure, estimator: EstimatorName) -> dict[str, dict[str, float]]:
        """The figures of a measure's table, which a replication package must reproduce."""
        found, directions = self.sample.estimates(measure, estimator), self.directions(measure)
        alone = self.of_assistants(measure) if measure.of_answers_alone else {}
        return {
            row: {name: found[row].summary()[name] for name in ("estimate", "ci_low", "ci_high")}
            | found[row].error._asdict()
            | {"p": found[row].p(directions[row]) if row in directions else np.nan}
            | {"assistant": alone.get(row, np.nan)}
            for row in self.rows_of(measure)
        }

    def table_of(self, measure: Measure) -> pd.DataFrame:
        """By each estimator that can take it."""
        return pd.DataFrame(
            {"estimator": estimator, "arm": arm, **row}
            for estimator in estimators_of(measure, self.experiment)
            for arm, row in self.table_rows(measure, estimator).items()
            if estimator != "adjusted" or self.experiment.is_contrast(arm)
        )

    @cached_property
    def shown(self) -> pd.DataFrame:
        return assistant_as_shown(self.sample, self.data.assistants)

    def of_assistants(self, measure: Measure) -> dict[str, float]:
        """The measure if each arm's assistant answered alone."""
        points = measure.points_for(self.experiment.response, self.shown)
        return self.sample.of_assistants(measure, points)

    @cached_property
    def benchmarks(self) -> pd.DataFrame:
        """The gaps in the answers that the assistant would give, and in the right answers."""
        points_for = self.experiment.response.points_for
        population = as_right_answers(self.data.population, self.experiment)
        right = points_for(self.data.profiles["score"]) * (self.knows_right_answers or np.nan)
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
        if (mark := self.changes.pass_mark) is None:
            mark = self._pass_mark_of(self.changes.edited_plan or self.data.plan)
        return None if mark == self.pass_mark else mark

    def _pass_mark_of(self, plan: AnalysisPlan) -> float:
        return planned_pass_mark(self.experiment, plan, self.data.population)
