"""Logins that the server can end. Stock oTree's is a cookie that works for 14 days regardless."""

import asyncio
import hashlib
import secrets
import time
from typing import Any

from itsdangerous import BadSignature
from otree import settings
from otree.common import _SECRET, AUTH_COOKIE_NAME, AUTH_COOKIE_VALUE
from otree.database import AnyModel
from otree.views import admin
from otree.views.cbv import AdminView
from sqlalchemy import BigInteger, Column, String, Table
from starlette.middleware import sessions
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Scope

from assistant_study.patches.lab_network import may_be_admin
from assistant_study.patches.transactions import sql
from assistant_study.patches.vetting import RefusedError

LOGIN_PATH = "/login"
LOGIN_SECONDS = 14 * 24 * 3600
TOKEN, KNOWN_BROWSER = "login", "browser"  # in the admin's signed cookie

LOGINS = Table(
    "assistant_study_login",
    AnyModel.metadata,
    Column("token", String(64), primary_key=True),  # hashed, so that a backup opens nothing
    Column("ends_at", BigInteger, nullable=False),
)

# What ends each of the admin's open sockets, with the login that opened it.
open_sockets: dict[asyncio.Event, str] = {}


async def _nothing(*_arguments: Any) -> Any:
    pass


_cookie_reader = sessions.SessionMiddleware(_nothing, secret_key=_SECRET)


async def read_cookie(scope: Scope) -> None:
    """Sets scope["session"]."""
    await _cookie_reader(scope, _nothing, _nothing)


def token_of(scope: Scope) -> str:
    return hashlib.sha256(scope["session"].get(TOKEN, "").encode()).hexdigest()


def seems_logged_in(scope: Scope) -> bool:
    """Judges by the cookie alone, so it may choose a page's wording, and nothing more."""
    return not settings.AUTH_LEVEL or TOKEN in scope["session"]


def is_admin(scope: Scope) -> bool:
    return not settings.AUTH_LEVEL or _is_logged_in(scope)


def _is_logged_in(scope: Scope) -> bool:
    query = f"SELECT 1 FROM {LOGINS.name} WHERE token = :token AND ends_at > :now"
    if TOKEN not in scope["session"] or not may_be_admin(scope):
        return False
    return bool(sql(query, token=token_of(scope), now=int(time.time())).scalar())


def end_logins_at_logout() -> None:
    async def log_out(_view: Any, request: Request) -> Response:
        """It is async, or it would run in a thread."""
        _end_login(request.scope)
        return RedirectResponse(LOGIN_PATH, 302)

    def log_in(view: Any, _form: Any) -> Response:
        _end_login(view.scope)  # which could otherwise never be ended
        cookie, now = view.scope["session"], int(time.time())
        cookie.update({AUTH_COOKIE_NAME: AUTH_COOKIE_VALUE, TOKEN: secrets.token_hex()})
        cookie.setdefault(KNOWN_BROWSER, secrets.token_hex(8))
        sql(f"DELETE FROM {LOGINS.name} WHERE ends_at <= :now", now=now)
        insert = f"INSERT INTO {LOGINS.name} (token, ends_at) VALUES (:token, :ends_at)"
        sql(insert, token=token_of(view.scope), ends_at=now + LOGIN_SECONDS)
        return RedirectResponse("/sessions", 302)

    admin.Logout.get, admin.Login.form_valid = log_out, log_in
    AdminView._is_logged_in = lambda view: _is_logged_in(view.scope)


def _end_login(scope: Scope) -> None:
    token = token_of(scope)
    sql(f"DELETE FROM {LOGINS.name} WHERE token = :token", token=token)
    for name in (TOKEN, AUTH_COOKIE_NAME):
        scope["session"].pop(name, None)
    for ended, opened_by in open_sockets.items():
        if opened_by == token:
            ended.set()


def ignore_foreign_cookies() -> None:
    """This Starlette gives a 500 for a cookie named `session` that some other program set."""
    vars(sessions)["BadTimeSignature"] = BadSignature


def refuse_actions_without_login() -> None:
    """Stock oTree shows the login form, and does not say that the action was dropped."""
    stock_dispatch = AdminView.inner_dispatch

    def dispatch(view: Any, request: Request) -> Any:
        if request.method == "POST" and view._is_unauthorized():
            raise RefusedError(403, "You are not logged in. Log in, and then try again.")
        return stock_dispatch(view, request)

    AdminView.inner_dispatch = dispatch
