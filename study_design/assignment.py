"""Who gets which condition and which profiles. The server asks for one; simulations for many."""

import numpy as np
from numpy.typing import NDArray

from study_design.declaration.conditions import CONDITIONS
from study_design.population.panel import PAIRS


def shuffled_blocks(rng: np.random.Generator, blocks: int) -> NDArray[np.int64]:
    """Conditions in the order dealt, as places in CONDITIONS. Each block holds all six."""
    return rng.permuted(np.tile(np.arange(len(CONDITIONS)), (blocks, 1)), axis=1).ravel()


def draw_profiles(rng: np.random.Generator, people: int, count: int) -> NDArray[np.int64]:
    """A row for each person, of places in the panel (woman, man, woman, man, ...).

    Half are women and half men, in random order, and never both members of a pair.
    """
    pairs = rng.permuted(np.tile(np.arange(PAIRS), (people, 1)), axis=1)[:, :count]
    genders = rng.permuted(np.tile([0, 1], (people, count // 2)), axis=1)
    return np.asarray(2 * pairs + genders)
