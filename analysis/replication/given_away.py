"""Whose scores a reader could work out from the averages that assistants showed.

Those averages are part of the data, and cannot be pooled. With the head counts, two that overlap
can be subtracted from each other, though their rounding blurs what is left.
"""

import numpy as np
import pandas as pd
import scipy

from analysis.data.score_pools import MIN_POOL
from analysis.estimation.inference import Floats
from analysis.estimation.weights import groups_by, trait_values
from study_design.experiment.experiment import Experiment
from study_design.experiment.outcomes import whole_percent

SLACK = 1e-6  # for floating point
BLUR = 25  # points. A small group's mean must be able to lie anywhere in a range this wide.


def groups_given_away(
    takers: pd.DataFrame, on_panel: "pd.Series[bool]", experiment: Experiment
) -> list[str]:
    """Names each group of test-takers outside the panel whose mean score could be worked out."""
    others, panel = takers[~on_panel], takers[on_panel]
    kind = pd.Series(groups_by(experiment.trait_names, others, experiment), others.index)
    kinds = others.groupby(kind).first()
    n, means = (others["score"].groupby(kind).agg(how).to_numpy(float) for how in ("size", "mean"))
    known, profiles = trait_values(kinds, experiment), trait_values(panel, experiment)
    shares, limits = [], []
    published = [
        (experiment.mean_by([experiment.protected]), 0.0),
        *((assistant, 0.5) for assistant in experiment.assisted.values()),
    ]
    for assistant, rounding in published:
        # Each kind's share in a profile's number is what would be shown if only they scored 1.
        table = np.transpose(assistant.predict(known, np.eye(len(n)).tolist(), profiles, list(n)))
        for share in np.unique(table[~np.isnan(table).any(axis=1)], axis=0):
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
