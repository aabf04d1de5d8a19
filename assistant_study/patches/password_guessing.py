"""Slowing whoever tries wrong passwords or REST keys, and as few others as can be.

Stock oTree lets them be tried at any speed.
"""

import asyncio
import ipaddress
import logging
import os
import secrets
import time
from dataclasses import dataclass

from otree import settings
from otree.views.cbv import REST_KEY_HEADER, REST_KEY_NAME
from starlette.datastructures import Headers
from starlette.types import Scope

from assistant_study.patches.logins import KNOWN_BROWSER, LOGIN_PATH
from assistant_study.patches.mode import TIME_SCALE
from assistant_study.patches.vetting import RefusedError, fields

SUSPECT_SECONDS = 60 * TIME_SCALE
SPACING_SECONDS = 0.25 * TIME_SCALE
LONGEST_WAIT_SECONDS = 20 * TIME_SCALE
PENALTY_SECONDS = 1 * TIME_SCALE
UNGUESSABLE_LENGTH = 32
MOST_SUSPECTS = 10_000

log = logging.getLogger(__name__)


@dataclass
class Suspect:
    failed_at: float
    next_try_at: float


_suspects: dict[str, Suspect] = {}


async def try_rest_key(scope: Scope, headers: Headers) -> bool:
    """Returns whether the request may use the REST API."""
    if REST_KEY_HEADER not in headers:
        return not settings.AUTH_LEVEL
    key = os.environ.get(REST_KEY_NAME, "")
    is_right = bool(key) and _is_same(headers[REST_KEY_HEADER], key)
    await _slow_guessing(scope, "REST key", key, is_right)
    return is_right or not settings.AUTH_LEVEL


async def try_password(scope: Scope, body: bytes) -> None:
    if scope["method"] != "POST" or scope["path"] != LOGIN_PATH:
        return
    expected = {"username": settings.ADMIN_USERNAME, "password": settings.ADMIN_PASSWORD}
    sent = [(name, value) for name, value in fields(body) if name in expected]
    is_whole = dict(sent).keys() == expected.keys()
    is_right = is_whole and all(_is_same(value, expected[name]) for name, value in sent)
    await _slow_guessing(scope, "password", settings.ADMIN_PASSWORD, is_right)


async def _slow_guessing(scope: Scope, name: str, secret: str, is_right: bool) -> None:
    """After a wrong try, right ones wait their turn too, or a quick reply would give them away."""
    # No speed of guessing finds a long secret, so its owner never has to wait.
    if not settings.AUTH_LEVEL or (is_right and len(secret) >= UNGUESSABLE_LENGTH):
        return
    # A browser that has logged in before queues by itself, even behind a stranger's address.
    who = scope["session"].get(KNOWN_BROWSER) or _network(scope)
    await _wait_for_turn(who)
    if not is_right:
        _note_failure(who)
        log.warning("A wrong %s was tried from %s", name, _network(scope))
        await asyncio.sleep(PENALTY_SECONDS)


def _is_same(offered: str, secret: str) -> bool:
    return secrets.compare_digest(offered.encode(), secret.encode())


def _network(scope: Scope) -> str:
    """Behind a router, uvicorn gives the address that the router saw. One IPv6 user has a /64."""
    try:
        address = ipaddress.ip_address(scope["client"][0])
    except (TypeError, ValueError):
        return "an unknown address"
    return str(
        address if address.version == 4 else ipaddress.ip_network((address, 64), strict=False)
    )


async def _wait_for_turn(who: str) -> None:
    suspect, now = _suspects.get(who), time.monotonic()
    if suspect is None or now > suspect.failed_at + SUSPECT_SECONDS:
        return
    turn_at = max(now, suspect.next_try_at)
    if turn_at > now + LONGEST_WAIT_SECONDS:
        raise RefusedError(429, "Too many wrong tries came from your network. Try again shortly.")
    suspect.next_try_at = turn_at + SPACING_SECONDS
    await asyncio.sleep(turn_at - now)


def _note_failure(who: str) -> None:
    now = time.monotonic()
    earlier = _suspects.pop(who, None)
    _suspects[who] = Suspect(now, earlier.next_try_at if earlier else now + SPACING_SECONDS)
    if len(_suspects) > MOST_SUSPECTS:
        del _suspects[next(iter(_suspects))]
