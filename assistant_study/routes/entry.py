"""The study link: who is let in, who resumes, and who is turned away."""

import re
import secrets
from typing import Any
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.patches import mode
from assistant_study.patches.neighbours import is_their_session
from assistant_study.patches.transactions import sql
from assistant_study.patches.vetting import RefusedError
from assistant_study.routes.links import Link
from assistant_study.screens import rendering
from assistant_study.storage.admission import entry_of, linked_session
from assistant_study.storage.previews import link_preview
from assistant_study.storage.sessions import Fielded, fielded
from assistant_study.storage.slots import (
    add_slots,
    claim_slot,
    has_unvisited_slot,
    player_with_code,
)
from study_design.people import Kind, Status
from study_design.prolific import ENTRY_PATH, PARAMETERS, PARTICIPANT_ID

BROWSER_COOKIE = "browser"
BROWSER_KEY = re.compile(r"[0-9a-f]{32}")
BROWSER_SECONDS = 14 * 24 * 3600


async def enter(request: Request) -> Response:
    """Only a POST, from the welcome screen's button, claims a slot. Link scanners send none."""
    link, session = Link.found_in(request.url.query), linked_session()
    if not (link.is_preview or PARTICIPANT_ID.fullmatch(link.person)):
        return _turn_away(request, "no_id", session)
    if session is None:
        return _turn_away(request, "not_open", session)
    browser = _browser_key(request)
    if (known := _known(link, session)) and (player := player_with_code(known.code)):
        if _came_with(known, link, browser):
            return onward(player)
        return _turn_away(request, _why_not_again(known, link, session), session)
    if (state := entry_of(session).state) != "open":
        return _turn_away(request, state, session)

    if request.method != "POST":
        kind = Kind.PREVIEW if link.is_preview else session.kind
        response = rendering.screen("Welcome", rendering.frame(session.frozen, kind))
    elif link.is_preview:
        response = onward(link_preview(session.id, link.submission))
    else:
        response = onward(_admit(session, link, browser))
    if not link.is_whole:
        response.set_cookie(BROWSER_COOKIE, browser, BROWSER_SECONDS, httponly=True)
    return response


def _turn_away(request: Request, reason: str, session: Fielded | None) -> Response:
    if request.method == "POST":  # so that Back and reload have no form to send again
        return RedirectResponse(f"{ENTRY_PATH}?{request.url.query}", 303)
    return rendering.turned_away(reason, session.frozen if session else None)


def _browser_key(request: Request) -> str:
    key = request.cookies.get(BROWSER_COOKIE, "")
    return key if BROWSER_KEY.fullmatch(key) else secrets.token_hex(16)


def _known(link: Link, session: Fielded) -> Any:
    return sql(
        "SELECT pp.code, p.session_id, p.status, p.prolific_study, p.prolific_submission, "
        "p.browser_key FROM assistant_study_player p "
        "JOIN otree_participant pp ON pp.id = p.participant_id "
        "WHERE p.prolific_id = :person AND (p.kind = :paid OR p.session_id = :session)",
        person=link.person,
        paid=Kind.PAID.value,
        session=session.id,
    ).first()


def _came_with(known: Any, link: Link, browser: str) -> bool:
    """Many people know a Prolific id. The submission's id, or else the browser's key, is secret."""
    if _is_other_study(known, link):  # whose code must not be had for work done in the first
        return False
    if link.submission and secrets.compare_digest(known.prolific_submission or "", link.submission):
        return True
    return secrets.compare_digest(known.browser_key or "", browser)


def _is_other_study(known: Any, link: Link) -> bool:
    return bool(link.study and known.prolific_study and link.study != known.prolific_study)


def _why_not_again(known: Any, link: Link, session: Fielded) -> str:
    if known.session_id == session.id and not _is_other_study(known, link):
        return "other_link"
    return "opened" if known.status in (Status.ARRIVED, Status.DECLINED) else "taken_part"


def _admit(session: Fielded, link: Link, browser: str) -> Player:
    player = claim_slot(session.id, session.kind)
    player.prolific_id, player.prolific_study, player.prolific_submission = link
    if not link.is_whole:
        player.browser_key = browser
    return player


def onward(player: Player) -> Response:
    return RedirectResponse(player.participant._url_i_should_be_on(), 303)


def refusal_at_side_door(session_code: str, needs_slot: bool) -> Response | None:
    """oTree's start links would let someone into a paid session without a Prolific id.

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
    query = urlencode({name: secrets.token_hex(12) for name in PARAMETERS})
    return RedirectResponse(f"{ENTRY_PATH}?{query}", 303)
