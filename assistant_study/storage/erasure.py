"""Erasing the answers of someone who withdraws."""

from collections import Counter
from typing import Any

from assistant_study.patches.transactions import sql
from assistant_study.storage.records import bonus_of, default_sessions, takers
from assistant_study.storage.sessions import Fielded
from study_design.building import BuiltStudy
from study_design.collecting.files import finishers, usable
from study_design.declaration.questions import CHECK
from study_design.people import Kind, Stage, Status


def erase(session: Fielded, person: Any) -> None:
    """The id, status and rounded bonus stay for payment, and the arm for the count of dropouts."""
    blanks = ", ".join(f"{name} = NULL" for name in ("answers", *CHECK, "profile_ids"))
    sql("DELETE FROM assistant_study_guess WHERE player_id = :id", id=person.id)
    sql(
        f"UPDATE assistant_study_player SET {blanks}, guesses_made = 0, check_tries = 0, "
        "earned = :bonus, withdrawn = :yes WHERE id = :id",
        bonus=str(bonus_of(session, person)),
        yes=True,
        id=person.id,
    )


def holds_erased_takers(built: BuiltStudy) -> bool:
    """Whether its test-takers are this server's own, but for as many as were erased since.

    It goes by their traits, since no id of theirs is deployed.
    """
    surplus, erased = Counter(taker.values for taker in built.population.takers), 0
    for session in default_sessions(Stage.COLLECT):
        if session.kind == Kind.PAID:
            people, frozen = list(takers([session])), session.test_stage
            erased += sum(person["status"] == Status.WITHDRAWN for person in people)
            surplus -= Counter(taker.values for taker in usable(frozen, finishers(frozen, people)))
    return 0 < surplus.total() <= erased
