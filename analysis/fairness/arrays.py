"""Checks on the arrays that the definitions take."""

import numpy as np
from numpy.typing import ArrayLike

from analysis.estimation.inference import Floats

TOLERANCE = 1e-7


def checked(
    name: str,
    values: ArrayLike,
    shape: tuple[int | None, ...],
    low: float = -np.inf,
    high: float = np.inf,
) -> Floats:
    """None in `shape` stands for any length but zero."""
    array = np.asarray(values, dtype=float)
    fits = array.ndim == len(shape) and all(
        found == wanted if wanted else found > 0
        for found, wanted in zip(array.shape, shape, strict=True)
    )
    if not fits:
        wanted = " by ".join(str(length or "any") for length in shape)
        raise ValueError(f"{name} must have shape {wanted}, not {array.shape}")
    if not (np.isfinite(array) & (low <= array) & (array <= high)).all():
        raise ValueError(f"{name} must be finite numbers from {low:g} to {high:g}")
    return array


def distributions(values: ArrayLike) -> Floats:
    """A classifier: a row for each person, with the chance of each outcome."""
    array = checked("the classifier", values, (None, None), -TOLERANCE, 1 + TOLERANCE)
    if not np.allclose(array.sum(axis=1), 1):
        raise ValueError("each row of the classifier must sum to 1")
    return array
