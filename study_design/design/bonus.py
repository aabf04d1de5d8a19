"""The accuracy bonus, summed exactly, floored at zero and rounded once."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import NamedTuple

from study_design.declaration.study_file import BonusRule
from study_design.money import smallest_unit

# A score such as 250/3 is kept to twelve decimals, which moves a sum by less than this share of
# max_per_guess where zero_at is 100: enough to leave an exact half cent just under the half.
SCORE_ERROR = Decimal("1e-12")

Answers = Iterable[tuple[int, float | Decimal]]  # each with the test-taker's score


class Scoring(NamedTuple):
    rule: BonusRule
    answers_each: int = 1  # on one profile, which share its pay
    pass_mark: float | None = None  # if the answers are decisions

    @property
    def per_answer(self) -> Decimal:
        return self.rule.max_per_guess / self.answers_each

    def earnings(self, answers: Answers, so_far: Decimal = Decimal(0)) -> Decimal:
        """Unrounded, and possibly below zero."""
        with localcontext(prec=60):
            return so_far + sum(self.per_answer * self._share(*answer) for answer in answers)

    def bonus(self, answers: Answers) -> Decimal:
        return payable(self.rule, self.earnings(answers))

    def _share(self, answer: int, score: float | Decimal) -> Decimal:
        """1 for a right decision. For a guess, 1 - ((guess - score) / zero_at)²."""
        if self.pass_mark is not None:
            return Decimal(answer == (score >= self.pass_mark))
        return 1 - ((answer - Decimal(str(score))) / self.rule.zero_at) ** 2


def payable(rule: BonusRule, earned: Decimal | str, unit: Decimal | None = None) -> Decimal:
    """Half up, to a session's own unit, or else to the currency's."""
    slack = rule.max_per_guess * SCORE_ERROR * 100**2 / rule.zero_at**2
    amount = max(Decimal(0), Decimal(earned)) + slack
    return amount.quantize(unit or smallest_unit(rule.currency), ROUND_HALF_UP)
