"""The analysis plan in words. The preregistration and the report both print this, and it is made
from the same tests, limits and groups that the analysis runs on.
"""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from analysis.estimation import dropout, flags, inference
from analysis.estimation.measures import AtMark, Measure
from analysis.estimation.planned_tests import PlannedTest, planned_pass_mark, planned_tests
from analysis.plan_estimators import estimators_in_words
from analysis.plan_weights import weights_in_words, who_is_judged
from study_design.declaration.study_file import AnalysisPlan
from study_design.errors import in_words
from study_design.experiment.experiment import Experiment
from study_design.experiment.measures import SURVEY
from study_design.people import VERDICTS
from study_design.wording.vocabulary import Vocabulary, capital

TESTS = {
    "greater": "one-sided test for a rise",
    "less": "one-sided test for a fall",
    "two-sided": "two-sided test",
}
HYPOTHESES = {
    "greater": ("raises", "H0: θ ≤ 0, against θ > 0"),
    "less": ("lowers", "H0: θ ≥ 0, against θ < 0"),
    "two-sided": ("changes", "H0: θ = 0, against θ ≠ 0"),
}


def plan_in_words(
    words: Vocabulary,
    plan: AnalysisPlan,
    population: pd.DataFrame,
    panel: int,
    recorded: Collection[str] = ("automated",),
) -> dict[str, list[str]]:
    """Paragraphs by heading. `recorded` names the flags that the data have, or will have."""
    experiment, people = words.experiment, words.outcome.people
    mark = planned_pass_mark(experiment, plan, population)
    tests = planned_tests(experiment, plan, mark)
    measures = list(dict.fromkeys(replace(test.measure, between=None) for test in tests))
    parts = {
        "Hypotheses": _hypotheses(words, tests),
        f"{capital(people)} and weights": [
            who_is_judged(words, population, panel),
            *weights_in_words(words, measures),
        ],
        "Estimator": estimators_in_words(experiment, plan, tests, measures),
        **_exclusions(words, plan, recorded),
        "The dropout rule": _dropout_rule(words, tests, measures),
    }
    is_in_a_measure = any(isinstance(measure, AtMark) for measure in measures)
    if is_in_a_measure or experiment.assisted or experiment.response.is_yes_or_no:
        parts[words.say("mark_heading")] = [_mark(words, plan, mark)]
    return parts


def _mark(words: Vocabulary, plan: AnalysisPlan, mark: float) -> str:
    source = f" That is the {words.whose} mean {words.outcome.noun}, rounded."
    phrase = "planned_mark" if words.names_assistants else "mark_alone"
    return words.say(phrase, mark=mark, source=source * (plan.pass_mark is None)) + words.rescaled


def _hypotheses(words: Vocabulary, tests: list[PlannedTest]) -> list[str]:
    experiment, (primary, *secondary) = words.experiment, tests
    control, treated = words.sides(primary.contrast)
    verb, formally = HYPOTHESES[primary.alternative]
    of_primary = words.between(primary.measure.between)
    about = primary.measure.words(words)
    hypothesis = (
        f"Primary: compared with {control}, {treated} {verb} {about.rises}. {formally}. The test's "
        f"level is {inference.ALPHA}."
    )
    if primary.measure.is_gap:
        hypothesis += (
            f" Since the gap has a sign, a fall in θ widens it where {of_primary.first} are "
            "already lower, and narrows it where they are higher. The report says which only if it "
            "claims an effect, and the sum of the two sides' gaps differs from zero by a two-sided "
            "test."
        )
    final = f" Where people answer twice, “{words.answers}” means the final ones."
    theta = f"{words.say('outcome')} {about.definition} θ is {_difference(primary, words)}.".strip()
    paragraphs = [
        theta + final * bool(experiment.asked_twice) + after_a_round(experiment),
        hypothesis,
    ]
    defined = {about.definition}
    for test in secondary:
        definition = test.measure.words(words).definition
        paragraphs.append(_secondary(test, words) + f" {definition}" * (definition not in defined))
        defined.add(definition)
    if len(secondary) > 1:
        paragraphs.append(
            f"The p-values of these {len(secondary)} secondary tests are adjusted for their number "
            "by Holm's method."
        )
    rest = f"No other test is {words.planned}. The report marks the rest as exploratory."
    return [*paragraphs, rest]


def _difference(test: PlannedTest, words: Vocabulary) -> str:
    contrast, noun = test.contrast, test.measure.words(words).noun
    if between := test.measure.between:
        noun += f" between {in_words(map(words.people, between))}"
    treated, control = in_words(contrast.treated), in_words(contrast.control)
    if len(contrast.strata) > 1:
        return f"{noun}, averaged over {treated}, minus the same over {control}"
    return f"{noun} in {treated} minus that in {control}"


