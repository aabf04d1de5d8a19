"""Static files, which stock oTree serves under the lock."""

import os

from otree.common2 import static_files_app
from otree.database import IN_MEMORY
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.types import ASGIApp

from assistant_study.patches.replies import Reply
from assistant_study.patches.vetting import RefusedError

OURS = "study" + os.sep

_kept: dict[str, Reply] = {}


async def static_file(path: str, method: str, headers: Headers) -> Reply | ASGIApp:
    """The study's own from memory. Others, which may be films, are streamed as oTree does."""
    file = os.path.normpath(path)
    if file in _kept:
        return _kept[file]
    ours = file.startswith(OURS) and not IN_MEMORY  # devserver shows each edit
    scope = {
        "type": "http",
        "method": "GET" if ours else method,
        "headers": [] if ours else headers.raw,
    }
    try:
        response: Response = await static_files_app.get_response(file, scope)
    except OSError:
        raise RefusedError(404, "There is no such file.") from None
    if response.status_code == 404:
        raise RefusedError(404, "There is no such file.")
    if not (ours and isinstance(response, FileResponse)):
        return response
    reply = await Reply().record(response, scope)
    reply.headers["cache-control"] = "max-age=1800"
    _kept[file] = reply
    return reply
