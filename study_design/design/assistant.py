"""The average that the assistant shows in each arm."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

from study_design.errors import StudyError
from study_design.experiment.arms import Arm
from study_design.experiment.experiment import Experiment
from study_design.test_takers.takers import Taker

MIN_GROUP = 5


class Average(NamedTuple):
    mean: float
    n: int

    @property
    def shown(self) -> int:
        return whole_percent(self.mean)


def whole_percent(value: float) -> int:
    """Half up, and a half that floating point left a hair short still counts as one."""
    return math.floor(round(value, 9) + 0.5)


def assistant_averages(
    arm: Arm, experiment: Experiment, training: Iterable[Taker], profiles: Sequence[Taker]
) -> dict[int, Average]:
    """For each profile, the mean score of the training rows that share the arm's traits."""
    group_of = cache(partial(experiment.group, arm.uses))
    scores = defaultdict(list)
    for taker in training:
        scores[group_of(taker.values)].append(taker.score)
    averages = {}
    for group in sorted({group_of(profile.values) for profile in profiles}):
        if len(scores[group]) < MIN_GROUP:
            traits = f" (by {', '.join(arm.uses)})" if arm.uses else ""
            raise StudyError(
                f"The assistant's group '{', '.join(group) or 'everyone'}' has "
                f"{len(scores[group])} test-takers once the panel is held out, and needs "
                f"{MIN_GROUP}. Add test-takers to that group{traits}, merge levels under "
                "[population], or let the arm use fewer traits."
            )
        averages[group] = Average(fmean(scores[group]), len(scores[group]))
    return {profile.id: averages[group_of(profile.values)] for profile in profiles}
