"""The answer in plain words. Each sentence is chosen by the numbers."""

import math

import numpy as np

from analysis.estimation.inference import ALPHA
from analysis.estimation.results import Results
from analysis.report.blocks import arm_name, count, fixed, p_phrase, signed
from study_design.data_folder.writing import SIMULATED
from study_design.declaration.conditions import CONDITIONS

# With fewer participants in a condition, clustered errors are noticeably too small.
FEW = 10
TESTS = {
    "greater": "one-sided test for a rise",
    "less": "one-sided test for a fall",
    "two-sided": "two-sided test",
}


def answer(results: Results) -> str:
    contrast, labels = results.row("contrast"), results.data.labels
    theta, p = contrast["estimate"], results.p(contrast)
    if math.isnan(theta):
        return "These data cannot yet say whether a gender-aware assistant changes the gap."
    change = f"{fixed(abs(theta))} points"
    about = f"guesses about {labels.women}, relative to {labels.men},"
    if math.isnan(p):
        return (
            f"With the gender-aware assistant, {about} were {change} "
            f"{'lower' if theta < 0 else 'higher'}, but the data are too few or too uniform to "
            "test this."
        )
    interval = f"95% interval {signed(contrast['ci_low'])} to {signed(contrast['ci_high'])}"
    figures = f"{interval}; {TESTS[results.direction]}, {p_phrase(p)}"
    if p < ALPHA:
        verb = "raised" if theta > 0 else "lowered"
        return f"The gender-aware assistant {verb} {about} by {change} ({figures})."
    if contrast["p_two_sided"] < ALPHA:
        return (
            f"The declared hypothesis is not supported. With the gender-aware assistant, {about} "
            f"moved the other way: {change} {'higher' if theta > 0 else 'lower'} ({figures})."
        )
    return (
        f"There is no clear evidence that the gender-aware assistant changed {about} in the way "
        f"tested. The estimate is {signed(theta)} points ({figures})."
    )


def context(results: Results) -> str:
    labels = results.data.labels

    def where(gap: float) -> str:
        if round(gap, 2) == 0:
            return f"level with {labels.men}"
        return f"{fixed(abs(gap))} points {'above' if gap > 0 else 'below'} {labels.men}"

    sentences = [
        f"With {name} assistant, participants put {labels.women} {where(gap)}."
        for name, arm in (("a blind", "blind"), ("an aware", "aware"))
        if not math.isnan(gap := results.row(arm)["estimate"])
    ]
    truth = results.row("all", series="population")["estimate"]
    people, guesses = len(results.people.ids), len(results.guesses)
    return " ".join(
        [
            *sentences,
            f"Among all test-takers, {labels.women} scored {where(truth)}.",
            f"This rests on {count(guesses, 'guess', 'guesses')} by {count(people, 'participant')},"
            " weighted to the test-taker population.",
        ]
    )


def who_is_real(results: Results) -> list[str]:
    data, notes = results.data, []
    if data.unlisted:
        fate = "kept in, as you asked" if data.unlisted_are_in else "left out of everything here"
        notes.append(
            f"People whom the recruiter does not list: {data.unlisted:,}. They are {fate}."
        )
    if data.sources == {SIMULATED}:
        return notes
    people = results.guesses.drop_duplicates("participant")
    unchecked = int(people["verified"].isna().sum()) if "verified" in people else len(people)
    risk = "Anyone who had the link could have taken part under a made-up ID."
    if unchecked == len(people):
        notes.append(f"Nobody analysed was checked against the recruiter's own list. {risk}")
    elif unchecked:
        notes.append(
            f"Of the {len(people):,} analysed, {unchecked:,} had not been checked against the "
            "recruiter's own list."
        )
    return notes


def limits(results: Results) -> list[str]:
    """What these particular data cannot do."""
    notes = who_is_real(results)
    sizes = np.bincount(results.people.condition, minlength=len(CONDITIONS))
    if empty := [c for c in CONDITIONS if math.isnan(results.row(c)["estimate"])]:
        notes.append(
            f"There are no guesses about both genders in {', '.join(map(arm_name, empty))}. "
            "No mean over a missing condition is given, the main contrast included."
        )
    if (fewest := min(sizes[sizes > 0])) < FEW:
        notes.append(
            f"The smallest condition with guesses has {count(int(fewest), 'participant')}. With "
            f"fewer than {FEW}, intervals are too narrow and p-values too small, and with one "
            "there are none. Treat this as a pilot."
        )
    listed, found = results.data.participants, len(results.data.guesses)
    if (
        listed is not None
        and "guesses" in listed
        and (made := int(listed["guesses"].sum())) != found
    ):
        notes.append(
            f"participants.csv counts {made:,} guesses, but the guesses file has {found:,}. Unless "
            "you changed it on purpose, it is incomplete: export it again."
        )
    seen = results.guesses.groupby("condition")["profile_id"].nunique()
    if len(short := seen[seen < len(results.data.profiles)]):
        each = ", ".join(f"{n} in {arm_name(str(condition))}" for condition, n in short.items())
        notes.append(
            f"Not all {len(results.data.profiles)} profiles were seen in every condition ({each}). "
            "Those gaps rest on the profiles seen, and so match the population less well."
        )
    return notes
