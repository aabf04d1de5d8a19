"""Who gets which arm and which profiles. The server asks for one; simulations for many."""

import numpy as np
from numpy.typing import NDArray


def shuffled_blocks(rng: np.random.Generator, blocks: int, arms: int) -> NDArray[np.int64]:
    """Arms in the order dealt, as places in `arm_names`. Each block holds each arm once."""
    return rng.permuted(np.tile(np.arange(arms), (blocks, 1)), axis=1).ravel()


def draw_profiles(
    rng: np.random.Generator, people: int, count: int, pairs: int
) -> NDArray[np.int64]:
    """A row for each person, of places in the panel, where the gap's first group is even.

    Half are from each group, in random order, and never both members of a pair.
    """
    drawn = rng.permuted(np.tile(np.arange(pairs), (people, 1)), axis=1)[:, :count]
    members = rng.permuted(np.tile([0, 1], (people, count // 2)), axis=1)
    return np.asarray(2 * drawn + members)


def in_panel_order(count: int) -> list[int]:
    """For a preview: the panel's first pairs, with the two groups in turn."""
    return [2 * pair + pair % 2 for pair in range(count)]
