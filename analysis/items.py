"""How good a test is: each question's difficulty, and the reliability of the total."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import fdtri

Marks = NDArray[np.float64]  # a row for each person, and 1 or 0 for each question


class ItemQuality(NamedTuple):
    right: float  # the share of people
    with_rest: float  # the correlation with the sum of the other questions; NaN if one is constant


class Reliability(NamedTuple):
    alpha: float
    low: float
    high: float


def item_quality(marks: Marks) -> list[ItemQuality]:
    total = marks.sum(axis=1)
    return [ItemQuality(float(item.mean()), _correlation(item, total - item)) for item in marks.T]


def reliability(marks: Marks) -> Reliability | None:
    """Cronbach's alpha, k/(k - 1) x (1 - Σ var(item) / var(total)), with Feldt's 95% interval.

    None if everyone has the same total.
    """
    people, items = marks.shape
    if not (spread := marks.sum(axis=1).var()):
        return None
    alpha = float(items / (items - 1) * (1 - marks.var(axis=0).sum() / spread))
    high, low = 1 - (1 - alpha) * fdtri(people - 1, (people - 1) * (items - 1), [0.025, 0.975])
    return Reliability(alpha, float(low), float(high))


def _correlation(first: Marks, second: Marks) -> float:
    return float(np.corrcoef(first, second)[0, 1]) if first.var() and second.var() else math.nan
