"""The answer in plain words. Each sentence is chosen by the numbers."""

import math
from statistics import fmean

import numpy as np

from analysis.estimation.inference import ALPHA
from analysis.estimation.results import Results
from analysis.report.blocks import count, fixed, p_phrase, signed
from study_design.data_folder.writing import SIMULATED
from study_design.declaration.vocabulary import capital

# With fewer participants in a condition, clustered errors are noticeably too small.
FEW = 10
TESTS = {
    "greater": "one-sided test for a rise",
    "less": "one-sided test for a fall",
    "two-sided": "two-sided test",
}


def question(results: Results) -> str:
    _, treated = results.words.sides(results.experiment.primary)
    return f"Does {treated} change the gap in people's {results.words.answers}?"


def answer(results: Results) -> str:
    contrast, words, primary = results.contrast, results.words, results.experiment.primary
    theta, p = contrast["estimate"], results.p(contrast)
    control, treated = words.sides(primary)
    against = "" if results.experiment.is_of_awareness(primary) else f", compared with {control},"
    if math.isnan(theta):
        return f"These data cannot yet say whether {treated}{against} changes the gap."
    change = f"{fixed(abs(theta))} points"
    measure = "guesses about" if words.answer == "guess" else "the chances of a yes for"
    about = f"{measure} {words.first}, relative to {words.second},"
    given = _given(treated + (against or ","))
    if math.isnan(p):
        return (
            f"{given} {about} were {change} {'lower' if theta < 0 else 'higher'}, but the data are "
            "too few or too uniform to test this."
        )
    interval = f"95% interval {signed(contrast['ci_low'])} to {signed(contrast['ci_high'])}"
    figures = f"{interval}; {TESTS[results.direction]}, {p_phrase(p)}"
    if p < ALPHA:
        verb = "raised" if theta > 0 else "lowered"
        return f"{capital(treated)}{against} {verb} {about} by {change} ({figures})."
    if contrast["p_two_sided"] < ALPHA:
        return (
            f"The declared hypothesis is not supported. {given} {about} moved the other way: "
            f"{change} {'higher' if theta > 0 else 'lower'} ({figures})."
        )
    return (
        f"There is no clear evidence that {treated}{against} changed {about} in the way tested. "
        f"The estimate is {signed(theta)} points ({figures})."
    )


def _given(side: str) -> str:
    return f"With {side.removeprefix('having ')}"


def context(results: Results) -> str:
    words, primary = results.words, results.experiment.primary
    verb, truth = "put", "scored"
    level, above, below = "level with", "above", "below"
    if words.answer == "decision":
        verb, truth = "chose", f"reached the pass mark ({results.pass_mark:g}%)"
        level, above, below = "as often as", "more often than", "less often than"

    def where(gap: float) -> str:
        if round(gap, 2) == 0:
            return f"{level} {words.second}"
        return f"{fixed(abs(gap))} points {above if gap > 0 else below} {words.second}"

    sentences = [
        f"{_given(side)}, participants {verb} {words.first} {where(gap)}."
        for side, arms in zip(words.sides(primary), (primary.control, primary.treated), strict=True)
        if not math.isnan(gap := fmean(results.row(arm)["estimate"] for arm in arms))
    ]
    answers = count(len(results.guesses), words.answer, words.answers)
    return " ".join(
        [
            *sentences,
            f"Among all test-takers, {words.first} {truth} "
            f"{where(results.benchmark('population'))}.",
            f"This rests on {answers} by {count(len(results.people.ids), 'participant')}, weighted "
            "to the test-taker population.",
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
    notes, arms, words = who_is_real(results), results.experiment.arm_names, results.words
    sizes = np.bincount(results.people.condition, minlength=len(arms))
    if empty := [c for c in arms if math.isnan(results.row(c)["estimate"])]:
        notes.append(
            f"There are no {words.answers} about both groups in "
            f"{', '.join(map(words.row, empty))}. "
            "No mean over a missing condition is given, and no contrast with one."
        )
    if (fewest := min(sizes[sizes > 0])) < FEW:
        notes.append(
            f"The smallest condition with {words.answers} has {count(int(fewest), 'participant')}. "
            "With "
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
        each = ", ".join(f"{n} in {words.row(str(condition))}" for condition, n in short.items())
        notes.append(
            f"Not all {len(results.data.profiles)} profiles were seen in every condition ({each}). "
            "Those gaps rest on the profiles seen, and so match the population less well."
        )
    return notes
