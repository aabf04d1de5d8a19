"""The part of the plan that says how a contrast and its error are estimated."""

from analysis.estimation import inference, two_way, within
from analysis.estimation.adjusted import MIN_TO_FIT, Adjusted
from analysis.estimation.measures import GAP, Measure
from analysis.estimation.planned_tests import PlannedTest
from analysis.estimation.randomisation import DRAWS
from study_design.declaration.study_file import AnalysisPlan
from study_design.experiment.experiment import Experiment

ESTIMATORS = {
    "plain": "The plain estimate of a gap is a difference of weighted means.",
    "within": "The within estimate of a gap fits answer = participant effect + profile effect in "
    "each arm, by least squares, and weights the profile effects.",
}
RATIO = "a ratio of sums over the answers that count in an arm, or for a gap the difference of two"
NO_WITHIN = (
    f"an arm's answers do not link all profiles, or number under {within.MIN_ANSWERS} for the "
    "average profile"
)
ADJUSTED = (
    "The first answers come before the arm is dealt, so their contrast is luck. The adjusted "
    "estimate of a contrast is θ in the final answers, less b times θ in the first answers to the "
    "same profiles. b is the slope through zero of participants' influences on the one against "
    "those on the other, or 0 if it cannot be fitted. With under "
    f"{MIN_TO_FIT} participants behind θ, it is 1. For the gap in answers, both are within "
    "estimates if that gives an error. Otherwise both are plain."
)
ADJUSTED_CHECKS = (
    "The randomisation test and the checks for dropout work on the plain adjusted estimate, which "
    "is near the adjusted one. It is the plain contrast in each final answer's value less a "
    "multiple of the first's. That multiple is found with everyone as one group, whatever their "
    "arm."
)


def estimators_in_words(
    experiment: Experiment, plan: AnalysisPlan, tests: list[PlannedTest], measures: list[Measure]
) -> list[str]:
    checked = tests[0].checked
    is_adjusted = any(test.estimator == "adjusted" for test in tests)
    paragraphs = _adjusted(measures, experiment) if is_adjusted else _unadjusted(plan, measures)
    if not is_adjusted and any(Adjusted.takes(measure, experiment) for measure in measures):
        paragraphs.append(f"{ADJUSTED} It is reported as a check.")
    shuffling = (
        f"As a check on the {checked} estimate, a studentised randomisation test shuffles treated "
        f"and control within each of the primary contrast's pairs of arms, {DRAWS:,} times with "
        f"seed {plan.seed}."
    )
    paragraphs += [_errors(experiment, measures), shuffling + given_the_pool(experiment)]
    return paragraphs + [ADJUSTED_CHECKS] * is_adjusted


def _unadjusted(plan: AnalysisPlan, measures: list[Measure]) -> list[str]:
    paragraphs = []
    if GAP in measures:
        others = [text for name, text in ESTIMATORS.items() if name != plan.estimator]
        tests = "The tests" if measures == [GAP] else "Tests of the gap in answers"
        choice = f"{tests} use the {plan.estimator} estimate, and both are reported."
        if plan.estimator == "within":
            choice += f" The plain one takes its place in a test where {NO_WITHIN}."
        paragraphs.append(" ".join([ESTIMATORS[plan.estimator], *others, choice]))
    if measures != [GAP]:
        paragraphs.append(
            f"Each {'other ' * (GAP in measures)}measure is tested by its plain estimate, which is "
            f"{RATIO}. The within estimate is for the gap in answers alone."
        )
    return paragraphs


def _adjusted(measures: list[Measure], experiment: Experiment) -> list[str]:
    bases = [f"A measure's plain estimate is {RATIO}."] * (measures != [GAP])
    if GAP in measures:
        bases += [*ESTIMATORS.values(), f"It has no error where {NO_WITHIN}."]
    choice = "The tests use the adjusted estimate, and the unadjusted ones are reported too."
    if not all(Adjusted.takes(measure, experiment) for measure in measures):
        choice += (
            " But first answers have no measure of reliance or from the survey, so the test of "
            "such a measure uses its plain estimate."
        )
    return [" ".join(bases), f"{ADJUSTED} {choice}"]


def _errors(experiment: Experiment, measures: list[Measure]) -> str:
    few = (
        f"With under {inference.LARGE_STUDY} participants in the study, under "
        f"{inference.LARGE_ESTIMATE} behind an estimate, or under {inference.LARGE_GROUP} in a "
        "group that it compares,"
    )
    if not experiment.has_pool:
        return (
            "Standard errors are clustered by participant, with t on the number of participants "
            f"less one. {few} intervals and tests use a jackknife error, with t by "
            "Satterthwaite's approximation."
        )
    of_survey = " A measure from the survey has only the variance by participant."
    of_loss = (
        f" For the mean squared error, with under {two_way.LARGE_POOL} profiles, the degrees of "
        f"freedom are at most the profiles over {two_way.SKEWED_PER_DF}."
    )
    return (
        "Standard errors are clustered two ways, by participant and by profile. The variance is "
        "that by participant, plus that by profile, less that of single answers, and is never "
        "below either of the first two. The degrees of freedom of t are one less than the number "
        f"of participants or of profiles, whichever is smaller. {few} the variance by participant "
        "is the jackknife's, and t takes Satterthwaite's degrees of freedom if those are fewer. "
        f"The same goes for the variance by profile, if under {two_way.LARGE_GROUP_OF_PROFILES} "
        "profiles count in a mean that is compared."
        + of_loss * any(measure.is_skewed(experiment) for measure in measures)
        + of_survey * any(not measure.is_about_profiles for measure in measures)
    )


def given_the_pool(experiment: Experiment) -> str:
    """A sentence to append to one on the randomisation test."""
    return experiment.has_pool * (
        " It is conditional on the pool: it speaks of these profiles only, and not of other "
        f"{experiment.outcome.people}."
    )
