"""The page for a request that could not be answered. It needs no database."""

from html import escape
from http import HTTPStatus

from starlette.responses import Response
from starlette.types import Scope

from assistant_study.patches.lab_network import may_be_admin
from assistant_study.patches.logins import seems_logged_in
from assistant_study.patches.neighbours import may_be_theirs
from assistant_study.screens.rendering import Way, current_voice, message
from study_design.recruiting.recruiter import ENTRY_PATH

PARTICIPANTS_PATHS = ("/p/", ENTRY_PATH, "/guess/", "/stands/", "/withdraw/", "/clear", "/practice")
ADMINS_PATHS = ("/login", "/download/", "/fieldwork/")
UNAVAILABLE = HTTPStatus.SERVICE_UNAVAILABLE


def trouble_page(scope: Scope, status: int, reason: str) -> Response:
    path = scope["path"]
    if may_be_theirs(path):
        return _with_reason(status, reason, None)
    if status == HTTPStatus.FORBIDDEN and not may_be_admin(scope):  # as for a lab's bare address
        return _with_reason(status, reason, Way("Go to the study", ENTRY_PATH))
    if path.startswith(ADMINS_PATHS) or (
        seems_logged_in(scope) and not path.startswith(PARTICIPANTS_PATHS)
    ):
        report = path.split("/")[2] if path.startswith("/fieldwork/") and status == 400 else ""
        address = f"/AdminReport/{escape(report)}" if report else "/sessions"
        return _with_reason(status, reason, Way("Back to the admin", address))
    return _for_participant(status)


def _with_reason(status: int, reason: str, way: Way | None) -> Response:
    name = "unavailable" if status == UNAVAILABLE else "refused"
    if reason.startswith("Not found ("):  # oTree's, which goes on in Python
        reason = "There is no such session or participant. It may have been deleted."
    return message(
        name,
        HTTPStatus(status).phrase if status != 400 else "That was refused",
        escape(reason),
        way,
    )


def _for_participant(status: int) -> Response:
    voice = current_voice()
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.REQUEST_URI_TOO_LONG):
        name, way = "unknown", voice.way_back
    else:
        name = "unavailable" if status == UNAVAILABLE else "failed"
        way = Way(voice.say("trouble.button"), "")  # the same address
    title, text = voice.say(f"trouble.{name}_title"), voice.say(f"trouble.{name}")
    return message(name, title, text, way, voice)
