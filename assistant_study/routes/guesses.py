"""Saving one guess, without oTree's page machinery. The gate commits before it replies."""

import time
from decimal import Decimal
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from assistant_study.patches.transactions import sql
from assistant_study.patches.vetting import fields
from assistant_study.routes.entry import onward
from assistant_study.screens.page import known_player, what_stands
from assistant_study.storage.sessions import fielded
from study_design.declaration.questions import GUESS, Refusal, Whole
from study_design.pay.bonus import earnings
from study_design.people import Status
from study_design.wording.frozen_study import FrozenStudy

RESPONSE_MS = Whole(0, 999_999_999)


async def save_guess(request: Request) -> Response:
    code, sent = request.path_params["code"], dict(fields(await request.body()))
    status, answer = _save(code, sent)
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse(answer, status)
    # The page's script failed to load, so the browser posted the form and expects a page.
    if answer.get("stored") is False:
        return RedirectResponse(what_stands(code, "guess"), 303)
    return onward(known_player(code))


def _save(code: str, sent: dict[str, str]) -> tuple[int, dict[str, object]]:
    """Reply with the next profile, and whether this guess is the stored one for its position."""
    person = sql(
        "SELECT p.id, p.condition, p.profile_ids, p.guesses_made, p.earned, "
        "pp._session_code AS session FROM otree_participant pp "
        "JOIN assistant_study_player p ON p.participant_id = pp.id "
        "WHERE pp.code = :code AND p.profile_ids IS NOT NULL",
        code=code,
    ).first()
    if person is None:
        return 404, {"reason": "Nobody with this link has reached the task."}
    frozen, made = fielded(person.session).frozen, person.guesses_made
    profile_ids = [int(number) for number in person.profile_ids.split()]
    position = _number(Whole(1, min(made + 1, len(profile_ids))), sent.get("position", ""))
    if position is None:
        return 409, {"reason": "That profile has not been shown."}
    try:
        guess = GUESS.parse(sent.get("guess", ""))
    except Refusal as refusal:
        return 422, {"error": frozen.complaint(refusal, GUESS)}
    assert guess is not None  # GUESS is not optional
    if stored := position > made:
        response_ms = _number(RESPONSE_MS, sent.get("response_ms", ""))
        _store(frozen, person, profile_ids[made], guess, response_ms)
        made += 1
    else:
        stored = guess == _stored_guess(person.id, position)
    more = made < len(profile_ids)
    card = frozen.card(person.condition, profile_ids[made], made + 1) if more else None
    answer: dict[str, object] = {"stored": stored, "next": card}
    if not (stored or more):  # no later profile can carry the message
        answer["go_to"] = what_stands(code, "guess")
    return 200, answer


def _number(question: Whole, text: str) -> int | None:
    try:
        return question.parse(text)
    except Refusal:
        return None


def _store(frozen: FrozenStudy, person: Any, profile_id: int, guess: int, ms: int | None) -> None:
    design, position = frozen.design, person.guesses_made + 1
    sql(
        "INSERT INTO assistant_study_guess (player_id, position, profile_id, assistant, guess, "
        "response_ms) VALUES (:player, :position, :profile, :assistant, :guess, :ms)",
        player=person.id,
        position=position,
        profile=profile_id,
        assistant=design.assistants[person.condition][profile_id].shown,
        guess=guess,
        ms=ms,
    )
    score = design.profiles[profile_id].score
    sql(
        "UPDATE assistant_study_player SET guesses_made = :position, earned = :earned, "
        "status = :status, seen_at = :now WHERE id = :player",
        player=person.id,
        position=position,
        earned=str(earnings(design.bonus, [(guess, score)], Decimal(person.earned))),
        status=(Status.GUESSING if position < design.task.profiles else Status.GUESSED).value,
        now=time.time(),
    )


def _stored_guess(player_id: int, position: int) -> object:
    return sql(
        "SELECT guess FROM assistant_study_guess WHERE player_id = :id AND position = :position",
        id=player_id,
        position=position,
    ).scalar()
