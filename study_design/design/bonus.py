"""The accuracy bonus, summed exactly, floored at zero and rounded once."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import NamedTuple

from study_design.declaration.study_file import BonusRule
from study_design.experiment.responses import Response
from study_design.money import smallest_unit

# A score such as 250/3 is kept to twelve decimals, which moves a sum by less than this share of
# max_per_guess where zero_at is 100: enough to leave an exact half cent just under the half.
SCORE_ERROR = Decimal("1e-12")

Scored = Iterable[tuple[int, float]]  # each answer with the test-taker's score


class Scoring(NamedTuple):
    rule: BonusRule
    response: Response
    answers_each: int = 1  # on one profile, which share its pay

    @property
    def per_answer(self) -> Decimal:
        return self.rule.max_per_guess / self.answers_each

    def earnings(self, answers: Scored, so_far: Decimal = Decimal(0)) -> Decimal:
        """Unrounded, and possibly below zero."""
        response, zero_at = self.response, self.rule.zero_at
        with localcontext(prec=60):
            misses = (answer - Decimal(str(response.answer_to(score))) for answer, score in answers)
            return so_far + sum(self.per_answer * Decimal(response.pay(m, zero_at)) for m in misses)

    def bonus(self, answers: Scored) -> Decimal:
        return payable(self.rule, self.earnings(answers))


def payable(rule: BonusRule, earned: Decimal | str, unit: Decimal | None = None) -> Decimal:
    """Half up, to a session's own unit, or else to the currency's."""
    slack = rule.max_per_guess * SCORE_ERROR * 100**2 / rule.zero_at**2
    amount = max(Decimal(0), Decimal(earned)) + slack
    return amount.quantize(unit or smallest_unit(rule.currency), ROUND_HALF_UP)
