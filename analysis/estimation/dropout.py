"""What leaving could have done to the contrast."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Floats
from study_design.experiment.arms import Contrast
from study_design.experiment.experiment import Experiment
from study_design.people import Status


def attrition(
    participants: pd.DataFrame, guesses: pd.DataFrame, experiment: Experiment
) -> pd.DataFrame:
    """Head counts by condition, among everyone who was dealt one."""
    stages = pd.DataFrame(
        {
            "assigned": True,
            "guessed": participants["participant"].isin(guesses["participant"]),
            "finished": participants["status"] == Status.FINISHED,
        }
    )
    counts = stages.groupby(participants["condition"]).sum()
    return counts.reindex(pd.Index(experiment.arm_names, name="condition"), fill_value=0)


def equal_weights(sums: Plain, answers: Floats) -> Plain:
    """With weights w/(answers given), so that early leavers count as much as others."""
    return sums.scaled(1 / np.maximum(answers, 1))


def trimming_bounds(
    sums: Plain, assigned: Mapping[str, int], contrast: Contrast
) -> tuple[float, float]:
    """Lee's bounds, for people who saw their arm and never guessed.

    In each stratum, the arm that kept more of its people sheds the excess: first those who pull its
    gap up most, then those who pull it down most. This assumes that an arm only ever pushes
    people one way, towards leaving or towards staying.
    """
    if np.isnan(sums.contrast(contrast).value):
        return np.nan, np.nan
    strata = contrast.strata
    has_answered = sums.w.any(axis=0)
    inside = {name: sums.inside(name) & has_answered for name in sums.experiment.arm_names}
    stayed = {name: inside[name].sum() / assigned[name] for stratum in strata for name in stratum}
    bounds = np.zeros(2)
    for control, treated in strata:
        for sign, name in ((-1, control), (1, treated)):
            keep = inside[name].sum() * min(stayed[control], stayed[treated]) / stayed[name]
            pull = np.nan_to_num(sums.in_arm(name).influence)
            trimmed = [_lowest(np.where(inside[name], way * pull, np.inf), keep) for way in (1, -1)]
            gaps = [sign * sums.scaled(kept).in_arm(name).value for kept in trimmed]
            bounds += np.sort(gaps) / len(strata)
    return (np.nan, np.nan) if np.isnan(bounds).any() else (bounds[0], bounds[1])


def _lowest(scores: Floats, keep: float) -> Floats:
    """Weights that keep the lowest scores. Those tied at the cut share what is left."""
    _, group, sizes = np.unique(scores.round(12), return_inverse=True, return_counts=True)
    return np.asarray(((keep - (sizes.cumsum() - sizes)) / sizes).clip(0, 1)[group])
