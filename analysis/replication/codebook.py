"""What each file of a replication package is for, and what its columns mean."""

from collections.abc import Mapping

import pandas as pd

from analysis.data.attention import INATTENTIVE
from analysis.data.folders import Description
from analysis.data.public_folder import banded_answers
from analysis.data.study_data import PASSED, StudyData, Withheld
from analysis.estimation import flags
from study_design.errors import in_words
from study_design.formats.columns import GROUP, Meanings, columns
from study_design.people import VERDICTS

PURPOSES = {
    "analysis.csv": "A row for each answer in the main result, with its weight. Start here.",
    "analysis.dta": "The same for Stata 14 or later, with labels.",
    "replicate.R": "Reproduces the gaps and every planned measure, with nothing but R.",
    "expected.csv": "The table of gaps, as assistant-study computed it.",
    "expected_measures.csv": "The same for every other planned measure.",
    "survey.csv": "The survey's answers that a contrast tests, as numbers.",
    "contrasts.csv": "Each row of the results, as a sum over conditions.",
    "codebook.csv": "The meaning of every column.",
    "wording.csv": "The texts that each session could show.",
    "guesses.csv": "Every answer, also those that the main result leaves out.",
    "participants.csv": "Everyone who began, with their survey.",
    "profiles.csv": "The {panel} of {people} that participants saw.",
    "assistants.csv": "The number shown with each profile in each condition.",
    "population.csv": "The {people}, as counts and mean {noun}s.",
    "design.json": "The declared experiment and its analysis plan.",
}
WEIGHTS = {
    **GROUP,
    "profile_weight": "The profile's population weight. They sum to 1 within each group.",
}
ROW = {"arm": "The row of the results: a condition, a contrast or one of its sides."}
SHARE = "profile_share_of_the_population"  # longer than any trait's name can be
MEASURE = {"measure": "The measure's name in design.json."}
FIGURES = {
    "ci_low": "The lower end of the 95% interval.",
    "ci_high": "Its upper end.",
    "se": "The standard error behind the interval, clustered by {clusters}.",
    "df": "The df of the t distribution behind the interval.",
    "p": "For a contrast that plans this measure, the p-value in its direction, unadjusted "
    "for the number of tests.",
}
POOLS = {
    "n": "The number of {people} of this kind, {panel} included.",
    "score": "Their mean {noun}, {in_units}.{blank}",
    "sd": "The SD of their {noun}s.{blank}",
    "passed": "The percent of them who {passed}.{blank_passed}",
    "pool": "Rows with the same number are pooled, so that no small group's {noun}s show.",
    "pool_score": "The mean {noun} of the whole pool, {in_units}.",
    "pool_sd": "The SD of the whole pool's {noun}s.",
    "pool_passed": "The percent of the whole pool who {passed}.",
}
OWN: dict[str, Meanings] = {
    "population.csv": POOLS,
    "profiles.csv": WEIGHTS | {"profile_id": "The profile's number in the {panel}."},
    "assistants.csv": {
        "assistant": "The number as shown, {in_whole_units}.",
        "answer_points": "The answer, {in_points}, of someone who took that number at its word.",
    },
    "participants.csv": {"seconds": "Seconds from beginning to ending, rounded to the minute."},
    "analysis.csv": {
        **WEIGHTS,
        "answer_points": "The final answer {in_points}: a guess, or 100 times a decision.",
        SHARE: "The share of all {people} that the profile stands for.",
    },
    "contrasts.csv": {
        **ROW,
        "factor": "What the condition's figure is multiplied by.",
        "alternative": "The direction of a contrast's test.",
        "measure": "What a contrast tests.",
        "pass_mark": "The planned pass mark, for the measures that need a yes or a no.",
        "protected": "The column that has each profile's group.",
        "first_group": "In this row of the results, a gap is this group minus the second.",
        "second_group": "That second group.",
        "has_pool": "1 if errors count the profiles as a sample too, and otherwise 0.",
    },
    "expected.csv": {
        "estimator": "{estimators}.",
        **ROW,
        "estimate": "The first group minus the second, in {gap_unit}.",
        **FIGURES,
        "assistant": "The same gap in what the assistant showed, or in its decisions.",
    },
    "expected_measures.csv": {
        **MEASURE,
        **ROW,
        "estimate": "The {plain}estimate, in the measure's own unit.",
        **FIGURES,
        "estimator": "plain, or for a contrast also adjusted.",
    },
    "survey.csv": {**MEASURE, "value": "The number given, or the choice's place from 1."},
}


