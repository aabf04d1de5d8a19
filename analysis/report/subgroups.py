"""Who the participants are, and whether that matters."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import ARMS
from analysis.estimation.in_group import in_group_bias
from analysis.estimation.results import Results
from analysis.report.blocks import (
    Section,
    ShownTable,
    Tidy,
    arm_name,
    p_phrase,
    p_text,
    with_interval,
)
from analysis.report.headline import FEW
from study_design.declaration.conditions import CONDITIONS
from study_design.population.takers import GENDERS, age_range


def by_participant(results: Results) -> Section:
    labels, own = results.data.labels, results.people.trait("participant_gender")
    women, men = (int((own == gender).sum()) for gender in GENDERS)
    people = results.people
    fewest = min(
        np.bincount(people.condition[own == g], minlength=len(CONDITIONS)).min() for g in GENDERS
    )
    differ = results.row("contrast", participants="difference")["p_two_sided"]
    groups = (*GENDERS, "difference")
    gaps = [
        [arm_name(arm), *(with_interval(results.row(arm, participants=who)) for who in groups)]
        for arm in ARMS
    ]
    bias = in_group_bias(results.people, results.w, results.data.participants)
    rows = {trait: estimate.summary() for trait, estimate in bias.items()}
    compared = {
        "gender": f"{labels.female} against {labels.male}",
        "age": f"Age {age_range(older=True)} against {age_range(older=False)}",
        "education": f"{labels.degree} against {labels.no_degree}",
    }
    tidy = pd.DataFrame(rows).T.drop(columns="p_one_sided").rename_axis("trait").reset_index()
    difference = (
        f"The test that the contrast differs between them has {p_phrase(differ)}, two-sided."
    )
    if fewest < FEW:
        difference += (
            f" Some of these groups have under {FEW} people in a condition, so intervals in this "
            "section are too narrow."
        )
    in_group = (
        "In-group bias compares two kinds of test-taker, and asks how much more the first kind "
        "is favoured by participants of that kind than by those of the second. A positive "
        "figure means that people favour their like."
    )
    if results.data.participants is None:
        in_group += " Age and education need participants.csv."
    return Section(
        "By participant",
        [
            f"Of the participants, {women:,} said female and {men:,} said male. The other "
            f"{len(own) - women - men:,} gave another gender, declined or left before the survey. "
            "They are in the main result, but in neither column here.",
            ShownTable(
                "Weighted gaps by the participant's gender. A figure needs a participant in each "
                "of its conditions, and an interval needs two.",
                ["Condition", "Female participants", "Male participants", "Difference"],
                gaps,
            ),
            difference,
            in_group,
            ShownTable(
                "In-group bias in percentage points, averaged over the six conditions.",
                ["Trait", "In-group bias", "p, two-sided"],
                [
                    [compared[t], with_interval(r), p_text(r["p_two_sided"])]
                    for t, r in rows.items()
                ],
            ),
            Tidy("in_group", tidy),
        ],
    )
