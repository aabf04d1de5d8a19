"""Starting the web process. `serve`, `demo` and `otree prodserver` all come through here.

Stock oTree leaves the admin open by default, and takes a blank password. Here the login is on, and
weak settings stop the start.
"""

import asyncio
import logging
import os
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import otree
import uvicorn
from otree import settings
from otree.cli import prodserver1of2
from otree.database import session_scope
from starlette.routing import Router

from assistant_study.patches import claim, connections, lab_network, mode
from assistant_study.patches.gate import Addresses, Gate
from assistant_study.patches.other_apps import OTHER_APPS
from assistant_study.patches.protocols import HttpProtocol, SocketProtocol
from assistant_study.patches.transactions import POSTGRES, reading_engine
from study_design.errors import StudyError, refuse
from study_design.launch.server_settings import on_a_lab_laptop, server_problems
from study_design.network import LOOPBACK

OTREE_VERSION = "6.0.15"
BACKLOG = 2048
# Left to itself, the system holds megabytes of an unread reply, and hides a slow reader's progress.
UNSENT_BYTES = 128_000
WAIT_MINUTES, POLL_SECONDS = 10, 0.25  # for another web process to leave

log = logging.getLogger(__name__)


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
        _listener().listen(BACKLOG)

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
def _listener() -> socket.socket:
    """The socket lasts as long as the process, so no connection is refused as it takes over."""
    listening = socket.create_server(mode.address(), backlog=BACKLOG)
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    return listening


def _web_server(app: object) -> WebServer:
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
        port = _listener().getsockname()[1]
    except OSError as error:
        sys.exit(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.")
    server = _web_server("otree.asgi:app")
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
    tasks = [asyncio.create_task(server.serve(sockets=[_listener()]))]
    if POSTGRES:
        tasks.append(asyncio.create_task(claim.keep_claim(check_database)))
    if OTHER_APPS:  # no page of the study has a time limit
        from assistant_study.patches.timeouts import enforce_timeouts

        tasks.append(asyncio.create_task(enforce_timeouts(server.config.loaded_app)))
    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    server.should_exit = True
    await asyncio.gather(tasks[0], *ended)


def stand_by(addresses: Addresses, refuse_unservable: Callable[[Any], None]) -> None:
    """Listens without the database, while the process that this one replaces is still serving.

    Some hosts stop the old process only once the new one listens. Without the claim, the gate
    serves static files, and answers all else with 503.
    """
    with reading_engine().connect() as database:
        refuse_unservable(database)
    log.warning(
        "Another web process is using this database. Waiting up to %d minutes for it to leave.",
        WAIT_MINUTES,
    )
    server = _web_server(Gate(Router(), addresses))
    if not asyncio.run(_until_claimed(server)):
        sys.exit(0)


async def _until_claimed(server: WebServer) -> bool:
    """Returns False if this process is told to stop."""
    serving, deadline = None, time.monotonic() + 60 * WAIT_MINUTES
    while not (server.should_exit or await claim.try_to_claim()):
        if time.monotonic() > deadline:
            raise StudyError(
                "The other web process did not leave. Stop it first: only one may run."
            )
        if serving is None:
            with suppress(OSError):  # on one machine, the other process may have the port too
                serving = asyncio.create_task(server.serve(sockets=[_listener().dup()]))
        await asyncio.sleep(POLL_SECONDS)
    was_stopped, server.should_exit = server.should_exit, True
    if serving:
        await serving
    return not (was_stopped or server.force_exit)  # which a signal sets during the shutdown
