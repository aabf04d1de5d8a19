"""The study link: who is let in, who resumes, and who is turned away."""

import logging
import re
import secrets
from typing import Any
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Scope

from assistant_study.models import Player
from assistant_study.patches import mode
from assistant_study.patches.neighbours import is_their_session
from assistant_study.patches.transactions import sql, turn
from assistant_study.patches.vetting import AS_SENT, RefusedError
from assistant_study.routes.submission_check import is_looked_up, looked_up, server_access
from assistant_study.screens import rendering
from assistant_study.storage import lab_codes
from assistant_study.storage.admission import entry_of, linked_session, studies_of_other_stage
from assistant_study.storage.previews import link_preview
from assistant_study.storage.sessions import Fielded, fielded
from assistant_study.storage.slots import (
    add_slots,
    claim_slot,
    has_unvisited_slot,
    player_with_code,
)
from study_design.people import ENDINGS, Kind, Status, Verified
from study_design.recruiting.lab import Lab, typed_code
from study_design.recruiting.recruiter import ENTRY_PATH, Arrival

VERDICT = "verified"  # in the scope
BROWSER_COOKIE = "browser"
BROWSER_KEY = re.compile(r"[0-9a-f]{32}")
BROWSER_SECONDS = 14 * 24 * 3600

log = logging.getLogger(__name__)


async def check_newcomer(scope: Scope) -> None:
    """Before the request takes its turn, so that a slow Prolific holds up nobody else."""
    if scope["path"] != ENTRY_PATH or not (access := server_access()):
        return
    async with turn():
        session = linked_session()
        if session is None or not is_looked_up(session) or entry_of(session).state != "open":
            return
        arrival = session.frozen.recruiter.read(scope[AS_SENT])
        if not arrival.is_secret or _known(arrival, session):
            return
    scope[VERDICT] = await looked_up(access, arrival)


async def enter(request: Request) -> Response:
    """Only a POST, from the welcome screen's button, claims a slot. Link scanners send none."""
    session = linked_session()
    recruiter = session.frozen.recruiter if session else rendering.current_voice().recruiter
    arrival = recruiter.read(request.scope[AS_SENT])
    if session is None:
        is_blank = not (arrival.person or isinstance(recruiter, Lab))
        return _turn_away(request, "no_id" if is_blank else "not_open", session)
    if not arrival.person:
        return _turn_away(request, "no_id", session)
    browser = _browser_key(request)
    if (known := _known(arrival, session)) and (player := player_with_code(known.code)):
        if _may_resume(known, arrival, browser, session):
            return onward(player)
        return _turn_away(request, _why_not_again(known, arrival, session), session)
    verified = _verified(request, arrival, session)
    if reason := _why_not_new(arrival, verified, session):
        return _turn_away(request, reason, session)

    if request.method != "POST":
        kind = Kind.PREVIEW if arrival.is_preview else session.kind
        response = rendering.screen("Welcome", rendering.frame(session.frozen, kind))
    elif arrival.is_preview:
        response = onward(link_preview(session.id, arrival.submission))
    else:
        response = onward(_admit(session, arrival, browser, verified))
    if not arrival.is_secret:
        response.set_cookie(BROWSER_COOKIE, browser, BROWSER_SECONDS, httponly=True)
    return response


def _turn_away(request: Request, reason: str, session: Fielded | None) -> Response:
    address = request.scope[AS_SENT]
    if request.method == "POST":  # so that Back and reload have no form to send again
        return RedirectResponse("/" + address.lstrip("/"), 303)
    if session and session.frozen.lab and reason in ("no_id", "not_listed"):
        return rendering.ask_for_code(session.frozen, session.kind, typed_code(address))
    return rendering.turned_away(reason, session.frozen if session else None)


def _browser_key(request: Request) -> str:
    key = request.cookies.get(BROWSER_COOKIE, "")
    return key if BROWSER_KEY.fullmatch(key) else secrets.token_hex(16)


