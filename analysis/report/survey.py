"""What participants said afterwards."""

from collections.abc import Callable, Collection
from dataclasses import replace

import pandas as pd

from analysis.estimation.estimates import gap_label
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate
from analysis.estimation.measure_words import digits_for
from analysis.estimation.measures import SurveyMean
from analysis.estimation.results import Results
from analysis.report.blocks import NO_LIST, Block, Section, ShownTable, Tidy
from analysis.report.numbers import fixed, share, with_interval
from analysis.report.origin import has_list
from study_design.errors import in_words
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import DeclaredQuestion
from study_design.experiment.survey import SCALES, believed
from study_design.wording.vocabulary import capital

COLUMNS = ["question", "arm", "estimate", "se", "ci_low", "ci_high", "unit"]
SHARE = "share, from 0 to 1"

Means = dict[str, dict[str, Estimate]]


def survey_means(results: Results) -> Means:
    """By question and arm, among the analysed participants who answered it."""
    listed, experiment = results.data.participants, results.experiment
    if listed is None:
        return {}
    people = listed.set_index("participant").reindex(results.sample.ids)
    first, second = (people[name].astype(float) for name in believed(experiment))
    answers = {
        "confidence": people["confidence"],
        "reliance": people["reliance"],
        "believed_gap": first - second,
    }
    if keys := {arm: assistant.key for arm, assistant in experiment.averaging.items()}:
        averaged = people["averaged"]
        checks = {"named_own_assistant": averaged == people["condition"].map(keys)}
        if aware := [key for name, key in keys.items() if experiment.is_aware(name)]:
            checks[f"said_it_used_{experiment.protected}"] = averaged.isin(aware)
        answers |= {name: each.where(averaged.notna()) for name, each in checks.items()}
    for question in experiment.survey:
        for name, choice in _parts(question).items():
            given = people[question.name]
            answers[name] = (given == choice).where(given.notna()) if choice else given
    said = replace(results.answers, survey={n: own.to_numpy(float) for n, own in answers.items()})
    return {name: Plain.of(said, SurveyMean(name)).by_row() for name in answers}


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


def answers(results: Results) -> Section | None:
    if not has_list(results):
        return None
    means, title = survey_means(results), "The survey"
    units = _units(results.experiment)
    records = [
        {"question": question, "arm": arm, **estimate.summary(), "unit": units.get(question, SHARE)}
        for question, by_arm in means.items()
        for arm, estimate in by_arm.items()
    ]
    gap = gap_label("", results.experiment)  # which is believed, whatever a contrast's own
    tidy = Tidy("survey", pd.DataFrame(records, columns=COLUMNS).assign(gap=gap), has_gaps=True)
    if not means:
        return Section(
            title, [f"The survey's answers are in the list of participants. {NO_LIST}", tidy]
        )
    blocks: list[Block] = [_standard(results, means)]
    blocks += [_declared(results, q, means) for q in results.experiment.survey if not q.text]
    note = "The survey comes after the task, so a person's condition may have shaped these answers."
    return Section(title, [*blocks, note, tidy])


def _standard(results: Results, means: Means) -> ShownTable:
    experiment, words = results.experiment, results.words
    checks = {
        "named_own_assistant": "Named their assistant",
        f"said_it_used_{experiment.protected}": f"Said it used {words.protected}",
    }
    checks = {name: heading for name, heading in checks.items() if name in means}

    def if_asked(
        row: str, question: str, written: Callable[[float], str], arms: Collection[str]
    ) -> str:
        is_asked = all(arm in arms for arm in experiment.rows[row])
        return written(means[question][row].value) if is_asked else "not asked"

    scales = {"confidence": experiment.arm_names, "reliance": list(experiment.assisted)}
    scales = {name: arms for name, arms in scales.items() if arms}
    rows = [
        [
            words.row(row),
            *(if_asked(row, question, fixed, arms) for question, arms in scales.items()),
            with_interval(means["believed_gap"][row].summary(), digits_for(words.outcome.width, 1)),
            *(if_asked(row, question, share, experiment.averaging) for question in checks),
        ]
        for row in experiment.rows
    ]
    between = f", for {words.first} minus {words.second}" * (len(experiment.groups) > 2)
    caption = (
        f"Means among those who answered. {capital(in_words(scales))} "
        f"{'run' if len(scales) > 1 else 'runs'} from 1 to 5. The believed gap is in "
        f"{experiment.outcome.points}{between}."
    ) + " The percents are the manipulation check." * bool(checks)
    header = ["Condition", *map(capital, scales), "Believed gap", *checks.values()]
    return ShownTable(caption, header, rows)


def _declared(results: Results, question: DeclaredQuestion, means: Means) -> ShownTable:
    experiment = results.experiment
    arms = list(experiment.assisted) if question.about_assistant else experiment.arm_names
    rows = [
        [choice or "Mean", *((share if choice else fixed)(means[name][arm].value) for arm in arms)]
        for name, choice in _parts(question).items()
    ]
    caption = f"“{question.label}” Among those who answered."
    if results.data.surveys.lacking(question.name):
        caption += f" Only {in_words(results.data.surveys.asking(question.name))} asked it."
    return ShownTable(caption, ["Answer", *map(results.words.row, arms)], rows)
