"""oTree's websockets. The study's participants use none, and none may touch their answers."""

from collections.abc import Callable
from contextlib import nullcontext
from copy import copy
from html import escape
from typing import Any
from urllib.parse import urlsplit

from otree import settings
from otree.channels import consumers
from otree.common import _SECRET, AUTH_COOKIE_NAME, AUTH_COOKIE_VALUE
from otree.views.cbv import enqueue_admin_message
from starlette.datastructures import Headers
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant_study.patches import transactions
from assistant_study.patches.neighbours import NEIGHBOURS, THEIR_SOCKETS
from assistant_study.patches.vetting import RefusedError, vet_their_address


def is_admin(scope: Scope) -> bool:
    return not settings.AUTH_LEVEL or scope["session"].get(AUTH_COOKIE_NAME) == AUTH_COOKIE_VALUE


def guard_sockets(app: ASGIApp) -> ASGIApp:
    async def check(scope: Scope, receive: Receive, send: Send) -> None:
        if _may_connect(scope):
            await app(scope, receive, send)
        else:
            await send({"type": "websocket.close", "code": 1008})

    checked: ASGIApp = SessionMiddleware(check, secret_key=_SECRET)
    return checked


def _may_connect(scope: Scope) -> bool:
    """The admin may, from this server's pages. Participants may where another app needs it."""
    if NEIGHBOURS and scope["path"].startswith(THEIR_SOCKETS):
        try:
            vet_their_address(scope)
        except RefusedError:
            return False
        return True
    headers = Headers(scope=scope)
    from_here = "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")
    return from_here and is_admin(scope)


def create_sessions_in_turn() -> None:
    """Stock oTree does this in a thread on the shared connection, without the lock."""
    create = consumers.BaseCreateSession.create_session_then_send_start_link

    async def in_turn(consumer: Any, **options: Any) -> None:
        answer = consumer.send_response_to_browser
        events: list[dict[str, str]] = []
        quiet = _recording(consumer, "send_response_to_browser", events)
        async with transactions.turn():
            await create(quiet, **options)
        for event in events:
            if "StudyError: " in event.get("traceback", ""):  # a refusal, which needs no traceback
                cause = event["error"].removeprefix("Failed to create session: ")
                event.update(error="The session was not created.", traceback=cause)
            if "traceback" in event and isinstance(consumer, consumers.WSCreateSession):
                event["traceback"] = escape(event["traceback"])  # that page inserts it as HTML
            await answer(event)

    consumers.BaseCreateSession.create_session_then_send_start_link = in_turn


def read_on_own_connection() -> None:
    """Stock oTree runs the Export page and the monitor's first load with everyone else waiting."""
    _move_aside(consumers.WSExportData, "post_receive_json")
    _move_aside(consumers.WSSessionMonitor, "post_connect")


def _move_aside(consumer_class: Any, method: str) -> None:
    read = getattr(consumer_class, method)

    async def moved(consumer: Any, *args: Any, **kwargs: Any) -> None:
        messages: list[Any] = []
        quiet = _recording(consumer, "send_json", messages)
        try:
            await transactions.aside(lambda: read(quiet, *args, **kwargs))
        finally:
            for message in messages:
                await consumer.send_json(message)

    consumer_class.lock = nullcontext()
    setattr(consumer_class, method, moved)


def _recording(consumer: Any, sender: str, messages: list[Any]) -> Any:
    """A stand-in whose messages are kept, to be sent once the database work is over."""

    async def record(message: Any) -> None:
        messages.append(message)

    stand_in = copy(consumer)
    setattr(stand_in, sender, record)
    return stand_in


def keep_sessions(undeletable: Callable[[], set[str]], advice: str) -> None:
    """`advice` is shown to the admin, with the kept sessions' codes in place of {codes}."""
    delete = consumers.WSDeleteSessions.post_receive_json

    async def delete_the_rest(consumer: Any, codes: list[str]) -> None:
        if kept := sorted(undeletable() & set(codes)):
            enqueue_admin_message("warning", advice.format(codes=", ".join(kept)))
        await delete(consumer, [code for code in codes if code not in kept])

    consumers.WSDeleteSessions.post_receive_json = delete_the_rest
