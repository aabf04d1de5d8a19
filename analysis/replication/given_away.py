"""What a reader could work out from the numbers that assistants showed.

Those numbers are part of the data, and cannot be pooled. With the head counts, two averages that
overlap can be subtracted from each other, though their rounding blurs what is left. And a model's
number can tell the exact value of a trait that is published only as a band. Both need a panel's
traits, which a pool's public folder does not have.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
import scipy

from analysis.data.score_pools import MIN_POOL
from analysis.estimation.inference import Floats
from analysis.estimation.weights import groups_by, trait_values
from study_design.errors import in_words
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE
from study_design.experiment.outcomes import nearest_whole

SLACK = 1e-6  # for floating point
# Both are shares of the outcome's scale.
BLUR = 0.25  # A small group's mean must be able to lie anywhere in a range this wide.
NEAR_AN_END = 0.05  # A mean this close to an end tells nearly every member's score.
ROUNDING_VARIANCE = 1 / 12


def number_given_away(
    profiles: pd.DataFrame, shown: Mapping[str, Sequence[float]], experiment: Experiment
) -> str:
    """Says so if a reader could tell the profiles' numeric trait to within one of its units.

    `shown` has each arm's numbers, in the order of the profiles. The reader is taken to know how
    they rise with that trait, among profiles that are alike in all that is published.
    """
    if not (trait := experiment.number):
        return ""
    exact = profiles[trait.name].to_numpy(float)
    public = profiles[experiment.trait_names].astype(str)
    public[trait.name] = [str(trait.public_bands.place(value)) for value in profiles[trait.name]]
    x = np.column_stack([exact, pd.get_dummies(public).to_numpy(float), profiles[SCORE]])
    rank, precisions = np.linalg.matrix_rank(x), {}
    if rank == np.linalg.matrix_rank(x[:, 1:]):  # the bands themselves say as much
        return ""
    for arm, numbers in shown.items():
        if experiment.assisted[arm].sees_exact_numbers:
            slopes = np.linalg.lstsq(x, np.array(numbers))[0]
            noise = np.sum((numbers - x @ slopes) ** 2) / max(len(x) - rank, 1)
            precisions[arm] = slopes[0] ** 2 / (noise + ROUNDING_VARIANCE)
    # Several arms tell more than one, unless they show the same numbers.
    if sum({tuple(shown[arm]): each for arm, each in precisions.items()}.values()) <= 1:
        return ""
    arms = in_words(repr(arm) for arm in precisions if precisions[arm] > 1 / len(precisions))
    return (
        f"The numbers shown in {arms} follow {trait.noun} so closely that they would give away "
        "each profile's exact value, which a public folder withholds."
    )


def groups_given_away(
    takers: pd.DataFrame, on_panel: "pd.Series[bool]", experiment: Experiment
) -> list[str]:
    """Names each group of test-takers outside the panel whose mean score could be worked out."""
    outcome, (low, high) = experiment.outcome, experiment.outcome.scale[:2]
    others, profiles = takers[~on_panel], trait_values(takers[on_panel], experiment)
    # Other labels may be the score itself for some groups, so a mean or model of them counts too.
    of_scores = [a for arm, a in experiment.assisted.items() if not experiment.arms[arm].column]
    # The unknowns are the mean scores of those whom no assistant tells apart.
    groups = groups_by(experiment.trait_names, others, experiment)
    values = trait_values(others, experiment)
    is_exact = any(assistant.sees_exact_numbers for assistant in of_scores)
    table = pd.DataFrame({"values": values, "group": groups, SCORE: list(others[SCORE])})
    alike = table.groupby("values" if is_exact else "group")
    known, group = alike["values"].first(), alike["group"].first()
    n, means = (alike[SCORE].agg(how).to_numpy(float) for how in ("size", "mean"))
    shares, limits = [], []
    published = [
        (experiment.mean_by([experiment.protected]), 0.0),
        *((assistant, 0.5) for assistant in of_scores),
    ]
    for assistant, rounding in published:
        # Each kind's share in a profile's number is what would be shown if only they scored 1.
        parts = np.transpose(assistant.predict(known, np.eye(len(n)).tolist(), profiles, list(n)))
        for share in np.unique(parts[~np.isnan(parts).any(axis=1)], axis=0):
            mean = nearest_whole(share @ means) if rounding else share @ means
            shares += [share, -share]
            limits += [mean + rounding + SLACK, rounding + SLACK - mean]

    def least(objective: Floats) -> float:
        solution = scipy.optimize.linprog(objective, np.array(shares), limits, bounds=(low, high))
        assert solution.fun is not None  # since the true means are a solution
        return float(solution.fun)

    def is_given_away(sizes: Floats) -> bool:
        own, is_small = sizes / sizes.sum(), sizes.sum() < MIN_POOL
        if not is_small and low + SLACK < own @ means < high - SLACK:
            return False
        # An event's rate must be open by a whole person, since nothing lies between no and yes.
        blur = max(BLUR, outcome.is_yes_or_no / sizes.sum())
        # A large group's members show only if its mean is pinned to an end of the scale.
        needed = outcome.width * (blur if is_small else NEAR_AN_END)
        return bool(-least(-own) - least(own) < needed - SLACK)

    by_group = {name: n * [each == name for each in group] for name in sorted(set(group))}
    return [
        f"{', '.join(name)} ({sizes.sum():.0f} outside the panel)"
        for name, sizes in by_group.items()
        if is_given_away(sizes)
    ]
