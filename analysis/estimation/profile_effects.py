"""The normal equations of answer = participant effect + profile effect, solved for the profiles."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.answers import numbered
from analysis.estimation.inference import Floats, Mask

MOST_IN_A_TABLE = 120  # profiles, beyond which a table of them by themselves is slow to solve
TOLERANCE = 1e-13


def solved(profile: NDArray[np.int64], shares: Floats, sides: Floats) -> Floats:
    """For each right-hand side, which is the last axis. NaN where the profiles are not linked.

    `shares` has each answer's share of its participant's, in the shape of `Answers`.
    """
    if sides.shape[-2] <= MOST_IN_A_TABLE:
        return _directly(profile, shares, sides)
    studies = np.ndindex(*profile.shape[:-2])
    return np.reshape(
        [_by_steps(profile[at], shares[at], sides[at]) for at in studies], sides.shape
    )


def _directly(profile: NDArray[np.int64], shares: Floats, sides: Floats) -> Floats:
    people, profiles = profile.shape[:-1], sides.shape[-2]
    places = numbered(profile, people, profiles).ravel()
    totals = np.bincount(places, np.sqrt(shares).ravel(), prod(people) * profiles)
    seen = np.asarray(totals, float).reshape(*people, profiles)
    links = seen.mT @ seen
    # The levels absorb any constant. Adding 1 picks the effects that sum to zero.
    normal = links.sum(axis=-1, keepdims=True) * np.eye(profiles) - links + 1
    are_linked = _are_linked(links)
    normal[~are_linked] = np.eye(profiles)
    effects = np.linalg.solve(normal, sides)
    effects[~are_linked] = np.nan
    return effects


def _are_linked(links: Floats) -> Mask:
    """Whether a chain of people who saw both leads from the first profile to every other."""
    reached = links[..., :1] > 0
    while not np.array_equal(reached, further := links @ reached > 0):
        reached = further
    return np.asarray(reached.all(axis=(-2, -1)))


def _by_steps(profile: NDArray[np.int64], shares: Floats, sides: Floats) -> Floats:
    """By conjugate gradients, whose cost goes with the answers. It takes one study."""
    from scipy import sparse  # which most studies never need
    from scipy.sparse.linalg import LinearOperator, cg

    profiles, unknown = len(sides), np.full(sides.shape, np.nan)
    starts = np.arange(len(profile) + 1) * profile.shape[1]
    seen = sparse.csr_array(
        (np.sqrt(shares).ravel(), profile.ravel(), starts), (len(profile), profiles)
    )
    by_profile, reached = seen.T, np.arange(profiles) == 0
    while not np.array_equal(reached, further := by_profile @ (seen @ reached) > 0):
        reached = further
    if not reached.all():
        return unknown

    answers = by_profile @ (seen @ np.ones(profiles))

    def times(effects: Floats) -> Floats:
        return np.asarray(answers * effects - by_profile @ (seen @ effects) + effects.mean())

    normal = LinearOperator((profiles, profiles), times, dtype=float)
    roughly = LinearOperator((profiles, profiles), lambda side: side / answers, dtype=float)
    effects, failures = zip(
        *(cg(normal, side, rtol=TOLERANCE, M=roughly) for side in sides.T), strict=True
    )
    return unknown if any(failures) else np.transpose(effects)
