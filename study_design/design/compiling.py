"""From a study file and its test-takers to the design."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from study_design.declaration.study_file import Study, TheTest
from study_design.design.design import Baseline, Design, training_rows
from study_design.design.design_id import design_id
from study_design.design.leaks import refuse_leaks
from study_design.design.samplers import sampler_of
from study_design.design.untestable import refuse_untestable
from study_design.errors import StudyError, listing
from study_design.experiment.assistants import Advice
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.traits import Values
from study_design.test_takers.takers import Population


def compile_design(study: Study, population: Population) -> Design:
    experiment, takers = study.declared, population.takers
    if cause := experiment.response.unfit(taker.score for taker in takers):
        raise StudyError(cause)
    panel = sampler_of(experiment).draw(experiment, study.task, takers).panel
    test = TheTest()
    if experiment.outcome.is_of_a_test:
        test = study.test.model_copy(update={"questions": _questions(study.test, population)})
    if lacking := [name for name in experiment.columns if name not in population.columns]:
        raise StudyError(
            f"These {experiment.outcome.people} lack {listing(lacking)} of [population.columns]. "
            "Export them, add that to their file, and run `check`."
        )
    training = population.rows_of(training_rows(takers, panel))
    profiles = population.rows_of([each.taker for each in panel])
    refuse_leaks(experiment, population.rows_of(takers), profiles)
    ids, known = [each.taker.id for each in panel], training.values
    design = Design(
        simulated_population=population.simulated,
        experiment=experiment,
        test=test,
        task=study.task,
        bonus=study.bonus.for_outcome(experiment.outcome),
        analysis=study.analysis,
        panel=panel,
        # Later arms tend to have narrower groups, and an error should name the one to fill.
        assistants={
            arm: dict(zip(ids, _advice(experiment, arm, training, profiles), strict=True))
            for arm in reversed(experiment.assisted)
        },
        baseline=Baseline(
            count=len(known),
            shares={} if experiment.has_pool else _shares(known, experiment),
            average=fmean(training.columns[SCORE]),
        ),
    )
    refuse_untestable(design, fmean(taker.score for taker in takers))
    return design.model_copy(update={"design_id": design_id(design, population)})


def _advice(experiment: Experiment, name: str, training: Rows, profiles: Rows) -> list[Advice]:
    advice, note = experiment.assisted[name].advise(training, profiles), experiment.arms[name].note
    notes = profiles.columns[note] if note else [""] * len(advice)
    if note and not any(notes):
        raise StudyError(
            f"{note!r} is blank for every profile, so arm {name!r} would show no note. Correct "
            f"`population.columns.{note}.column`."
        )
    return [each._replace(note=text) for each, text in zip(advice, notes, strict=True)]


def _questions(test: TheTest, population: Population) -> int | None:
    """The number that participants are told, if any."""
    if population.questions_are_known and test.questions not in (None, 0, population.questions):
        raise StudyError(
            f"`test.questions` is {test.questions}, but these test-takers were asked "
            f"{population.questions}. Remove that key."
        )
    if test.questions is not None:
        return test.questions or None
    if doubt := population.doubt_about_questions:
        top = population.questions
        raise StudyError(
            f"`population.score.out_of` is {top}, which may not be how many questions the test "
            f"had: {doubt}. Under [test], set `questions` to the number that participants should "
            f"be told, or to 0 to leave it unsaid. `questions = {top}` tells them {top}, and keeps "
            "a design id that was built without the key. If the scale does not start at 0, also "
            "set `population.score.floor`."
        )
    return population.questions


def _shares(training: Sequence[Values], experiment: Experiment) -> dict[str, dict[str, float]]:
    kinds, shares = Counter(training), {}
    for trait in experiment.shown_traits:
        counts = dict.fromkeys(trait.groups, 0)
        for values, count in kinds.items():
            counts[trait.group(experiment.value(trait.name, values))] += count
        shares[trait.name] = {group: 100 * (n / len(training)) for group, n in counts.items()}
    return shares
