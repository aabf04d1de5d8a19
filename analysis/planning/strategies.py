"""What careless and careful ways of answering earn."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from analysis.estimation.inference import Floats
from study_design.design.design import Design
from study_design.experiment.traits import Value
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
    shape = (PEOPLE, design.task.profiles, len(experiment.stages))
    # Everyone comes up equally often, which leaves next to no chance in the mean.
    in_turn = np.resize(rng.permutation(len(about)), shape[0] * shape[1])
    seen = rng.permutation(in_turn).reshape(*shape[:2], 1)
    scores = np.array([taker.score for taker in about])[seen]

    def group_means(group_of: Callable[[tuple[Value, ...]], Hashable], of: Floats) -> Floats:
        known, members = cache(group_of), defaultdict(list)
        for taker, value in zip(takers, of, strict=True):
            members[known(taker.values)].append(value)
        means = {group: np.mean(values) for group, values in members.items()}
        return np.take([means[known(taker.values)] for taker in about], seen)

    def on_profile(values: tuple[Value, ...]) -> Hashable:
        shown = [trait.name for trait in experiment.shown_traits]
        has_number = experiment.number in experiment.shown_traits
        return experiment.group(shown, values), has_number and experiment.cell(values).band

    everyone, mark = np.array([taker.score for taker in takers]), experiment.pass_mark
    copies = []
    for arm in experiment.assisted.values():
        copied = np.full(shape, everyone.mean())  # which is all that there is to copy at first
        copied[..., -1:] = group_means(partial(experiment.group, arm.uses), everyone)
        copies.append(copied)
    if mark is None:
        best = group_means(on_profile, everyone)
        answers = {
            "typing at random": [rng.integers(0, 101, shape)],
            "always 50": [np.full(shape, 50)],
            COPYING: copies,
            f"within about {CARE} points of the best": [rng.normal(best, CARE, shape).clip(0, 100)],
            "the best guess": [best],
        }
    else:
        answers = {
            "choosing at random": [rng.integers(0, 2, shape)],
            "always yes": [np.ones(shape)],
            "always no": [np.zeros(shape)],
            COPYING: [copied >= mark for copied in copies],
            "the best decision": [group_means(on_profile, 1.0 * (everyone >= mark)) >= 0.5],
        }
    return {name: _pay(design, np.array(given), scores) for name, given in answers.items()}


def _pay(design: Design, answers: Floats, scores: Floats) -> Pay:
    """The rule of study_design.pay.bonus, for many people at once."""
    mark = design.experiment.pass_mark
    if mark is None:
        shares = 1 - ((answers - scores) / design.bonus.zero_at) ** 2
    else:
        shares = 1.0 * (answers == (scores >= mark))
    totals = shares.mean(axis=(-2, -1))
    return Pay(float(totals.clip(min=0).mean()), float((totals < 0).mean()))
