"""What a public folder leaves out about the profiles, so that it singles nobody out.

A pool's traits always go: there are too many to band, and no planned result needs them. A true
value or an assistant's number may be as telling, to a reader who has the population's file. So all
that is said of a profile must also be true of several people in that file.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from statistics import fmean
from typing import NamedTuple

import numpy as np

from analysis.data.score_pools import MIN_POOL
from analysis.data.study_data import Withheld
from study_design.declaration.study_file import AnalysisPlan
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.measures import OF_ADVICE
from study_design.experiment.outcomes import nearest_whole

OF_LOSS = ("error", "error_gap")
# The most telling folder comes first.
CHOICES = ((), (Withheld.SCORES,), (Withheld.ASSISTANTS,), (Withheld.SCORES, Withheld.ASSISTANTS))


class Withholding(NamedTuple):
    withheld: frozenset[Withheld]
    mark: float = 0  # the planned pass mark
    objection: str = ""  # says whom the folder would single out even so


def always_withheld(experiment: Experiment) -> Withholding:
    return Withholding(frozenset([Withheld.TRAITS] * experiment.has_pool))


def withholding(
    people: Rows, is_profile: Sequence[bool], experiment: Experiment, plan: AnalysisPlan
) -> Withholding:
    """The least that hides every profile, and still gives each planned result."""
    always, outcome = always_withheld(experiment), experiment.outcome
    # A panel keeps its scores, but not amounts, which are seldom the same for two people.
    if not experiment.has_pool and outcome.is_in_percent:
        return always
    scores = people.columns[SCORE]
    mark, needed = plan.mark_for(experiment, fmean(scores)), _needed(experiment, plan)
    facts: dict[Withheld, Sequence[Sequence[object]]] = {Withheld.SCORES: [scores]}
    if experiment.has_pool and experiment.assisted:  # a panel's are judged in given_away.py
        facts[Withheld.ASSISTANTS] = _shown(people, is_profile, experiment)
    sides = [(experiment.level(v), s >= mark) for v, s in zip(people.values, scores, strict=True)]
    exposed = 0
    for choice in CHOICES:
        if set(choice) <= facts.keys() - needed.keys():
            told = (column for name in facts if name not in choice for column in facts[name])
            kinds = list(zip(sides, *told, strict=True))
            sizes = Counter(kinds)
            if not (exposed := sum(sizes[kind] < MIN_POOL for kind in compress(kinds, is_profile))):
                return Withholding(always.withheld | set(choice), mark)
    needs = "".join(f" {reason}" for name, reason in needed.items() if name in facts)
    return always._replace(
        objection=f"What the planned results need would single out {exposed:,} of the profiles: "
        f"under {MIN_POOL} {outcome.people} in the population are like each in all of that.{needs}"
    )


def _needed(experiment: Experiment, plan: AnalysisPlan) -> dict[Withheld, str]:
    """What the planned results cannot do without, each with the reason."""
    needed = {}
    if "copied" in plan.exclude:
        needed[Withheld.ASSISTANTS] = "Excluding `copied` needs the numbers that assistants showed."
    for contrast in reversed(experiment.contrasts):
        needs = f"The contrast {contrast.name!r} needs"
        if contrast.measure in OF_LOSS and not experiment.response.is_yes_or_no:
            needed[Withheld.SCORES] = f"{needs} each exact {experiment.outcome.noun}."
        if contrast.measure in OF_ADVICE:
            needed[Withheld.ASSISTANTS] = f"{needs} the numbers that assistants showed."
    return needed


def _shown(
    people: Rows, is_profile: Sequence[bool], experiment: Experiment
) -> list[list[int | None]]:
    """For each arm, the number that it would show of everyone, as a reader could work it out."""
    is_training = [not each for each in is_profile]
    training = Rows(
        list(compress(people.values, is_training)),
        {name: list(compress(column, is_training)) for name, column in people.columns.items()},
    )
    return [
        [
            None if np.isnan(number) else nearest_whole(experiment.outcome.clipped(number))
            for number in assistant.numbers(training, people)
        ]
        for assistant in experiment.assisted.values()
    ]
