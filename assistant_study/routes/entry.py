"""The study link: who is let in, who resumes, and who is turned away."""

import logging
import secrets
from html import escape
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Scope

from assistant_study.models import Player
from assistant_study.patches import mode
from assistant_study.patches.other_apps import is_their_session
from assistant_study.patches.transactions import write_transaction
from assistant_study.patches.vetting import AS_SENT, RefusedError
from assistant_study.routes import lab_computer
from assistant_study.routes.returning import earlier_entry
from assistant_study.routes.submission_check import ask_prolific, is_looked_up, server_access
from assistant_study.screens import rendering
from assistant_study.screens.contexts import ending_context
from assistant_study.screens.rendering import Button
from assistant_study.storage import lab_codes, slots
from assistant_study.storage.admission import entry_of, linked_session, studies_of_other_stage
from assistant_study.storage.previews import link_preview
from assistant_study.storage.sessions import RunningSession, running_session, session_of
from study_design.fieldwork.recruiters.lab import typed_code
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH, Arrival
from study_design.people import Kind, Status, Verified

VERDICT = "verified"  # in the scope
BROWSER_COOKIE = "browser"

log = logging.getLogger(__name__)


async def check_newcomer(scope: Scope) -> None:
    """Ask Prolific before the request takes the lock, so that a slow reply holds up nobody."""
    if scope["path"] != ENTRY_PATH or not (access := server_access()):
        return
    async with write_transaction():
        session = linked_session()
        if session is None or not is_looked_up(session) or entry_of(session).state != "open":
            return
        arrival = session.frozen.recruiter.read(scope[AS_SENT])
        known = earlier_entry(arrival, session)
        if not arrival.is_secret or (known and not known.may_start_afresh(session)):
            return
    scope[VERDICT] = await ask_prolific(access, arrival)


async def enter(request: Request) -> Response:
    """Only a POST, from the welcome screen's button, claims a slot. Link scanners send none."""
    session = linked_session()
    address = request.scope[AS_SENT]
    if session is None:
        recruiter = rendering.texts_outside_sessions().recruiter
        return _turn_away(request, recruiter.why_not_open(recruiter.read(address)), None)
    recruiter = session.frozen.recruiter
    arrival = recruiter.read(address)
    known = earlier_entry(arrival, session)
    if recruiter.shares_computers and lab_computer.is_of_earlier_visit(request, known):
        return RedirectResponse(ENTRY_PATH, 303)
    if not arrival.person:
        return _turn_away(request, "no_id", session)
    browser = _browser_key(request)
    if known and (player := slots.player_with_code(known.code)):
        if known.may_resume(arrival, browser, session):
            return redirect_to_page(player)
        if not known.may_start_afresh(session):
            credit = _credit(player) if known.has_browser_key(browser) else None
            return _turn_away(request, known.why_not_again(arrival, session), session, credit)
    verified = _verified(request, arrival, session)
    if reason := _why_not_new(arrival, verified, session):
        return _turn_away(request, reason, session)

    if request.method != "POST":
        kind = Kind.PREVIEW if arrival.is_preview else session.kind
        response = rendering.screen("Welcome", rendering.frame(session.frozen, kind))
    elif arrival.is_preview:
        response = redirect_to_page(link_preview(session.id, arrival.submission))
    else:
        if known:
            slots.release_id(known.player_id, known.code)
        key = lab_computer.visit_in_address(request) if arrival.is_secret else browser
        response = redirect_to_page(_admit(session, arrival, key, verified))
    if not arrival.is_secret:
        response.set_cookie(BROWSER_COOKIE, browser, lab_computer.COOKIE_SECONDS, httponly=True)
    return response


def _turn_away(
    request: Request, reason: str, session: RunningSession | None, credit: Button | None = None
) -> Response:
    address = request.scope[AS_SENT]
    if request.method == "POST":  # so that Back and reload have no form to send again
        return RedirectResponse("/" + address.lstrip("/"), 303)
    if session and (error := session.frozen.recruiter.retry_errors.get(reason)):
        frozen, typed = session.frozen, typed_code(address)
        page = {"typed": escape(typed), "error": frozen.say(error) if typed else ""}
        return rendering.screen("LabCode", rendering.frame(frozen, session.kind) | page)
    return rendering.turned_away(reason, session.frozen if session else None, credit)


def _credit(player: Player) -> Button | None:
    """The button that earns credit, for a finisher of the other stage who has lost that page."""
    frozen = session_of(player).frozen
    if not (frozen.recruiter.offers_credit and player.status == Status.FINISHED):
        return None
    return Button(frozen.say("ending.button"), ending_context(player)["return_url"])


def _browser_key(request: Request) -> str:
    key = request.cookies.get(BROWSER_COOKIE, "")
    return key if lab_computer.KEY.fullmatch(key) else secrets.token_hex(16)


def _verified(request: Request, arrival: Arrival, session: RunningSession) -> Verified | None:
    if lab_codes.has_codes(session):
        return Verified.YES if lab_codes.stage_of(arrival.person) else Verified.NO
    if is_looked_up(session) and not (arrival.is_secret or arrival.is_preview):
        return Verified.NO  # or leaving out the submission's id would be a way round
    verdict: Verified | None = request.scope.get(VERDICT)
    return verdict


def _why_not_new(arrival: Arrival, verified: Verified | None, session: RunningSession) -> str:
    if (state := entry_of(session).state) != "open":
        return state
    if arrival.study in studies_of_other_stage(session.code):  # which promised other work and pay
        log.warning("Someone was turned away: their STUDY_ID recruited for the other stage.")
        return "closed"
    if lab_codes.is_for_other_stage(arrival.person, session):
        return "other_slip"
    return "not_listed" if verified == Verified.NO else ""


def _admit(
    session: RunningSession, arrival: Arrival, key: str | None, verified: Verified | None
) -> Player:
    player = slots.claim_slot(session.id, session.kind)
    player.prolific_id, player.id_as_sent = arrival.person, arrival.as_sent
    player.prolific_study, player.prolific_submission = arrival.study, arrival.submission
    player.verified = verified.value if verified else None
    player.browser_key = key
    return player


def redirect_to_page(player: Player) -> Response:
    return RedirectResponse(player.participant._url_i_should_be_on(), 303)


def refusal_at_side_door(session_code: str, needs_slot: bool) -> Response | None:
    """oTree's start links would let someone into a paid session without an id.

    A practice session grows for them, as any does for the study link.
    """
    if is_their_session(session_code):
        return None
    session = running_session(session_code)
    if session.kind == Kind.PAID:
        return rendering.turned_away("no_id", session.frozen)
    if needs_slot and not slots.has_unvisited_slot(session.id):
        if (state := entry_of(session).state) != "open":
            return rendering.turned_away(state, session.frozen)
        slots.add_slots(session.id, 1)
    return None


async def practice_link(request: Request) -> Response:
    """The demo's link: the real one, with made-up ids."""
    if not mode.LOCAL:
        raise RefusedError(404, "There is no such page.")
    session = linked_session()
    query = session.frozen.recruiter.made_up() if session else {}
    if visit := lab_computer.visit_in_cookie(request):
        query[lab_computer.VISIT] = visit
    return RedirectResponse(f"{ENTRY_PATH}?{urlencode(query)}", 303)
