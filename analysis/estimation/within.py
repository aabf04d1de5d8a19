"""The `within` estimator: the same gap, from each participant's answers less their own level.

In each arm, answer = participant effect + profile effect is fitted by least squares, and the gap is
the profile effects under the signed weights. docs/methods.md has the formulas.
"""

from dataclasses import dataclass
from math import prod
from typing import Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers, numbered
from analysis.estimation.estimators import Estimator
from analysis.estimation.inference import Estimate, Floats, Mask, quietly
from analysis.estimation.measures import Measure

# With fewer answers to the average profile, the fit absorbs too much noise to measure the rest.
MIN_ANSWERS = 4


@dataclass(frozen=True)
class Within(Estimator):
    """The tables are in the shape of `Answers`."""

    profile: NDArray[np.int64]
    values: Floats
    counts: Mask
    signed_weights: Floats  # by profile

    @classmethod
    def of(cls, answers: Answers, measure: Measure) -> Self:
        answers = answers.asked(measure.step)
        (signs, by_group), counts = measure.groups(answers), measure.counts(answers).astype(bool)
        if sum(signs):
            raise ValueError("The within estimate is for gaps, since it removes every level.")
        values, signed = measure.values(answers), np.array(signs) @ by_group
        return cls(answers.experiment, answers.condition, answers.profile, values, counts, signed)

    @quietly
    def in_arm(self, arm: str) -> Estimate:
        inside, profiles = self.inside(arm), len(self.signed_weights)
        tables = self.profile, self.values, self.counts
        profile, answers, is_made = (table.compress(inside, axis=-2) for table in tables)
        made = is_made.astype(float)
        counts = made @ np.ones(made.shape[-1])
        people, total = np.count_nonzero(counts, axis=-1), counts.sum(axis=-1)
        free = total - people
        if np.all(free < profiles - 1):  # too few answers to link the profiles, however they fall
            return Estimate.unknown(*self.counts.shape[:-1])

        shares = made / np.maximum(counts, 1)[..., None]
        values, pulls = _fit(profile, answers, made, shares, self.signed_weights)
        has_error = (total >= MIN_ANSWERS * profiles) & (free >= profiles)
        correction = np.where(has_error, np.sqrt(free / (free - profiles + 1)), np.nan)
        influence, group = pulls * correction[..., None], counts > 0
        return Estimate.of_group(values, influence, group / people[..., None], group).placed(inside)


def _fit(
    profile: NDArray[np.int64], answers: Floats, made: Floats, shares: Floats, weights: Floats
) -> tuple[Floats, Floats]:
    """The gap, and each participant's influence on it. NaN where the profiles are not linked."""

    def less_own_mean(values: Floats) -> Floats:
        return np.asarray((values - np.vecdot(values, shares)[..., None]) * made)

    profiles = len(weights)
    of_person = numbered(profile, profile.shape[:-1], profiles)
    of_study = numbered(profile, profile.shape[:-2], profiles)
    seen = _totals(of_person, np.sqrt(shares), (*profile.shape[:-1], profiles))
    links = seen.mT @ seen
    totals = _totals(of_study, less_own_mean(answers), links.shape[:-1])
    # The levels absorb any constant. Adding 1 picks the effects that sum to zero.
    normal = links.sum(axis=-1, keepdims=True) * np.eye(profiles) - links + 1
    are_linked = _are_linked(links)
    normal[~are_linked] = np.eye(profiles)
    solved = np.linalg.solve(normal, np.stack(np.broadcast_arrays(totals, weights), axis=-1))
    solved[~are_linked] = np.nan
    effects, loadings = solved[..., 0], solved[..., 1]
    residuals = less_own_mean(answers - effects.take(of_study))
    return effects @ weights, np.vecdot(residuals, loadings.take(of_study))


def _totals(places: NDArray[np.int64], values: Floats, shape: tuple[int, ...]) -> Floats:
    totals = np.bincount(places.ravel(), values.ravel(), prod(shape))
    return np.asarray(totals, float).reshape(shape)


def _are_linked(links: Floats) -> Mask:
    """Whether a chain of people who saw both leads from the first profile to every other."""
    reached = links[..., :1] > 0
    while not np.array_equal(reached, further := links @ reached > 0):
        reached = further
    return np.asarray(reached.all(axis=(-2, -1)))
