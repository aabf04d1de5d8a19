"""A conventional regression table."""

import math
from itertools import product

import pandas as pd

from analysis.estimation.inference import Estimate
from analysis.estimation.measures import GAP
from analysis.estimation.regression import TERMS, regression
from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy
from analysis.report.numbers import UNKNOWN, fixed, signed
from study_design.errors import in_words


def table(results: Results) -> Section:
    experiment, words, primary = results.experiment, results.words, results.experiment.primary
    weightings = {"no": None, "yes": results.weights["weighted"]}
    models = {
        (weighted, controls): regression(
            results.guesses, weightings[weighted], experiment, controls=controls == "yes"
        )
        for weighted, controls in product(weightings, ("no", "yes"))
    }
    first = experiment.protected_trait.levels[experiment.gap[0]]
    names = {
        "interaction": f"“{first}” profile \N{MULTIPLICATION SIGN} treated",
        "first_group": f"“{first}” profile",
        "treated": "Treated",
    }
    rows = [[names[term], *(_cell(each.terms[term]) for each in models.values())] for term in TERMS]
    rows += [
        [
            "The first term's 95% interval",
            *(_interval(each.terms[TERMS[0]]) for each in models.values()),
        ],
        ["Population weights", *(weighted for weighted, _ in models)],
        ["Controls", *(controls for _, controls in models)],
        [words.answers.capitalize(), *(f"{each.answers:,}" for each in models.values())],
        ["Participants", *(f"{each.participants:,}" for each in models.values())],
    ]
    tidy = [
        {"model": number, "weighted": weighted, "controls": controls, "term": term}
        | {"estimate": model.terms[term].value, **model.terms[term].error._asdict()}
        | {end: model.terms[term].summary()[end] for end in ("ci_low", "ci_high")}
        | {"answers": model.answers, "participants": model.participants}
        for number, ((weighted, controls), model) in enumerate(models.items(), 1)
        for term in TERMS
    ]
    controlled = [
        trait.noun + (" band" if trait.is_number else "") for trait in experiment.other_traits
    ]
    controlled += ["the pair of arms"] if len(primary.strata) > 1 else []
    contrast = "the primary contrast"
    if results.measure != GAP:
        contrast = "the difference in those conditions' gaps, which the primary test is not about"
    return Section(
        "As a regression",
        [
            f"Each {words.answer} in the primary contrast's conditions is one row, and “treated” "
            f"means {in_words(map(words.row, primary.treated), 'or')}. The first coefficient "
            f"corresponds to {contrast}. {_against_the_contrast(results)}",
            ShownTable(
                "Least squares with a constant, in percentage points. Standard errors, in "
                "parentheses, are clustered by participant. The controls are "
                f"{in_words([*controlled, 'the position in the task'])}.",
                ["Term", *(f"({number})" for number in range(1, len(models) + 1))],
                rows,
                latex_name="regression",
            ),
            Tidy("regression", pd.DataFrame(tidy), has_gaps=True),
        ],
    )


def _against_the_contrast(results: Results) -> str:
    """How the four columns differ from the estimates of gaps."""
    sentences = ["In column (3) it is the plain estimate."]
    if len(results.experiment.primary.strata) > 1:
        sentences = [
            "Column (3) has the plain estimate's weights, but pools answers where that averages "
            "conditions."
        ]
    if results.experiment.other_traits:
        sentences.append("Columns (1) and (2) lack the population weights.")
    sentences.append("Columns (2) and (4) add controls.")
    if results.primary.estimator == "within":
        sentences.append("The main result is the within estimate, which no column gives.")
    return " ".join(sentences)


def _cell(term: Estimate) -> str:
    if math.isnan(term.value):
        return UNKNOWN
    return (
        f"{signed(term.value)} ({'no SE' if math.isnan(term.error.se) else fixed(term.error.se)})"
    )


def _interval(term: Estimate) -> str:
    low, high = (term.summary()[end] for end in ("ci_low", "ci_high"))
    return "none" if math.isnan(low) else f"[{signed(low)}, {signed(high)}]"
