"""The measures that a contrast can name, and what each needs of an arm.

Their arithmetic is in analysis/estimation/measures.py, and their words are beside it.
"""

from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import FreeText, Question
from study_design.experiment.survey import SCALES, survey_in, survey_of

OF_ADVICE = ("over_reliance", "under_reliance", "reliance")
OF_ANSWERS = ("gap", "mean", "error", "error_gap", "false_positive_gap", "false_negative_gap")
GAPS = ("gap", "error_gap", "false_positive_gap", "false_negative_gap")
SURVEY = "survey."


def measurable_questions(experiment: Experiment) -> dict[str, Question]:
    """By their measures' names. Each has numbers or ordered choices for answers."""
    questions = survey_of(experiment)
    names = [*SCALES, *(declared.name for declared in experiment.survey)]
    return {SURVEY + n: questions[n] for n in names if not isinstance(questions[n], FreeText)}


def planned_questions(experiment: Experiment) -> list[str]:
    """The survey's questions that a contrast tests."""
    measures = dict.fromkeys(contrast.measure for contrast in experiment.contrasts)
    return [name.removeprefix(SURVEY) for name in measures if name.startswith(SURVEY)]


def lacking(measure: str, arm: str, experiment: Experiment) -> str:
    """Why an arm has no such measure, and what to do. Empty if it has one."""
    if measure in OF_ADVICE and arm not in experiment.assisted:
        return "has no assistant to rely on. Compare arms that have one"
    if measure == "reliance" and arm not in experiment.asked_twice:
        return (
            "asks for no first guess, and reliance is how far people move from theirs. Set "
            "`first_guess = true` under [experiment], or in each of the contrast's arms"
        )
    question = measure.removeprefix(SURVEY)
    if measure.startswith(SURVEY) and question not in survey_in(arm, experiment):
        return "has no assistant, so it is not asked that question. Compare arms that have one"
    return ""


def measured_arms(measure: str, experiment: Experiment) -> list[str]:
    return [arm for arm in experiment.arm_names if not lacking(measure, arm, experiment)]
