"""The project's other oTree apps. An override that only this study needs must pass them by."""

import re
from functools import cache

from otree import settings
from otree.common import get_builtin_constant
from otree.models import Participant, Session

from study_design.errors import refuse
from study_design.launch.apps import mixed_sessions, other_apps, runs_the_study

OTHER_APPS = other_apps(settings.SESSION_CONFIGS)

# oTree's doors for MTurk, browser bots and wait pages, none of which can work in this study.
ONLY_THEIR_PATHS = re.compile(r"/(\w*MTurk|\w*browser_bot|GBAT)")
SHARED_PATHS = (
    "/InitializeParticipant/",
    "/OutOfRangeNotification/",
    "/join/",
    "/room/",
    "/static/",
    "/api/",
)
THEIR_SOCKETS = (
    "/auto_advance",
    "/browser_bot",
    "/chat",
    "/group_by_arrival_time",
    "/live",
    "/subsession_wait_page",
    "/trial",
    "/wait_for_session_in_room",
    "/wait_page",
)


def refuse_mixed_sessions() -> None:
    refuse("oTree did not start:", mixed_sessions(settings.SESSION_CONFIGS))


def is_their_session(code: str) -> bool:
    session = Session.objects_first(code=code)
    return session is not None and not runs_the_study(session.config)


def is_their_page(path: str) -> bool:
    page = re.match(r"/p/[^/]+/([^/]+)/", path)
    return page is not None and page[1] in _names_in_urls()


def is_their_participant(path: str) -> bool:
    """Whether the address of one of their pages holds the code of one of their people."""
    participant = Participant.objects_first(code=path.split("/")[2])
    return participant is not None and is_their_session(participant._session_code)


def may_be_theirs(path: str) -> bool:
    """Whether another app's participant, or a script that serves it, may ask for this address."""
    if not OTHER_APPS:
        return False
    return (
        is_their_page(path) or path.startswith(SHARED_PATHS) or bool(ONLY_THEIR_PATHS.match(path))
    )


@cache
def _names_in_urls() -> set[str]:
    return {get_builtin_constant(app, "name_in_url") for app in OTHER_APPS}
