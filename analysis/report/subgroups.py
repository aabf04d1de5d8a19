"""Who the participants are, and whether that matters."""

import numpy as np
import pandas as pd

from analysis.estimation.in_group import Split, in_group_bias, splits
from analysis.estimation.results import Results
from analysis.report.blocks import Block, Section, ShownTable, Tidy, p_phrase, p_text, with_interval
from analysis.report.headline import FEW


def by_participant(results: Results) -> Section:
    column = results.experiment.own_column
    by_own_level = _by_own_level(results, column) if column else []
    return Section("By participant", [*by_own_level, *_in_group(results)])


def _by_own_level(results: Results, column: str) -> list[Block]:
    experiment, words, people = results.experiment, results.words, results.people
    own, labels = people.trait(column), experiment.protected_trait.levels
    by_arm = [
        np.bincount(people.condition[own == level], minlength=len(experiment.arms))
        for level in experiment.gap
    ]
    (first, second), (firsts, seconds) = (labels[g] for g in experiment.gap), map(sum, by_arm)
    gaps = [
        [
            words.row(arm),
            *(
                with_interval(results.row(arm, participants=who))
                for who in (*experiment.gap, "difference")
            ),
        ]
        for arm in experiment.rows
    ]
    differ = results.row(experiment.primary.name, participants="difference")["p_two_sided"]
    difference = f"The two-sided test that the primary contrast differs has {p_phrase(differ)}."
    if np.min(by_arm) < FEW:
        difference += (
            f" Some of these groups have under {FEW} people in a condition, so intervals in this "
            "section are too narrow."
        )
    return [
        f"Asked their own {words.protected}, {firsts:,} participants said “{first}” and "
        f"{seconds:,} "
        f"said “{second}”. The other {len(own) - firsts - seconds:,} said neither, or left before "
        "the survey. They are in the main result, but in neither column here.",
        ShownTable(
            f"Weighted gaps by the participant's {words.protected}. A figure needs a participant "
            "in each of its conditions, and an interval needs two.",
            ["Condition", f"Participants: {first}", f"Participants: {second}", "Difference"],
            gaps,
        ),
        difference,
    ]


def _in_group(results: Results) -> list[Block]:
    bias = in_group_bias(results.people, results.w, results.data.participants)
    rows = {name: estimate.summary() for name, estimate in bias.items()}
    tidy = pd.DataFrame(rows).T.drop(columns="p_one_sided").rename_axis("trait").reset_index()
    text = (
        "In-group bias compares two kinds of test-taker, and asks how much more the first kind "
        "is favoured by participants of that kind than by those of the second. A positive "
        "figure means that people favour their like."
    )
    if results.data.participants is None and results.words.others:
        text += f" For {results.words.others}, it needs participants.csv."
    return [
        text,
        ShownTable(
            "In-group bias in percentage points, averaged over all conditions.",
            ["Trait", "In-group bias", "p, two-sided"],
            [
                [_compared(split), with_interval(rows[name]), p_text(rows[name]["p_two_sided"])]
                for name, split in splits(results.experiment).items()
            ],
        ),
        Tidy("in_group", tidy),
    ]


def _compared(split: Split) -> str:
    trait = split.trait
    rest = [trait.group_label(group) for group in trait.groups if group != split.group]
    other = rest[0] if len(rest) == 1 else "the rest"
    return f"{trait.label}: {trait.group_label(split.group)} against {other}"
