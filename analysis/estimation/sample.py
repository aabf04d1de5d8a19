"""Some participants' answers, and their gaps under each weighting."""

import numpy as np
import pandas as pd

from analysis.estimation.answers import in_points
from analysis.estimation.gaps import Clusters, Estimator
from analysis.estimation.inference import Estimate
from analysis.estimation.weights import signed_weights
from analysis.estimation.within import Within
from study_design.experiment.experiment import FINAL, Experiment

Gaps = dict[str, Estimate]  # by row of the results


class Sample:
    def __init__(
        self,
        guesses: pd.DataFrame,
        profiles: pd.DataFrame,
        weights: pd.DataFrame,
        experiment: Experiment,
    ) -> None:
        self.profiles, self.weights, self.experiment = profiles, weights, experiment
        self.people = Clusters(guesses, experiment)
        self._known: dict[tuple[str, str], dict[str, Gaps]] = {}

    def gaps(self, weighting: str, stage: str = FINAL) -> dict[str, Gaps]:
        """By whose answers they are: `all`, either group of participants, or their `difference`."""
        if (weighting, stage) not in self._known:
            self._known[weighting, stage] = self._gaps(weighting, stage)
        return self._known[weighting, stage]

    def _gaps(self, weighting: str, stage: str) -> dict[str, Gaps]:
        if weighting == "composition":
            whole, explicit = (self.gaps(part, stage)["all"] for part in ("weighted", "explicit"))
            return {"all": minus(whole, explicit)}
        estimator, experiment = self._estimator(weighting, stage), self.experiment
        gaps = {"all": estimator.gaps()}
        if experiment.own_column and weighting != "explicit":
            own = self.people.trait(experiment.own_column)
            for level in experiment.gap:
                gaps[level] = estimator.among(own.isin([level]).to_numpy()).gaps()
            gaps["difference"] = minus(*(gaps[level] for level in experiment.gap))
        return gaps

    def _estimator(self, weighting: str, stage: str) -> Estimator:
        people, experiment = self.people, self.experiment
        answers = in_points(people.guesses, experiment, stage)
        if weighting != "within":
            return people.sums(people.weights(self.weights[weighting]), answers)
        places = self.weights.index.get_indexer(pd.Index(people.guesses["profile_id"]))
        profile, by_person, made = people.in_rows(places, answers, np.ones(len(answers), bool))
        signed = signed_weights(self.weights["weighted"], self.profiles, experiment)
        return Within(experiment, people.condition, profile, by_person, made, signed)


def minus(first: Gaps, second: Gaps) -> Gaps:
    return {row: first[row] - second[row] for row in first}
