"""Whether the keys that are in the outcome's units suit it. Each check raises ValueError."""

from collections.abc import Mapping

from study_design.experiment.experiment import Experiment
from study_design.experiment.outcomes import Outcome


def check_marks(by_section: Mapping[str, float | None], outcome: Outcome) -> None:
    marks, (low, high, *_) = {k: m for k, m in by_section.items() if m is not None}, outcome.scale
    for section, mark in marks.items():
        if outcome.mark not in (None, mark):
            raise ValueError(
                f"an event has no pass mark: a yes is right if it happened, and a chance counts as "
                f"a yes from {outcome.mark:g}% up. Remove `{section}.pass_mark`"
            )
        if not low < mark <= high:
            raise ValueError(f"`{section}.pass_mark` must be above {low}, and at most {high}")
    if len(set(marks.values())) > 1:
        raise ValueError(
            "decisions are judged against `experiment.pass_mark`. Remove `analysis.pass_mark`"
        )


def check_zero_at(zero_at: int, experiment: Experiment) -> None:
    outcome = experiment.outcome
    if outcome.least_zero_at <= zero_at <= outcome.width:
        return
    if outcome.is_yes_or_no:
        raise ValueError(
            f"`bonus.zero_at` is {zero_at}, and for an event it must be {outcome.width}. With "
            "less, a miss loses money while the bonus stops at zero, so a bolder chance than one "
            "believes would pay more. Remove the key"
        )
    raise ValueError(
        f"`bonus.zero_at` is {zero_at}. Set it from {outcome.least_zero_at} to {outcome.width}, "
        f"in {outcome.points}"
    )
