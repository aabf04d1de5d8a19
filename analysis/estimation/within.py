"""The `within` estimator: the same gap, from each participant's answers less their own level.

In each arm, answer = participant effect + profile effect is fitted by least squares, and the gap is
the profile effects under the signed weights. docs/methods.md has the formulas.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from analysis.estimation.gaps import Estimator
from analysis.estimation.inference import Estimate, Floats, Mask
from study_design.declaration.experiment import Experiment

RANK_TOLERANCE = 1e-9
# With fewer answers to the average profile, the fit absorbs too much noise to measure the rest.
MIN_ANSWERS = 4


@dataclass(frozen=True)
class Within(Estimator):
    """`seen` and `totals` have a row for each participant, and a column for each profile."""

    seen: Floats
    totals: Floats
    signed_weights: Floats

    @classmethod
    def of(
        cls,
        experiment: Experiment,
        condition: NDArray[np.int64],
        places: tuple[NDArray[np.int64], NDArray[np.int64]],
        answers: Floats,
        signed_weights: Floats,
    ) -> Self:
        """`places` gives each answer's participant, and its profile."""
        shape = len(condition), len(signed_weights)
        cells = np.ravel_multi_index(places, shape)
        seen, totals = (
            np.bincount(cells, values, shape[0] * shape[1]).reshape(shape).astype(float, copy=False)
            for values in (np.ones(len(answers)), answers)
        )
        return cls(experiment, condition, seen, totals, signed_weights)

    def among(self, chosen: Mask) -> Self:
        return replace(self, seen=self.seen * chosen[:, None], totals=self.totals * chosen[:, None])

    def gap(self, condition: str) -> Estimate:
        group = self.inside(condition)
        group[group] = self.seen[group].any(axis=1)
        seen, totals = self.seen[group], self.totals[group]
        (people, profiles), made = seen.shape, seen.sum(axis=1)
        inverse = _inverse(np.diag(seen.sum(axis=0)) - (seen.T / made) @ seen)
        if inverse is None:
            return Estimate.unknown(len(group))
        own_mean = totals.sum(axis=1) / made
        effects = inverse @ (totals.sum(axis=0) - own_mean @ seen)
        value = float(self.signed_weights @ effects)
        if made.sum() < MIN_ANSWERS * profiles or made.sum() - people < profiles:
            return replace(Estimate.unknown(len(group)), value=value)
        levels = own_mean - seen @ effects / made
        # Each person's residuals, summed under these loadings, without a matrix of residuals.
        loadings = inverse @ self.signed_weights
        fitted = seen @ (effects * loadings) + levels * (seen @ loadings)
        influence = np.zeros(len(group))
        free = made.sum() - people
        influence[group] = (totals @ loadings - fitted) * np.sqrt(free / (free - profiles + 1))
        return Estimate.of_group(value, influence, group / people, group)


def _inverse(normal: Floats) -> Floats | None:
    """The pseudo-inverse, if the answers link every profile to every other."""
    roots, vectors = np.linalg.eigh(normal)
    if roots[1] < RANK_TOLERANCE:  # the first is always zero: the levels absorb a constant
        return None
    return np.asarray((vectors[:, 1:] / roots[1:]) @ vectors[:, 1:].T)
