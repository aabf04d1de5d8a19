"""A lab's shared computer, whose history must open nothing of the person who sat there before.

Each typed code, and each clearing of the screen, begins a new visit. That gives the earlier
person's pages a new address, and outdates the entry address that held their code.
"""

import re
import secrets
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from assistant_study.patches.transactions import sql
from assistant_study.patches.vetting import AS_SENT, fields
from assistant_study.routes.returning import EarlierEntry
from assistant_study.storage.sessions import running_session
from assistant_study.storage.slots import change_address, update_player
from study_design.fieldwork.recruiters.lab import PARAMETER, stored_code, typed_code
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH

VISIT = "visit"  # a cookie, and a parameter of the entry address
KEY = re.compile(r"[0-9a-f]{32}")
COOKIE_SECONDS = 14 * 24 * 3600


async def clear(request: Request) -> Response:
    """A typed code also closes its owner's pages on any computer that they have left."""
    sent = dict(fields(await request.body()))
    typed, visit = sent.get(PARAMETER, ""), secrets.token_hex(16)
    own_id = stored_code(typed) or None
    earlier = sql(
        "SELECT p.id, p.prolific_id, pp.code, pp._session_code FROM assistant_study_player p "
        "JOIN otree_participant pp ON pp.id = p.participant_id "
        "WHERE p.browser_key = :visit OR pp.code = :page OR p.prolific_id = :own_id",
        visit=visit_in_cookie(request),
        page=sent.get("page"),
        own_id=own_id,
    )
    for player_id, person, code, session_code in earlier.fetchall():
        if running_session(session_code).frozen.recruiter.shares_computers:
            change_address(code)
            update_player(player_id, browser_key=visit if person == own_id else None)
    query = "?" + urlencode({PARAMETER: typed, VISIT: visit}) if typed else ""
    response = RedirectResponse(ENTRY_PATH + query, 303)
    response.set_cookie(VISIT, visit, COOKIE_SECONDS, httponly=True)
    return response


def visit_in_cookie(request: Request) -> str | None:
    visit = request.cookies.get(VISIT, "")
    return visit if KEY.fullmatch(visit) else None


def visit_in_address(request: Request) -> str | None:
    found = re.search(f"{VISIT}=({KEY.pattern})", request.scope[AS_SENT])
    return found[1] if found else None


def is_of_earlier_visit(request: Request, known: EarlierEntry | None) -> bool:
    """The code's owner is asked too, since a browser may keep no cookies."""
    if not typed_code(request.scope[AS_SENT]):
        return False
    visit = visit_in_address(request)
    if visit_in_cookie(request) not in (None, visit):
        return True
    return bool(visit and known and not known.has_browser_key(visit))
