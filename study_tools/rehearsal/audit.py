"""Comparing what people were told with what the server stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import BonusRule
from study_design.pay.bonus import bonus
from study_design.pay.money import written
from study_tools.rehearsal.admin import Rows
from study_tools.rehearsal.crowd import Person


def arm_sizes(tables: Mapping[str, Rows]) -> list[int]:
    assigned = Counter(row["condition"] for row in tables["participants"])
    return [assigned[name] for name in CONDITIONS]


def audit(people: Sequence[Person], tables: Mapping[str, Rows], rule: BonusRule) -> dict[str, int]:
    """A count for each kind of failure. All are zero when the server kept its word."""
    accounts = {row["prolific_id"].lower(): row for row in tables["payments"]}
    surveys = {row["participant"]: row for row in tables["participants"]}
    guesses = defaultdict(list)
    for row in tables["guesses"]:
        guesses[row["participant"]].append(row)
    lost = twice = unasked = surveys_lost = mispaid = 0
    for person in people:
        account = accounts.get(person.prolific_id, {})
        rows = guesses[account.get("participant", "")]
        stored = {int(row["position"]): int(row["guess"]) for row in rows}
        lost += len(person.guesses.items() - stored.items())
        twice += len(rows) - len(stored)
        unasked += len(stored.keys() - person.guesses.keys())
        answers = surveys.get(account.get("participant", ""), {})
        surveys_lost += not person.survey.items() <= answers.items()
        due = bonus(rule, [(int(row["guess"]), float(row["score"])) for row in rows])
        is_told = person.survey and rule.max_per_guess
        shown = not is_told or written(due, rule.currency) in person.bonus_shown
        mispaid += not (shown and due == Decimal(account.get("bonus", 0)))
    sizes = arm_sizes(tables)
    return {
        "Acknowledged guesses lost or changed": lost,
        "Guesses stored twice": twice,
        "Guesses stored but never acknowledged": unasked,
        "Acknowledged surveys lost": surveys_lost,
        "People with no record or with two": abs(len(people) - len(tables["payments"]))
        + len(tables["payments"])
        - len(accounts),
        "People who persisted but got no ending": sum(not (p.ended or p.quit) for p in people),
        "Wrong bonuses": mispaid,
        "Imbalance of arms beyond one": max(max(sizes) - min(sizes) - 1, 0),
    }
