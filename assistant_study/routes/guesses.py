"""Saving one answer, without oTree's page machinery. The gate commits before it replies."""

from html import escape

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.patches.vetting import fields
from assistant_study.routes.entry import redirect_to_page
from assistant_study.screens import rendering
from assistant_study.screens.contexts import task_context
from assistant_study.screens.page import conflict_url, known_player, page_frame
from assistant_study.storage.flags import verdict_after
from assistant_study.storage.guesses import (
    TaskRow,
    arm_of,
    card_of,
    due_screen,
    person_at_task,
    store_step,
    stored_answer,
)
from assistant_study.storage.sessions import running_session
from assistant_study.storage.slots import player_with_code
from study_design.declaration.study_file import MAX_PROFILES
from study_design.design.design import Design
from study_design.experiment.experiment import FINAL, Step
from study_design.experiment.questions import Refusal, Whole
from study_design.people import Status

POSITION, RESPONSE_MS = Whole(1, MAX_PROFILES), Whole(0, 999_999_999)
STEPS = {step.value: step for step in Step}  # as a page sends them, under `stage`


async def save_guess(request: Request) -> Response:
    code, sent = request.path_params["code"], dict(fields(await request.body()))
    if request.method != "POST":  # a reload of the page that refused an answer
        return redirect_to_page(known_player(code))
    is_by_script = "text/html" not in request.headers.get("accept", "")
    status, answer = _save(code, sent, is_by_script=is_by_script)
    if is_by_script:
        return JSONResponse(answer, status)
    # The page's script failed to load, so the browser posted the form and expects a page.
    if answer.get("stored") is False:
        return RedirectResponse(conflict_url(code, "guess"), 303)
    player = known_player(code)
    if status in (409, 422) and player.status == Status.GUESSING:
        return _refusal(player, sent, answer.get("error"))
    return redirect_to_page(player)


def _refusal(player: Player, sent: dict[str, str], error: object) -> Response:
    """The screen that is due. It keeps what was typed only if that was meant for it."""
    page = page_frame(player) | task_context(player)
    if error and all(sent.get(name) == page["card"][name] for name in ("position", "stage")):
        page |= {"typed": escape(sent.get("guess", "")), "error": error}
    else:
        page["error"] = page["text"]["notice"]["other_screen"]
    return rendering.screen(page["template"], page)


def _save(code: str, sent: dict[str, str], *, is_by_script: bool) -> tuple[int, dict[str, object]]:
    """Reply whether this answer is the stored one for its step, and with the next screen.

    Where the same page cannot show that screen, the reply has none, and the page is loaded again.
    """
    person = person_at_task(code)
    if person is None:
        refused: dict[str, object] = {"reason": "Nobody with this link has reached the task."}
        if (player := player_with_code(code)) and player.withdrawn:
            refused["go_to"] = player.participant._url_i_should_be_on()
        return 404, refused
    frozen = running_session(person.session_code).study
    design, experiment, order = frozen.design, frozen.experiment, frozen.cards[arm_of(person)].order
    due, screen = due_screen(design, person, person.guesses_made), _screen(design, person, sent)
    if screen not in order or (due and order[screen] > order[due.position, due.step]):
        return 409, {"reason": "That screen has not been shown."}
    (position, step), given, question = screen, None, experiment.response.question
    if step in experiment.steps:
        try:
            given = int(question.parse(sent.get("guess", ""), frozen.language) or 0)
        except Refusal as refusal:
            return 422, {"error": frozen.complaint(refusal, question)}
    if due and screen == (due.position, due.step):
        response_ms = _number(RESPONSE_MS, sent.get("response_ms", ""))
        verdict = person.seems_automated
        if is_by_script and given is not None:
            verdict = verdict_after(person, sent.get("sign"))
        due = store_step(design, person, due, given, response_ms, seems_automated=verdict)
        stored = True
    else:
        stored = given is None or given == stored_answer(person.id, position, step)
    if due and experiment.is_in_first_round(step) != experiment.is_in_first_round(due.step):
        due = None
    answer: dict[str, object] = {"stored": stored, "next": due and card_of(frozen, person, due)}
    if not (stored or due):  # no later screen can carry the message
        answer["go_to"] = conflict_url(code, "guess")
    return 200, answer


def _screen(design: Design, person: TaskRow, sent: dict[str, str]) -> tuple[int, Step]:
    """The one that the form says it is from. No profile has position 0."""
    has_stages = len(design.experiment.screens_in(arm_of(person))) > 1
    step = STEPS.get(sent.get("stage", "")) if has_stages else FINAL
    position = _number(POSITION, sent.get("position", ""))
    return (position, step) if position and step else (0, FINAL)


def _number(question: Whole, text: str) -> int | None:
    try:
        return question.parse(text)
    except Refusal:
        return None
