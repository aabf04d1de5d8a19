"""What careless and careful ways of answering earn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from analysis.estimation.inference import Floats
from study_design.design.design import Design
from study_design.experiment.assistants import Assistant, GroupMean
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait
from study_design.test_takers.takers import Taker

PEOPLE = 20_000
CARE = 10  # the SD, in points, of a careful guess around the best one
COPYING = "copying the assistant"


class Pay(NamedTuple):
    share: float  # of the maximum
    floored: float  # the share of people whose total would be below zero


def strategy_pay(design: Design, takers: Sequence[Taker], about: Sequence[Taker]) -> dict[str, Pay]:
    """For seeded people who answer `about` these test-takers, knowing the means of `takers`."""
    experiment, rng = design.experiment, np.random.default_rng(1)
    shape = (PEOPLE, design.task.profiles, len(experiment.steps))
    # Everyone comes up equally often, which leaves next to no chance in the mean.
    in_turn = np.resize(rng.permutation(len(about)), shape[0] * shape[1])
    seen = rng.permutation(in_turn).reshape(*shape[:2], 1)
    scores = np.array([taker.score for taker in about])[seen]

    everyone, response = np.array([taker.score for taker in takers]), experiment.response
    known, cases = [taker.values for taker in takers], [taker.values for taker in about]

    def predicted(assistant: Assistant, labels: Floats) -> Floats:
        return np.take(assistant.predict(known, [labels.tolist()], cases), seen)

    copies = []
    for assistant in experiment.assisted.values():
        copied = np.full(shape, everyone.mean())  # which is all that there is to copy at first
        copied[..., -1:] = predicted(assistant, everyone)
        copies.append(response.answer_to(copied))
    best = predicted(_all_that_is_shown(experiment), response.answer_to(everyone))
    at_random = rng.integers(response.answers.start, response.answers.stop, shape)
    if response.name == "guess":
        answers = {
            "typing at random": [at_random],
            "always 50": [np.full(shape, 50)],
            COPYING: copies,
            f"within about {CARE} points of the best": [rng.normal(best, CARE, shape).clip(0, 100)],
            "the best guess": [best],
        }
    else:
        answers = {
            "choosing at random": [at_random],
            "always yes": [np.ones(shape)],
            "always no": [np.zeros(shape)],
            COPYING: copies,
            "the best decision": [best >= 0.5],
        }
    pay, right = {}, response.answer_to(scores)
    for name, given in answers.items():
        totals = response.pay(np.array(given) - right, design.bonus.zero_at).mean(axis=(-2, -1))
        pay[name] = Pay(float(totals.clip(min=0).mean()), float((totals < 0).mean()))
    return pay


def _all_that_is_shown(experiment: Experiment) -> GroupMean:
    """The mean by every trait on the profile, with a number cut wherever the study cuts it."""
    finest = [
        Trait(name=t.name, label=t.label, cells=t.public_bands.cuts) if t.is_number else t
        for t in experiment.traits
    ]
    return GroupMean([trait.name for trait in experiment.shown_traits], finest)
