"""How many connections may be open, and for how long each may keep the server waiting.

Stock oTree keeps any number open for ever.
"""

import asyncio
import math
import sys
import time
from asyncio import Transport
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from assistant_study.patches.mode import TIME_SCALE

MOST_CONNECTIONS = 8_000  # a browser opens up to six, and a full study has 1,241 people
FILES_EACH = 2  # its socket, and a static file that it may be sent
ACCEPTED_AT_ONCE = 32  # each is counted a moment later, so these need spare files
SPARE_FILES = 200

IDLE_SECONDS = 95  # longer than Heroku's router keeps a connection
PARTING_SECONDS = 10  # for any wait, once the server is told to stop
SWEEP_SECONDS = min(1, TIME_SCALE)


class Start(NamedTuple):
    at: float
    unsent_bytes: int


@dataclass(eq=False)
class Wait:
    """The connections from which the server awaits one thing, the longest awaited first."""

    seconds: float
    most: int = MOST_CONNECTIONS  # fewer where each holds a buffer
    started: OrderedDict[Transport, Start] = field(default_factory=OrderedDict)

    @property
    def longest(self) -> Transport:
        return next(iter(self.started))


FIRST_REQUEST = Wait(IDLE_SECONDS)  # a router may open a connection long before it needs it
NEXT_REQUEST = Wait(IDLE_SECONDS)
REST_OF_HEADERS = Wait(20, most=500)
REST_OF_BODY = Wait(IDLE_SECONDS, most=1_500)  # the gate gives up sooner, and says why
READING = Wait(IDLE_SECONDS, most=1_500)
MESSAGE = Wait(math.inf)  # a websocket may be quiet for as long as it answers pings
WAITS = (FIRST_REQUEST, NEXT_REQUEST, REST_OF_HEADERS, REST_OF_BODY, READING, MESSAGE)

# Each open connection, with None while it is the server's turn.
_open: dict[Transport, Wait | None] = {}


@cache
def most_connections() -> int:
    """Raises this process's limit on open files as far as it must and may, and keeps within it."""
    if sys.platform == "win32":  # which has no such limit on sockets
        return MOST_CONNECTIONS
    import resource

    wanted = FILES_EACH * MOST_CONNECTIONS + SPARE_FILES
    allowed, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return MOST_CONNECTIONS
    with suppress(ValueError, OSError):  # the system may have a lower limit than it tells
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        allowed = raised
    return max(allowed - SPARE_FILES, allowed // 10) // FILES_EACH


def admit(connection: Transport) -> None:
    """When all places are taken, one of the commonest kind makes way.

    So a flood pushes out its own connections, and never one that the server is working on.
    """
    _open[connection] = None
    wait_for(FIRST_REQUEST, connection)
    if len(_open) > most_connections():
        _close(max(WAITS, key=lambda wait: len(wait.started)).longest)


def wait_for(wait: Wait | None, connection: Transport) -> None:
    """A wait that is under way goes on, so a trickle of bytes gains no time."""
    if _open.get(connection, wait) is wait:
        return
    forget(connection)
    _open[connection] = wait
    if wait:
        wait.started[connection] = Start(time.monotonic(), connection.get_write_buffer_size())
        if len(wait.started) > wait.most:
            _close(wait.longest)


def forget(connection: Transport) -> None:
    if wait := _open.pop(connection, None):
        del wait.started[connection]


def _close(connection: Transport) -> None:
    forget(connection)
    connection.abort()  # as close() would wait for the other side to read


async def close_overdue(is_stopping: Callable[[], bool]) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        for wait in WAITS:
            _sweep(wait, is_stopping())


def _sweep(wait: Wait, is_stopping: bool) -> None:
    seconds = min(wait.seconds, PARTING_SECONDS) if is_stopping else wait.seconds
    overdue = time.monotonic() - seconds * TIME_SCALE
    while wait.started and wait.started[connection := wait.longest].at < overdue:
        is_reading = connection.get_write_buffer_size() < wait.started[connection].unsent_bytes
        if is_reading and not is_stopping:  # a large export may take long
            wait_for(None, connection)
            wait_for(wait, connection)
        else:
            _close(connection)
