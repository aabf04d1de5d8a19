"""Some participants' rows of guesses.csv, and what they estimate."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from analysis.estimation.adjusted import Adjusted
from analysis.estimation.answers import Answers
from analysis.estimation.estimators import ByRow, Estimator, Plain, T, minus, with_contrasts
from analysis.estimation.inference import Floats
from analysis.estimation.measures import GAP, Gap, Measure
from analysis.estimation.weights import WeightedPanel
from analysis.estimation.within import Within
from study_design.declaration.study_file import EstimatorName
from study_design.experiment.experiment import Experiment
from study_design.experiment.measures import planned_questions

ESTIMATORS: dict[EstimatorName, type[Estimator]] = {
    "plain": Plain,
    "within": Within,
    "adjusted": Adjusted,
}


def estimators_of(measure: Measure, experiment: Experiment) -> list[EstimatorName]:
    return [name for name, kind in ESTIMATORS.items() if kind.takes(measure, experiment)]


class Sample:
    """Participants are in order of id, so that the order of rows changes nothing."""

    def __init__(
        self, guesses: pd.DataFrame, panel: WeightedPanel, participants: pd.DataFrame | None = None
    ) -> None:
        """Without the list of participants, nobody has answered the survey."""
        self.guesses, self.panel, self.experiment = guesses, panel, panel.experiment
        self._known: dict[tuple[object, ...], ByRow] = {}
        person, self.ids = pd.factorize(guesses["participant"], sort=True)
        given = np.bincount(person, minlength=len(self.ids))
        self._made = np.arange(given.max(initial=1)) < given[:, None]
        self._order = np.argsort(person, kind="stable")
        self._last_rows = self._order[given.cumsum() - 1]

        experiment = self.experiment
        places = panel.weights.index.get_indexer(pd.Index(guesses["profile_id"]))
        if (places < 0).any():
            raise ValueError("Some guesses are of a profile that `profiles` does not have.")
        points = {
            step: experiment.response.points_each
            * self.table(guesses[experiment.answer_column(step)].to_numpy(float))
            for step in experiment.steps
        }
        condition = pd.Index(experiment.arm_names).get_indexer(pd.Index(self.own("condition")))
        shown = self.table(guesses.reindex(columns=["assistant"])["assistant"].to_numpy(float))
        survey = {name: self._said(name, participants) for name in planned_questions(experiment)}
        self.answers = Answers(
            experiment,
            panel.arrays,
            condition,
            self.table(places),
            points,
            self._made,
            shown,
            survey,
        )

    def _said(self, name: str, participants: pd.DataFrame | None) -> Floats:
        """Each participant's number, or the place of their choice from 1."""
        if participants is None:
            return np.full(len(self.ids), np.nan)
        said = participants.set_index("participant")[name].reindex(self.ids)
        for question in self.experiment.survey:
            if question.name == name and question.choices:
                said = said.map({choice: at for at, choice in enumerate(question.choices, 1)})
        return np.asarray(said, float)

    def table(self, column: ArrayLike) -> NDArray[Any]:
        """Lays a column out as the answers are, with zeros after each participant's last."""
        values = np.asarray(column)
        table = np.zeros(self._made.shape, values.dtype)
        table[self._made] = values[self._order]
        return table

    def own(self, column: str) -> "pd.Series[Any]":
        """For each participant, a column that is the same in all of their rows."""
        return self.guesses[column].take(self._last_rows)

    def estimates(
        self, measure: Measure = GAP, estimator: EstimatorName = "plain", participants: str = "all"
    ) -> ByRow:
        """Among `all` participants or those of one group, or the `difference` between the two.

        An arm's gap is between the measure's groups, and a contrast's is between its own.
        """
        if participants == "difference":
            return minus(*(self.estimates(measure, estimator, g) for g in self.experiment.gap))

        def by_row(own: Measure) -> ByRow:
            answers = self.answers
            if participants != "all" and (column := self.experiment.own_column):
                answers = answers.where(self.own(column).isin([participants]).to_numpy()[:, None])
            return ESTIMATORS[estimator].of(answers, own).by_row()

        key = (type(measure), *vars(measure).values(), estimator, participants)
        if key not in self._known:
            self._known[key] = self.with_own_gaps(measure, by_row)
        return self._known[key]

    def with_own_gaps(
        self, measure: Measure, by_row: Callable[[Measure], dict[str, T]]
    ) -> dict[str, T]:
        measures = {row: measure.of_row(row, self.experiment) for row in self.experiment.rows}
        found = {own: by_row(own) for own in dict.fromkeys(measures.values())}
        return {row: found[own][row] for row, own in measures.items()}

    def composition(self, gap: Gap = GAP) -> ByRow:
        """The part of the gap that is not between profiles of like traits."""
        return minus(self.estimates(gap), self.estimates(Gap(weights="explicit", step=gap.step)))

    def exact(self, measure: Measure, points: ArrayLike) -> list[float]:
        """The measure for each row of points, which answers every profile. It has no error."""
        return Plain.of(self.answers.by_rules(points), measure).each()

    def of_assistants(self, measure: Measure, points: pd.DataFrame) -> dict[str, float]:
        """The measure by row of the results, given a column of points for each arm."""

        def by_row(own: Measure) -> dict[str, float]:
            values = self.exact(own, points.to_numpy(float).T)
            return with_contrasts(dict(zip(points.columns, values, strict=True)), self.experiment)

        return self.with_own_gaps(measure, by_row)
