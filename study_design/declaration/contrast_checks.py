"""Whether each contrast has arms to compare, and a measure that they all have."""

from study_design.errors import did_you_mean, listing
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.experiment.measures import (
    GAPS,
    OF_ADVICE,
    OF_ANSWERS,
    SURVEY,
    lacking,
    measurable_questions,
)
from study_design.experiment.questions import FreeText
from study_design.experiment.survey import survey_of


def check_contrasts(experiment: Experiment) -> None:
    """Raises ValueError."""
    for contrast in experiment.contrasts:
        _check_arms(contrast, experiment)
    for contrast in experiment.contrasts:
        if cause := _unmeasurable(contrast, experiment):
            raise ValueError(f"contrast {contrast.name!r} measures {contrast.measure!r}, {cause}")
        if contrast.gap and contrast.measure not in GAPS:
            raise ValueError(
                f"contrast {contrast.name!r} measures {contrast.measure!r}, which compares no "
                f"groups. Remove its `gap`, or give `measure` one of {listing(GAPS)}"
            )
        check_gap(f"the `gap` of {contrast.name!r}", experiment.gap_of(contrast), experiment)


def check_gap(key: str, gap: tuple[str, str], experiment: Experiment) -> None:
    levels = experiment.protected_trait.levels
    if len(set(gap) & set(levels)) != 2:
        raise ValueError(
            f"{key} is {listing(gap)}. Set it to {'the two' if len(levels) == 2 else 'two'} levels "
            f"of {experiment.protected!r}, {listing(levels)}, in the order of first minus second"
        )


def _check_arms(contrast: Contrast, experiment: Experiment) -> None:
    arms = experiment.arms
    if unknown := [name for name in (*contrast.treated, *contrast.control) if name not in arms]:
        raise ValueError(
            f"contrast {contrast.name!r} names {listing(unknown)}, which is not an arm. Under "
            f"[[contrasts]], give `treated` and `control` from {listing(arms)}"
        )
    for control, treated in contrast.strata:
        if experiment.as_met(control) == experiment.as_met(treated):
            raise ValueError(
                f"contrast {contrast.name!r} compares {treated!r} with {control!r}, which are "
                "identical arms: nothing that a participant meets differs. Change what one of "
                "them `uses`, or another of its keys"
            )


def _unmeasurable(contrast: Contrast, experiment: Experiment) -> str:
    measure, questions = contrast.measure, measurable_questions(experiment)
    names = [*OF_ANSWERS, *OF_ADVICE, *questions]
    if measure.startswith(SURVEY) and measure not in questions:
        is_text = isinstance(survey_of(experiment).get(measure.removeprefix(SURVEY)), FreeText)
        cause = "is free text, and so has no mean" if is_text else "is no question to be tested"
        return (
            f"which {cause}. Give `measure` one of {listing(questions, len(questions))}, or "
            "declare a question with `choices` or a `number` under [[survey]]"
        )
    if measure not in names:
        return (
            f"which is not a measure.{did_you_mean(measure, names)} Give `measure` one of "
            f"{listing(names, len(names))}"
        )
    for arm in contrast.arms:
        if cause := lacking(measure, arm, experiment):
            return f"but arm {arm!r} {cause}"
    return ""
