"""What simulated people believe that a profile's traits add, in the outcome's units."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from analysis.estimation.inference import Floats
from study_design.declaration.behaviour import SLOPE_UNITS, Behaviour, Feature
from study_design.experiment.assistants import Assistant
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.traits import Trait, Values


class Beliefs:
    """Each table has two rows: what everyone believes, and what one unit of an own gap adds.

    Both are relative to the training rows' average.
    """

    def __init__(
        self, experiment: Experiment, training: Rows, behaviour: Behaviour, favoured: str
    ) -> None:
        """People differ in what they think of the `favoured` group."""
        self.experiment, self._training = experiment, Counter(training.values)
        percent = experiment.outcome.width / 100
        learnt = _fitted(experiment, training) if experiment.has_pool else {}
        usual = {feature: behaviour.insight * slope / percent for feature, slope in learnt.items()}
        own = Feature(experiment.protected, favoured)
        beliefs = {own: 0.0} | behaviour.beliefs(experiment, usual)
        self._features = list(beliefs)
        self._slopes = np.array(
            [[percent * slope for slope in beliefs.values()], [each == own for each in beliefs]]
        )
        self._known = features_of(list(self._training), self._features, experiment)
        self._centre = np.average(self._known, axis=0, weights=list(self._training.values()))

    def about(self, cases: Sequence[Values], shown: Sequence[Sequence[Trait]]) -> Floats:
        """For each set of shown traits, which is the second axis."""
        features = (features_of(cases, self._features, self.experiment) - self._centre).T
        return np.stack([self._seeing(traits) @ features for traits in shown], axis=1)

    def behind(
        self, assistant: Assistant | None, cases: Sequence[Values], shown: Sequence[Trait]
    ) -> Floats:
        """About the people behind the assistant's number for each case."""
        assistant = assistant or self.experiment.mean_by([])
        labels = (self._seeing(shown) @ (self._known - self._centre).T).tolist()
        means = assistant.predict(self._training, labels, cases, list(self._training.values()))
        return np.asarray(np.nan_to_num(means))

    def _seeing(self, traits: Sequence[Trait]) -> Floats:
        names = {trait.name for trait in traits}
        return np.asarray(self._slopes * [each.trait in names for each in self._features])


def shown_features(experiment: Experiment) -> list[Feature]:
    """Of all but the protected trait and text. One level of a trait is the base for its others."""
    return [
        Feature(trait.name, level)
        for trait in experiment.other_traits
        if trait.shown
        for level in ([None] if trait.is_number else sorted(trait.levels)[:-1])
    ]


def features_of(
    people: Sequence[Values], features: Sequence[Feature], experiment: Experiment
) -> Floats:
    table = np.zeros((len(people), len(features)))
    for place, (trait, level) in enumerate(features):
        at = experiment.trait_names.index(trait)
        values = np.array([each[at] for each in people])
        table[:, place] = values / SLOPE_UNITS if level is None else values == level
    return table


def _fitted(experiment: Experiment, training: Rows) -> dict[Feature, float]:
    """What each shown feature really adds, by least squares."""
    features = shown_features(experiment)
    x = features_of(training.values, features, experiment)
    sizes = np.abs(x).max(axis=0, initial=1)  # so that an amount in millions drowns no other
    slopes = np.linalg.lstsq((x - x.mean(axis=0)) / sizes, training.columns[SCORE])[0] / sizes
    return dict(zip(features, slopes.tolist(), strict=True))