def _known(arrival: Arrival, session: Fielded) -> Any:
    """A practice session remembers its own people, and those who practised the other stage."""
    return sql(
        "SELECT pp.code, p.session_id, p.status, p.prolific_study, p.prolific_submission, "
        "p.browser_key, f.stage FROM assistant_study_player p "
        "JOIN otree_participant pp ON pp.id = p.participant_id "
        "JOIN assistant_study_fielding f ON f.session_id = p.session_id "
        "WHERE p.prolific_id = :person AND (p.kind = :paid OR p.session_id = :session "
        "OR (p.kind = :kind AND f.stage <> :stage)) ORDER BY p.session_id = :session DESC",
        person=arrival.person,
        paid=Kind.PAID.value,
        session=session.id,
        kind=session.kind.value,
        stage=session.frozen.stage.value,
    ).first()


def _may_resume(known: Any, arrival: Arrival, browser: str, session: Fielded) -> bool:
    """Others can know or guess an id. The submission's id, or else the browser's key, is secret."""
    if _is_other_study(known, arrival):  # whose code must not be had for work done in the first
        return False
    if session.frozen.lab and known.status in ENDINGS:  # a used slip may be picked up
        return False
    stored = known.prolific_submission or ""
    if arrival.submission and secrets.compare_digest(stored, arrival.submission):
        return True
    if known.stage != session.frozen.stage and known.status in ENDINGS:
        return False  # the link is the same for both, and they would take that ending for this one
    return secrets.compare_digest(known.browser_key or "", browser)


def _is_other_study(known: Any, arrival: Arrival) -> bool:
    return bool(arrival.study and known.prolific_study and arrival.study != known.prolific_study)


def _why_not_again(known: Any, arrival: Arrival, session: Fielded) -> str:
    if known.stage != session.frozen.stage:
        return "other_stage"
    if known.session_id == session.id and not _is_other_study(known, arrival):
        return "other_link"
    return "opened" if known.status in (Status.ARRIVED, Status.DECLINED) else "taken_part"


def _verified(request: Request, arrival: Arrival, session: Fielded) -> Verified | None:
    if lab_codes.has_codes(session):
        return Verified.YES if lab_codes.is_printed(arrival.person) else Verified.NO
    if is_looked_up(session) and not (arrival.is_secret or arrival.is_preview):
        return Verified.NO  # or leaving out the submission's id would be a way round
    verdict: Verified | None = request.scope.get(VERDICT)
    return verdict


def _why_not_new(arrival: Arrival, verified: Verified | None, session: Fielded) -> str:
    if (state := entry_of(session).state) != "open":
        return state
    if arrival.study in studies_of_other_stage(session.code):  # which promised other work and pay
        log.warning("Someone was turned away: their STUDY_ID recruited for the other stage.")
        return "closed"
    return "not_listed" if verified == Verified.NO else ""


def _admit(session: Fielded, arrival: Arrival, browser: str, verified: Verified | None) -> Player:
    player = claim_slot(session.id, session.kind)
    player.prolific_id, player.id_as_sent = arrival.person, arrival.as_sent
    player.prolific_study, player.prolific_submission = arrival.study, arrival.submission
    player.verified = verified.value if verified else None
    if not arrival.is_secret:
        player.browser_key = browser
    return player


def onward(player: Player) -> Response:
    return RedirectResponse(player.participant._url_i_should_be_on(), 303)


def refusal_at_side_door(session_code: str, needs_slot: bool) -> Response | None:
    """oTree's start links would let someone into a paid session without an id.

    A practice session grows for them, as any does for the study link.
    """
    if is_their_session(session_code):
        return None
    session = fielded(session_code)
    if session.kind == Kind.PAID:
        return rendering.turned_away("no_id", session.frozen)
    if needs_slot and not has_unvisited_slot(session.id):
        if (state := entry_of(session).state) != "open":
            return rendering.turned_away(state, session.frozen)
        add_slots(session.id, 1)
    return None


async def practise(_request: Request) -> Response:
    """The demo's link: the real one, with made-up ids."""
    if not mode.LOCAL:
        raise RefusedError(404, "There is no such page.")
    session = linked_session()
    query = urlencode(session.frozen.recruiter.made_up()) if session else ""
    return RedirectResponse(f"{ENTRY_PATH}?{query}", 303)
