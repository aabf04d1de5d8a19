"""Simulated participants, dealt conditions and profiles by the code that deals them to people.

updating:  guess = prior + reliance * (assistant - the average that the prior expects) + noise
blend:     guess = (1 - reliance) * prior + reliance * assistant + noise

A first guess is prior + noise, and whoever blends starts from it. The final one keeps that noise,
and adds the noise of revising. A decision is yes if the guess reaches the pass mark. A prior
responds only to the traits that the arm shows. Nobody learns from feedback, or reads a label, a
note or an intro: only an arm's own `reliance` stands for those.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import Answers, Panel
from analysis.estimation.inference import Floats
from analysis.estimation.measures import SurveyMean
from study_design.declaration.behaviour import SLOPE_UNITS, Behaviour, Feature
from study_design.design.design import Design, training_rows
from study_design.design.samplers import shuffled_blocks
from study_design.design.weights import Weighting
from study_design.experiment.assistants import Assistant
from study_design.experiment.experiment import FINAL, FIRST, Experiment
from study_design.experiment.measures import SURVEY, measured_arms, planned_questions
from study_design.experiment.traits import Values
from study_design.test_takers.takers import Taker

# A batch of studies holds a table of people, and the within estimate one of profiles by profiles.
PEOPLE_AT_ONCE, PAIRINGS_AT_ONCE = 50_000, 1_000_000
# Dealing takes longer than all the rest, so many studies draw their people's profiles from a stock.
DEALS = 50_000
SPREADS = ("noise", "level_spread", "gap_spread")
# Of the largest SD that a share can have, at which everyone's would be 0 or 1.
WIDEST = 0.9


@dataclass(frozen=True)
class Crowd(Answers):
    believed: Floats  # the two groups' average scores, in two columns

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


class Simulator:
    def __init__(self, design: Design, takers: Sequence[Taker], behaviour: Behaviour) -> None:
        self.design, self.behaviour = design, behaviour
        experiment, arms = design.experiment, design.experiment.arm_names
        profiles, groups, _, _ = zip(*design.panel, strict=True)
        cases = [profile.values for profile in profiles]
        weighting = Weighting(Counter(taker.values for taker in takers), cases, experiment)
        self.panel = Panel.of(groups, [profile.score for profile in profiles], weighting)
        self.shown = np.array([[design.shown(arm, p.id) or 0 for p in profiles] for arm in arms])
        self._advice = np.where(np.isin(arms, experiment.unassisted)[:, None], np.nan, self.shown)
        reliance = behaviour.reliance_by_arm(experiment)
        self._reliance = np.array([reliance.get(arm, 0) for arm in arms])
        self._asks_twice = np.isin(arms, experiment.asked_twice)

        beliefs = behaviour.beliefs(experiment)
        self._beliefs = np.array(list(beliefs.values()))
        self._gap = list(beliefs).index(Feature(experiment.protected, experiment.gap[0]))
        training = Counter(taker.values for taker in training_rows(takers, design.panel))
        counts = list(training.values())
        features = _features(list(training), list(beliefs), experiment)
        centre = np.average(features, axis=0, weights=counts)

        def behind(assistant: Assistant | None) -> Floats:
            """For each profile, the features of the people behind this assistant's number."""
            assistant = assistant or experiment.mean_by([])
            means = np.transpose(assistant.predict(training, features.T.tolist(), cases, counts))
            return np.asarray(np.nan_to_num(means - centre))

        shown = ([trait.name for trait in experiment.shown_in(arm)] for arm in arms)
        visible = np.array([[[each.trait in names for each in beliefs]] for names in shown])
        self._own = (_features(cases, list(beliefs), experiment) - centre) * visible
        self._averaged = np.array([behind(experiment.assistant(arm)) for arm in arms]) * visible
        by_group = behind(experiment.mean_by([experiment.protected]))
        self._groups = by_group[[groups.index(level) for level in experiment.gap]]

    def crowd(self, rng: np.random.Generator, people: int) -> Crowd:
        condition = self._conditions(rng, people)
        profile = self.design.sampler.deal(rng, people)
        return self._answering(rng, condition, profile, np.array(spreads_of(self.behaviour)))

    def crowds(self, rng: np.random.Generator, people: int, spreads: Floats) -> Iterator[Crowd]:
        """A study for each row of `spreads`, several at a time."""
        deals = self.design.sampler.deal(rng, DEALS)
        at_once = max(
            min(PEOPLE_AT_ONCE // people, PAIRINGS_AT_ONCE // len(self.design.panel) ** 2), 1
        )
        for own in np.split(spreads, range(at_once, len(spreads), at_once)):
            profile = deals.take(rng.integers(DEALS, size=(len(own), people)), axis=0)
            crowd = self._answering(rng, self._conditions(rng, people), profile, own)
            questions = planned_questions(crowd.experiment)
            yield replace(crowd, survey={name: self._said(rng, name, crowd) for name in questions})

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
    ) -> Crowd:
        design, b = self.design, self.behaviour
        experiment, (*people, count) = design.experiment, profile.shape
        noise_sd, level_sd, gap_sd = spreads.T[..., None, None]
        typical = design.baseline.average if b.level is None else b.level
        level = typical + level_sd * rng.standard_normal((*people, 1))
        own_gap = gap_sd * rng.standard_normal((*people, 1))
        noise = noise_sd * rng.standard_normal(profile.shape)
        seen = condition[:, None] * len(design.panel) + profile
        prior = level + self._believed(self._own, own_gap, seen)
        guesses, start = {FINAL: prior + noise}, prior
        if experiment.asked_twice:
            twice, first = self._asks_twice[condition, None], self._on_scale(guesses[FINAL])
            revised = first + b.revision_noise * rng.standard_normal(profile.shape)
            guesses[FIRST], start = np.where(twice, first, np.nan), np.where(twice, first, prior)
            guesses[FINAL] = np.where(twice, revised, guesses[FINAL])
        if self._reliance.any():
            if b.kind == "updating":
                start = level + self._believed(self._averaged, own_gap, seen)
            guesses[FINAL] += self._reliances(rng, condition, level.shape) * (
                self.shown.take(seen) - start
            )

        stops_at = np.where(rng.random(people) < b.dropout, rng.integers(0, count, people), count)
        believed = level + self._groups @ self._beliefs + own_gap * self._groups[:, self._gap]
        points_for = experiment.response.points_for
        return Crowd(
            experiment,
            self.panel,
            condition,
            profile,
            {step: points_for(self._on_scale(each)) for step, each in guesses.items()},
            np.arange(count) < stops_at[..., None],
            self._advice.take(seen),
            {},
            self._on_scale(believed),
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

    def _believed(self, features: Floats, own_gap: Floats, places: NDArray[np.int64]) -> Floats:
        """What each person believes that the features at these places add to a score."""
        shared = (features @ self._beliefs).take(places)
        return np.asarray(shared + own_gap * features[..., self._gap].take(places))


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
    return [getattr(behaviour, key) for key in SPREADS]


def _features(people: Sequence[Values], features: list[Feature], experiment: Experiment) -> Floats:
    columns = []
    for trait, level in features:
        values = np.array([experiment.value(trait, each) for each in people])
        columns.append(values / SLOPE_UNITS if level is None else values == level)
    return np.array(columns, dtype=float).T
