"""What each file of a replication package is for, and what its columns mean."""

from collections.abc import Mapping

import pandas as pd

from analysis.data.public_folder import banded_answers
from analysis.data.study_data import StudyData
from analysis.estimation import flags
from study_design.errors import in_words
from study_design.formats.columns import GROUP, Meanings, columns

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
    "profiles.csv": "The panel of test-takers that participants saw.",
    "assistants.csv": "The number shown with each profile in each condition.",
    "population.csv": "The test-takers, as counts and mean scores.",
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
    "se": "The standard error behind the interval, clustered by participant.",
    "df": "The df of the t distribution behind the interval.",
    "p": "For a contrast that plans this measure, the p-value in its direction, unadjusted.",
}
POOLS = {
    "n": "The number of test-takers of this kind, panel included.",
    "score": "Their mean score, in percent. Blank if scores are given by pool.",
    "sd": "The SD of their scores. Blank if scores are given by pool.",
    "passed": "The percent of them who reached the pass mark. Blank if given by pool.",
    "pool": "Rows with the same number are pooled, so that no small group's scores show.",
    "pool_score": "The mean score of the whole pool, in percent.",
    "pool_sd": "The SD of the whole pool's scores.",
    "pool_passed": "The percent of the whole pool who reached the pass mark.",
}
OWN: dict[str, Meanings] = {
    "population.csv": POOLS,
    "profiles.csv": WEIGHTS | {"profile_id": "The profile's number in the panel."},
    "assistants.csv": {
        "assistant": "The number as shown, in whole percent.",
        "answer_points": "The answer, in points, of someone who took that number at its word.",
    },
    "participants.csv": {"seconds": "Seconds from beginning to ending, rounded to the minute."},
    "analysis.csv": {
        **WEIGHTS,
        "answer_points": "The final answer in points: a guess, or 100 times a decision.",
        SHARE: "The share of all test-takers that the profile stands for.",
    },
    "contrasts.csv": {
        **ROW,
        "factor": "What the condition's figure is multiplied by.",
        "alternative": "The direction of a contrast's test.",
        "measure": "What a contrast tests.",
        "pass_mark": "The planned pass mark, for the measures that need a yes or a no.",
    },
    "expected.csv": {
        "estimator": "plain or within.",
        **ROW,
        "estimate": "The first group minus the second, in percentage points.",
        **FIGURES,
        "assistant": "The same gap in what the assistant showed, or in its decisions.",
    },
    "expected_measures.csv": {
        **MEASURE,
        **ROW,
        "estimate": "The plain estimate, in the measure's own unit.",
        **FIGURES,
    },
    "survey.csv": {**MEASURE, "value": "The number given, or the choice's place from 1."},
}


def codebook(tables: Mapping[str, pd.DataFrame], data: StudyData) -> pd.DataFrame:
    """A row for each column that the tables have."""
    experiment, rows = data.experiment, []
    exported = columns(experiment, data.yes_text)
    flagged = {
        f"flag_{name}": f"1 if {meaning}, in {flags.MIN_GUESSES} or more final answers."
        for name, meaning in flags.meanings(data.plan.fast_seconds).items()
    }
    for file, table in tables.items():
        meanings = exported["guesses.csv"] | exported.get(file, {}) | flagged
        meanings |= {
            "profile_id": "The profile's number in profiles.csv.",
            "session": "The session, numbered afresh.",
            **OWN.get(file, {}),
        }
        if number := experiment.number:
            whose = "participant" if file == "participants.csv" else "test-taker"
            bands = in_words(number.public_bands.names, "or")
            meanings[number.band_column] = f"The {whose}'s {number.noun}: {bands}."
        if file == "participants.csv":
            for question, column, answers in banded_answers(experiment):
                meanings[column] = (
                    f'The answer to "{question.label}" One of: {in_words(answers.names, "or")}. '
                    "Blank if there was none."
                )
        rows += [(file, column, meanings[column]) for column in table.columns]
    return pd.DataFrame(rows, columns=["file", "column", "meaning"])
