"""The commands. Each imports its own module, so that none pays for another's libraries."""

import sys

from cyclopts import App, Group, Parameter

from study_design import VERSION
from study_design.errors import StudyError
from study_tools.cli import field, prepare, understand

app = App(
    name="assistant-study",
    help="Field and analyse an experiment on gender-blind and gender-aware assistants.",
    version=VERSION,
    default_parameter=Parameter(negative=()),
)
for title, stage in {"Prepare": prepare, "Field": field, "Understand": understand}.items():
    group = Group.create_ordered(title)
    for place, command in enumerate(stage.COMMANDS):
        app.command(command, group=group, sort_key=place)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except StudyError as error:
        sys.exit(str(error))
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(f"Cannot use {error.filename2 or error.filename}: {error.strerror}.")
