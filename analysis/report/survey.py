"""What participants said afterwards."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate
from analysis.estimation.results import Results
from analysis.report.blocks import NO_LIST, Block, Section, ShownTable, Tidy
from analysis.report.numbers import fixed, share, with_interval
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import DeclaredQuestion
from study_design.experiment.survey import SCALES, believed

COLUMNS = ["question", "arm", "estimate", "se", "ci_low", "ci_high", "unit"]
SHARE = "share, from 0 to 1"

Means = dict[str, dict[str, Estimate]]


def survey_means(results: Results) -> Means:
    """By question and arm, among the analysed participants who answered it."""
    listed, experiment = results.data.participants, results.experiment
    if listed is None:
        return {}
    people = listed[listed["participant"].isin(results.sample.ids)]
    keys = {arm: assistant.key for arm, assistant in experiment.assisted.items()}
    averaged, own = people["averaged"], people["condition"].map(keys)
    first, second = (people[name].astype(float) for name in believed(experiment))
    answers = {
        "confidence": people["confidence"],
        "reliance": people["reliance"],
        "believed_gap": first - second,
        "named_own_assistant": (averaged == own).where(averaged.notna()),
    }
    if aware := [key for name, key in keys.items() if experiment.is_aware(name)]:
        answers[f"said_it_used_{experiment.protected}"] = averaged.isin(aware).where(
            averaged.notna()
        )
    for question in experiment.survey:
        for name, choice in _parts(question).items():
            said = people[question.name]
            answers[name] = (said == choice).where(said.notna()) if choice else said
    arms, means = pd.Index(experiment.arm_names).get_indexer(pd.Index(people["condition"])), {}
    for name, given in answers.items():
        values = given.to_numpy(float)[None]  # as one group, in which each person weighs the same
        sums = Plain(experiment, arms, np.nan_to_num(values), 1.0 * ~np.isnan(values), (1,))
        means[name] = sums.by_row()
    return means


def _parts(question: DeclaredQuestion) -> dict[str, str | None]:
    """A mean for a number, a share for each choice, and nothing for free text."""
    if question.number:
        return {f"{question.name}: mean": None}
    return {f"{question.name}: {choice}": choice for choice in question.choices or ()}


def _units(experiment: Experiment) -> dict[str, str]:
    """Of the means that are not shares."""
    numbers = [name for each in experiment.survey if each.number for name in _parts(each)]
    return {
        **dict.fromkeys(SCALES, "scale from 1 to 5"),
        "believed_gap": experiment.outcome.points,
        **dict.fromkeys(numbers, "as asked"),
    }


def answers(results: Results) -> Section:
    means, title = survey_means(results), "The survey"
    units = _units(results.experiment)
    records = [
        {"question": question, "arm": arm, **estimate.summary(), "unit": units.get(question, SHARE)}
        for question, by_arm in means.items()
        for arm, estimate in by_arm.items()
    ]
    tidy = Tidy("survey", pd.DataFrame(records, columns=COLUMNS), has_gaps=True)
    if not means:
        return Section(
            title, [f"The survey's answers are in the list of participants. {NO_LIST}", tidy]
        )
    blocks: list[Block] = [_standard(results, means)]
    blocks += [_declared(results, q, means) for q in results.experiment.survey if not q.text]
    note = "The survey comes after the task, so the assistant may have shaped these answers."
    return Section(title, [*blocks, note, tidy])


def _standard(results: Results, means: Means) -> ShownTable:
    experiment, words = results.experiment, results.words
    checks = {
        "named_own_assistant": "Named their assistant",
        f"said_it_used_{experiment.protected}": f"Said it used {words.protected}",
    }
    checks = {name: heading for name, heading in checks.items() if name in means}

    def if_asked(arm: str, question: str, written: Callable[[float], str]) -> str:
        return (
            written(means[question][arm].value) if arm in experiment.assisted_rows else "not asked"
        )

    rows = [
        [
            words.row(arm),
            fixed(means["confidence"][arm].value),
            if_asked(arm, "reliance", fixed),
            with_interval(means["believed_gap"][arm].summary(), 1),
            *(if_asked(arm, question, share) for question in checks),
        ]
        for arm in experiment.rows
    ]
    return ShownTable(
        "Means among those who answered. Confidence and reliance run from 1 to 5. The believed gap "
        f"is in {experiment.outcome.points}. The percents are the manipulation check.",
        ["Condition", "Confidence", "Reliance", "Believed gap", *checks.values()],
        rows,
    )


def _declared(results: Results, question: DeclaredQuestion, means: Means) -> ShownTable:
    experiment = results.experiment
    arms = list(experiment.assisted) if question.about_assistant else experiment.arm_names
    rows = [
        [choice or "Mean", *((share if choice else fixed)(means[name][arm].value) for arm in arms)]
        for name, choice in _parts(question).items()
    ]
    caption = f"“{question.label}” Among those who answered."
    return ShownTable(caption, ["Answer", *map(results.words.row, arms)], rows)
