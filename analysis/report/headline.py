"""The answer in plain words. Each sentence is chosen by the numbers."""

import math
from functools import partial

import numpy as np

from analysis.estimation.claims import Check, joint_p
from analysis.estimation.dropout import equal_weights
from analysis.estimation.estimators import ByRow, mean_over
from analysis.estimation.inference import ALPHA, Estimate
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.plan import TESTS
from analysis.plan_weights import weighting_of
from analysis.report.numbers import amount, bare, count, level, p_phrase
from study_design.wording.vocabulary import capital


def question(results: Results) -> str:
    words = results.words
    _, treated = words.sides(results.experiment.primary)
    is_gap = results.measure.name == GAP.name
    what = f"the gap in people's {words.answers}" if is_gap else results.about.noun
    return f"Does {treated} change {what}?"


def answer(results: Results) -> str:
    contrast, about, primary = results.primary.summary, results.about, results.experiment.primary
    theta, p, unit = contrast["estimate"], results.primary.p, about.unit
    control, treated = results.words.sides(primary)
    against = "" if results.experiment.is_of_awareness(primary) else f", compared with {control},"
    if math.isnan(theta):
        return f"These data cannot yet say whether {treated}{against} changes {about.noun}."
    if math.isnan(p):
        return (
            f"The data are too few or too uniform to test whether {treated}{against} changes "
            f"{about.noun}. The estimate, {amount(theta, unit)}, has no interval."
        )
    change = amount(abs(theta), unit, "")
    low, high = (bare(contrast[end], unit) for end in ("ci_low", "ci_high"))
    figures = f"95% interval {low} to {high}; {TESTS[results.direction]}, {p_phrase(p)}"
    if results.claim_is_withheld:
        return (
            f"There is no clear evidence that {treated}{against} changed {about.rises}, because "
            f"dropout could explain the estimate. The {results.words.planned} test gives "
            f"{amount(theta, unit)} ({figures}), but that does not pass the dropout rule."
        )
    if results.claim and p < ALPHA and not results.words.is_ours:  # so it may not be an effect
        return (
            f"{_given(treated)}, compared with {control}, there was a "
            f"{'rise' if theta > 0 else 'fall'} of {change} in {about.rises} ({figures})."
        )
    if results.claim and p < ALPHA:
        verb = "raised" if theta > 0 else "lowered"
        return f"{capital(treated)}{against} {verb} {about.rises_then} by {change} ({figures})."
    if results.claim:
        return (
            f"The declared hypothesis is not supported. {_given(treated + (against or ','))} "
            f"{about.rises_then} moved the other way: {change} "
            f"{'higher' if theta > 0 else 'lower'} ({figures})."
        )
    return (
        f"There is no clear evidence that {treated}{against} changed {about.rises_then} in the way "
        f"tested. The estimate is {amount(theta, unit)} ({figures})."
    )


def _given(side: str) -> str:
    return f"{'In' if side.startswith('the condition') else 'With'} {side.removeprefix('having ')}"


def _sides(results: Results, gaps: ByRow | None = None) -> tuple[Estimate, Estimate]:
    gaps = gaps or results.sample.estimates(results.measure, results.primary.estimator)
    primary = results.experiment.primary
    return mean_over(gaps, primary.control), mean_over(gaps, primary.treated)


def width(results: Results) -> str:
    """A gap grows in size just when its change has the sign of the two gaps' sum."""
    control, treated = _sides(results)
    if math.isnan(results.primary.p) or not results.measure.is_gap:
        return ""
    equal = equal_weights(results.sums, results.given).by_row()
    equal_control, equal_treated = _sides(results, equal)
    is_in_doubt = results.dropout[results.experiment.primary.name].equal_check.applies

    def is_clear(planned: Estimate, equally: Estimate) -> bool:
        checks = [Check.of(planned), Check.of(equally, is_in_doubt)]
        return bool(joint_p(checks, "two-sided") < ALPHA)

    unit = results.about.unit
    sizes = f"from {bare(control.value, unit)} to {amount(treated.value, unit)}"
    # An adjusted contrast is not the difference of those two, and may even have the other sign.
    has_sizes = results.primary.estimator != "adjusted"
    each_is_clear = is_clear(control, equal_control) and is_clear(treated, equal_treated)
    has_turned = results.claim and each_is_clear and control.value * treated.value < 0
    if results.claim and is_clear(control + treated, equal_control + equal_treated):
        verb = "widened" if results.claim * (control + treated).value > 0 else "narrowed"
        return (
            f"The gap {verb}{f', {sizes}' * has_sizes}{', and changed sides' * bool(has_turned)}."
        )
    subject = "The gap changed sides, but the" if has_turned else "The"
    return (
        f"{subject} data do not settle whether {'it' if has_turned else 'the gap'} narrowed or "
        f"widened.{f' As estimated, it went {sizes}.' * has_sizes}"
    )


def context(results: Results) -> str:
    text = _gaps_in_context(results) if results.measure == GAP else _in_context(results)
    if results.primary.estimator == "adjusted":
        text += (
            " The contrast is adjusted for the first round, and the two sides' own figures are "
            "not, so it need not be their difference."
        )
    return f"{results.words.say('outcome')} {text}".strip()


def _in_context(results: Results) -> str:
    words, about, measure, primary = (
        results.words,
        results.about,
        results.measure,
        results.experiment.primary,
    )
    sentences = [
        f"{_given(side)}, {about.noun} was {level(found.value, about.unit, '+' * measure.is_gap)}."
        for side, found in zip(words.sides(primary), _sides(results), strict=True)
        if not math.isnan(found.value)
    ]
    inside = np.any([results.sums.inside(arm) for arm in primary.arms], axis=0)
    asked = results.answers.asked(measure.step)
    in_a_group = np.any([members for _, members in measure.members(asked)], axis=0)
    counted = (measure.counts(asked) * in_a_group[asked.profile])[inside] > 0
    answers = count(int(counted.sum()), "answer")
    people = count(int(counted.any(axis=1).sum()), "participant")
    basis = f"The contrast rests on {answers} by {people}, {weighting_of(measure, words)}."
    return " ".join([about.definition, *sentences, basis])


def _gaps_in_context(results: Results) -> str:
    words, primary = results.words, results.experiment.primary

    def where(gap: float) -> str:
        if round(gap, results.gap_unit.digits) == 0:
            return words.say("level")
        return (
            f"{amount(abs(gap), results.gap_unit, '')} {words.say('above' if gap > 0 else 'below')}"
        )

    judged = partial(words.say, "judged", first=words.first, second=words.second)
    sentences = [
        f"{_given(side)}, participants {judged(where=where(gap.value))}."
        for side, gap in zip(words.sides(primary), _sides(results), strict=True)
        if not math.isnan(gap.value)
    ]
    truth = words.say(
        "scored", first=words.first, second=words.second, where=where(results.true_gap.value)
    )
    estimator = results.primary.estimator
    basis = f", and on the {estimator} estimate" * (
        estimator != "adjusted"
    )  # which `context` tells
    counted = results.guesses[results.experiment.protected].isin(words.gap)
    answers = count(int(counted.sum()), words.answer, words.answers)
    return " ".join(
        [
            *sentences,
            f"Among all {words.outcome.people}, {truth}.",
            f"The estimates rest on {answers} by {count(len(results.sample.ids), 'participant')}, "
            f"{weighting_of(GAP, words)}{basis}.",
        ]
    )
