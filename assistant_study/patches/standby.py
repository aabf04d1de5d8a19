"""Listening without the database, while the process that this one replaces is still serving.

Some hosts stop the old process only once the new one listens.
"""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.routing import Router

from assistant_study.patches import claim, launch
from assistant_study.patches.gate import Addresses, Gate
from assistant_study.patches.transactions import reading_engine
from study_design.errors import StudyError

WAIT_MINUTES = 10
POLL_SECONDS = 0.25

log = logging.getLogger(__name__)


def stand_by(addresses: Addresses, refuse_unservable: Callable[[Any], None]) -> None:
    """Without the claim, the gate serves static files, and answers all else with 503."""
    with reading_engine().connect() as database:
        refuse_unservable(database)
    log.warning(
        "Another web process is using this database. Waiting up to %d minutes for it to leave.",
        WAIT_MINUTES,
    )
    server = launch.web_server(Gate(Router(), addresses))
    if not asyncio.run(_until_claimed(server)):
        sys.exit(0)


async def _until_claimed(server: launch.WebServer) -> bool:
    """Returns False if this process is told to stop."""
    serving, deadline = None, time.monotonic() + 60 * WAIT_MINUTES
    while not (server.should_exit or await claim.try_to_claim()):
        if time.monotonic() > deadline:
            raise StudyError(
                "The other web process did not leave. Stop it first: only one may run."
            )
        if serving is None:
            with suppress(OSError):  # on one machine, the other process may have the port too
                serving = asyncio.create_task(server.serve(sockets=[launch.listener().dup()]))
        await asyncio.sleep(POLL_SECONDS)
    was_stopped, server.should_exit = server.should_exit, True
    if serving:
        await serving
    return not (was_stopped or server.force_exit)  # which a signal sets during the shutdown