def _secondary(test: PlannedTest, words: Vocabulary) -> str:
    if test.participants == "all":
        claim = f"“{test.contrast.name}”, which is {_difference(test, words)}"
    else:
        claim = f"whether θ differs with the participant's own {words.protected}"
    return f"Secondary: {claim}, by a {TESTS[test.alternative]}."


def after_a_round(experiment: Experiment) -> str:
    """A sentence to append, on what the result holds for."""
    return experiment.has_round * (
        " Everyone judges their profiles alone first, which may change how people use advice. So "
        "the result need not hold for people who see advice before they have formed a view."
    )


def flags_in_words(words: Vocabulary, plan: AnalysisPlan) -> dict[str, str]:
    """What each flag means, among those that anyone could get."""
    meanings = flags.meanings(plan.fast_seconds)
    return {n: text for n, text in meanings.items() if n != "copied" or words.names_assistants}


def _exclusions(
    words: Vocabulary, plan: AnalysisPlan, recorded: Collection[str]
) -> dict[str, list[str]]:
    final = " Only final answers count for that." if words.experiment.asked_twice else ""
    meanings = "; ".join(f"{name}: {text}" for name, text in flags_in_words(words, plan).items())
    excluded = "No flag excludes anyone from the main result."
    if plan.exclude:
        excluded = f"The main result excludes those flagged {in_words(plan.exclude, 'or')}."
    flagged = (
        f"A participant who answered for at least {flags.MIN_GUESSES} profiles can be flagged "
        f"({meanings}).{final}"
    )
    possible = {
        *recorded,
        *plan.exclude,
        *["inattentive"] * bool(words.experiment.attention_checks),
    }
    if verdicts := [f"{name}: {text}" for name, text in VERDICTS.items() if name in possible]:
        excluded = f"Other flags need no number of answers ({'; '.join(verdicts)}). {excluded}"
    for check in words.experiment.attention_checks:
        excluded += f" The attention check “{check.label}” is passed only by “{check.correct}”."
    if not words.is_ours:
        return {"Exclusions": [f"{flagged} {excluded}"]}
    paragraphs = [
        "Every session of this design is analysed, except those created as pilots or for practice. "
        "So is any whose design differs only in the survey, and the report then says so. "
        "Sessions whose instructions or task read differently are pooled only by a stated choice. "
        "Previews are left out. So is anyone whom we mark as not real because the ID was made up "
        "or our own, or who is missing from a recruiter's list, if we check one. The report counts "
        "those people. The answers of those who stop early are kept, unless they withdraw.",
        f"{flagged} An answer's time is the shorter of the server's and the browser's. {excluded}",
        "Also reported are θ with and without flagged participants, θ with equal weight for each "
        "participant, trimming bounds, the flow of participants, and attrition and balance by arm.",
    ]
    return {"Sessions, exclusions and dropout": paragraphs}


def _dropout_rule(
    words: Vocabulary, tests: list[PlannedTest], measures: list[Measure]
) -> list[str]:
    names = {test.checked for test in tests}
    estimate = f"{names.pop()} estimate" if len(names) == 1 else "plain or plain adjusted estimate"
    of_round = (
        "Whoever leaves during the first round has been dealt no arm. They are counted, but are in "
        "no estimate and in no arm's dropout. After the round, only final answers count as answers."
    )
    of_shift = (
        "The first round shows who left. Where it has the contrast's measure, that contrast is "
        "worked out in the first answers of everyone dealt an arm, and in those that got a final "
        f"one. If the two differ at a two-sided p < {dropout.FOR_SHIFT}, the {estimate} is "
        "checked when moved by their difference, in each direction."
    )
    of_survey = (
        "For a measure from the survey, whoever left before it or skipped the question has no "
        "answer. So only the bounds can apply."
    )
    return [
        "Leaving that depends on both arm and attitude can pass for an effect. So where a "
        f"contrast's dropout is in doubt, an effect is claimed only if its {words.planned} test "
        "and each check below that applies are significant, at the same level and in the same "
        f"direction. The {words.planned} test is reported in any case.",
        *[of_round] * words.experiment.has_round,
        f"The {estimate} with equal weight for each participant is checked if, among those with "
        f"an answer in the contrast's arms, over {dropout.MANY:.0%} stopped early. It is also "
        "checked if that share differs between the treated and control sides, or if equal weights "
        f"change the {estimate}, either at a two-sided p < {dropout.FOR_EQUAL_WEIGHTS}.",
        f"Both trimming (Lee) bounds are checked, with the {estimate}'s standard error, if the "
        "sides differ in the share who were dealt an arm but have no answer in the analysis, at "
        f"a two-sided p < {dropout.FOR_BOUNDS}.",
        *[of_shift] * words.experiment.has_round,
        *[of_survey] * any(measure.name.startswith(SURVEY) for measure in measures),
    ]
