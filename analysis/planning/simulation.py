"""Simulated participants, dealt conditions and profiles by the code that deals them to people.

updating:  guess = prior + reliance * (assistant - the average that the prior expects) + noise
blend:     guess = (1 - reliance) * prior + reliance * assistant + noise
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.gaps import Sums
from analysis.estimation.inference import Floats
from study_design.assignment import draw_profiles, shuffled_blocks
from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import Behaviour
from study_design.design import Design, training_rows
from study_design.population.takers import Taker


class Crowd(NamedTuple):
    """A row for each participant, and a column for each position."""

    condition: NDArray[np.int64]
    profile: NDArray[np.int64]  # a place in the panel, where women are even
    guess: Floats
    made: NDArray[np.bool_]
    believed: Floats  # the average scores of women and of men, in two columns

    def sums(self, weights: Floats) -> Sums:
        w, men = weights[self.profile] * self.made, self.profile & 1
        sides = np.array([w * (1 - men), w * men])
        return Sums(self.condition, np.einsum("spk,pk->sp", sides, self.guess), sides.sum(axis=2))


def _traits(takers: Sequence[Taker]) -> Floats:
    """What a prior responds to: a degree, decades of age, and being a woman."""
    return np.array([(t.education == "degree", t.age / 10, t.gender == "female") for t in takers])


class Simulator:
    def __init__(self, design: Design, takers: Sequence[Taker], behaviour: Behaviour) -> None:
        self.design, self.behaviour = design, behaviour
        panel = list(design.profiles.values())
        training = training_rows(takers, panel)
        centre = _traits(training).mean(axis=0)
        self.shown = np.array(
            [[design.assistants[c][p.id].shown for p in panel] for c in CONDITIONS]
        )
        self._own = _traits(panel) - centre
        self._averaged = np.array([_group_traits(c, training, panel) for c in CONDITIONS]) - centre
        by_gender = _group_traits("0+", training, panel[:2])
        self._genders = by_gender - centre

    def crowd(self, rng: np.random.Generator, people: int) -> Crowd:
        b, count = self.behaviour, self.design.task.profiles
        condition = shuffled_blocks(rng, -(-people // len(CONDITIONS)))[:people]
        profile = draw_profiles(rng, people, count)
        typical = self.design.baseline.average if b.level is None else b.level
        level = rng.normal(typical, b.level_spread, (people, 1))
        own_gap = rng.normal(0, b.gap_spread, (people, 1))
        beliefs = np.array([b.education_premium, b.age_slope, b.gender_gap])

        # Either rule is linear in traits, so the part shared within a condition is made once.
        corrected = self._averaged if b.kind == "updating" else self._own[None].repeat(6, axis=0)
        traits = self._own - b.reliance * corrected
        shared, female = traits @ beliefs + b.reliance * self.shown, traits[..., 2]
        seen = condition[:, None] * len(self._own) + profile
        guess = (1 - b.reliance) * level + shared.take(seen) + own_gap * female.take(seen)
        guess += rng.normal(0, b.noise, guess.shape)

        stops_at = np.where(rng.random(people) < b.dropout, rng.integers(0, count, people), count)
        believed = level + self._genders @ beliefs + own_gap * self._genders[:, 2]
        return Crowd(
            condition,
            profile,
            guess.round().clip(0, 100),
            np.arange(count) < stops_at[:, None],
            believed.round().clip(0, 100),
        )


def _group_traits(name: str, training: Sequence[Taker], profiles: Sequence[Taker]) -> Floats:
    """For each profile, the mean traits of the people whom this condition averages."""
    condition, members = CONDITIONS[name], defaultdict(list)
    for taker in training:
        members[condition.group(taker)].append(taker)
    means = {group: _traits(takers).mean(axis=0) for group, takers in members.items()}
    return np.array([means[condition.group(profile)] for profile in profiles])
