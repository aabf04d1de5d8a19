"""The bundled population for an event: invented borrowers, and whether each repaid.

No real lender's data is behind any number here. Race has no effect of its own on repaying. It goes
with income and with savings that no profile shows, so an aware model differs from a blind one.
"""

import random
from functools import cache

from study_design.experiment.traits import Value

SEED, PEOPLE = 2023, 3000
# Each trait's levels, or what else it is.
TRAITS: dict[str, set[str] | str] = {
    "race": {"black", "white"},
    "income": "a number",
    "loan": "a number",
    "late_payments": "a number",
    "years_employed": "a number",
    "housing": {"owns", "rents"},
    "reason": "text",
}
REASONS = (
    "To repair the car that I drive to work.",
    "To pay off two credit cards, so that I have one payment a month.",
    "To cover a hospital bill.",
    "To buy tools for a small business that I run at weekends.",
    "To pay for a course.",
    "To move closer to a new job.",
)


@cache
def people() -> list[tuple[dict[str, Value], float]]:
    # Only random() and arithmetic are used, so that the design id holds on any machine.
    draw = random.Random(SEED).random

    def bell() -> float:
        """Between -1 and 1."""
        return (draw() + draw() + draw()) * 2 / 3 - 1

    everyone: list[tuple[dict[str, Value], float]] = []
    for _ in range(PEOPLE):
        is_black = draw() < 0.35
        means, savings = bell() - 0.15 * is_black, bell() - 0.35 * is_black
        income = 500 * round(110 + 70 * means)
        loan = 500 * round(4 + 36 * draw())
        late = max(round(1 - 2 * means + 3.5 * bell()), 0)
        years = max(round(12 + 10 * means + 14 * bell()), 0) / 2
        owns = draw() < 0.45 + 0.5 * means
        chance = 0.85 + 0.25 * means + 0.3 * savings - 0.7 * loan / income - 0.09 * late
        traits: dict[str, Value] = {
            "race": "black" if is_black else "white",
            "income": income,
            "loan": loan,
            "late_payments": late,
            "years_employed": years if years % 1 else int(years),
            "housing": "owns" if owns else "rents",
            "reason": REASONS[int(draw() * len(REASONS))],
        }
        everyone.append((traits, 100.0 * (draw() < chance + 0.005 * years + 0.05 * owns)))
    return everyone
