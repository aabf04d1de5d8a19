"""The outermost middleware: vet a request, run it in turn, commit, and only then reply."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from otree import middleware, settings
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm.exc import NoResultFound
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant_study.patches import logins, neighbours, transactions
from assistant_study.patches.headers import guarded
from assistant_study.patches.password_guessing import slow_guessing
from assistant_study.patches.replies import Reply
from assistant_study.patches.socket_gate import guard_socket
from assistant_study.patches.static_files import static_file
from assistant_study.patches.vetting import AS_SENT, Mending, RefusedError, vet_address, vetted_body
from study_design.errors import StudyError

# These only read, and take longer the larger the session.
READ_ASIDE = (
    "/AdminReport/",
    "/Export",
    "/SessionStartLinks/",
    "/api/export_",
    "/api/get_session/",
    "/api/sessions/",
    "/server_check",
    "/session_data/",
)
# A program that asks for one of these gets a refusal in plain text.
FOR_PROGRAMS = ("/api/", "/download/", "/record/")
FAILED = "The server failed. Its log names the cause."
UNAVAILABLE = "The study is briefly unavailable. Please reload in a moment."

origin: ContextVar[str] = ContextVar("origin")
log = logging.getLogger(__name__)


class Addresses(NamedTuple):
    """The routes to add to oTree's, and what the gate needs to know of them."""

    routes: Sequence[BaseRoute]
    read_aside: tuple[str, ...]
    mended: Mending
    prepare: Callable[[Scope], Awaitable[None]]  # whatever must wait on another host
    trouble_page: Callable[[Scope, int, str], Response]


def replace_middleware(addresses: Addresses) -> None:
    middleware.CommitTransactionMiddleware = partial(Gate, addresses=addresses)
    middleware.PerfMiddleware = lambda app: app  # a task and a queue per request, for a log line


class Gate:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app, self.addresses = app, addresses
        inner: Any = app
        while not isinstance(inner, Router):
            inner = inner.app
        inner.routes[:0] = addresses.routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        await logins.read_cookie(scope, receive, send)
        headers = Headers(scope=scope)
        origin.set(f"{scope['scheme'].replace('ws', 'http')}://{headers.get('host', '')}")
        if scope["type"] == "websocket":
            await guard_socket(self.app, scope, receive, send)
            return
        draft = Reply()
        try:
            reply = await self._answer(scope, headers, receive, draft)
        except Exception:
            if not (settings.DEBUG and draft.body and draft.status == 500):  # oTree's traceback
                await draft.record(PlainTextResponse(FAILED, 500), scope)
            await self._deliver(draft, scope, headers, send)
            raise
        if isinstance(reply, Reply):
            await self._deliver(reply, scope, headers, send)
        else:
            await reply(scope, receive, send)

    async def _deliver(self, reply: Reply, scope: Scope, headers: Headers, send: Send) -> None:
        if reply.is_bare_refusal and _wants_a_page(scope, headers):
            page = self.addresses.trouble_page(
                scope, reply.status, reply.body.decode(errors="replace")
            )
            page.status_code, page.headers["connection"] = reply.status, "close"
            reply = await Reply().record(page, scope)
        await (
            replace(reply, headers=guarded(reply.headers, scope)).compressed(headers).deliver(send)
        )

    async def _answer(
        self, scope: Scope, headers: Headers, receive: Receive, reply: Reply
    ) -> Reply | ASGIApp:
        try:
            vet_address(scope, self.addresses.mended)
            body = await vetted_body(scope, headers, receive)
            await slow_guessing(scope, headers, body)
            return await self._run(scope, headers, body, reply)
        except RefusedError as refusal:
            status, reason = refusal.status, refusal.reason
        except StudyError as error:
            status, reason = 400, str(error)
        except NoResultFound:
            if neighbours.is_their_page(scope["path"]):  # a fault, whose traceback its author needs
                raise
            status, reason = 404, "There is no such session."
        except transactions.OUTAGES as error:
            if isinstance(error, DBAPIError):
                log.warning("The database is unavailable: %s", error.orig)
            status, reason = 503, UNAVAILABLE
        # Closing drops whatever is left of a refused body.
        return await reply.record(PlainTextResponse(reason, status, {"connection": "close"}), scope)

    async def _run(
        self, scope: Scope, headers: Headers, body: bytes, reply: Reply
    ) -> Reply | ASGIApp:
        path, host = scope["path"], headers.get("host", "")
        if headers.get("x-forwarded-proto") == "http":
            return await reply.record(RedirectResponse(f"https://{host}{scope[AS_SENT]}"), scope)
        if path.startswith("/static/"):
            return await static_file(path.removeprefix("/static/"), scope["method"], headers)
        await self.addresses.prepare(scope)
        if scope["method"] != "POST" and await self._only_reads(path):
            return await transactions.aside(partial(reply.record, self.app, scope, body))
        async with transactions.turn():
            return await reply.record(self.app, scope, body)

    async def _only_reads(self, path: str) -> bool:
        if neighbours.NEIGHBOURS and path.startswith("/AdminReport/"):
            async with transactions.turn():  # another app's report may store what it works out
                return not neighbours.is_their_session(path.removeprefix("/AdminReport/"))
        return path.startswith(READ_ASIDE + self.addresses.read_aside)


def _wants_a_page(scope: Scope, headers: Headers) -> bool:
    accepted = headers.get("accept", "")
    is_program = scope["path"].startswith(FOR_PROGRAMS) or accepted == "application/json"
    return "text/html" in accepted or not is_program
