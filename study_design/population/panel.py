"""The panel: twelve matched pairs of a woman and a man, chosen without looking at scores."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from study_design.errors import StudyError
from study_design.population.takers import GENDERS, OLDER_FROM, Cell, Taker, cell_shares, host_cells

PAIRS = 12

Pair = tuple[Taker, Taker]


def draw_panel(takers: Sequence[Taker], seed: int) -> list[Pair]:
    """Give each cell a pair, then put spare pairs where they lower Σ(q_F² + q_M²)/m most."""
    draw = random.Random(seed).random
    by_cell: dict[Cell, list[Taker]] = defaultdict(list)
    for taker in sorted(takers, key=lambda _: draw()):
        by_cell[taker.cell].append(taker)
    on_offer = {cell: list(islice(_matches(by_cell[cell]), PAIRS)) for cell in sorted(by_cell)}
    taken = {cell: 1 for cell, pairs in on_offer.items() if pairs}
    if (possible := sum(map(len, on_offer.values()))) < PAIRS:
        thin = "; ".join(_head_count(cell, by_cell[cell]) for cell in on_offer)
        raise StudyError(
            f"The panel needs {PAIRS} pairs of a woman and a man alike in age and education, but "
            f"the population has only {possible} ({thin}). Add test-takers."
        )
    counts = Counter((taker.gender, taker.cell) for taker in takers)
    shares = cell_shares(counts, host_cells(by_cell, taken))

    def gain(cell: Cell) -> float:
        squares = sum(shares[gender, cell] ** 2 for gender in GENDERS)
        return squares / taken[cell] - squares / (taken[cell] + 1)

    for _ in range(PAIRS - len(taken)):
        taken[max((cell for cell in taken if taken[cell] < len(on_offer[cell])), key=gain)] += 1
    return [pair for cell, count in taken.items() for pair in on_offer[cell][:count]]


def _matches(shuffled: list[Taker]) -> Iterator[Pair]:
    """One cell's pairs: the same age first, then ever wider, never across the age ranges."""
    women = [taker for taker in shuffled if taker.gender == "female"]
    men: dict[int, list[Taker]] = defaultdict(list)
    for taker in shuffled:
        if taker.gender == "male":
            men[taker.age].append(taker)
    ages = {taker.age for taker in shuffled}
    for distance in range(max(ages) - min(ages) + 1):
        unmatched = []
        for woman in women:
            for age in (woman.age - distance, woman.age + distance):
                if men[age] and (age >= OLDER_FROM) == woman.older:
                    yield woman, men[age].pop()
                    break
            else:
                unmatched.append(woman)
        women = unmatched


def _head_count(cell: Cell, members: list[Taker]) -> str:
    women = sum(taker.gender == "female" for taker in members)
    return f"{cell}: {women} female, {len(members) - women} male"
