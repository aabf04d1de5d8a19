"""Who may open a websocket, and for how long. The study's participants use none."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant_study.patches import logins
from assistant_study.patches.neighbours import NEIGHBOURS, THEIR_SOCKETS
from assistant_study.patches.transactions import OUTAGES, turn
from assistant_study.patches.vetting import RefusedError, vet_their_address

REFUSED = 1008


async def guard_socket(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """The admin may, from this server's pages. Participants may where another app needs it."""
    if NEIGHBOURS and scope["path"].startswith(THEIR_SOCKETS):
        if _is_harmless(scope):
            await app(scope, receive, send)
            return
    elif _is_from_here(scope) and await _is_admin(scope):
        await _while_logged_in(app, scope, receive, send)
        return
    await send({"type": "websocket.close", "code": REFUSED})


def _is_harmless(scope: Scope) -> bool:
    try:
        vet_their_address(scope)
    except RefusedError:
        return False
    return True


def _is_from_here(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    return "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")


async def _is_admin(scope: Scope) -> bool:
    with suppress(*OUTAGES):
        async with turn():
            return logins.is_admin(scope)
    return False


async def _while_logged_in(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """A login that has ended neither hears from the socket nor is obeyed by it."""
    ended = asyncio.Event()

    async def next_message() -> Message:
        message = await receive()
        if message["type"] == "websocket.receive" and not await _is_admin(scope):
            ended.set()
        return message

    async def receive_until_ended() -> Message:
        arrival, end = asyncio.create_task(next_message()), asyncio.create_task(ended.wait())
        await asyncio.wait([arrival, end], return_when=asyncio.FIRST_COMPLETED)
        end.cancel()
        if not ended.is_set():
            return arrival.result()
        arrival.cancel()
        return {"type": "websocket.disconnect", "code": REFUSED}

    logins.open_sockets[ended] = logins.token_of(scope)
    try:
        await app(scope, receive_until_ended, send)
        if ended.is_set():
            await send({"type": "websocket.close", "code": REFUSED})
    finally:
        del logins.open_sockets[ended]
