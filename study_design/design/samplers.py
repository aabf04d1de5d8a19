"""Which test-takers become profiles, and who is dealt which arm and which profiles."""

import random
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Annotated, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator

from study_design.declaration.study_file import MAX_PAIRS, MIN_PAIRS, TaskRules
from study_design.design.weights import HeadCounts, Weighting
from study_design.errors import StudyError
from study_design.experiment.experiment import Cell, Experiment
from study_design.test_takers.takers import Taker

if TYPE_CHECKING:  # so that a command which deals nothing does not load it
    import numpy as np
    from numpy.typing import NDArray


class Profile(NamedTuple):
    taker: Annotated[Taker, PlainValidator(Taker), PlainSerializer(list)]
    group: str  # its level of the protected trait
    pair: int  # from 1
    # The share of its group in the population that it stands for. Sessions before 0.8.0 kept none.
    weight: float | None = None


class MatchedPairs(NamedTuple):
    """Pairs who differ in the protected trait alone. Nobody sees both members of one."""

    experiment: Experiment
    task: TaskRules
    panel: list[Profile]

    @classmethod
    def draw(cls, experiment: Experiment, task: TaskRules, takers: Sequence[Taker]) -> Self:
        population = Counter(taker.values for taker in takers)
        pairs = draw_pairs(takers, population, experiment, task)
        drawn = [(taker, number) for number, pair in enumerate(pairs, 1) for taker in pair]
        weighting = Weighting(population, [taker.values for taker, _ in drawn], experiment)
        panel = [
            Profile(taker, experiment.level(taker.values), number, weight)
            for (taker, number), weight in zip(drawn, weighting.by_name()["weighted"], strict=True)
        ]
        return cls(experiment, task, panel)

    @property
    def pairs(self) -> list[list[int]]:
        """Places in the panel, with each pair's members in the order of the gap."""
        places = {(each.pair, each.group): place for place, each in enumerate(self.panel)}
        numbers = sorted({each.pair for each in self.panel})
        return [[places[number, group] for group in self.experiment.gap] for number in numbers]

    def deal(self, rng: "np.random.Generator", people: int) -> "NDArray[np.int64]":
        """A row of places in the panel for each person: half from each group, in random order."""
        import numpy as np

        pairs, count = np.array(self.pairs), self.task.profiles
        drawn = rng.permuted(np.tile(np.arange(len(pairs)), (people, 1)), axis=1)[:, :count]
        members = rng.permuted(np.tile([0, 1], (people, count // 2)), axis=1)
        return np.asarray(pairs[drawn, members])

    def preview(self) -> list[int]:
        """The panel's first pairs, with the two groups in turn."""
        return [pair[turn % 2] for turn, pair in enumerate(self.pairs[: self.task.profiles])]


Sampler = MatchedPairs  # the only kind so far


def shuffled_blocks(rng: "np.random.Generator", blocks: int, arms: int) -> "NDArray[np.int64]":
    """Arms in the order dealt, as places in `arm_names`. Each block holds each arm once."""
    return rng.permuted([list(range(arms))] * blocks, axis=1).ravel()


Pair = tuple[Taker, Taker]  # in the order of `experiment.gap`


def draw_pairs(
    takers: Sequence[Taker], population: HeadCounts, experiment: Experiment, task: TaskRules
) -> list[Pair]:
    """Give each cell a pair, then put spare pairs where they lower Σ(q₁² + q₂²)/m most."""
    draw, cell_of = random.Random(task.panel_seed).random, cache(experiment.cell)
    by_cell: dict[Cell, list[Taker]] = defaultdict(list)
    for taker in sorted(takers, key=lambda _: draw()):
        by_cell[cell_of(taker.values)].append(taker)
    on_offer = {
        cell: list(islice(matches(by_cell[cell], experiment), task.pairs))
        for cell in sorted(by_cell)
    }
    _refuse_unfit(on_offer, by_cell, experiment, task.pairs)
    taken = {cell: 1 for cell, pairs in on_offer.items() if pairs}
    firsts = [taker.values for cell in taken for taker in on_offer[cell][0]]
    weighting = Weighting(population, firsts, experiment)

    def gain(cell: Cell) -> float:
        squares = sum(weighting.q(level, cell) ** 2 for level in experiment.gap)
        return squares / taken[cell] - squares / (taken[cell] + 1)

    for _ in range(task.pairs - len(taken)):
        taken[max((cell for cell in taken if taken[cell] < len(on_offer[cell])), key=gain)] += 1
    return [pair for cell, count in taken.items() for pair in on_offer[cell][:count]]


def matches(shuffled: list[Taker], experiment: Experiment) -> Iterator[Pair]:
    """One cell's pairs: the same number first, then ever wider, never across the ranges."""
    number = experiment.number

    def number_of(taker: Taker) -> int:
        return int(experiment.value(number.name, taker.values)) if number else 0

    # Either group could seek. Going by name gives the same panel whichever way the gap is taken.
    seeker = min(experiment.gap)
    seeking: list[Taker] = []
    waiting: dict[int, list[Taker]] = defaultdict(list)
    for taker in shuffled:
        is_seeking = experiment.level(taker.values) == seeker
        (seeking if is_seeking else waiting[number_of(taker)]).append(taker)

    def may_pair(own: int, other: int) -> bool:
        return bool(waiting.get(other)) and (not number or number.group(own) == number.group(other))

    while True:
        left = sorted(other for other in waiting if waiting[other])
        distances = [
            abs(own - other)
            for own in set(map(number_of, seeking))
            for other in _either_side(left, own)
            if may_pair(own, other)
        ]
        if not distances:
            return
        distance, unmatched = min(distances), []
        for taker in seeking:
            own = number_of(taker)
            for other in (own - distance, own + distance):
                if may_pair(own, other):
                    partner = waiting[other].pop()
                    yield (taker, partner) if seeker == experiment.gap[0] else (partner, taker)
                    break
            else:
                unmatched.append(taker)
        seeking = unmatched


def _either_side(ordered: list[int], value: int) -> list[int]:
    place = bisect_left(ordered, value)
    return ordered[max(place - 1, 0) : place + 1]


def _refuse_unfit(
    on_offer: Mapping[Cell, list[Pair]],
    by_cell: Mapping[Cell, list[Taker]],
    experiment: Experiment,
    at_least: int,
) -> None:
    if (matched := sum(map(bool, on_offer.values()))) > MAX_PAIRS:
        raise StudyError(
            f"The traits make too many cells: {matched} have a match and so need a pair, and a "
            f"panel holds at most {MAX_PAIRS}. Use fewer traits, levels or `cells`."
        )
    if (possible := sum(map(len, on_offer.values()))) < at_least:
        first, second = experiment.gap
        counts = Counter((experiment.level(t.values), c) for c in by_cell for t in by_cell[c])
        thin = "; ".join(
            f"{experiment.cell_name(cell)}: {counts[first, cell]} {first}, "
            f"{counts[second, cell]} {second}"
            for cell in islice(on_offer, MIN_PAIRS)
        )
        raise StudyError(
            f"The panel needs {at_least} pairs that differ in {experiment.protected} and are "
            f"otherwise alike, but the population has only {possible} ({thin}). Add test-takers."
        )
