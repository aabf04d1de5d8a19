"""Starting the web process. `serve`, `demo` and `otree prodserver` all come through here."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from typing import Any

import otree
import uvicorn
from otree import settings
from otree.cli import prodserver1of2
from otree.database import session_scope

from assistant_study.patches import claim, mode
from assistant_study.patches.neighbours import NEIGHBOURS
from study_design.errors import StudyError, refuse
from study_design.launch.server_settings import server_problems

OTREE_VERSION = "6.0.15"
LOOPBACK = {"127.0.0.1", "localhost"}
KEEP_ALIVE_SECONDS = 95  # longer than Heroku's router keeps a connection


class WebServer(uvicorn.Server):
    async def shutdown(self, sockets: Any = None) -> None:
        """From Python 3.12, this uvicorn would wait for idle connections before closing them."""
        while self.servers:
            self.servers.pop().close()
        await super().shutdown(sockets)


def _address() -> tuple[str, int]:
    typed = [argument for argument in sys.argv[2:] if not argument.startswith("-")]
    host, port = prodserver1of2.get_addr_port(typed[0] if typed else None)
    if not str(port).isdecimal() or int(port) > 65535:
        raise StudyError(f"The port must be a number up to 65535, not {port!r}.")
    return host, int(port)


def require_pinned_otree() -> None:
    if otree.__version__ != OTREE_VERSION:
        raise StudyError(f"This study needs oTree {OTREE_VERSION}, not {otree.__version__}.")


def refuse_unsafe_start() -> None:
    if not mode.SERVING:
        return
    public = _address()[0] not in LOOPBACK
    if mode.DEMO and public:
        raise StudyError("The demo has no login, so it listens on 127.0.0.1 only.")
    if not mode.DEMO:
        refuse("The server did not start:", server_problems(os.environ, needs_postgres=public))


def require_login() -> None:
    if not mode.LOCAL:
        settings.AUTH_LEVEL = "STUDY"
    if mode.SERVING or not mode.LOCAL:
        settings.DEBUG = False


def replace_prodserver(announce: Callable[[str], None]) -> None:
    """`announce` is told the server's address, and may use the database."""
    prodserver1of2.Command.handle = lambda _command, **_options: _serve(announce)


def _serve(announce: Callable[[str], None]) -> None:
    host, port = _address()
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        sys.exit(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        "otree.asgi:app",
        ws="websockets",
        log_config=None,
        log_level="warning",
        access_log=False,  # it would hold Prolific ids and personal links
        forwarded_allow_ips="*",  # TLS ends at the host's router
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    config.load()
    with session_scope():
        announce(f"http://{host}:{listener.getsockname()[1]}")
    # An export's thread hands the interpreter back sooner, so participants hardly notice it.
    sys.setswitchinterval(0.0005)
    asyncio.run(_run(WebServer(config), listener))


async def _run(server: WebServer, listener: socket.socket) -> None:
    beside = [asyncio.create_task(claim.keep_claim())]
    if NEIGHBOURS:  # no page of the study has a time limit
        from assistant_study.patches.timeouts import enforce_timeouts

        beside.append(asyncio.create_task(enforce_timeouts(server.config.loaded_app)))
    await server.serve(sockets=[listener])
    for task in beside:
        task.cancel()
