"""One person's answers to the profiles: which is due, and storing it."""

import time
from collections.abc import Iterable
from decimal import Decimal
from typing import Protocol

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from study_design.design.design import Design
from study_design.experiment.experiment import FIRST, Step
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.people import Status


class TaskRow(Protocol):
    """The columns that the task needs of someone who has reached it."""

    id: int
    condition: str
    profile_ids: str
    guesses_made: int
    earned: str
    session_code: str


def person_at_task(code: str) -> TaskRow | None:
    person: TaskRow | None = sql(
        "SELECT p.id, p.condition, p.profile_ids, p.guesses_made, p.earned, "
        "pp._session_code AS session_code FROM otree_participant pp "
        "JOIN assistant_study_player p ON p.participant_id = pp.id "
        "WHERE pp.code = :code AND p.assigned_at IS NOT NULL AND p.profile_ids IS NOT NULL",
        code=code,
    ).first()
    return person


def give_profiles(player: Player, design: Design, places: Iterable[int]) -> None:
    panel = list(design.profiles)
    player.profile_ids = " ".join(str(panel[place]) for place in places)


def stored_answer(player_id: int, position: int, step: Step) -> int | None:
    column = f"{step.prefix}guess"
    query = f"SELECT {column} FROM assistant_study_guess WHERE player_id = :id AND position = :at"
    answer: int | None = sql(query, id=player_id, at=position).scalar()
    return answer


def due_card(frozen: FrozenStudy, person: TaskRow, made: int) -> dict[str, str] | None:
    """The card that follows `made` profiles. The assistant waits for any first answer."""
    profile_ids = person.profile_ids.split()
    if made == len(profile_ids):
        return None
    first = stored_answer(person.id, made + 1, FIRST) if frozen.experiment.first_guess else None
    return frozen.card(person.condition, int(profile_ids[made]), made + 1, first)


def store_answer(design: Design, person: TaskRow, step: Step, answer: int, ms: int | None) -> int:
    """Store an answer to the profile that is due, and return how many are now completed."""
    position = person.guesses_made + 1
    profile = design.profiles[int(person.profile_ids.split()[position - 1])]
    now = time.time()
    row = {"player": person.id, "position": position, "answer": answer, "ms": ms, "now": now}
    if step == design.experiment.steps[0]:
        sql(
            "INSERT INTO assistant_study_guess (player_id, position, profile_id, assistant, "
            f"{step.prefix}guess, {step.prefix}response_ms, {step.prefix}answered_at) "
            "VALUES (:player, :position, :profile, :assistant, :answer, :ms, :now)",
            profile=profile.id,
            assistant=design.shown(person.condition, profile.id),
            **row,
        )
    else:
        sql(
            "UPDATE assistant_study_guess SET guess = :answer, response_ms = :ms, answered_at = "
            ":now WHERE player_id = :player AND position = :position",
            **row,
        )
    made = position - 1 if step == FIRST else position
    sql(
        "UPDATE assistant_study_player SET guesses_made = :made, earned = :earned, "
        "status = :status, seen_at = :now WHERE id = :player",
        player=person.id,
        made=made,
        earned=str(
            design.scoring(person.condition).earnings(
                [(answer, profile.score)], Decimal(person.earned)
            )
        ),
        status=(Status.GUESSING if made < design.task.profiles else Status.GUESSED).value,
        now=now,
    )
    return made
