"""How this process was started."""

import os
import sys
from pathlib import Path

from otree.main import COMMAND_ALIASES

_typed = sys.argv[1] if len(sys.argv) > 1 else ""
COMMAND: str = COMMAND_ALIASES.get(_typed, _typed)

STUDY_FILE = Path(os.environ.get("ASSISTANT_STUDY_FILE", "study.toml"))
SERVING = COMMAND in {"prodserver", "prodserver1of2"}
BOTS = COMMAND == "bots"
DEMO = SERVING and bool(os.environ.get("ASSISTANT_STUDY_DEMO"))
DEMO_STAGE = os.environ.get("ASSISTANT_STUDY_STAGE", "guess")
# Anything not known to be on the researcher's own machine is treated as public.
LOCAL = DEMO or BOTS or COMMAND == "devserver_inner"
# For tests: what the waits for the database, and those after a wrong password, are multiplied by.
TIME_SCALE = float(os.environ.get("ASSISTANT_STUDY_TIME_SCALE", "1"))
