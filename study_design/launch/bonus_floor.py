"""Whether careful guessers would often end at a bonus of zero.

Someone who expects to end there loses nothing by a wild guess, so honesty no longer pays best.
"""

import math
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
        share = 1.0
        for misses in _careful_misses(design, arm):
            if (share := min(share, _floored(design, misses))) <= OFTEN:
                break
        else:
            return [
                f"With `bonus.zero_at` at {zero_at}, {share:.0%} of careful guessers in arm "
                f"{arm!r} would earn no bonus, so a wild guess would cost them nothing. Raise it, "
                f"to about {_safe_zero_at(design)} or more."
            ]
    return []


def _careful_misses(design: Design, arm: str) -> Iterator[list[float]]:
    """By profile: those of the average, of the assistant, and of a line through the traits."""
    experiment, profiles = design.experiment, design.profiles.values()
    scores, answer_to = [each.score for each in profiles], experiment.response.answer_to

    def misses(guesses: Sequence[float]) -> list[float]:
        return [answer_to(a) - answer_to(b) for a, b in zip(guesses, scores, strict=True)]

    yield misses([design.baseline.average] * len(scores))
    if arm in design.assistants:
        yield misses([advice.shown for advice in design.assistants[arm].values()])
    shown = [trait for trait in experiment.shown_in(arm) if not trait.text]
    terms = 1 + sum(max(len(trait.levels) - 1, 1) for trait in shown)
    if terms < len(scores):
        rows = Rows([each.values for each in profiles], {SCORE: scores})
        line = LinearModel([trait.name for trait in shown], experiment.traits, experiment.outcome)
        # It is fitted to these very profiles. By Akaike's factor, a guesser's misses are larger.
        factor = math.sqrt((len(scores) + terms) / (len(scores) - terms))
        yield [factor * miss for miss in misses(line.numbers(rows, rows))]


def _floored(design: Design, misses: Sequence[float]) -> float:
    """The share of seeded deals whose answers earn less than nothing in all."""
    pay = [design.experiment.response.pay(miss, design.bonus.zero_at) for miss in misses]
    if min(pay) >= 0:
        return 0
    rng = random.Random(1)
    return fmean(sum(rng.sample(pay, design.task.profiles)) < 0 for _ in range(DEALS))


def _safe_zero_at(design: Design) -> int:
    """Twice the typical miss of someone who always guesses the average."""
    squares = ((each.score - design.baseline.average) ** 2 for each in design.profiles.values())
    return min(round(2 * fmean(squares) ** 0.5) + 1, design.experiment.outcome.width)
