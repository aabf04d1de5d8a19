"""The outermost middleware: vet a request, run it in turn, commit, and only then reply."""

import logging
from collections.abc import Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple

from otree import middleware
from sqlalchemy.orm.exc import NoResultFound
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant_study.patches import neighbours, transactions
from assistant_study.patches.replies import Reply
from assistant_study.patches.sockets import guard_sockets
from assistant_study.patches.static_files import static_file
from assistant_study.patches.vetting import RefusedError, vet_address, vetted_body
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
PRIVATE = [
    (b"cache-control", b"no-store"),  # so Back asks the server which page is right
    (b"referrer-policy", b"no-referrer"),  # a page's address is the key to a person's record
    (b"x-content-type-options", b"nosniff"),
]

origin: ContextVar[str] = ContextVar("origin")
log = logging.getLogger(__name__)


class Addresses(NamedTuple):
    """The routes to add to oTree's, and which paths among them need other treatment."""

    routes: Sequence[BaseRoute]
    read_aside: tuple[str, ...]
    any_query: tuple[str, ...]


def replace_middleware(addresses: Addresses) -> None:
    middleware.CommitTransactionMiddleware = partial(Gate, addresses=addresses)
    middleware.PerfMiddleware = lambda app: app  # a task and a queue per request, for a log line


class Gate:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app, self.sockets, self.addresses = app, guard_sockets(app), addresses
        inner: Any = app
        while not isinstance(inner, Router):
            inner = inner.app
        inner.routes[:0] = addresses.routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await (self.sockets if scope["type"] == "websocket" else self.app)(scope, receive, send)
            return
        headers = Headers(scope=scope)
        draft = Reply()
        try:
            reply = await self._answer(scope, headers, receive, draft)
        except Exception:
            if draft.body and draft.status == 500:  # oTree's error page
                await draft.deliver(send)
            raise
        if not isinstance(reply, Reply):
            await reply(scope, receive, send)
            return
        if "cache-control" not in reply.headers and not neighbours.is_their_page(scope["path"]):
            reply.headers.raw.extend(PRIVATE)
        if scope["scheme"] == "https" and "set-cookie" in reply.headers:
            reply.headers["set-cookie"] += "; secure"
        await reply.compressed(headers).deliver(send)

    async def _answer(
        self, scope: Scope, headers: Headers, receive: Receive, reply: Reply
    ) -> Reply | ASGIApp:
        try:
            vet_address(scope, self.addresses.any_query)
            body = await vetted_body(scope, headers, receive)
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
            log.warning("The database is unavailable: %s", getattr(error, "orig", error))
            status, reason = 503, "The study is briefly unavailable. Please reload in a moment."
        # Closing drops whatever is left of a refused body.
        return await reply.record(PlainTextResponse(reason, status, {"connection": "close"}), scope)

    async def _run(
        self, scope: Scope, headers: Headers, body: bytes, reply: Reply
    ) -> Reply | ASGIApp:
        path, host = scope["path"], headers.get("host", "")
        if headers.get("x-forwarded-proto") == "http":
            query = scope["query_string"].decode()
            return await reply.record(RedirectResponse(f"https://{host}{path}?{query}"), scope)
        if path.startswith("/static/"):
            return await static_file(path.removeprefix("/static/"), scope["method"], headers)
        origin.set(f"{scope['scheme']}://{host}")
        if scope["method"] != "POST" and await self._only_reads(path):
            return await transactions.aside(partial(reply.record, self.app, scope, body))
        async with transactions.turn():
            return await reply.record(self.app, scope, body)

    async def _only_reads(self, path: str) -> bool:
        if neighbours.NEIGHBOURS and path.startswith("/AdminReport/"):
            async with transactions.turn():  # another app's report may store what it works out
                return not neighbours.is_their_session(path.removeprefix("/AdminReport/"))
        return path.startswith(READ_ASIDE + self.addresses.read_aside)
