"""A conventional regression table."""

import math
from itertools import product

import pandas as pd

from analysis.estimation.estimates import gap_label
from analysis.estimation.inference import Estimate
from analysis.estimation.measures import GAP
from analysis.estimation.regression import TERMS, controlled_traits, regression
from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy
from analysis.report.measured import clustered
from analysis.report.numbers import UNKNOWN, fixed, signed
from study_design.errors import in_words


def table(results: Results) -> Section:
    experiment, words, primary = results.experiment, results.words, results.experiment.primary
    digits, weightings = results.gap_unit.digits, {"no": None, "yes": results.weights["weighted"]}
    if experiment.has_pool:  # whose weights are equal within a group
        del weightings["yes"]
    models = {
        (weighted, controls): regression(
            results.guesses, weightings[weighted], experiment, controls=controls == "yes"
        )
        for weighted, controls in product(weightings, ("no", "yes"))
    }
    first = experiment.protected_trait.levels[experiment.gap_of(primary)[0]]
    names = {
        "interaction": f"“{first}” profile \N{MULTIPLICATION SIGN} treated",
        "first_group": f"“{first}” profile",
        "treated": "Treated",
    }
    rows = [
        [names[term], *(_cell(each.terms[term], digits) for each in models.values())]
        for term in TERMS
    ]
    rows += [
        [
            "The first term's 95% interval",
            *(_interval(each.terms[TERMS[0]], digits) for each in models.values()),
        ],
        *[["Population weights", *(weighted for weighted, _ in models)]] * (len(weightings) > 1),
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
        trait.noun + " band" * (trait.is_number and trait.has_groups)
        for trait in controlled_traits(results.guesses, experiment)
    ]
    controlled += ["the pair of arms"] if len(primary.strata) > 1 else []
    controlled += ["the position in the task"] * results.data.has_positions
    controls_are = (
        f"The controls are {in_words(controlled)}."
        if controlled
        else "There is nothing to control for."
    )
    about = ""
    if len(experiment.groups) > 2:
        about = f" about {in_words(map(words.people, experiment.gap_of(primary)), 'or')}"
    gap = gap_label(primary.name, experiment)
    contrast = "the primary contrast"
    if results.measure.name != GAP.name:
        contrast = "the difference in those conditions' gaps, which the primary test is not about"
    return Section(
        "As a regression",
        [
            f"Each {words.answer}{about} in the primary contrast's conditions is one row, and "
            f"“treated” means {in_words(map(words.row, primary.treated), 'or')}. The first "
            f"coefficient corresponds to {contrast}. {_against_the_contrast(results)}",
            ShownTable(
                f"Least squares with a constant, in {words.say('gap_unit')}. Standard errors, in "
                f"parentheses, are {clustered(results)}. {controls_are}",
                ["Term", *(f"({number})" for number in range(1, len(models) + 1))],
                rows,
                latex_name="regression",
            ),
            Tidy("regression", pd.DataFrame(tidy).assign(gap=gap), has_gaps=True),
        ],
    )


def _against_the_contrast(results: Results) -> str:
    """How the columns differ from the estimates of gaps."""
    experiment = results.experiment
    like, controlled = (
        ("(1)", "Column (2) adds") if experiment.has_pool else ("(3)", "Columns (2) and (4) add")
    )
    sentences = [f"In column {like} it is the plain estimate."]
    if len(experiment.primary.strata) > 1:
        sentences = [
            f"Column {like} has the plain estimate's weights, but pools answers where that "
            "averages conditions."
        ]
    if experiment.matched_traits:
        sentences.append("Columns (1) and (2) lack the population weights.")
    sentences.append(f"{controlled} controls.")
    if results.primary.estimator != "plain":
        main = results.primary.estimator
        sentences.append(f"The main result is the {main} estimate, which no column gives.")
    return " ".join(sentences)


def _cell(term: Estimate, digits: int) -> str:
    if math.isnan(term.value):
        return UNKNOWN
    se = "no SE" if math.isnan(term.error.se) else fixed(term.error.se, digits)
    return f"{signed(term.value, digits)} ({se})"


def _interval(term: Estimate, digits: int) -> str:
    low, high = (term.summary()[end] for end in ("ci_low", "ci_high"))
    return "none" if math.isnan(low) else f"[{signed(low, digits)}, {signed(high, digits)}]"
