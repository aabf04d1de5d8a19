"""One person's answers to the profiles: which screen is due, and storing its answer."""

import time
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Protocol

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from assistant_study.storage.sessions import deal_condition, running_session
from assistant_study.storage.slots import update_player
from study_design.design.design import Design
from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, FIRST_ROUND, INTRO, Step
from study_design.fieldwork.cards import Card, Cards, TaskScreen
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.people import Status


class TaskRow(Protocol):
    """The columns that the task needs of someone who has reached it."""

    id: int
    condition: str | None  # None in a first round
    profile_ids: str
    guesses_made: int
    earned: str
    seems_automated: bool | None
    code_version: str | None
    session_code: str


def person_at_task(code: str) -> TaskRow | None:
    person: TaskRow | None = sql(
        "SELECT p.id, p.condition, p.profile_ids, p.guesses_made, p.earned, p.code_version, "
        "p.seems_automated, pp._session_code AS session_code FROM otree_participant pp "
        "JOIN assistant_study_player p ON p.participant_id = pp.id "
        "WHERE pp.code = :code AND p.assigned_at IS NOT NULL AND p.profile_ids IS NOT NULL",
        code=code,
    ).first()
    return person


def arm_of(person: TaskRow) -> str:
    return person.condition or FIRST_ROUND


def give_profiles(player: Player, design: Design, places: Iterable[int]) -> None:
    player.profile_ids = " ".join(str(design.panel[place].taker.id) for place in places)


def _stored(column: str, player_id: int, position: int) -> Any:
    query = f"SELECT {column} FROM assistant_study_guess WHERE player_id = :id AND position = :at"
    return sql(query, id=player_id, at=position).scalar()


def stored_answer(player_id: int, position: int, step: Step) -> int | None:
    answer: int | None = _stored(f"{step.prefix}guess", player_id, position)
    return answer


def due_screen(design: Design, person: TaskRow, made: int) -> TaskScreen | None:
    """The screen that follows `made` final answers. Only what is stored can lead past a screen.

    So the assistant waits for any first answer, and the true score for the final one.
    """
    experiment, name = design.experiment, arm_of(person)
    arm = experiment.arm(name)
    if experiment.has_round and not made:
        query = "SELECT count(*) FROM assistant_study_guess WHERE player_id = :id"
        if (answered := sql(query, id=person.id).scalar()) < design.task.profiles:
            return TaskScreen(answered + 1, FIRST)
    if not made and INTRO in experiment.screens_in(name):
        query = "SELECT intro_read_at FROM assistant_study_player WHERE id = :id"
        if not sql(query, id=person.id).scalar():
            return TaskScreen(1, INTRO)
    if arm.feedback and made and not _stored("feedback_read_at", person.id, made):
        return TaskScreen(made, FEEDBACK, stored_answer(person.id, made, FINAL))
    if made == design.task.profiles:
        return None
    first = stored_answer(person.id, made + 1, FIRST) if arm.first_guess else None
    return TaskScreen(made + 1, FIRST if arm.first_guess and first is None else FINAL, first)


def cards_for(frozen: FrozenStudy, person: TaskRow, screen: TaskScreen) -> Cards:
    """A preview has its arm from the start, and still meets the round that everyone does."""
    is_in_round = frozen.experiment.is_in_first_round(screen.step)
    return frozen.cards[FIRST_ROUND if is_in_round else arm_of(person)]


def card_of(frozen: FrozenStudy, person: TaskRow, screen: TaskScreen) -> Card:
    return cards_for(frozen, person, screen).card(_profile_id(person, screen), screen)


def _profile_id(person: TaskRow, screen: TaskScreen) -> int:
    return int(person.profile_ids.split()[screen.position - 1])


def store_step(
    design: Design,
    person: TaskRow,
    screen: TaskScreen,
    answer: int | None,
    ms: int | None,
    *,
    seems_automated: bool | None,
) -> TaskScreen | None:
    """Store the answer to the screen that is due, or that it was read. Returns the next one."""
    (position, step, _), arm, earned = screen, arm_of(person), Decimal(person.earned)
    row = {"player": person.id, "position": position, "now": time.time()}
    own = "WHERE player_id = :player AND position = :position"
    profile = design.profiles[_profile_id(person, screen)]
    given = {"answer": answer, "ms": ms, "assistant": design.shown(arm, profile.id)}
    if step == INTRO:
        sql("UPDATE assistant_study_player SET intro_read_at = :now WHERE id = :player", **row)
    elif step == FEEDBACK:
        sql(f"UPDATE assistant_study_guess SET feedback_read_at = :now {own}", **row)
    elif step == design.experiment.steps_in(arm)[0]:
        sql(
            "INSERT INTO assistant_study_guess (player_id, position, profile_id, assistant, "
            f"{step.prefix}guess, {step.prefix}response_ms, {step.prefix}answered_at) "
            "VALUES (:player, :position, :profile, :assistant, :answer, :ms, :now)",
            profile=profile.id,
            **given,
            **row,
        )
    else:
        changes = "assistant = :assistant, guess = :answer, response_ms = :ms, answered_at = :now"
        sql(f"UPDATE assistant_study_guess SET {changes} {own}", **given, **row)
    if answer is not None:
        earned = design.scoring(arm).earnings([(answer, profile.score)], earned)
    made = position if step == FINAL else person.guesses_made
    following = due_screen(design, person, made)
    if arm == FIRST_ROUND and position == design.task.profiles:
        update_player(person.id, condition=deal_condition(running_session(person.session_code)))
    sql(
        "UPDATE assistant_study_player SET guesses_made = :made, earned = :earned, "
        "status = :status, seems_automated = :seems_automated, seen_at = :now WHERE id = :player",
        seems_automated=seems_automated,
        made=made,
        earned=str(earned),
        status=(Status.GUESSING if following else Status.GUESSED).value,
        **row,
    )
    return following
