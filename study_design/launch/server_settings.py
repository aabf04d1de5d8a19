"""Whether a server's environment is safe to put before the public."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from study_design.errors import StudyError
from study_design.fieldwork.recruiters.prolific_access import access_in
from study_design.tables.toml_files import read_toml

MIN_PASSWORD = 12
MIN_KEY = 20
EPHEMERAL_HOSTS = ("DYNO", "RENDER")  # set by hosts whose disks do not outlast a restart
NETWORK_ADMIN = "ASSISTANT_STUDY_NETWORK_ADMIN"  # 1 lets a lab's admin in from any computer
LAB_ADDRESS = "ASSISTANT_STUDY_LAB_ADDRESS"  # to print for participants, in place of the one found


def on_a_lab_laptop(environment: Mapping[str, str], study: Path) -> bool:
    """Whether this serves a lab with no database named, in which case SQLite is enough."""
    return not environment.get("DATABASE_URL") and _serves_a_lab(environment, study)


def is_for_a_lab(environment: Mapping[str, str], study: Path) -> bool:
    """Whether this serves a lab. An unreadable study file must not stop a running session."""
    with suppress(StudyError):
        return _serves_a_lab(environment, study)
    return False


def _serves_a_lab(environment: Mapping[str, str], study: Path) -> bool:
    """Only the [lab] heading is looked for, so that no mistake in the keys stops a server."""
    if any(name in environment for name in EPHEMERAL_HOSTS):
        return False
    return study.is_file() and "lab" in read_toml(study)


def server_problems(environment: Mapping[str, str], *, needs_postgres: bool = True) -> list[str]:
    problems = []
    url = environment.get("DATABASE_URL", "")
    if needs_postgres and not url.startswith(("postgres://", "postgresql://")):
        problems.append(
            "DATABASE_URL does not name a PostgreSQL database. "
            "SQLite on a host such as Heroku is wiped at every restart. To try paid sessions "
            "on your own computer, `otree prodserver 127.0.0.1:8000` will take SQLite."
        )
    secrets = {"OTREE_ADMIN_PASSWORD": MIN_PASSWORD, "OTREE_SECRET_KEY": MIN_KEY}
    if environment.get("OTREE_REST_KEY"):  # optional, but it opens every export
        secrets["OTREE_REST_KEY"] = MIN_PASSWORD
    for name, length in secrets.items():
        value = environment.get(name, "").strip()
        if not value:
            problems.append(f"{name} is not set. It needs at least {length} characters.")
        elif len(value) < length or len(set(value)) < 6:
            problems.append(f"{name} is too easy to guess. Use {length} or more varied characters.")
    if not re.fullmatch(r"[\w.-]*", environment.get(LAB_ADDRESS, "")):
        problems.append(f"{LAB_ADDRESS} must be a bare name or address, such as 192.168.1.20.")
    try:
        access_in(environment)
    except StudyError as error:
        problems.append(str(error))
    return problems
