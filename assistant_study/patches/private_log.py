"""Keeping ids, links and answers out of the log, and keeping it small under a flood of errors.

Stock oTree logs a malformed request whole, however often it comes.
"""

import logging
import re
import time
from collections import Counter

from otree.database import engine

MOST_EACH_MINUTE = 20
# An id of Prolific's, or the code in the address of a participant's page.
PRIVATE = re.compile(r"(?<![0-9a-f])[0-9a-f]{24}(?![0-9a-f])|(?<=/p/)\w+", re.IGNORECASE)


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if "Invalid HTTP request" in str(record.msg):  # whose traceback quotes the request
            record.exc_info = None
        return PRIVATE.sub("[hidden]", super().format(record))


def log_handlers() -> list[logging.Handler]:
    """oTree leaves uvicorn's errors to the handler of last resort."""
    return list(filter(None, [*logging.getLogger().handlers, logging.lastResort]))


def keep_ids_out_of_the_log() -> None:
    engine.hide_parameters = True
    logging.getLogger("httpx").setLevel(logging.WARNING)  # which would log each look-up
    for handler in log_handlers():
        handler.setFormatter(Redacting())


class FewOfAKind(logging.Filter):
    """Warnings and errors are of a kind if one line of code logs them, for one exception type."""

    def __init__(self) -> None:
        super().__init__()
        self.since = time.monotonic()
        self.counts: Counter[object] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if time.monotonic() > self.since + 60:
            self.since, self.counts = time.monotonic(), Counter()
        kind = record.pathname, record.lineno, record.exc_info and record.exc_info[0]
        self.counts[kind] += 1
        if self.counts[kind] == MOST_EACH_MINUTE:
            record.msg = f"For up to a minute, no more are logged like this: {record.msg}"
        return self.counts[kind] <= MOST_EACH_MINUTE


def log_few_of_a_kind() -> None:
    for handler in log_handlers():
        handler.addFilter(FewOfAKind())
