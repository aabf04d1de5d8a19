"""Errors in a pool, which is a sample of the cases as the participants are of people.

V = V_people + V_profiles - V_answers, and SE² = max(V, V_people, V_profiles). Each term sums the
squared totals of the answers' influences: by person, by profile, or singly.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import numbered
from analysis.estimation.inference import Estimate, Floats, Mask, PerStudy, quietly

# With fewer profiles than this in a group that an estimate compares, its interval is too narrow.
LARGE_GROUP_OF_PROFILES = 20
# A pool that misses the few largest of some skewed values has a low mean and a low error at once.
# So in a small pool, those have fewer degrees of freedom than it has profiles.
LARGE_POOL, SKEWED_PER_DF = 200, 4


class Counts(NamedTuple):
    """Of all that a study analyses, also for an estimate that uses only some of it."""

    answers: PerStudy
    profiles: PerStudy  # with at least one answer
    df: PerStudy  # that those profiles give

    @classmethod
    def of(
        cls, profile: NDArray[np.int64], analysed: Mask, pool: int, *, is_skewed: bool = False
    ) -> Self:
        seen = by_profile(analysed, profile, pool)
        profiles = np.count_nonzero(seen, axis=-1)
        df = np.where(is_skewed & (profiles < LARGE_POOL), profiles / SKEWED_PER_DF, profiles - 1)
        return cls(seen.sum(axis=-1), profiles, df)


@dataclass(frozen=True)
class TwoWay(Estimate):
    """An estimate whose influences are also kept by profile and by answer."""

    by_profile: Estimate  # the same one, with the profiles in the participants' place
    by_answer: Mapping[str, Floats]  # tables of answers that do not overlap, as the arms' do not
    counts: Counts

    @classmethod
    def of(
        cls, people: Estimate, profiles: Estimate, answers: Mapping[str, Floats], counts: Counts
    ) -> Self:
        own = people.value, people.influence, people.left_out, people.group_size
        return cls(*own, profiles, answers, counts)

    def __add__(self, other: Estimate) -> Estimate:
        if not isinstance(other, TwoWay):  # which, in a pool, is one that is unknown
            return super().__add__(other)
        ours, theirs = self.by_answer, other.by_answer
        answers = {**ours, **theirs} | {
            key: ours[key] + theirs[key] for key in ours if key in theirs
        }
        profiles = self.by_profile + other.by_profile
        return self.of(super().__add__(other), profiles, answers, self.counts)

    def __mul__(self, factor: PerStudy) -> Estimate:
        if np.all(factor == 1):
            return self
        each = np.asarray(factor)[..., None, None]
        answers = {key: table * each for key, table in self.by_answer.items()}
        return self.of(super().__mul__(factor), self.by_profile * factor, answers, self.counts)

    def replaced(self, studies: Mask, other: Estimate) -> Estimate:
        assert isinstance(other, TwoWay)
        answers = {
            key: np.where(studies[..., None, None], other.by_answer[key], table)
            for key, table in self.by_answer.items()
        }
        profiles = self.by_profile.replaced(studies, other.by_profile)
        return self.of(super().replaced(studies, other), profiles, answers, self.counts)

    @property
    def is_of_many_profiles(self) -> PerStudy:
        return self.by_profile.group_size.min(axis=-1) >= LARGE_GROUP_OF_PROFILES

    @property
    def case_variance(self) -> PerStudy:
        return self._of_profiles - self._of_answers

    def _large_variance(self) -> PerStudy:
        return self._with_people(self._of_people, self._of_profiles)

    def _variance_and_df(self) -> tuple[PerStudy, PerStudy]:
        """Whichever of the people and the profiles are few have the jackknife's term."""
        people, df = super()._variance_and_df()
        profiles, own_df = self._of_profiles, self.counts.df
        if not (are_many := self.is_of_many_profiles).all():
            jackknifed, few = self.by_profile.jackknife()
            profiles = np.where(are_many, profiles, jackknifed)
            own_df = np.where(are_many, own_df, np.minimum(few, own_df))
        return self._with_people(people, profiles), np.minimum(df, own_df)

    def _with_people(self, people: PerStudy, profiles: PerStudy) -> PerStudy:
        return np.maximum(people + profiles - self._of_answers, np.maximum(people, profiles))

    @cached_property
    def _of_profiles(self) -> PerStudy:
        totals = self.by_profile.influence
        return _corrected(np.vecdot(totals, totals), self.counts.profiles)

    @cached_property
    def _of_answers(self) -> PerStudy:
        squares = sum(np.vecdot(table, table).sum(axis=-1) for table in self.by_answer.values())
        return _corrected(squares, self.counts.answers)


def by_profile(table: Floats | Mask, profile: NDArray[np.int64], pool: int) -> Floats:
    """The totals of a table in the shape of `Answers`, with a row for each of many studies."""
    studies = profile.shape[:-2]
    places = numbered(profile, studies, pool).ravel()
    totals = np.bincount(places, table.ravel(), prod(studies) * pool)
    return np.asarray(totals, float).reshape(*studies, pool)


def with_profiles(
    people: Estimate, pulls: Floats, profile: NDArray[np.int64], weights: Floats, groups: list[Mask]
) -> TwoWay:
    """For a coefficient, from columns that have an entry for each answer.

    `pulls` are their influences. `groups` divide the answers into those that it compares.
    """
    pool, profile = int(profile.max(initial=0)) + 1, profile[:, None]
    sides = []
    for inside in groups:
        totals, own = (by_profile(each * inside, profile, pool) for each in (pulls, weights))
        sides.append(Estimate.of_group(0, totals, _shares(own), own > 0))
    counts = Counts.of(profile, np.ones(len(profile), bool), pool)
    return TwoWay.of(people, sum(sides[1:], sides[0]), {"all": pulls[:, None]}, counts)


@quietly
def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum())


@quietly
def _corrected(squares: PerStudy, clusters: PerStudy) -> PerStudy:
    return squares * np.where(clusters > 1, np.divide(clusters, clusters - 1), np.nan)
