"""Waiting for Prolific to show what it was asked to do."""

import time
from collections.abc import Callable
from typing import TypeVar

from study_tools.terminal import doing

T = TypeVar("T")

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 15


def polled(look: Callable[[], T], seconds: float) -> T:
    """The first result that is true, or else the last."""
    deadline, pause = time.monotonic() + seconds, FIRST_PAUSE_SECONDS
    while not (found := look()) and (left := deadline - time.monotonic()) > 0:
        doing("Waiting for Prolific")
        time.sleep(min(pause, left))
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
    return found
