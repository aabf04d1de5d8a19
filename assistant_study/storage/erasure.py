"""Erasing the answers of someone who withdraws."""

from typing import Any

from assistant_study.patches.transactions import sql
from assistant_study.storage.records import bonus_of
from assistant_study.storage.sessions import Fielded
from study_design.declaration.questions import CHECK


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
