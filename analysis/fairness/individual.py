"""Fairness between individuals: treating the alike alike, and leaving nobody envious."""

from typing import Any, NamedTuple

import numpy as np
import scipy  # which loads its solver only when it is used
from numpy.typing import ArrayLike

from analysis.estimation.inference import Floats
from analysis.fairness.arrays import TOLERANCE, checked, distributions

# Pairs of people times outcomes: 200 people with two outcomes, or 141 with four.
MAX_SIZE = 40_000


class Violation(NamedTuple):
    first: int
    second: int
    excess: float


class Classifier(NamedTuple):
    chances: Floats
    loss: float  # summed over people


def lipschitz_violations(classifier: ArrayLike, distances: ArrayLike) -> list[Violation]:
    chances = distributions(classifier)
    apart, found = _metric(distances, len(chances)), []
    for x in range(len(chances)):
        excess = np.abs(chances - chances[x]).sum(axis=1) / 2 - apart[x]
        found += [
            Violation(x, int(y), float(excess[y]))
            for y in np.flatnonzero(excess > TOLERANCE)
            if y > x
        ]
    return found


def least_loss_classifier(losses: ArrayLike, distances: ArrayLike) -> Classifier:
    """`losses[x][k]` is the loss of giving person x outcome k.

    Total variation is the sum of the positive parts of p_x - p_y, so each pair and outcome gets
    a slack t ≥ max(p_x - p_y, 0), and each pair's slacks sum to at most its distance.
    """
    cost = checked("losses", losses, (None, None))
    people, outcomes = cost.shape
    if (size := people * max(people - 1, 2) // 2 * outcomes) > MAX_SIZE:
        raise ValueError(
            f"{people:,} people and {outcomes:,} outcomes make {size:,} pair-outcomes, over the "
            f"limit of {MAX_SIZE:,}. Merge people who are alike."
        )
    apart, sparse = _metric(distances, people), scipy.sparse
    first, second = np.nonzero(np.triu(apart < 1, 1))  # total variation never exceeds 1
    pairs, each, total = len(first), sparse.eye_array(people, format="csr"), np.ones((1, outcomes))
    differences = sparse.kron(each[first] - each[second], sparse.eye_array(outcomes))
    blocks: Any = [
        [differences, -sparse.eye_array(pairs * outcomes)],
        [None, sparse.kron(sparse.eye_array(pairs), total)],
    ]
    limits: Any = sparse.block_array(blocks)
    rows: Any = sparse.hstack(
        [sparse.kron(each, total), sparse.coo_array((people, pairs * outcomes))]
    )
    solution = scipy.optimize.linprog(
        np.concatenate([cost.ravel(), np.zeros(pairs * outcomes)]),
        A_ub=limits,
        b_ub=np.concatenate([np.zeros(pairs * outcomes), apart[first, second]]),
        A_eq=rows,
        b_eq=np.ones(people),
    )
    if solution.x is None:
        raise ValueError(f"the linear program was not solved: {solution.message}")
    chances = solution.x[: cost.size].reshape(cost.shape).clip(0, 1)
    return Classifier(chances, float((chances * cost).sum()))


def _metric(distances: ArrayLike, people: int) -> Floats:
    apart = checked("distances", distances, (people, people), 0)
    if not np.allclose(apart, apart.T) or apart.diagonal().any():
        raise ValueError("distances must be symmetric, with zeros on the diagonal")
    return apart


def envy(classifier: ArrayLike, utilities: ArrayLike) -> Floats:
    """For each person x, max over y of u_x · p_y, less u_x · p_x."""
    chances = distributions(classifier)
    values = checked("utilities", utilities, chances.shape)
    return np.array([(chances @ u).max() - (chances @ u)[x] for x, u in enumerate(values)])


def is_envy_free(classifier: ArrayLike, utilities: ArrayLike) -> bool:
    return bool(envy(classifier, utilities).max() <= TOLERANCE)
