"""Python processes that start at once, as forks of one that has already imported the libraries.

Each is a real process, with its own folder, environment, output and signals. A fork cannot show a
missing import or a reliance on the order of a set, so test_every_command.py runs each afresh.
"""

import atexit
import multiprocessing.connection
import os
import runpy
import subprocess
import sys
import tempfile
import threading
from importlib.machinery import PathFinder
from pathlib import Path

from study_design.release.layout import CODE, PACKAGES

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.preloaded", __name__])


def start(command, folder, environment, output, errors=None, typed=os.devnull):
    """The streams are files. Any program but `python -m` and `python -c` starts as usual."""
    command, errors = list(map(str, command)), errors or output
    output.touch()
    if command[0] == sys.executable and command[1] in ("-m", "-c"):
        return Fork(command[1:], folder, environment, (typed, output, errors))
    with Path(typed).open() as stdin, output.open("a") as stdout, errors.open("a") as stderr:
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdin=stdin, stdout=stdout, stderr=stderr
        )


def run(command, folder, environment=os.environ, typed=""):
    with tempfile.TemporaryDirectory() as temporary:
        given, output, errors = (Path(temporary, name) for name in ("in", "out", "err"))
        given.write_text(typed, "utf-8")
        process = start(command, folder, dict(environment), output, errors, given)
        try:
            status = process.wait(600)
        finally:
            process.kill()
        said = (path.read_text("utf-8") for path in (output, errors))
        return subprocess.CompletedProcess(command, status, *said)


class Fork:
    """As much of subprocess.Popen as the tests need."""

    def __init__(self, *how):
        self._process, self._lock = FORKS.Process(target=_become, args=how), threading.Lock()
        self._process.daemon = True
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.terminate = self._process.terminate

    @property
    def returncode(self):
        with self._lock:  # as the status can be read from the fork server only once
            return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        multiprocessing.connection.wait([self._process.sentinel], timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(str(self.pid), timeout)
        return self.returncode


def _become(arguments, folder, environment, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        with Path(path).open("a" if number else "r") as file:
            os.dup2(file.fileno(), number)
        setattr(sys, name, os.fdopen(number, file.mode, 1, "utf-8", closefd=False))
    _find_code_as_python_would(environment)
    option, target, *rest = arguments
    sys.argv = [option, *rest]
    try:
        if option == "-m":
            runpy.run_module(target, run_name="__main__", alter_sys=True)
        else:
            exec(target, {"__name__": "__main__"})
    finally:
        atexit._run_exitfuncs()


def _find_code_as_python_would(environment):
    """A study folder has its own copy of our packages, which must not mix with the preloaded."""
    here = [] if environment.get("PYTHONSAFEPATH") else [str(Path.cwd())]
    named = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.path[:] = [*here, *named, *filter(None, sys.path)]
    if Path(PathFinder.find_spec("study_design").origin).parents[1] != CODE:
        for name in [name for name in sys.modules if name.split(".")[0] in PACKAGES]:
            del sys.modules[name]
