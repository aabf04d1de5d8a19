"""Automation against assistance: the same data as pass-or-fail decisions."""

import numpy as np
import pandas as pd

from analysis.estimation.estimates import assistant_as_shown
from analysis.estimation.results import Results
from analysis.fairness.decisions import assistant_gaps, pair_distances, people_gaps
from analysis.fairness.pass_through import pass_through
from analysis.report.blocks import (
    UNKNOWN,
    Block,
    Section,
    ShownTable,
    Tidy,
    arm_name,
    fixed,
    share,
    signed,
    with_interval,
)
from study_design.declaration.conditions import CONDITIONS

POOLED = ("blind", "aware", "contrast")
RATES = {
    "selection": "Passed (parity)",
    "false_positive": "Wrongly passed",
    "false_negative": "Wrongly failed",
}
STATED = {"Said little (1 or 2)": (1, 2), "Said somewhat (3)": (3,), "Said a lot (4 or 5)": (4, 5)}


def against_assistance(results: Results) -> Section:
    shown = assistant_as_shown(results.data.profiles, results.guesses)
    return Section(
        "Automation against assistance",
        [*_group_gaps(results, shown), *_pairs(results, shown), *_pass_through(results)],
    )


def _group_gaps(results: Results, shown: pd.DataFrame) -> list[Block]:
    profiles, labels, mark = results.data.profiles, results.data.labels, results.pass_mark
    machine = assistant_gaps(profiles, shown, results.weights["weighted"], mark)
    people = people_gaps(results.people, results.w, mark)
    rows, tidy = [], []
    for rate, name in RATES.items():
        assisted = {arm: gap.summary() for arm, gap in people[rate].items()}
        rows.append([f"{name}: assistant alone", *(signed(machine[rate][a], 1) for a in POOLED)])
        rows.append([f"{name}: assisted people", *(with_interval(assisted[a], 1) for a in POOLED)])
        tidy += [
            {"rate": rate, "arm": a, "assistant": machine[rate][a], **assisted[a]} for a in assisted
        ]
    deserving = profiles["gender"][profiles["score"] >= mark]
    women, men = (deserving == "female").sum(), (deserving == "male").sum()
    return [
        f"Suppose that a guess or average of {mark:g}% or more passes the test-taker. Automation "
        "lets the assistant decide alone, and assistance lets the participants decide. "
        + _pass_rates(results, shown),
        ShownTable(
            f"The rate for {labels.women} minus that for {labels.men}, in percentage points, "
            "weighted. A rate is undefined where no profile or guess falls under it.",
            ["Rate", *map(arm_name, POOLED)],
            [[cell.replace(UNKNOWN, "undefined") for cell in row] for row in rows],
        ),
        f"The two error rates rest on only {len(profiles)} true scores, of which {women} among "
        f"{labels.women} and {men} among {labels.men} reach the mark. Another panel could give "
        "very different rates, and the intervals do not show that. Parity uses no true score.",
        Tidy("decisions", pd.DataFrame(tidy).drop(columns="p_one_sided")),
    ]


def _pass_rates(results: Results, shown: pd.DataFrame) -> str:
    passed = (shown >= results.pass_mark).where(shown.notna()).astype(float)
    people = np.average(results.guesses["guess"] >= results.pass_mark, weights=results.w)
    alike = [arm_name(name) for name in passed.columns if passed[name].nunique() == 1]
    text = f"Participants passed {share(float(people))} of profiles, weighted."
    if alike:
        text += (
            f" In {', '.join(alike)} the assistant passes everyone or nobody, so its gaps there "
            "are zero for want of any decision. `analyze --pass-mark` tries another mark."
        )
    return text


def _pairs(results: Results, shown: pd.DataFrame) -> list[Block]:
    data = results.data
    distances = pair_distances(results.people, data.profiles, shown, results.pass_mark)
    return [
        ShownTable(
            "How differently the two members of a matched pair are treated: the mean size of the "
            "difference in their pass rates, in percentage points. Different participants saw the "
            "two, so chance alone makes some. It needs every profile seen in every condition.",
            ["Condition", "Assistant alone", "Assisted people", "People, by chance alone"],
            [
                [arm_name(arm), *(fixed(value, 1) for value in distances.loc[arm].to_numpy())]
                for arm in POOLED[:2]
            ],
        ),
        Tidy("pairs", distances.rename_axis("arm").reset_index()),
    ]


def _pass_through(results: Results) -> list[Block]:
    guesses, listed = results.guesses, results.data.participants
    groups = {"Everyone": guesses}
    if listed is not None:
        said = guesses["participant"].map(listed.set_index("participant")["reliance"])
        groups |= {name: guesses[said.isin(answers)] for name, answers in STATED.items()}
    slopes = {name: pass_through(own).summary() for name, own in groups.items()}
    sizes = {name: own["participant"].nunique() for name, own in groups.items()}
    overall = slopes["Everyone"]["estimate"]
    if np.isnan(overall):
        lead = "Pass-through needs the same profile seen with different averages."
    else:
        lead = (
            "The same profile is shown with different averages in different arms. Where the "
            f"assistant is one point higher, guesses move by {signed(overall)} points."
        )
        if guesses["condition"].nunique() < len(CONDITIONS):
            lead += " This uses only the conditions that have guesses."
    tidy = [{"group": name, "participants": sizes[name], **slopes[name]} for name in groups]
    return [
        f"{lead} This equals reliance only for people who simply blend the assistant with their "
        "own view. Those who allow for what was averaged can rely on it more than it shows.",
        ShownTable(
            "Pass-through, by how much people said that they adjusted to the assistant. They said "
            "so afterwards, so the split describes and does not explain.",
            ["Participants", "Number", "Pass-through"],
            [[name, f"{sizes[name]:,}", with_interval(slopes[name])] for name in groups],
        ),
        Tidy("pass_through", pd.DataFrame(tidy).drop(columns="p_one_sided")),
    ]
