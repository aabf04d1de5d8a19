"""Real servers for tests, and ways through the study over HTTP."""

import asyncio
import compileall
import os
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import httpx
import psycopg2

from study_design.experiment.questions import CHECK_KEY
from study_design.launch.apps import PAID_CONFIGS
from study_tools.rehearsal import server as rehearsal
from study_tools.rehearsal.server import PRODSERVER
from study_tools.rehearsal.visitor import Visitor
from study_tools.study_folder.running import prepare_to_run
from tests import processes
from tests.studies import ASSISTANT_STUDY

STEPS = ("Consent", "Instructions", "Task", "Survey", "Debrief")
WRONG = CHECK_KEY | {"check_bonus": "speed"}
# Stock prodserver starts its timeout worker by the name `otree`.
PATH_WITH_OTREE = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]
SERVE = (*ASSISTANT_STUDY, "serve", "--host", "127.0.0.1")


class Server(rehearsal.Server):
    def launch(self):
        self.process = processes.start(self.command, self.folder, self.environment, self.log)


@cache
def _compiled_folder():
    """A copy keeps the files' times, so Python compiles only those that a test then edits."""
    folder = tempfile.TemporaryDirectory()
    prepare_to_run(Path(folder.name))
    compileall.compile_dir(folder.name, quiet=1)
    return folder


def live_server(folder, study, cluster=None, **settings):
    """As `otree prodserver` runs it."""
    shutil.copytree(_compiled_folder().name, folder, dirs_exist_ok=True)
    database = {"DATABASE_URL": cluster.new_database()} if cluster else {}
    return Server(folder, study, {"PATH": PATH_WITH_OTREE} | database | settings)


def demo_server(study):
    return Server(study.parent, study, command=[*ASSISTANT_STUDY, "demo"])


def open_session(admin, places=30, config="study"):
    paid = [s for s in admin.http.get("/api/sessions").json() if s["config_name"] in PAID_CONFIGS]
    for earlier in paid[-1:]:
        admin.post(f"/fieldwork/{earlier['code']}/entry", open="no")
    return admin.create_session(config, places)


def walk(http, to="Debrief", visitor=None, guess=50, survey=None):
    """Take someone, new by default, as far as a page."""
    if visitor is None:
        visitor = Visitor(http)
        visitor.enter()
    forms = {"Consent": {"consent": "yes"}, "Instructions": CHECK_KEY, "Survey": survey or {}}
    for step in STEPS[STEPS.index(visitor.page) : STEPS.index(to)]:
        assert visitor.page == step
        if step == "Task":
            visitor.answer_task(guess)
        else:
            visitor.submit(forms[step])
    assert visitor.page == to
    return visitor


def previewing(admin, http, session, arm):
    """At the task, with the same profiles in any arm."""
    visitor, order = Visitor(http), {"condition": arm, "in_panel_order": "yes"}
    visitor.show(admin.post(f"/fieldwork/{session}/preview", **order))
    return walk(http, "Task", visitor)


def query(server, statement, *values):
    url = server.environment["DATABASE_URL"]
    with closing(psycopg2.connect(url)) as database, database, database.cursor() as cursor:
        cursor.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def over_socket(admin, path, message):
    """In a thread, because Playwright may be running an event loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(admin.over_socket, path, message).result()


def awaited(coroutine):
    """In a thread, for the same reason."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def otree(server, *arguments):
    done = processes.run([*PRODSERVER, *arguments], server.folder, server.environment)
    return done.returncode, done.stdout + done.stderr


@contextmanager
def successor(server):
    """The next deploy of a running server, on another port, once it listens."""
    new = Server(server.folder, server.folder / "unused.toml", server.environment)
    new.password, new.rest_key = server.password, server.rest_key
    new.launch()
    try:
        eventually(lambda: _is_listening(new))
        yield new
    finally:
        new.kill()


def _is_listening(server):
    with suppress(httpx.TransportError), server.client() as http:
        return http.get("/static/study/study.css").is_success
    return False
