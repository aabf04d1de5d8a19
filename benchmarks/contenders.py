"""The servers, each on a fresh PostgreSQL database."""

import asyncio
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.baseline.drive import drive
from benchmarks.visitors import InAPool, Ours, Textbook, Twice, WithFeedback
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.postgres import Cluster
from study_tools.rehearsal.server import Server
from tests.declarations import write_ready_example
from tests.own_models import COLUMN, write_own
from tests.pools import ARMS, CONTRASTS, write_largest
from tests.servers import PATH_WITH_OTREE, live_server

NAMES = ("baseline", "ours")
# Ours again, with the advice example, and with a note and feedback on every profile.
VISITORS = {"baseline": Textbook, "ours": Ours, "advice": Twice, "notes": WithFeedback}
NOTED = COLUMN | {"note": "why", "feedback": True}
POOLS = {"small pool": 60, "large pool": 2000}


@dataclass
class Contender:
    name: str
    server: Server
    admin: Admin
    session: str = ""

    def create(self, slots: int) -> float:
        """Returns the seconds that it took."""
        ours = {"session_config_name": "study"}
        theirs = {"session_config_name": "guess", "room_name": "prolific"}
        order = (theirs if self.name == "baseline" else ours) | {"num_participants": slots}
        start = time.perf_counter()
        reply = self.admin.http.post("/api/sessions", json=order, timeout=600)
        self.session = reply.raise_for_status().json()["code"]
        return time.perf_counter() - start

    def play(self, people: int, at_once: int, window: float = 0, **options: Any) -> dict[str, Any]:
        """The driver's summary, with the web process's CPU per finisher."""
        visitor = type("Arriving", (VISITORS.get(self.name, InAPool),), {"arrival_window": window})
        web = psutil.Process(self.server.process.pid)
        before = sum(web.cpu_times()[:2])
        result: dict[str, Any] = asyncio.run(
            drive(self.server.port, people, at_once, visitor=visitor, static=True, **options)
        )
        spent = sum(web.cpu_times()[:2]) - before
        return result | {"cpu_ms": 1000 * spent / max(result["completed"], 1)}


@contextmanager
def contender(name: str, cluster: Cluster) -> Iterator[Contender]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if name == "notes":
            study = write_own(folder, NOTED | {"label": "A model"}, control=NOTED)
            server = live_server(folder / "run", study, cluster)
        elif name in POOLS:
            arms = {arm: ARMS[arm] for arm in ("alone", "blind", "aware")}
            study = write_largest(folder, POOLS[name], arms=arms, contrasts=CONTRASTS[:1])
            server = live_server(folder / "run", study, cluster)
        elif name != "baseline":
            study = write_ready_example(folder, "paper" if name == "ours" else name)
            server = live_server(folder / "run", study, cluster)
        else:
            shutil.copytree(Path(__file__).with_name("baseline") / "textbook", folder / "run")
            settings = {
                "DATABASE_URL": cluster.new_database(),
                "OTREE_PRODUCTION": "1",
                "OTREE_AUTH_LEVEL": "STUDY",
                "PATH": PATH_WITH_OTREE,
            }
            server = Server(folder / "run", folder, settings)
        with server:
            try:
                yield Contender(name, server, Admin(server))
            finally:
                for timeout_worker in psutil.Process(server.process.pid).children():
                    timeout_worker.kill()
