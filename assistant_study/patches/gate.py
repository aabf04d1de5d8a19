"""The outermost middleware: vet a request, run it under the lock, commit, and only then reply.

Stock oTree reads a body while it holds the lock, so one slow sender freezes everyone. On the way
out, a bare refusal becomes a page, and the reply gets its security headers.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple

from otree import middleware, settings
from otree.views.cbv import REST_KEY_HEADER
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm.exc import NoResultFound
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant_study.patches import lab_network, logins, other_apps, vetting
from assistant_study.patches.password_guessing import try_password, try_rest_key
from assistant_study.patches.replies import Reply
from assistant_study.patches.socket_gate import guard_socket
from assistant_study.patches.static_files import static_file
from assistant_study.patches.transactions import OUTAGES, read_snapshot, write_transaction
from assistant_study.patches.vetting import AS_SENT, Limits, Mending, RefusedError
from study_design.errors import StudyError

# These only read, and take longer the larger the session.
SLOW_READS = (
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
UNCONFIRMED = "The study is briefly unavailable, and the database did not confirm this."

origin: ContextVar[str] = ContextVar("origin")
log = logging.getLogger(__name__)


class Addresses(NamedTuple):
    """The routes to add to oTree's, and what the gate needs to know of them."""

    routes: Sequence[BaseRoute]
    slow_reads: tuple[str, ...]
    mended: Mending
    prepare: Callable[[Scope], Awaitable[None]]  # whatever must wait on another host
    trouble_page: Callable[[Scope, int, str], Response]


def participants_origin() -> str:
    """The scheme and host for a link that the admin hands out."""
    return lab_network.for_participants(origin.get())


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
        if scope["type"] == "websocket":
            await guard_socket(self.app, scope, receive, send, _read_headers)
            return
        headers, draft = Headers(scope=scope), Reply()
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
            reason = reply.body.decode(errors="replace")
            page = self.addresses.trouble_page(scope, reply.status, reason)
            page.status_code, page.headers["connection"] = reply.status, "close"
            reply = await Reply().record(page, scope)
        await reply.deliver(scope, headers, send)

    async def _answer(
        self, scope: Scope, headers: Headers, receive: Receive, reply: Reply
    ) -> Reply | ASGIApp:
        try:
            await _read_headers(scope)
            vetting.vet_address(scope, self.addresses.mended)
            if headers.get("x-forwarded-proto") == "http":
                secure = f"https://{headers.get('host', '')}{scope[AS_SENT]}"
                return await reply.record(RedirectResponse(secure), scope)
            _refuse_secrets_from_the_network(scope, headers)
            has_key = await try_rest_key(scope, headers)
            limits = await _body_limits(scope, headers, has_key)
            body = await vetting.vetted_body(scope, headers, receive, limits)
            await try_password(scope, body)
            return await self._run(scope, headers, body, reply)
        except RefusedError as refusal:
            status, reason = refusal.status, refusal.reason
        except StudyError as error:
            status, reason = 400, str(error)
        except NoResultFound:
            if other_apps.is_their_page(scope["path"]):  # a fault, whose traceback its author needs
                raise
            status, reason = 404, "There is no such session."
        except OUTAGES as error:
            if isinstance(error, DBAPIError):
                log.warning("The database is unavailable: %s", error.orig)
            was_committing = reply.status < 400  # and a commit can succeed with its answer lost
            status, reason = 503, UNCONFIRMED if was_committing else UNAVAILABLE
        # Closing drops whatever is left of a refused body.
        return await reply.record(PlainTextResponse(reason, status, {"connection": "close"}), scope)

    async def _run(
        self, scope: Scope, headers: Headers, body: bytes, reply: Reply
    ) -> Reply | ASGIApp:
        path = scope["path"]
        if path.startswith("/static/"):
            return await static_file(path.removeprefix("/static/"), scope["method"], headers)
        await self.addresses.prepare(scope)
        if scope["method"] != "POST" and await self._only_reads(path):
            return await read_snapshot(partial(reply.record, self.app, scope, body))
        async with write_transaction():
            return await reply.record(self.app, scope, body)

    async def _only_reads(self, path: str) -> bool:
        if other_apps.OTHER_APPS and path.startswith("/AdminReport/"):
            async with write_transaction():  # another app's report may store what it works out
                return not other_apps.is_their_session(path.removeprefix("/AdminReport/"))
        return path.startswith(SLOW_READS + self.addresses.slow_reads)


async def _read_headers(scope: Scope) -> None:
    scope["session"] = {}  # for the page that refuses them
    vetting.vet_headers(scope)
    await logins.read_cookie(scope)
    host = Headers(scope=scope).get("host", "")
    origin.set(f"{scope['scheme'].replace('ws', 'http')}://{host}")


def _refuse_secrets_from_the_network(scope: Scope, headers: Headers) -> None:
    """The login form is refused too, so that nobody is asked to type the password."""
    is_for_secret = scope["path"] == logins.LOGIN_PATH or REST_KEY_HEADER in headers
    if is_for_secret and not lab_network.may_be_admin(scope):
        raise RefusedError(403, lab_network.why_not_admin(scope))


async def _body_limits(scope: Scope, headers: Headers, has_key: bool) -> Limits:
    """A large body takes memory and seconds, so no stranger may send one."""
    path = scope["path"]
    is_known = has_key and other_apps.may_be_theirs(path)
    if other_apps.is_their_page(path) and vetting.has_body(headers):
        async with write_transaction():
            is_known = other_apps.is_their_participant(path)
        if not is_known:
            raise RefusedError(404, "There is no such participant. They may have been deleted.")
    return vetting.THEIR_LIMITS if is_known else vetting.OUR_LIMITS


def _wants_a_page(scope: Scope, headers: Headers) -> bool:
    accepted = headers.get("accept", "")
    is_program = scope["path"].startswith(FOR_PROGRAMS) or accepted == "application/json"
    return "text/html" in accepted or not is_program
