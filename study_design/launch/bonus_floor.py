"""Whether careful guessers would often end at a bonus of zero.

Someone who expects to end there loses nothing by a wild guess, so honesty no longer pays best.
"""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean

from study_design.design.design import Design
from study_design.experiment.assistants import LinearModel
from study_design.experiment.further_columns import SCORE, Rows

DEALS, OFTEN = 1000, 0.1


def floor_problems(design: Design) -> list[str]:
    experiment, zero_at = design.experiment, design.bonus.zero_at
    if not design.max_bonus or zero_at >= experiment.outcome.width:
        return []
    for arm in experiment.arm_names:
        if all(_floored(design, each, zero_at) > OFTEN for each in _careful_guesses(design, arm)):
            share = min(_floored(design, each, zero_at) for each in _careful_guesses(design, arm))
            return [
                f"With `bonus.zero_at` at {zero_at}, {share:.0%} of careful guessers in arm "
                f"{arm!r} would earn no bonus, so a wild guess would cost them nothing. Raise it, "
                f"to about {_safe_zero_at(design)} or more."
            ]
    return []


def _careful_guesses(design: Design, arm: str) -> Iterator[Sequence[float]]:
    """The average, the assistant's number, and the best line through the traits on show."""
    experiment, profiles = design.experiment, design.profiles.values()
    yield [design.baseline.average] * len(profiles)
    if arm in design.assistants:
        yield [advice.shown for advice in design.assistants[arm].values()]
    shown = [trait.name for trait in experiment.shown_in(arm) if not trait.text]
    rows = Rows([each.values for each in profiles], {SCORE: [each.score for each in profiles]})
    yield LinearModel(shown, experiment.traits, experiment.outcome).numbers(rows, rows)


def _floored(design: Design, guesses: Sequence[float], zero_at: int) -> float:
    """The share of seeded deals whose answers earn less than nothing in all."""
    response, rng = design.experiment.response, random.Random(1)
    pay = [
        response.pay(response.answer_to(guess) - response.answer_to(profile.score), zero_at)
        for guess, profile in zip(guesses, design.profiles.values(), strict=True)
    ]
    if min(pay) >= 0:
        return 0
    return fmean(sum(rng.sample(pay, design.task.profiles)) < 0 for _ in range(DEALS))


def _safe_zero_at(design: Design) -> int:
    """Twice the typical miss of someone who always guesses the average."""
    squares = ((each.score - design.baseline.average) ** 2 for each in design.profiles.values())
    return min(round(2 * fmean(squares) ** 0.5) + 1, design.experiment.outcome.width)
