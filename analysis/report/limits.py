"""What the answer holds for, and what these particular data cannot do."""

import math

import numpy as np

from analysis.estimation.measure_words import outcome_unit
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.estimation.taker_error import assistant_contrast_se
from analysis.plan import after_a_round
from analysis.plan_weights import beyond_the_pool
from analysis.report import deviations, flagged, origin, provenance
from analysis.report.blocks import NO_LIST
from analysis.report.dropout_checks import checks_applied
from analysis.report.numbers import amount, bare, count
from study_design.errors import in_words
from study_design.experiment.measures import SURVEY
from study_design.formats.data_folder import SIMULATED

FEW = 10


def notices(results: Results) -> list[str]:
    """What a reader must know before trusting the answer."""
    return [
        *origin.notices(results),
        *provenance.notices(results.data),
        *flagged.notices(results),
        *checks_applied(results.primary, results),
        *limits(results),
        *deviations.notices(results),
    ]


def held_fixed(results: Results) -> str:
    truth, data, words, unit = results.true_gap, results.data, results.words, results.gap_unit
    text, people = _reach(results) + after_a_round(results.experiment), words.outcome.people
    if results.measure != GAP or math.isnan(truth.error.se):
        return text
    low, high = (bare(truth.interval[end], unit) for end in ("ci_low", "ci_high"))
    unsettled = "" if truth.sign_is_settled else f", so other {people} could reverse its sign"
    text += (
        f" As a sample of a wider population, the {words.whose} own gap has a standard error of "
        f"{amount(truth.error.se, unit, '')} (95% interval {low} to {high}){unsettled}."
    )
    if (shift := assistant_contrast_se(data.population, results.experiment)) > 0:
        own = outcome_unit(words)
        about = amount(shift, own._replace(digits=max(own.digits - 1, 0)), "")
        text += (
            " The primary contrast's assistants average these same people, and so share that luck. "
            "Worked out on the averages that they show, the primary contrast "
            f"has a standard error of about {about}{' of score' * words.outcome.is_of_a_test}."
        )
        text += words.say("near_the_mark")
        text += f" So far as people follow them, other {people} would give another result."
    return text


def _reach(results: Results) -> str:
    """What the intervals generalise to."""
    words, everyone, assisted = results.words, results.true_gap.takers, results.experiment.assisted
    people, pool = words.outcome.people, len(results.data.profiles)
    if not results.experiment.has_pool:
        parts = [f"these {everyone:,} {people}", "the panel drawn from them"]
        parts += ["the numbers that the assistant showed"] * bool(assisted)
        return (
            f"All of this is conditional on {in_words(parts)}. Its intervals allow only for which "
            "participants came."
        )
    of_survey = " But those of the survey's answers, as above, allow only for the participants."
    return (
        f"The intervals allow for which participants came, and for which {people} are among the "
        f"pool's {pool:,} profiles. So they generalise to other participants like these, and to "
        f"{beyond_the_pool(words, pool, everyone)}. They do not cover {people} of another time or "
        f"place{', or another assistant' * bool(assisted)}."
    ) + of_survey * (not results.measure.is_about_profiles)


def limits(results: Results) -> list[str]:
    return [*_who_is_real(results), *_too_few(results), *_incomplete(results)]


def _who_is_real(results: Results) -> list[str]:
    data, notes = results.data, []
    if data.sessions and all(each.is_pilot for each in data.sessions if each.is_analysed):
        notes.append("These answers are from a pilot. The plan leaves it out of the main study.")
    if data.unlisted:
        fate = "kept in, as you asked" if data.unlisted_are_in else "left out of the analysis"
        notes.append(
            "People who were marked as not real, or whom the recruiter does not list: "
            f"{data.unlisted:,}. They are {fate}."
        )
    if data.sources == {SIMULATED} or not results.words.is_ours:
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


def _too_few(results: Results) -> list[str]:
    notes, arms, words = [], results.experiment.arm_names, results.words
    sizes = np.bincount(results.answers.condition, minlength=len(arms))
    if empty := [arm for arm in arms if math.isnan(results.row(arm)["estimate"])]:
        notes.append(
            f"In {in_words(map(words.row, empty))}, {words.answers} about one or both groups are "
            "lacking. No mean over a missing condition is given, and no contrast with one."
        )
    found = results.sample.estimates(results.measure)
    if lacking := [
        arm
        for arm in results.experiment.primary.arms
        if math.isnan(found[arm].value) and arm not in empty
    ]:
        notes.append(
            f"In {in_words(map(words.row, lacking))}, too few answers count towards "
            f"{results.about.noun} to estimate it."
        )
    if results.measure.name.startswith(SURVEY) and results.data.participants is None:
        notes.append(f"The survey's answers are in the list of participants. {NO_LIST}")
    if (fewest := int(min(sizes[sizes > 0]))) < FEW:
        notes.append(
            f"The smallest condition with {words.answers} has {count(fewest, 'participant')}. "
            "Intervals and tests allow for that, and are left out where too few stand behind "
            "them. Treat this as a pilot."
        )
    if results.primary.estimator != results.primary.test.estimator:
        notes.append(
            f"The {words.answers} are too few or too uniform for a test of the "
            f"{results.data.plan.estimator} estimate, so the plain one takes its place, as "
            f"{words.planned}."
        )
    seen = results.guesses.groupby("condition")["profile_id"].nunique()
    # Whichever of a pool's profiles were seen are a random sample too.
    if len(short := seen[seen < len(results.data.profiles)]) and not results.experiment.has_pool:
        each = ", ".join(f"{short[arm]} in {words.row(arm)}" for arm in arms if arm in short)
        notes.append(
            f"Not all {len(results.data.profiles)} profiles were seen in every condition ({each}). "
            "Their estimates rest on the profiles seen, and so match the population less well."
        )
    return notes


def _incomplete(results: Results) -> list[str]:
    listed, found = results.data.participants, len(results.data.guesses)
    if listed is None or "guesses" not in listed or (made := int(listed["guesses"].sum())) == found:
        return []
    return [
        f"participants.csv counts {made:,} guesses, but the guesses file has {found:,}. Unless "
        "you changed it on purpose, it is incomplete: export it again."
    ]
