"""Whether participants favour test-takers who are like themselves."""

from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from analysis.estimation.answers import Answers
from analysis.estimation.estimators import Plain, mean_over
from analysis.estimation.inference import Estimate, Mask
from analysis.estimation.measures import Gap
from analysis.estimation.sample import Sample
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait


class Split(NamedTuple):
    """One of a trait's groups, against the rest."""

    trait: Trait
    group: str

    def inside(self, values: "pd.Series[str]") -> "pd.Series[float]":
        """1 or 0, and NaN for someone who declined or is in none of the trait's groups."""
        # Mapping by a dict is faster here than by a cached function.
        groups = values.map({value: self.trait.group(value) for value in values.dropna().unique()})
        return (groups == self.group).astype(float).where(groups.isin(self.trait.groups))


def splits(experiment: Experiment) -> dict[str, Split]:
    """Of the traits that participants are asked. A trait with two groups needs only one."""
    found = {}
    for trait in (each for each in experiment.asked_traits if each.shown and each.has_groups):
        groups = trait.groups[::-1] if trait.is_number else sorted(trait.groups)
        if trait.name == experiment.protected:
            found[trait.name] = Split(trait, experiment.gap[0])
        elif len(groups) == 2:
            found[trait.name] = Split(trait, groups[0])
        else:
            found |= {f"{trait.name}: {group}": Split(trait, group) for group in trait.groups}
    return found


@dataclass(frozen=True)
class SplitGap(Gap):
    """Between the profiles inside a split and the others."""

    inside: Mask

    def members(self, answers: Answers) -> list[tuple[int, Mask]]:
        return [(1, self.inside), (-1, ~self.inside)]


def in_group_bias(sample: Sample, participants: pd.DataFrame | None) -> dict[str, Estimate]:
    """A split's gap among participants inside it, minus that among those outside.

    Whatever everyone believes about the trait cancels. It is averaged over all arms.
    """
    experiment, bias = sample.experiment, {}
    own = pd.DataFrame(None, index=sample.ids, columns=experiment.trait_names)
    if participants is not None:
        own = participants.set_index("participant").reindex(sample.ids)
    if experiment.own_column:
        own[experiment.protected] = sample.own(experiment.own_column).to_numpy()
    for name, split in splits(experiment).items():
        judges, judged = (
            split.inside(frame[split.trait.name]) for frame in (own, sample.panel.profiles)
        )
        sums = Plain.of(sample.answers, SplitGap((judged == 1).to_numpy()))
        inside, outside = (sums.scaled((judges == side).to_numpy()) for side in (1, 0))
        by_arm = {arm: inside.in_arm(arm) - outside.in_arm(arm) for arm in experiment.arm_names}
        bias[name] = mean_over(by_arm, experiment.arm_names)
    return bias
