"""The outermost middleware: vet a request, run it in turn, commit, and only then reply."""

import logging
import os
from collections.abc import Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any

from otree import middleware
from otree.common2 import static_files_app
from otree.database import IN_MEMORY
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.orm.exc import NoResultFound
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant_study.patches import database
from assistant_study.patches.replies import Reply
from assistant_study.patches.sockets import admins_only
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
    "/download/",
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


def replace_middleware(routes: Sequence[BaseRoute]) -> None:
    middleware.CommitTransactionMiddleware = partial(Gate, routes=routes)
    middleware.PerfMiddleware = lambda app: app  # a task and a queue per request, for a log line


class Gate:
    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        self.app, self.sockets = app, admins_only(app)
        self.static: dict[str, Reply] = {}
        inner: Any = app
        while not isinstance(inner, Router):
            inner = inner.app
        inner.routes[:0] = routes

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
        if "cache-control" not in reply.headers:
            reply.headers.raw.extend(PRIVATE)
        if scope["scheme"] == "https" and "set-cookie" in reply.headers:
            reply.headers["set-cookie"] += "; secure"
        await reply.compressed(headers).deliver(send)

    async def _answer(
        self, scope: Scope, headers: Headers, receive: Receive, reply: Reply
    ) -> Reply:
        try:
            vet_address(scope)
            body = await vetted_body(scope, headers, receive)
            return await self._run(scope, headers, body, reply)
        except RefusedError as refusal:
            status, reason = refusal.status, refusal.reason
        except StudyError as error:
            status, reason = 400, str(error)
        except NoResultFound:
            status, reason = 404, "There is no such session."
        except (database.UnavailableError, OperationalError, InterfaceError) as error:
            log.warning("The database is unavailable: %s", getattr(error, "orig", error))
            status, reason = 503, "The study is briefly unavailable. Please reload in a moment."
        # Closing drops whatever is left of a refused body.
        return await reply.record(PlainTextResponse(reason, status, {"connection": "close"}), scope)

    async def _run(self, scope: Scope, headers: Headers, body: bytes, reply: Reply) -> Reply:
        path, host = scope["path"], headers.get("host", "")
        if headers.get("x-forwarded-proto") == "http":
            query = scope["query_string"].decode()
            return await reply.record(RedirectResponse(f"https://{host}{path}?{query}"), scope)
        if path.startswith("/static/"):
            return await self._static(path.removeprefix("/static/"))
        origin.set(f"{scope['scheme']}://{host}")
        if path.startswith(READ_ASIDE) and scope["method"] != "POST":
            return await database.aside(partial(reply.record, self.app, scope, body))
        async with database.turn():
            return await reply.record(self.app, scope, body)

    async def _static(self, file: str) -> Reply:
        """From memory, and outside the lock."""
        file = os.path.normpath(file)
        if file in self.static:
            return self.static[file]
        scope = {"type": "http", "method": "GET", "path": f"/{file}", "headers": []}
        try:
            reply = await Reply().record(static_files_app, scope)
        except OSError:
            raise RefusedError(404, "There is no such file.") from None
        if reply.status == 200 and not IN_MEMORY:  # devserver shows each edit
            reply.headers["cache-control"] = "max-age=1800"
            self.static[file] = reply
        return reply
