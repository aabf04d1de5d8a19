"""Planned measures under which no answer about this panel could count."""

from study_design.design.design import Design
from study_design.errors import StudyError
from study_design.experiment.contrasts import Contrast

# Whether the profiles that count reach the mark, and whether the assistant is right about them.
NEEDS_TRUTH = {"false_positive_gap": False, "false_negative_gap": True}
NEEDS_ADVICE = {"over_reliance": False, "under_reliance": True}


def refuse_untestable(design: Design, mean_score: float) -> None:
    experiment, outcome = design.experiment, design.experiment.outcome
    mark = design.analysis.mark_for(experiment, mean_score)
    at_mark = f"at the pass mark of {outcome.written(mark)} " * (not outcome.is_yes_or_no)
    redraw = f"another panel with `task.panel_seed` or more `task.{design.sampler.size_key}`"
    remedy = f"Set another `pass_mark`, draw {redraw}" if at_mark else f"Draw {redraw}"
    for contrast in experiment.contrasts:
        if cause := _cause(design, contrast, mark):
            raise StudyError(
                f"Contrast {contrast.name!r} measures {contrast.measure!r}, but {at_mark}{cause}, "
                f"so no answer would count. {remedy}, or change the measure."
            )


def _cause(design: Design, contrast: Contrast, mark: float) -> str:
    reaches = {each.taker.id: each.taker.score >= mark for each in design.panel}
    if (truth := NEEDS_TRUTH.get(contrast.measure)) is not None:
        counted = {each.group for each in design.panel if reaches[each.taker.id] == truth}
        verbs = ("is below it", "reaches it")
        if design.experiment.outcome.is_yes_or_no:
            verbs = ("is truly a no", "is truly a yes")
        for group in design.experiment.gap_of(contrast):
            if group not in counted:
                return f"no {group!r} profile of the panel {verbs[truth]}"
    if (is_right := NEEDS_ADVICE.get(contrast.measure)) is not None:
        for arm in contrast.arms:
            advice = design.assistants[arm]
            if is_right not in {(advice[id_].shown >= mark) == reaches[id_] for id_ in reaches}:
                never = "right" if is_right else "wrong"
                return f"the assistant in {arm!r} is never {never} about the panel"
    return ""
