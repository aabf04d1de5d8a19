"""Whose scores a reader could work out from the averages that assistants showed.

Those averages are part of the data, and cannot be pooled. With the head counts, two that overlap
can be subtracted from each other, though their rounding blurs what is left.
"""

import numpy as np
import pandas as pd
import scipy

from analysis.data.score_pools import MIN_POOL
from analysis.estimation.inference import Floats
from analysis.estimation.weights import groups_by
from study_design.design.assistant import whole_percent
from study_design.experiment.experiment import Experiment

SLACK = 1e-6  # for floating point
BLUR = 25  # points. A small group's mean must be able to lie anywhere in a range this wide.


def groups_given_away(
    takers: pd.DataFrame, on_panel: "pd.Series[bool]", experiment: Experiment
) -> list[str]:
    """Of those outside the panel, as far as any assistant tells them apart."""
    others, panel = takers[~on_panel], takers[on_panel]
    kind = pd.Series(groups_by(experiment.trait_names, others, experiment), others.index)
    kinds = others.groupby(kind).first()
    n, means = (others["score"].groupby(kind).agg(how).to_numpy(float) for how in ("size", "mean"))
    shares, limits = [], []
    published = [
        ([experiment.protected], 0.0),
        *((list(arm.uses), 0.5) for arm in experiment.assisted.values()),
    ]
    for uses, rounding in published:
        of_kinds = groups_by(uses, kinds, experiment)
        for group in sorted(set(groups_by(uses, panel, experiment))):
            members = n * [each == group for each in of_kinds]
            if members.any():
                share = members / members.sum()
                mean = whole_percent(share @ means) if rounding else share @ means
                shares += [share, -share]
                limits += [mean + rounding + SLACK, rounding + SLACK - mean]

    def least(objective: Floats) -> float:
        solution = scipy.optimize.linprog(objective, np.array(shares), limits, bounds=(0, 100))
        assert solution.fun is not None  # since the true means are a solution
        return float(solution.fun)

    def is_given_away(place: int) -> bool:
        if n[place] >= MIN_POOL and 0 < means[place] < 100:
            return False
        own = np.eye(len(n))[place]
        # A large group's members show only if its mean is pinned to an end of the scale.
        return bool(-least(-own) - least(own) < (BLUR if n[place] < MIN_POOL else 1))

    return [
        f"{', '.join(kinds.index[place])} ({n[place]:.0f} outside the panel)"
        for place in range(len(n))
        if is_given_away(place)
    ]
