"""The answer in plain words. Each sentence is chosen by the numbers."""

import math
from functools import partial

from analysis.estimation.claims import Check, joint_p
from analysis.estimation.dropout import equal_weights
from analysis.estimation.estimators import ByRow, mean_over
from analysis.estimation.inference import ALPHA, Estimate
from analysis.estimation.results import Results
from analysis.plan import TESTS
from analysis.report.numbers import count, fixed, p_phrase, signed
from study_design.wording.vocabulary import capital


def question(results: Results) -> str:
    _, treated = results.words.sides(results.experiment.primary)
    return f"Does {treated} change the gap in people's {results.words.answers}?"


def answer(results: Results) -> str:
    contrast, words, primary = results.primary.summary, results.words, results.experiment.primary
    theta, p = contrast["estimate"], results.primary.p
    control, treated = words.sides(primary)
    against = "" if results.experiment.is_of_awareness(primary) else f", compared with {control},"
    if math.isnan(theta):
        return f"These data cannot yet say whether {treated}{against} changes the gap."
    if math.isnan(p):
        return (
            f"The data are too few or too uniform to test whether {treated}{against} changes the "
            f"gap. The estimate, {signed(theta)} points, has no interval."
        )
    change = f"{fixed(abs(theta))} points"
    interval = f"95% interval {signed(contrast['ci_low'])} to {signed(contrast['ci_high'])}"
    figures = f"{interval}; {TESTS[results.direction]}, {p_phrase(p)}"
    if results.claim_is_withheld:
        return (
            f"There is no clear evidence that {treated}{against} changed {words.about}, because "
            f"dropout could explain the estimate. The planned test gives {signed(theta)} points "
            f"({figures}), but that does not pass the dropout rule."
        )
    if results.claim and p < ALPHA:
        verb = "raised" if theta > 0 else "lowered"
        return f"{capital(treated)}{against} {verb} {words.about}, by {change} ({figures})."
    if results.claim:
        return (
            f"The declared hypothesis is not supported. {_given(treated + (against or ','))} "
            f"{words.about}, moved the other way: {change} {'higher' if theta > 0 else 'lower'} "
            f"({figures})."
        )
    return (
        f"There is no clear evidence that {treated}{against} changed {words.about}, in the way "
        f"tested. The estimate is {signed(theta)} points ({figures})."
    )


def _given(side: str) -> str:
    return f"With {side.removeprefix('having ')}"


def _sides(results: Results, gaps: ByRow | None = None) -> tuple[Estimate, Estimate]:
    gaps = gaps or results.sample.estimates(estimator=results.primary.estimator)
    primary = results.experiment.primary
    return mean_over(gaps, primary.control), mean_over(gaps, primary.treated)


def width(results: Results) -> str:
    """A gap grows in size just when its change has the sign of the two gaps' sum."""
    control, treated = _sides(results)
    if math.isnan(results.primary.p):
        return ""
    equal = equal_weights(results.sums, results.answers.made.sum(axis=1)).by_row()
    equal_control, equal_treated = _sides(results, equal)
    is_in_doubt = results.dropout[results.experiment.primary.name].equal_check.applies

    def is_clear(planned: Estimate, equally: Estimate) -> bool:
        checks = [Check.of(planned), Check.of(equally, is_in_doubt)]
        return bool(joint_p(checks, "two-sided") < ALPHA)

    sizes = f"from {signed(control.value)} to {signed(treated.value)} points"
    each_is_clear = is_clear(control, equal_control) and is_clear(treated, equal_treated)
    has_turned = results.claim and each_is_clear and control.value * treated.value < 0
    if results.claim and is_clear(control + treated, equal_control + equal_treated):
        verb = "widened" if abs(treated.value) > abs(control.value) else "narrowed"
        return f"The gap {verb}, {sizes}{', and changed sides' if has_turned else ''}."
    subject = "The gap changed sides, but the" if has_turned else "The"
    return (
        f"{subject} data do not settle whether {'it' if has_turned else 'the gap'} narrowed or "
        f"widened. As estimated, it went {sizes}."
    )


def context(results: Results) -> str:
    words, primary = results.words, results.experiment.primary

    def where(gap: float) -> str:
        if round(gap, 2) == 0:
            return words.say("level")
        return f"{fixed(abs(gap))} points {words.say('above' if gap > 0 else 'below')}"

    judged = partial(words.say, "judged", first=words.first, second=words.second)
    sentences = [
        f"{_given(side)}, participants {judged(where=where(gap.value))}."
        for side, gap in zip(words.sides(primary), _sides(results), strict=True)
        if not math.isnan(gap.value)
    ]
    truth = words.say("scored")
    answers = count(len(results.guesses), words.answer, words.answers)
    return " ".join(
        [
            *sentences,
            f"Among all test-takers, {words.first} {truth} {where(results.true_gap.value)} "
            f"{words.second}.",
            f"The estimates rest on {answers} by {count(len(results.sample.ids), 'participant')}, "
            f"weighted to the test-taker population, and on the {results.primary.estimator} "
            "estimate.",
        ]
    )
