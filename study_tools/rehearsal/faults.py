"""What goes wrong, or goes on, while people are answering."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from subprocess import TimeoutExpired
from typing import NamedTuple

import httpx
from websockets.exceptions import WebSocketException

from study_design.errors import StudyError
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.postgres import Cluster
from study_tools.rehearsal.relay import Relay
from study_tools.rehearsal.server import Server

Fault = Callable[[], object]
PAUSE_SECONDS = 0.05
SILENT_SECONDS, ANSWER_SECONDS, RECOVERY_SECONDS = 4, 10, 30
OUTAGES = (httpx.HTTPError, WebSocketException, OSError, KeyError)
APP, EXPORT = "assistant_study", "custom_export_guesses"
GUESSES = {"app_name": APP, "is_custom": True, "function_name": EXPORT}


class Database(NamedTuple):
    cluster: Cluster
    relay: Relay
    url: str  # through the relay


@contextmanager
def relayed_database() -> Iterator[Database]:
    with Cluster() as cluster, Relay(cluster.port) as relay:
        yield Database(cluster, relay, relay.url_for(cluster.new_database()))


def one_off_faults(
    server: Server, admin: Admin, database: Database | None, done: Counter[str], config: str
) -> dict[str, Fault]:
    """`done` counts the admin's work that succeeded. `config` is of a session to create."""

    def restart(stop: Fault, start: Fault) -> Fault:
        return lambda: (stop(), start())

    def create_session() -> None:
        done["new sessions"] = 0
        with suppress(*OUTAGES):
            answer = admin.over_socket("/create_demo_session", {"session_config": config})
            done["new sessions"] += "session_url" in answer

    def stop_as_a_host_does() -> None:
        """A server that hangs fails the rehearsal, which still goes on to count what was lost."""
        try:
            server.terminate()
        except TimeoutExpired:
            done["orderly stops"] = 0
            server.kill()

    faults: dict[str, Fault] = {
        "a session created": create_session,
        "kill -9": restart(server.kill, server.start),
        "SIGTERM": restart(stop_as_a_host_does, server.start),
    }
    if database:
        cluster, relay, _ = database
        faults["a database crash and restart"] = restart(cluster.stop, cluster.start)
        faults["a silent database connection"] = lambda: _outlast_silence(server, relay)
    return faults


def _outlast_silence(server: Server, relay: Relay) -> None:
    """The server must go on answering, if only with 503, and soon serve again."""
    relay.go_silent(SILENT_SECONDS)
    deadline = time.monotonic() + RECOVERY_SECONDS
    with server.client() as http, suppress(httpx.TimeoutException):
        while time.monotonic() < deadline:
            if http.get(ENTRY_PATH, timeout=ANSWER_SECONDS).is_success:
                return
    raise StudyError(
        "The rehearsal failed. With the database connection silent, the server did not answer "
        f"within {ANSWER_SECONDS} s, or did not serve again within {RECOVERY_SECONDS} s."
    )


@contextmanager
def busy_researcher(server: Server, session: str) -> Iterator[Counter[str]]:
    """Keeps exporting and watching the Data tab. Yields how often each has worked."""
    admin, stop = Admin(server), threading.Event()

    def fetch(path: str, **query: str) -> Fault:
        return lambda: admin.http.get(path, params=query).raise_for_status()

    reads: dict[str, Fault] = {
        "REST exports": fetch("/api/export_app_custom", app=APP, function_name=EXPORT),
        "Export page downloads": lambda: admin.over_socket("/export", GUESSES)["data"],
        "Data tab refreshes": fetch(f"/session_data/{session}"),
    }
    done = Counter(dict.fromkeys(reads, 0))

    def repeat(name: str) -> None:
        last = False
        while not last:
            last = stop.wait(PAUSE_SECONDS)
            try:
                reads[name]()
            except OUTAGES:
                continue
            done[name] += 1

    threads = [threading.Thread(target=repeat, args=[name]) for name in reads]
    for thread in threads:
        thread.start()
    try:
        yield done
    finally:
        stop.set()
        for thread in threads:
            thread.join()
