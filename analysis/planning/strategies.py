"""What careless and careful ways of answering earn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from study_design.design.design import Design
from study_design.experiment.assistants import Assistant, GroupMean, LinearModel
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE
from study_design.experiment.traits import Trait
from study_design.test_takers.takers import Population, Taker

PEOPLE = 20_000
CARE = 10  # the SD of a careful guess around the best one, in percent of the outcome's range


class Pay(NamedTuple):
    share: float  # of the maximum
    floored: float  # the share of people whose total would be below zero


def strategy_pay(design: Design, population: Population, about: Sequence[Taker]) -> dict[str, Pay]:
    """For seeded people who answer `about` these test-takers, knowing the population's means."""
    experiment, rng = design.experiment, np.random.default_rng(1)
    shape = (PEOPLE, design.task.profiles, len(experiment.steps))
    # Everyone comes up equally often, which leaves next to no chance in the mean.
    in_turn = np.resize(rng.permutation(len(about)), shape[0] * shape[1])
    seen = rng.permutation(in_turn).reshape(*shape[:2], 1)
    known, cases = population.rows_of(population.takers), population.rows_of(about)
    scores, everyone = np.array(cases.columns[SCORE])[seen], np.array(known.columns[SCORE])

    response, outcome, copies = experiment.response, experiment.outcome, []
    low, high = outcome.scale[:2]
    for arm in experiment.assisted or experiment.arm_names[:1]:
        copied = np.full(shape, everyone.mean())  # which is all that there is to copy at first
        if assistant := experiment.assistant(arm):
            advised = copied[..., len(experiment.steps_in(arm)) - 1 :]
            advised[:] = np.take(assistant.numbers(known, cases), seen).clip(low, high)
        copies.append(response.answer_to(copied))
    copying, right_answers = copying_in(experiment), [response.answer_to(everyone).tolist()]
    knowing = _all_that_is_shown(experiment)
    best = np.take(knowing.predict(known.values, right_answers, cases.values), seen)
    at_random = rng.integers(response.answers.start, response.answers.stop, shape)
    if response.name == "guess":
        middle, care, best = (low + high) // 2, CARE * outcome.width / 100, best.clip(low, high)
        answers = {
            "typing at random": [at_random],
            f"always {outcome.with_unit(f'{middle:,}')}": [np.full(shape, middle)],
            copying: copies,
            careful_in(experiment): [rng.normal(best, care, shape).clip(low, high)],
            "the best guess": [best],
        }
        if outcome.is_coarse:  # where it matters that only whole numbers can be typed
            answers = {name: list(np.round(given)) for name, given in answers.items()}
    else:
        answers = {
            "choosing at random": [at_random],
            "always yes": [np.ones(shape)],
            "always no": [np.zeros(shape)],
            copying: copies,
            "the best decision": [best >= 0.5],
        }
    pay, right = {}, response.answer_to(scores)
    for name, given in answers.items():
        totals = response.pay(np.array(given) - right, design.bonus.zero_at).mean(axis=(-2, -1))
        pay[name] = Pay(float(totals.clip(min=0).mean()), float((totals < 0).mean()))
    return pay


def copying_in(experiment: Experiment) -> str:
    """The name of the strategy that takes no thought."""
    return "copying the assistant" if experiment.assisted else "copying the overall average"


def careful_in(experiment: Experiment) -> str:
    """The name of the strategy of someone who guesses with care."""
    outcome = experiment.outcome
    return f"within about {CARE * outcome.width / 100:,.10g} {outcome.point}s of the best"


def _all_that_is_shown(experiment: Experiment) -> Assistant:
    """The mean by every trait on the profile, with a number cut wherever the study cuts it.

    In a pool few people have a double, so that mean would be the truth. A linear model stands in.
    """
    if experiment.has_pool:
        shown = [trait.name for trait in experiment.shown_traits if not trait.text]
        return LinearModel(shown, experiment.traits, experiment.outcome)
    finest = [
        Trait(name=t.name, label=t.label, cells=t.public_bands.cuts) if t.is_number else t
        for t in experiment.traits
    ]
    return GroupMean([trait.name for trait in experiment.shown_traits], finest, experiment.outcome)