def _words(data: StudyData) -> dict[str, str]:
    """Those that the tables above leave to the study."""
    experiment, outcome = data.experiment, data.experiment.outcome
    is_in_points = outcome.is_in_percent or experiment.response.is_yes_or_no
    return {
        "people": outcome.people,
        "noun": outcome.noun,
        "in_units": outcome.in_units,
        "in_whole_units": outcome.in_units.replace("in ", "in whole ", 1),
        "in_points": "in points" if is_in_points else outcome.in_units,
        "gap_unit": "percentage points" if is_in_points else outcome.points,
        "passed": "had the event" if outcome.is_yes_or_no else "reached the pass mark",
        "panel": "pool" if experiment.has_pool else "panel",
        "blank": "" if experiment.has_pool else f" Blank if {outcome.noun}s are given by pool.",
        "blank_passed": "" if experiment.has_pool else " Blank if given by pool.",
        "estimators": "plain or within"
        + ", or for a contrast also adjusted" * experiment.has_round,
        "plain": "" if experiment.has_round else "plain ",
        "clusters": "participant and by profile" if experiment.has_pool else "participant",
    }


def purposes(data: StudyData) -> dict[str, str]:
    told = {name: text.format_map(_words(data)) for name, text in PURPOSES.items()}
    if Withheld.ASSISTANTS in data.withheld:
        told["assistants.csv"] = "Each profile in each condition. The numbers shown are withheld."
    return told


def codebook(
    tables: Mapping[str, pd.DataFrame], data: StudyData, about: Description
) -> pd.DataFrame:
    """A row for each column that the tables have, also of sessions that `data` leaves out."""
    experiment, rows, words = about.as_filed, [], _words(data)
    exported = columns(experiment, data.yes_text)
    exported["participants.csv"][experiment.free_name(INATTENTIVE)] = (
        f"yes if {VERDICTS[INATTENTIVE]}. Otherwise no, or blank if their session had none."
    )
    meaning_of = {
        name: f"1 if {meaning}, in {flags.MIN_GUESSES} or more final answers."
        for name, meaning in flags.meanings(data.plan.fast_seconds).items()
    } | {name: f"1 if {meaning}. 0 if not, or if unchecked." for name, meaning in VERDICTS.items()}
    flagged = {flags.column_of(name, experiment): text for name, text in meaning_of.items()}
    unasked = _unasked(about)
    for file, table in tables.items():
        meanings = exported["guesses.csv"] | exported.get(file, {}) | flagged
        meanings |= {
            "profile_id": "The profile's number in profiles.csv.",
            "session": "The session, numbered afresh.",
            PASSED: f"100 if the true {words['noun']} reached the planned pass mark, and else 0.",
            **{name: text.format_map(words) for name, text in OWN.get(file, {}).items()},
        }
        if Withheld.ASSISTANTS in data.withheld:
            blank = ["assistant", *["answer_points"] * (file == "assistants.csv")]
            meanings |= dict.fromkeys(blank, "Blank, since the assistants' numbers are withheld.")
        if number := experiment.number:
            whose = "participant" if file == "participants.csv" else experiment.outcome.person
            bands = in_words(number.public_bands.names, "or")
            meanings[number.band_column] = f"The {whose}'s {number.noun}: {bands}."
        if file == "participants.csv":
            for question, column, answers in banded_answers(experiment, about.surveys):
                meanings[column] = (
                    f'The answer to "{question.label}" One of: {in_words(answers.names, "or")}. '
                    "Blank if there was none."
                )
        notes = unasked.get(file, {})
        rows += [(file, name, meanings[name] + notes.get(name, "")) for name in table.columns]
    return pd.DataFrame(rows, columns=["file", "column", "meaning"])


def _unasked(about: Description) -> dict[str, Meanings]:
    """By file and column, what to add so that a blank is not taken for a refusal."""
    experiment, surveys = about.as_filed, about.every_survey
    notes = {
        name: f" Also blank under design {in_words(lacking)}, which did not ask it."
        for name in (*surveys.questions, *surveys.traits)
        if (lacking := surveys.lacking(name))
    }
    banded = {each.column: each.question.name for each in banded_answers(experiment, surveys)}
    if number := experiment.number:
        banded[number.band_column] = number.name
    notes |= {column: notes.get(name, "") for column, name in banded.items()}
    own = {experiment.own_column or "": notes.get(experiment.protected, "")}
    return {"participants.csv": notes, "guesses.csv": own, "analysis.csv": own}
