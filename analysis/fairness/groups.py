"""Group fairness. A rate with nobody in its denominator is undefined, and comes back as None."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from analysis.estimation.inference import Floats
from analysis.fairness.arrays import checked


class Rates(NamedTuple):
    selection: float | None  # P(pass)
    false_positive: float | None  # P(pass | should fail)
    false_negative: float | None  # P(fail | should pass)


class Bin(NamedTuple):
    low: float
    high: float
    mean_score: float | None
    outcome_rate: float | None


def rate_terms(decisions: Floats, outcomes: Floats) -> dict[str, tuple[Floats, Floats]]:
    """For each rate, what is averaged and over whom."""
    terms = [
        (decisions, np.ones_like(decisions)),
        (decisions, 1 - outcomes),
        (1 - decisions, outcomes),
    ]
    return dict(zip(Rates._fields, terms, strict=True))


def rates(
    decisions: ArrayLike,
    outcomes: ArrayLike,
    groups: ArrayLike,
    *,
    weights: ArrayLike | None = None,
) -> dict[Hashable, Rates]:
    """Decisions and outcomes are 0 or 1, or the chance of 1."""
    decided = checked("decisions", decisions, (None,), 0, 1)
    terms = rate_terms(decided, checked("outcomes", outcomes, decided.shape, 0, 1)).values()
    return {
        group: Rates(*(_mean(values, w * among) for values, among in terms))
        for group, w in _weights_by_group(groups, weights, len(decided))
    }


def parity_gap(
    decisions: ArrayLike, groups: ArrayLike, *, weights: ArrayLike | None = None
) -> float | None:
    """Demographic parity: the widest difference between groups in P(pass)."""
    return _spread(
        r.selection for r in rates(decisions, decisions, groups, weights=weights).values()
    )


def equalized_odds_gap(
    decisions: ArrayLike,
    outcomes: ArrayLike,
    groups: ArrayLike,
    *,
    weights: ArrayLike | None = None,
) -> float | None:
    """The wider of the differences between groups in the two error rates."""
    found = rates(decisions, outcomes, groups, weights=weights).values()
    positive = _spread(group.false_positive for group in found)
    negative = _spread(group.false_negative for group in found)
    return None if positive is None or negative is None else max(positive, negative)


def calibration(
    scores: ArrayLike,
    outcomes: ArrayLike,
    groups: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    bins: int = 10,
) -> dict[Hashable, list[Bin]]:
    """Scores are calibrated in a group where each bin's outcome rate equals its mean score."""
    if bins < 1:
        raise ValueError("bins must be at least 1")
    scored = checked("scores", scores, (None,), 0, 1)
    actual = checked("outcomes", outcomes, scored.shape, 0, 1)
    place = np.minimum((scored * bins + 1e-9).astype(int), bins - 1)
    return {
        group: [
            Bin(n / bins, (n + 1) / bins, *(_mean(x, w * (place == n)) for x in (scored, actual)))
            for n in range(bins)
        ]
        for group, w in _weights_by_group(groups, weights, len(scored))
    }


def _weights_by_group(
    groups: ArrayLike, weights: ArrayLike | None, size: int
) -> Iterator[tuple[Hashable, Floats]]:
    codes, names = pd.factorize(np.asarray(groups, dtype=object))
    if len(codes) != size or (codes < 0).any():
        raise ValueError(f"groups must name a group for each of the {size} people")
    w = np.ones(size) if weights is None else checked("weights", weights, (size,), 0)
    return ((name, w * (codes == code)) for code, name in enumerate(names))


def _mean(values: Floats, weights: Floats) -> float | None:
    return float(values @ weights / weights.sum()) if weights.any() else None


def _spread(by_group: Iterable[float | None]) -> float | None:
    values = list(by_group)
    defined = [value for value in values if value is not None]
    return max(defined) - min(defined) if len(defined) == len(values) > 1 else None
