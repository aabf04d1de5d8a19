"""Static files, which stock oTree serves under the lock."""

import asyncio
import mimetypes
import os
from contextlib import suppress
from functools import partial
from pathlib import PureWindowsPath

from otree.common2 import static_files_app
from otree.database import IN_MEMORY
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant_study.patches.replies import Reply
from assistant_study.patches.vetting import RefusedError

OURS = "study" + os.sep
# A browser refuses each of these, or shows it as text, if it comes with another type.
WEB_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}

_kept: dict[str, Reply] = {}


def set_web_types() -> None:
    """Python takes types from Windows's registry, where any program may call a script text."""
    for suffix, media_type in WEB_TYPES.items():
        mimetypes.add_type(media_type, suffix)


async def static_file(path: str, method: str, headers: Headers) -> Reply | ASGIApp:
    """Serves the study's files from memory. Others, which may be films, are streamed."""
    file = os.path.normpath(path)
    if file in _kept:
        return _kept[file]
    ours = file.startswith(OURS) and not IN_MEMORY  # devserver shows each edit
    scope = {
        "type": "http",
        "method": "GET" if ours else method,
        "headers": [] if ours else headers.raw,
    }
    response = await _find(path, scope)
    if not (ours and isinstance(response, FileResponse)):
        return partial(_while_connected, response)
    reply = await Reply().record(response, scope)
    reply.headers["cache-control"] = "max-age=1800"
    _kept[file] = reply
    return reply


async def _while_connected(response: Response, scope: Scope, receive: Receive, send: Send) -> None:
    """Starlette would keep a film open, and read it to the end, for someone who has left."""

    async def departure() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    async def send_unless_gone(message: Message) -> None:
        if gone.done():
            raise ClientDisconnect
        await send(message)

    gone = asyncio.create_task(departure())
    try:
        with suppress(ClientDisconnect):
            await response(scope, receive, send_unless_gone)
    finally:
        gone.cancel()


async def _find(path: str, scope: Scope) -> Response:
    """Starlette would serve `../_static_old`, and on Windows it would call up `//another-host`."""
    on_any_system = PureWindowsPath(path)
    if not on_any_system.anchor and ".." not in on_any_system.parts:
        with suppress(OSError):
            response: Response = await static_files_app.get_response(os.path.normpath(path), scope)
            if response.status_code != 404:
                return response
    raise RefusedError(404, "There is no such file.")
