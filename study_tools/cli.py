"""The list of commands. Each is imported when run, so that none pays for another's libraries."""

import gc
import os
import sys
from contextlib import nullcontext

from cyclopts import App, Group, Parameter

from study_design.errors import StudyError, cannot_use
from study_design.release.record import code_version
from study_tools.terminal import progress

GROUPS = {
    "Prepare": {
        "init": "Start a study: a complete oTree project of your own. It overwrites nothing.",
        "design": "Build the panel and assistants from the study file, and describe them.",
        "demo": "Serve the study on this computer, to try it out.",
        "simulate": "Write a data folder of simulated participants. Options override the study "
        "file's.",
        "power": "Simulate power against sample size, with the smallest detectable effect and the "
        "cost, and say which design is cheapest.",
        "packet": "Write every screen, a codebook, a set-up sheet and a preregistration draft.",
    },
    "Field": {
        "check": "Say whether this study and environment are fit to launch.",
        "rehearse": "Play a simulated crowd against a throwaway server, and check that nothing is "
        "lost.",
        "serve": "Serve the live study. Needs an admin password, a secret key and, outside a lab, "
        "PostgreSQL.",
        "prolific": "Draft, publish, watch and pay through Prolific's API. Needs "
        "PROLIFIC_API_TOKEN.",
        "export": "Pull data from a running server: by default, every paid session's.",
        "payments": "Write what is due as lists to paste into Prolific, or as a payment sheet.",
        "settle": "List a batch's people, or record whether it was paid.",
        "upgrade": "Bring this study folder's code to the installed release. Your study file, "
        "wording, test-takers and data stay as they are.",
    },
    "Understand": {
        "analyze": "Estimate the gaps, and write the report.",
        "theory": "Work out the paper's model: does blinding help or hurt? The defaults are a "
        "worked example.",
    },
}

app = App(
    name="assistant-study",
    help="Field and analyse experiments on how an assistant changes gaps in human judgment.",
    version=code_version,
    default_parameter=Parameter(negative=()),
)
for title, commands in GROUPS.items():
    group = Group.create_ordered(title)
    for place, (name, summary) in enumerate(commands.items()):
        function = f"study_tools.commands.{name}:{name}"
        app.command(function, name=name, help=summary, group=group, sort_key=place)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    # Our matrices are small, so further threads would only spin. NumPy reads this on import.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    try:
        with progress:
            _import_command()
        command, given, _ = app.parse_args()
        is_ours = command.__module__.startswith("study_tools")  # and not the help or the version
        with progress if is_ours else nullcontext():
            command(*given.args, **given.kwargs)
    except KeyboardInterrupt:
        sys.exit(130)
    except StudyError as error:
        sys.exit(str(error))
    except OSError as error:
        if not error.filename:
            raise
        sys.exit(cannot_use(error))
    finally:
        gc.freeze()  # or Python would search all that is left for garbage, as it exits


def _import_command() -> None:
    """Import with the garbage collector off. It would scan the libraries and free nothing."""
    gc.disable()
    app.parse_commands(sys.argv[1:])
    gc.freeze()
    gc.enable()
