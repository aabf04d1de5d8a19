"""The survey that follows from a declaration."""

from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import Choice, FreeText, Question, Whole
from study_design.experiment.traits import Trait

SCALE = Choice(("1", "2", "3", "4", "5"), optional=True)
PURPOSE = FreeText(500)
SCALES = ("confidence", "reliance")
UNSURE = "unsure"
ADULT = 18


def survey_of(experiment: Experiment) -> dict[str, Question]:
    """Every question that anyone is asked, in order."""
    return {
        # First, so that the questions about the two groups are less likely to suggest the answer.
        "purpose": PURPOSE,
        **dict.fromkeys(SCALES, SCALE),
        "averaged": Choice(averaged_options(experiment), optional=True),
        **{name: experiment.outcome.scale._replace(optional=True) for name in believed(experiment)},
        **{trait.name: own_question(trait) for trait in experiment.asked_traits},
        **{declared.name: declared.question for declared in experiment.survey},
    }


def survey_in(arm: str | None, experiment: Experiment) -> dict[str, Question]:
    """With no arm, the questions that every arm is asked."""
    declared = (question.name for question in experiment.survey if question.about_assistant)
    unasked = [] if experiment.assistant(arm) else ["reliance", *declared]
    if not (arm and experiment.arm(arm).is_plain_average):
        unasked.append("averaged")
    return {name: each for name, each in survey_of(experiment).items() if name not in unasked}


def averaged_options(experiment: Experiment) -> tuple[str, ...]:
    return (*dict.fromkeys(each.key for each in experiment.averaging.values()), UNSURE)


def believed(experiment: Experiment) -> dict[str, str]:
    """The two questions on a group's average score, each with its level."""
    plurals = experiment.protected_trait.plurals
    return {f"believed_{plurals.get(level, level)}": level for level in experiment.gap}


def own_question(trait: Trait) -> Question:
    if not trait.is_number:
        return Choice(trait.own_options, optional=True)
    low, high = trait.limits
    limits = (ADULT if trait.in_years else low, high)
    return Whole.within(limits, trait.shown_as)._replace(optional=True)
