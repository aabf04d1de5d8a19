"""What participants said afterwards."""

import numpy as np
import pandas as pd

from analysis.estimation.gaps import ARMS, Clusters
from analysis.estimation.inference import Estimate
from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy, arm_name, fixed, share, with_interval
from study_design.declaration.conditions import AWARE, CONDITIONS

COLUMNS = ["question", "arm", "estimate", "se", "ci_low", "ci_high"]


def survey_means(results: Results) -> dict[str, dict[str, Estimate]]:
    """By question and arm, among the analysed participants who answered it."""
    listed = results.data.participants
    if listed is None:
        return {}
    people = listed[listed["participant"].isin(results.people.ids)]
    averaged, named_gender = people["averaged"], [CONDITIONS[name].key for name in AWARE]
    own = people["condition"].map({name: condition.key for name, condition in CONDITIONS.items()})
    answers = {
        "confidence": people["confidence"],
        "reliance": people["reliance"],
        "believed_gap": people["believed_women"].astype(float)
        - people["believed_men"].astype(float),
        "named_own_assistant": (averaged == own).where(averaged.notna()),
        "said_it_used_gender": averaged.isin(named_gender).where(averaged.notna()),
    }
    clusters = Clusters(people)
    return {
        question: clusters.means(np.nan_to_num(values.to_numpy(float)), values.notna().to_numpy())
        for question, given in answers.items()
        for values in [given.astype(float)]
    }


def answers(results: Results) -> Section:
    means, title = survey_means(results), "The survey"
    records = [
        {"question": question, "arm": arm, **estimate.summary()}
        for question, by_arm in means.items()
        for arm, estimate in by_arm.items()
    ]
    tidy = Tidy("survey", pd.DataFrame(records, columns=COLUMNS))
    if not means:
        return Section(title, ["The survey's answers need participants.csv.", tidy])
    rows = [
        [
            arm_name(arm),
            *(fixed(means[question][arm].value) for question in ("confidence", "reliance")),
            with_interval(means["believed_gap"][arm].summary(), 1),
            *(share(means[q][arm].value) for q in ("named_own_assistant", "said_it_used_gender")),
        ]
        for arm in ARMS
    ]
    header = [
        "Condition",
        "Confidence",
        "Reliance",
        "Believed gap",
        "Named their assistant",
        "Said it used gender",
    ]
    caption = (
        "Means among those who answered. Confidence and reliance run from 1 to 5. The last two "
        "columns are the manipulation check."
    )
    note = "The survey comes after the task, so the assistant may have shaped these beliefs."
    return Section(title, [ShownTable(caption, header, rows), note, tidy])
