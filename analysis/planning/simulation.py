"""Simulated participants, dealt conditions and profiles by the code that deals them to people.

updating:  guess = prior + reliance * (assistant - the average that the prior expects) + noise
blend:     guess = (1 - reliance) * prior + reliance * assistant + noise

A first guess is prior + noise, and whoever blends starts from it. A decision is yes if the guess
reaches the pass mark. A prior responds only to the traits that are shown.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import as_answer
from analysis.estimation.gaps import Sums
from analysis.estimation.inference import Floats
from analysis.estimation.within import Within
from study_design.assignment import draw_profiles, shuffled_blocks
from study_design.declaration.behaviour import SLOPE_UNITS, Behaviour, Feature
from study_design.declaration.experiment import FINAL, FIRST, Experiment
from study_design.design import Design, training_rows
from study_design.population.takers import Taker


class Crowd(NamedTuple):
    """A row for each participant, and a column for each position."""

    experiment: Experiment
    condition: NDArray[np.int64]
    profile: NDArray[np.int64]  # a place in the panel, where the first group is even
    answers: dict[str, Floats]  # by stage, in points
    made: NDArray[np.bool_]
    believed: Floats  # the two groups' average scores, in two columns

    def sums(self, weights: Floats) -> Sums:
        w, second = weights[self.profile] * self.made, self.profile & 1
        sides = np.array([w * (1 - second), w * second])
        totals = np.einsum("spk,pk->sp", sides, self.answers[FINAL])
        return Sums(self.experiment, self.condition, totals, sides.sum(axis=2))

    def within(self, weights: Floats) -> Within:
        places = np.nonzero(self.made)[0], self.profile[self.made]
        signed = weights * np.resize([1, -1], len(weights))
        return Within.of(
            self.experiment, self.condition, places, self.answers[FINAL][self.made], signed
        )


class Simulator:
    def __init__(self, design: Design, takers: Sequence[Taker], behaviour: Behaviour) -> None:
        self.design, self.behaviour = design, behaviour
        experiment, panel = design.experiment, list(design.profiles.values())
        beliefs = behaviour.beliefs(experiment)
        self._beliefs = np.array(list(beliefs.values()))
        self._gap = list(beliefs).index(Feature(experiment.protected, experiment.gap[0]))
        training = training_rows(takers, panel)
        features = _features(training, list(beliefs), experiment)
        centre = features.mean(axis=0)

        def averaged(uses: Sequence[str]) -> Floats:
            """For each profile, the mean features of the people who share these traits."""
            group_of, members = cache(partial(experiment.group, uses)), defaultdict(list)
            for row, taker in enumerate(training):
                members[group_of(taker.values)].append(row)
            means = {group: features[rows].mean(axis=0) for group, rows in members.items()}
            return np.array([means.get(group_of(p.values), centre) - centre for p in panel])

        arms = experiment.arm_names
        visible = [experiment.trait(feature.trait).shown for feature in beliefs]
        self.shown = np.array([[design.shown(arm, p.id) or 0 for p in panel] for arm in arms])
        self._assisted = np.array([arm in experiment.assisted for arm in arms])
        self._own = (_features(panel, list(beliefs), experiment) - centre) * visible
        self._averaged = np.array([averaged(experiment.arms[arm].uses) for arm in arms]) * visible
        self._groups = averaged([experiment.protected])[:2]

    def crowd(self, rng: np.random.Generator, people: int, like: Behaviour | None = None) -> Crowd:
        """`like` replaces all of the behaviour but its beliefs about traits."""
        design, b = self.design, like or self.behaviour
        experiment, count, arms = design.experiment, design.task.profiles, len(self.shown)
        condition = shuffled_blocks(rng, -(-people // arms), arms)[:people]
        profile = draw_profiles(rng, people, count, len(design.pairs))
        typical = design.baseline.average if b.level is None else b.level
        level = rng.normal(typical, b.level_spread, (people, 1))
        own_gap = rng.normal(0, b.gap_spread, (people, 1))
        noise = rng.normal(0, b.noise, profile.shape)
        seen = condition[:, None] * len(self._own) + profile

        def guessed(reliance: Floats) -> Floats:
            """Either rule is linear in features, so the part shared within an arm is made once."""
            corrected = self._averaged if b.kind == "updating" else self._own
            features = self._own - reliance[:, None, None] * corrected
            shared = features @ self._beliefs + reliance[:, None] * self.shown
            own = (1 - reliance[condition, None]) * level + own_gap * features[..., self._gap].take(
                seen
            )
            return _percent(own + shared.take(seen) + noise)

        reliance = b.reliance * self._assisted
        guesses = {FINAL: guessed(reliance)}
        if experiment.first_guess:
            first = guesses[FIRST] = guessed(0 * reliance)
            if b.kind == "blend":
                pull = self.shown.take(seen) - first
                guesses[FINAL] = _percent(first + reliance[condition, None] * pull)

        stops_at = np.where(rng.random(people) < b.dropout, rng.integers(0, count, people), count)
        believed = level + self._groups @ self._beliefs + own_gap * self._groups[:, self._gap]
        return Crowd(
            experiment,
            condition,
            profile,
            {stage: as_answer(guesses[stage], experiment) for stage in experiment.stages},
            np.arange(count) < stops_at[:, None],
            _percent(believed),
        )


def _percent(values: Floats) -> Floats:
    return values.round().clip(0, 100)


def _features(takers: Sequence[Taker], features: list[Feature], experiment: Experiment) -> Floats:
    columns = []
    for trait, level in features:
        values = np.array([experiment.value(trait, taker.values) for taker in takers])
        columns.append(values / SLOPE_UNITS if level is None else values == level)
    return np.array(columns, dtype=float).T
