"""Simulated participants, dealt conditions and profiles by the code that deals them to people.

updating:  guess = prior + reliance * (assistant - the average that the prior expects) + noise
blend:     guess = (1 - reliance) * prior + reliance * assistant + noise

A first guess is prior + noise, and whoever blends starts from it. The final one keeps that noise,
and adds the noise of revising. A decision is yes if the guess reaches the pass mark. A prior
responds only to the traits that the arm shows. Nobody learns from feedback, or reads a label, a
note or an intro: only an arm's own `reliance` stands for those.

Someone who leaves is as likely to do so at any answer. With a first round, half of them leave
before they are dealt an arm. A crowd is only those who were dealt one.

In a pool, everyone's prior also has the same impression of each case. An arm's effect then differs
from case to case as its assistant's number departs from what people expect.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers, Panel, by_answer
from analysis.estimation.dropout import FirstRound
from analysis.estimation.inference import Floats
from analysis.estimation.measures import SurveyMean
from analysis.estimation.profile_effects import MOST_IN_A_TABLE
from analysis.planning.beliefs import Beliefs
from study_design.declaration.behaviour import Behaviour
from study_design.design.design import Design, training_rows
from study_design.design.samplers import shuffled_blocks
from study_design.design.weights import Weighting
from study_design.experiment.experiment import FINAL, FIRST, Experiment
from study_design.experiment.measures import SURVEY, measured_arms, planned_questions
from study_design.experiment.outcomes import nearest_whole
from study_design.test_takers.takers import Population, Taker

# A batch of studies holds a table of people, and the within estimate one of profiles by profiles.
PEOPLE_AT_ONCE, PAIRINGS_AT_ONCE = 50_000, 1_000_000
ANSWERS_AT_ONCE = 150_000  # in a pool, whose errors keep a table of those
# Dealing takes longer than all the rest, so many studies draw their people's profiles from a stock.
DEALS = 50_000
# Each spread, with what revising adds to it. Only a pilot says that revising moves levels and gaps.
SPREADS = {
    "noise": "revision_noise",
    "level_spread": "revision_level",
    "gap_spread": "revision_gap",
}
# Of the largest SD that a share can have, at which everyone's would be 0 or 1.
WIDEST = 0.9


@dataclass(frozen=True)
class Crowd(Answers):
    believed: Floats  # the two groups' average scores, in two columns

    @property
    def first_round(self) -> FirstRound | None:
        if not self.experiment.has_round:
            return None
        return FirstRound(replace(self, made=np.ones_like(self.made)), self.made)

    def first(self, people: int) -> Self:
        """The study as it stood when this many had come."""

        def cut(table: NDArray[Any]) -> NDArray[Any]:
            return np.ascontiguousarray(table[..., :people, :])

        return replace(
            self,
            condition=self.condition[:people],
            profile=cut(self.profile),
            points={step: cut(points) for step, points in self.points.items()},
            made=cut(self.made),
            shown=cut(self.shown),
            survey={name: said[..., :people] for name, said in self.survey.items()},
            believed=cut(self.believed),
        )


class Cases(NamedTuple):
    """Those who could be on a profile. The last axis of each table has an entry for every one."""

    score: Floats
    shown: NDArray[np.int64]  # by arm, the assistant's number, or 0
    own: Floats  # what is believed of their traits: see `Beliefs`
    averaged: Floats  # and of the people behind the assistant's number


class Simulator:
    def __init__(
        self, design: Design, population: Population, behaviour: Behaviour, favoured: str = ""
    ) -> None:
        """People differ in what they think of the `favoured` group, by default the gap's first."""
        self.design, self.population, self.behaviour = design, population, behaviour
        experiment, arms = design.experiment, design.experiment.arm_names
        profiles, groups, _, _ = zip(*design.panel, strict=True)
        cases = [profile.values for profile in profiles]
        weighting = Weighting(Counter(each.values for each in population.takers), cases, experiment)
        self.panel = Panel.of(groups, [profile.score for profile in profiles], weighting)
        self.shown = np.array([[design.shown(arm, p.id) or 0 for p in profiles] for arm in arms])
        reliance = behaviour.reliance_by_arm(experiment)
        self._reliance = np.array([reliance.get(arm, 0) for arm in arms])
        self._asks_twice = np.isin(arms, experiment.asked_twice)
        self._is_alone = np.isin(arms, experiment.unassisted)

        self._training = population.rows_of(training_rows(population.takers, design.panel))
        beliefs = Beliefs(experiment, self._training, behaviour, favoured or experiment.gap[0])
        self._beliefs, self._on_panel = beliefs, self._cases(beliefs, profiles, self.shown)
        members = [cases[groups.index(level)] for level in experiment.gap]
        by_group = experiment.mean_by([experiment.protected])
        self._groups = beliefs.behind(by_group, members, experiment.traits)

    def _cases(self, beliefs: Beliefs, takers: Sequence[Taker], shown: NDArray[np.int64]) -> Cases:
        experiment, values = self.design.experiment, [taker.values for taker in takers]
        traits = {arm: experiment.shown_in(arm) for arm in experiment.arm_names}
        behind = [beliefs.behind(experiment.assistant(arm), values, traits[arm]) for arm in traits]
        own, score = beliefs.about(values, [*traits.values()]), [taker.score for taker in takers]
        return Cases(np.array(score), shown, own, np.stack(behind, axis=1))

    @cached_property
    def _everyone(self) -> Cases:
        """The whole population, as the design's own assistants would advise on it."""
        experiment, takers = self.design.experiment, self.population.takers
        rows, shown = self.population.rows_of(takers), np.zeros((len(self.shown), len(takers)), int)
        for arm, assistant in experiment.assisted.items():
            numbers = map(experiment.outcome.clipped, assistant.numbers(self._training, rows))
            shown[experiment.arm_names.index(arm)] = list(map(nearest_whole, numbers))
        return self._cases(self._beliefs, takers, shown)

    def crowd(self, rng: np.random.Generator, people: int) -> Crowd:
        """One study, of the design's own panel."""
        condition = self._conditions(rng, people)
        profile = self.design.sampler.deal(rng, people)
        return self._answering(rng, condition, profile, np.array(spreads_of(self.behaviour)))

    def crowds(self, rng: np.random.Generator, people: int, spreads: Floats) -> Iterator[Crowd]:
        """A study for each row of `spreads`, several at a time. Each has a pool of its own."""
        deals = self.design.sampler.deal(rng, DEALS)
        has_pool, profiles = self.design.experiment.has_pool, len(self.design.panel)
        most = ANSWERS_AT_ONCE // deals.shape[1] if has_pool else PEOPLE_AT_ONCE
        at_once = max(
            min(most // people, PAIRINGS_AT_ONCE // min(profiles, MOST_IN_A_TABLE) ** 2), 1
        )
        for own in np.split(spreads, range(at_once, len(spreads), at_once)):
            profile = deals.take(rng.integers(DEALS, size=(len(own), people)), axis=0)
            pools = self._pools(rng, len(own)) if has_pool else None
            crowd = self._answering(rng, self._conditions(rng, people), profile, own, pools)
            questions = planned_questions(crowd.experiment)
            yield replace(crowd, survey={name: self._said(rng, name, crowd) for name in questions})

    def _pools(self, rng: np.random.Generator, studies: int) -> NDArray[np.int64]:
        """Places in the population. It stands for all people like its own, so one may recur."""
        pools = np.zeros((studies, len(self.panel.group)), int)
        for group, members in self._members.items():
            places = np.flatnonzero(self.panel.group == group)
            pools[:, places] = rng.choice(members, (studies, len(places)))
        return pools

    @cached_property
    def _members(self) -> dict[str, NDArray[np.int64]]:
        experiment = self.design.experiment
        levels = np.array([experiment.level(taker.values) for taker in self.population.takers])
        return {group: np.flatnonzero(levels == group) for group in experiment.groups}

    def _said(self, rng: np.random.Generator, question: str, crowd: Crowd) -> Floats:
        experiment = crowd.experiment
        arms = measured_arms(SURVEY + question, experiment)
        is_asked = crowd.made[..., -1] & np.isin(experiment.arm_names, arms)[crowd.condition]
        reliance = self._reliance[crowd.condition]
        numbers = survey_numbers(rng, question, experiment, reliance, is_asked.shape)
        return np.where(is_asked, numbers, np.nan)

    def _conditions(self, rng: np.random.Generator, people: int) -> NDArray[np.int64]:
        arms = len(self.shown)
        return shuffled_blocks(rng, -(-people // arms), arms)[:people]

    def _answering(
        self,
        rng: np.random.Generator,
        condition: NDArray[np.int64],
        profile: NDArray[np.int64],
        spreads: Floats,
        pools: NDArray[np.int64] | None = None,
    ) -> Crowd:
        design, b = self.design, self.behaviour
        experiment, (*people, count) = design.experiment, profile.shape
        percent, lowest = experiment.outcome.width / 100, experiment.outcome.scale.low
        cases, panel, case = self._on_panel, self.panel, profile
        if pools is not None:
            cases, case = self._everyone, by_answer(pools, profile)
            panel = panel._replace(score=cases.score.take(pools))
        noise_sd, level_sd, gap_sd, *revising_sds = percent * spreads.T[..., None, None]
        typical = design.baseline.average if b.level is None else lowest + percent * b.level
        level = typical + level_sd * rng.standard_normal((*people, 1))
        own_gap = gap_sd * rng.standard_normal((*people, 1))
        noise = noise_sd * rng.standard_normal(profile.shape)
        seen = condition[:, None] * len(cases.score) + case
        prior, shown = level + _believed(cases.own, own_gap, seen), cases.shown.take(seen)
        if experiment.has_pool:
            impressions = rng.normal(0, percent * b.case_spread, panel.score.shape)
            prior += by_answer(impressions, profile)
        guesses, start = {FINAL: prior + noise}, prior
        if experiment.asked_twice:
            twice, first = self._asks_twice[condition, None], self._on_scale(guesses[FINAL])
            revised = first + _revisions(rng, cases.own[1].take(seen), *revising_sds)
            guesses[FIRST], start = np.where(twice, first, np.nan), np.where(twice, first, prior)
            guesses[FINAL] = np.where(twice, revised, guesses[FINAL])
        if self._reliance.any():
            if b.spreads_are_final:
                start = typical + cases.averaged[0].take(seen)
            elif b.kind == "updating":
                start = level + _believed(cases.averaged, own_gap, seen)
            guesses[FINAL] += self._reliances(rng, condition, level.shape) * (shown - start)

        leaves = rng.random(people) < b.dropout_once_dealt(experiment)
        stops_at = np.where(leaves, rng.integers(0, count, people), count)
        points_for = experiment.response.points_for
        return Crowd(
            experiment,
            panel,
            condition,
            profile,
            {step: points_for(self._on_scale(each)) for step, each in guesses.items()},
            np.arange(count) < stops_at[..., None],
            np.where(self._is_alone[condition, None], np.nan, shown),
            {},
            self._on_scale(level + self._groups[0] + own_gap * self._groups[1]),
        )

    def _reliances(
        self, rng: np.random.Generator, condition: NDArray[np.int64], shape: tuple[int, ...]
    ) -> Floats:
        """From a Beta distribution, whose SD is capped to fit. So 0 or 1 is alike for everyone."""
        mean = self._reliance[condition, None]
        drawn = np.where(mean > 0, mean, self._reliance.max())  # those with none are set aside
        variance = np.minimum(self.behaviour.reliance_spread**2, WIDEST**2 * drawn * (1 - drawn))
        if not (varies := variance >= 1e-12).any():
            return np.broadcast_to(mean, shape)
        size = drawn * (1 - drawn) / np.maximum(variance, 1e-12) - 1
        a, b = (np.where(varies, share * size, 1) for share in (drawn, 1 - drawn))
        return np.where(varies & (mean > 0), rng.beta(a, b, shape), mean)

    def _on_scale(self, values: Floats) -> Floats:
        scale, whole = self.design.experiment.outcome.scale, values.round()
        return whole.clip(scale.low, scale.high, out=whole)


def _believed(table: Floats, own_gap: Floats, places: NDArray[np.int64]) -> Floats:
    """What each person believes that the traits at these places add."""
    return np.asarray(table[0].take(places) + own_gap * table[1].take(places))


def _revisions(
    rng: np.random.Generator, per_gap: Floats, noise_sd: Floats, level_sd: Floats, gap_sd: Floats
) -> Floats:
    """`per_gap` is what one unit of a person's own gap adds to each of their answers."""
    changes = noise_sd * rng.standard_normal(per_gap.shape)
    if level_sd.any() or gap_sd.any():
        level, gap = rng.standard_normal((2, *per_gap.shape[:-1], 1))
        changes += level_sd * level + gap_sd * gap * per_gap
    return changes


def survey_numbers(
    rng: np.random.Generator,
    question: str,
    experiment: Experiment,
    reliance: float | Floats,
    shape: tuple[int, ...] | None = None,
) -> Any:
    """Every answer is as likely as any other, except that people say roughly how far they rely."""
    low, high = SurveyMean(question).limits(experiment)
    if question == "reliance":
        return low + rng.binomial(high - low, reliance, shape)
    return rng.integers(low, high, shape, endpoint=True)


def spreads_of(behaviour: Behaviour) -> list[float]:
    return [getattr(behaviour, key, 0) for key in (*SPREADS, *SPREADS.values())]
