"""Finding pairs who differ in the protected trait alone."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from study_design.declaration.study_file import MAX_PAIRS, MIN_PAIRS
from study_design.design.weights import HeadCounts, Weighting
from study_design.errors import StudyError
from study_design.experiment.experiment import Cell, Experiment
from study_design.test_takers.takers import Taker

Pair = tuple[Taker, Taker]  # in the order of `experiment.gap`


def draw_pairs(
    shuffled: Sequence[Taker], population: HeadCounts, experiment: Experiment, at_least: int
) -> list[Pair]:
    """Give each cell a pair, then put spare pairs where they lower Σ(q₁² + q₂²)/m most."""
    cell_of = cache(experiment.cell)
    by_cell: dict[Cell, list[Taker]] = defaultdict(list)
    for taker in shuffled:
        by_cell[cell_of(taker.values)].append(taker)
    on_offer = {
        cell: list(islice(matches(by_cell[cell], experiment), at_least)) for cell in sorted(by_cell)
    }
    _refuse_unfit(on_offer, by_cell, experiment, at_least)
    taken = {cell: 1 for cell, pairs in on_offer.items() if pairs}
    firsts = [taker.values for cell in taken for taker in on_offer[cell][0]]
    weighting = Weighting(population, firsts, experiment)

    def gain(cell: Cell) -> float:
        squares = sum(weighting.q(level, cell) ** 2 for level in experiment.gap)
        return squares / taken[cell] - squares / (taken[cell] + 1)

    for _ in range(at_least - len(taken)):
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
            f"panel holds at most {MAX_PAIRS}. Use fewer traits, levels or `cells`, or set "
            "`task.pool` in place of matched pairs."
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
            f"otherwise alike, but the population has only {possible} ({thin}). Add "
            f"{experiment.outcome.people}."
        )
