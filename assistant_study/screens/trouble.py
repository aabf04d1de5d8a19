"""The page for a request that could not be answered. It needs no database."""

from html import escape
from http import HTTPStatus

from starlette.responses import Response
from starlette.types import Scope

from assistant_study.patches.gate import UNCONFIRMED
from assistant_study.patches.lab_network import may_be_admin
from assistant_study.patches.logins import seems_logged_in
from assistant_study.patches.other_apps import may_be_theirs
from assistant_study.screens.rendering import Button, message, texts_outside_sessions
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH

PARTICIPANTS_PATHS = ("/p/", ENTRY_PATH, "/guess/", "/stands/", "/withdraw/", "/clear", "/practice")
ADMINS_PATHS = ("/login", "/download/", "/fieldwork/")
UNAVAILABLE = HTTPStatus.SERVICE_UNAVAILABLE
LOGOUT = "/logout"  # the one action that is a link
STOCK_ACTIONS = (LOGOUT, "/ToggleArchivedSessions", "/SessionEditProperties/", "/CloseRoom/")
# By how oTree's own reasons begin.
IN_PLAIN_WORDS = {
    "Not found (": "There is no such session or participant. It may have been deleted.",
    "CSRF": "That page was from an earlier login. Open it afresh, and try again.",
}


def trouble_page(scope: Scope, status: int, reason: str) -> Response:
    path = scope["path"]
    is_admins = path.startswith(ADMINS_PATHS + STOCK_ACTIONS) or (
        seems_logged_in(scope) and not path.startswith(PARTICIPANTS_PATHS)
    )
    is_action = is_admins and (scope["method"] == "POST" or path == LOGOUT)
    reason = next((own for its, own in IN_PLAIN_WORDS.items() if reason.startswith(its)), reason)
    if may_be_theirs(path) and not is_action:
        return _with_reason(status, reason, None)
    if status == HTTPStatus.FORBIDDEN and not may_be_admin(scope):  # as for a lab's bare address
        return _with_reason(status, reason, Button("Go to the study", ENTRY_PATH))
    if not is_admins:
        return _for_participant(status)
    report = path.split("/")[2] if path.startswith("/fieldwork/") and status != 404 else ""
    button = Button(
        "Back to the admin", f"/AdminReport/{escape(report)}" if report else "/sessions"
    )
    return _not_done(status, reason, button) if is_action else _with_reason(status, reason, button)


def _not_done(status: int, reason: str, button: Button) -> Response:
    """It is never named `unavailable`, or its script would move on as if the action worked."""
    title = "Not done"
    if reason == UNCONFIRMED:
        title, reason = "Not confirmed", f"{reason} Go back in a moment to see whether it was done."
    elif status == UNAVAILABLE:
        reason = "The database is briefly away. Go back in a moment, and try again."
    return message("refused", title, escape(reason), button)


def _with_reason(status: int, reason: str, button: Button | None) -> Response:
    name = "unavailable" if status == UNAVAILABLE else "refused"
    title = "That was refused" if status == HTTPStatus.BAD_REQUEST else HTTPStatus(status).phrase
    return message(name, title, escape(reason), button)


def _for_participant(status: int) -> Response:
    texts = texts_outside_sessions()
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.REQUEST_URI_TOO_LONG):
        name, key, button = "unknown", texts.recruiter.lost_text, texts.back_button
    else:
        name = "unavailable" if status == UNAVAILABLE else "failed"
        key, button = f"trouble.{name}", Button(texts.say("trouble.button"), "")  # the same address
    return message(name, texts.say(f"trouble.{name}_title"), texts.say(key), button, texts)
