"""Who may open a websocket, and for how long. The study's participants use none.

In stock oTree, a socket goes on working after its login has ended.
"""

import asyncio
from collections.abc import Awaitable, Callable

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant_study.patches import logins
from assistant_study.patches.other_apps import OTHER_APPS, THEIR_SOCKETS
from assistant_study.patches.transactions import OUTAGES, write_transaction
from assistant_study.patches.vetting import RefusedError, vet_their_address

REFUSED, TRY_LATER = 1008, 1013
REFUSAL = {"type": "websocket.close", "code": REFUSED}


async def guard_socket(
    app: ASGIApp,
    scope: Scope,
    receive: Receive,
    send: Send,
    read_headers: Callable[[Scope], Awaitable[None]],
) -> None:
    """Admits the admin from this server's pages, and participants to another app's sockets."""
    try:
        await read_headers(scope)
        vet_their_address(scope)
    except RefusedError:
        await send(REFUSAL)
        return
    if OTHER_APPS and scope["path"].startswith(THEIR_SOCKETS):
        await app(scope, receive, send)
    elif _is_from_here(scope) and not await _closing_code(scope):
        await _while_logged_in(app, scope, receive, send)
    else:
        await send(REFUSAL)


def _is_from_here(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    return "origin" not in headers or headers["origin"].partition("://")[2] == headers.get("host")


async def _closing_code(scope: Scope) -> int | None:
    """None lets the admin go on. Otherwise the code tells an outage from an ended login."""
    try:
        async with write_transaction():
            return None if logins.is_admin(scope) else REFUSED
    except OUTAGES:
        return TRY_LATER


async def _while_logged_in(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """A login that has ended neither hears from the socket nor is obeyed by it."""
    ended, closing = asyncio.Event(), dict(REFUSAL)

    async def next_message() -> Message:
        message = await receive()
        if message["type"] == "websocket.receive" and (code := await _closing_code(scope)):
            closing["code"] = code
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
            await send(closing)
    finally:
        del logins.open_sockets[ended]
