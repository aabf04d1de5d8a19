"""Whether participants favour test-takers who are like themselves."""

from typing import NamedTuple

import pandas as pd

from analysis.estimation.gaps import Clusters, mean_over
from analysis.estimation.inference import Estimate, Floats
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
    for trait in experiment.shown_traits:
        groups = trait.groups[::-1] if trait.is_number else sorted(trait.groups)
        if trait.name == experiment.protected:
            found[trait.name] = Split(trait, experiment.gap[0])
        elif len(groups) == 2:
            found[trait.name] = Split(trait, groups[0])
        else:
            found |= {f"{trait.name}: {group}": Split(trait, group) for group in trait.groups}
    return found


def in_group_bias(
    people: Clusters, weights: Floats, participants: pd.DataFrame | None
) -> dict[str, Estimate]:
    """A split's gap among participants inside it, minus that among those outside.

    Whatever everyone believes about the trait cancels. It is averaged over all arms.
    """
    experiment, bias = people.experiment, {}
    own = pd.DataFrame(None, index=people.ids, columns=experiment.trait_names)
    if participants is not None:
        own = participants.set_index("participant").reindex(people.ids)
    if experiment.own_column:
        own[experiment.protected] = people.trait(experiment.own_column).to_numpy()
    for name, split in splits(experiment).items():
        judges, judged = (split.inside(frame[split.trait.name]) for frame in (own, people.guesses))
        sums = people.sums(weights, first=judged == 1)
        inside, outside = (sums.scaled((judges == side).to_numpy()) for side in (1, 0))
        by_arm = {arm: inside.gap(arm) - outside.gap(arm) for arm in experiment.arm_names}
        bias[name] = mean_over(by_arm, experiment.arm_names)
    return bias
