"""What the server says once it is listening."""

import logging
import sys
from pathlib import Path
from urllib.parse import urlsplit

from assistant_study.patches import lab_network, mode
from assistant_study.storage.creation import demo_session
from study_design.errors import StudyError
from study_design.fieldwork.recruiters.recruiter import entry_address
from study_design.people import Stage
from study_design.release.record import code_version


def greet(url: str) -> None:
    # The code is named now, since an upgrade can change the files under a running server.
    started = f"Running assistant-study {code_version()}\nListening on {url}"
    if not mode.DEMO:
        logging.getLogger(__name__).info(started + _lab_addresses(url))
        return
    try:
        session = demo_session(Stage(mode.DEMO_STAGE))
    except StudyError as error:
        sys.exit(str(error))
    Path("url").write_text(url)  # for `export`
    print(started)
    if session.frozen.shows_simulated:
        print(f"The {session.frozen.experiment.outcome.people} are simulated.")
    print(
        f"\n  Take the study:  {url}/practice\n"
        f"  Admin:           {url}/AdminReport/{session.code}\n\n"
        "Press Ctrl+C to stop.",
        flush=True,
    )


def _lab_addresses(url: str) -> str:
    if not lab_network.IS_LAB:
        return ""
    admin = lab_network.admins_origin(urlsplit(url).port or 80)
    study = entry_address(lab_network.for_participants(admin))
    return f"\n\n  Admin, on this computer:  {admin}\n  Participants:             {study}\n"
