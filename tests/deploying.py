"""Git, pip, and the settings under which `check` passes a server."""

import subprocess
import sys
import venv

SERVER = {
    "DATABASE_URL": "postgres://x",
    "OTREE_ADMIN_PASSWORD": "correct horse",
    "OTREE_SECRET_KEY": "0123456789abcdefghij",
}


def install(environment, *what):
    """Into an environment of its own, where Python compiles only what comes to be imported."""
    venv.create(environment, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", *what], check=True)


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, check=True, capture_output=True
    )
    return done.stdout.decode()


def commit(folder):
    for step in ("init", "add .", "commit -m study"):
        git(folder, *step.split())
    return set(git(folder, "ls-files", "-z").strip("\0").split("\0"))


def clone(folder):
    git(folder.parent, "clone", "-c", "core.autocrlf=true", folder.name, "clone")
    return folder.with_name("clone")
