"""Comparing what people were told with what the server stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from study_design.experiment.experiment import Experiment
from study_design.formats.data_folder import as_text
from study_tools.downloading import Rows
from study_tools.rehearsal.crowd import Person
from study_tools.rehearsal.roles import Stored

NOTHING = Stored([], {}, Decimal(0))


def arm_sizes(participants: Rows, experiment: Experiment) -> list[int]:
    assigned = Counter(row["condition"] for row in participants)
    return [assigned[name] for name in experiment.arm_names]


def audit(
    people: Sequence[Person[Any]], stored: Mapping[str, Stored], payments: Rows, noun: str
) -> dict[str, int]:
    """A count for each kind of failure. All are zero if the server stored what it acknowledged."""
    accounts = {row["prolific_id"].lower(): row for row in payments}
    lost = twice = unasked = surveys_lost = mispaid = 0
    for person in people:
        account = accounts.get(person.prolific_id, {})
        own = stored.get(account.get("participant", ""), NOTHING)
        answers = dict(own.answers)
        lost += len(person.answers.items() - answers.items())
        twice += len(own.answers) - len(answers)
        unasked += len(answers.keys() - person.answers.keys())
        surveys_lost += any(
            own.row.get(name) not in (said, as_text(said)) for name, said in person.survey.items()
        )
        is_told = person.survey and person.frozen.pays_bonus
        shown = not is_told or person.frozen.money(own.due) in person.bonus_shown
        mispaid += not (shown and own.due == Decimal(account.get("bonus", 0)))
    doubled = len(payments) - len(accounts)
    return {
        f"Acknowledged {noun} lost or changed": lost,
        f"{noun.capitalize()} stored twice": twice,
        f"{noun.capitalize()} stored but never acknowledged": unasked,
        "Acknowledged surveys lost": surveys_lost,
        "People with no record or with two": abs(len(people) - len(payments)) + doubled,
        "People who persisted but got no ending": sum(not (p.ended or p.quit) for p in people),
        "Wrong bonuses": mispaid,
    }
