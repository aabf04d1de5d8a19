"""Starting the web process. `serve`, `demo` and `otree prodserver` all come through here."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import otree
import uvicorn
from otree import settings
from otree.cli import prodserver1of2
from otree.database import session_scope

from assistant_study.patches import claim, connections, lab_network, mode
from assistant_study.patches.other_apps import OTHER_APPS
from assistant_study.patches.protocols import HttpProtocol, SocketProtocol
from assistant_study.patches.transactions import POSTGRES
from study_design.errors import StudyError, refuse
from study_design.launch.server_settings import on_a_lab_laptop, server_problems
from study_design.network import LOOPBACK

OTREE_VERSION = "6.0.15"
BACKLOG = 2048
# Left to itself, the system holds megabytes of an unread reply, and hides a slow reader's progress.
UNSENT_BYTES = 128_000


class WebServer(uvicorn.Server):
    async def serve(self, sockets: Any = None) -> None:
        sweeping = asyncio.create_task(connections.close_overdue(lambda: self.should_exit))
        try:
            await super().serve(sockets)
        finally:
            sweeping.cancel()

    async def startup(self, sockets: Any = None) -> None:
        """asyncio takes one number for how many it accepts at once, and for how many may queue."""
        await super().startup(sockets)
        listener().listen(BACKLOG)

    async def shutdown(self, sockets: Any = None) -> None:
        """From Python 3.12, this uvicorn would wait for idle connections before closing them."""
        while self.servers:
            self.servers.pop().close()
        await super().shutdown(sockets)


def require_pinned_otree() -> None:
    if otree.__version__ != OTREE_VERSION:
        raise StudyError(f"This study needs oTree {OTREE_VERSION}, not {otree.__version__}.")


def is_loopback_only() -> bool:
    return mode.address()[0] in LOOPBACK


def refuse_unsafe_start() -> None:
    if not mode.SERVING:
        return
    public = not is_loopback_only()
    if mode.DEMO and public:
        raise StudyError("The demo has no login, so it listens on 127.0.0.1 only.")
    if not mode.DEMO:
        needs_postgres = public and not on_a_lab_laptop(os.environ, mode.STUDY_FILE)
        problems = server_problems(os.environ, needs_postgres=needs_postgres)
        refuse("The server did not start:", problems)


def require_login() -> None:
    if not mode.LOCAL:
        settings.AUTH_LEVEL = "STUDY"
    if mode.SERVING or not mode.LOCAL:
        settings.DEBUG = False


def replace_prodserver(announce: Callable[[str], None], check_database: Callable[[], None]) -> None:
    """`announce` is told the address, and `check_database` runs on each new claim."""
    prodserver1of2.Command.handle = lambda _command, **_options: _serve(announce, check_database)


@cache
def listener() -> socket.socket:
    """One for the life of the process, so that no connection is refused as it takes over."""
    listening = socket.create_server(mode.address(), backlog=BACKLOG)
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    return listening


def web_server(app: object) -> WebServer:
    config = uvicorn.Config(
        app,
        http=HttpProtocol,
        ws=SocketProtocol,
        backlog=connections.ACCEPTED_AT_ONCE,
        log_config=None,
        log_level="warning",
        access_log=False,  # it would hold Prolific ids and personal links
        forwarded_allow_ips=lab_network.believed_routers(),  # TLS ends at the host's router
    )
    config.load()
    return WebServer(config)


def _serve(announce: Callable[[str], None], check_database: Callable[[], None]) -> None:
    host, port = mode.address()
    try:
        port = listener().getsockname()[1]
    except OSError as error:
        sys.exit(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.")
    server = web_server("otree.asgi:app")
    with session_scope():
        announce(f"http://{host}:{port}")
    # An export's thread hands the interpreter back sooner, so participants hardly notice it.
    sys.setswitchinterval(0.0005)
    try:
        asyncio.run(_run(server, check_database))
    except StudyError as error:
        sys.exit(str(error))


async def _run(server: WebServer, check_database: Callable[[], None]) -> None:
    """If a task beside the server fails, the process ends, and its host starts another."""
    tasks = [asyncio.create_task(server.serve(sockets=[listener()]))]
    if POSTGRES:
        tasks.append(asyncio.create_task(claim.keep_claim(check_database)))
    if OTHER_APPS:  # no page of the study has a time limit
        from assistant_study.patches.timeouts import enforce_timeouts

        tasks.append(asyncio.create_task(enforce_timeouts(server.config.loaded_app)))
    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    server.should_exit = True
    await asyncio.gather(tasks[0], *ended)
