"""The accuracy bonus: max_per_guess * (1 - ((guess - score) / 100)²), rounded once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from decimal import Decimal, localcontext
from statistics import fmean

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import BonusRule
from study_design.pay.money import rounded
from study_design.population.takers import Taker

# A score such as 250/3 is kept to twelve decimals, which moves a sum by less than this share of
# max_per_guess. That is enough to leave an exact half cent just under the half.
SCORE_ERROR = Decimal("1e-12")


def earnings(
    rule: BonusRule, guesses: Iterable[tuple[int, float]], so_far: Decimal = Decimal(0)
) -> Decimal:
    """The exact, unrounded sum over (guess, score) pairs."""
    with localcontext(prec=60):
        misses = ((guess - Decimal(str(score))) / 100 for guess, score in guesses)
        return so_far + sum(rule.max_per_guess * (1 - miss**2) for miss in misses)


def payable(rule: BonusRule, earned: Decimal | str) -> Decimal:
    return rounded(Decimal(earned) + rule.max_per_guess * SCORE_ERROR, rule.currency)


def bonus(rule: BonusRule, guesses: Iterable[tuple[int, float]]) -> Decimal:
    return payable(rule, earnings(rule, guesses))


def max_bonus(rule: BonusRule, guesses: int) -> Decimal:
    return rounded(rule.max_per_guess * guesses, rule.currency)


def strategy_shares(takers: Sequence[Taker]) -> dict[str, float]:
    """The share of the maximum bonus that simple strategies earn on the population."""

    def share(group_of: Callable[[Taker], Hashable]) -> float:
        groups = defaultdict(list)
        for taker in takers:
            groups[group_of(taker)].append(taker.score)
        means = {group: fmean(scores) for group, scores in groups.items()}
        return 1 - fmean((means[group_of(t)] - t.score) ** 2 for t in takers) / 100**2

    return {
        "always 50": 1 - fmean((50 - taker.score) ** 2 for taker in takers) / 100**2,
        "copying the assistant": fmean(share(c.group) for c in CONDITIONS.values()),
        "the best guess": share(lambda taker: (taker.gender, taker.cell, taker.older)),
    }
