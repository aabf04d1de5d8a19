"""`demo`."""

import os

from study_design.declaration.reading import load_study
from study_design.fieldwork.recruiters.prolific_access import TOKEN
from study_tools.options import DEFAULT_PORT, STUDY, Collect, Port, StudyFile, stage_of
from study_tools.serving import become_server, demo_folder, require_free_port
from study_tools.study_folder.running import prepare_to_run

# Left in the environment, these would point a local server at the live study.
LIVE_SETTINGS = (
    "DATABASE_URL",
    "OTREE_AUTH_LEVEL",
    "OTREE_IN_MEMORY",
    "ASSISTANT_STUDY_DEMO",
    TOKEN,
)


def demo(*, port: Port = DEFAULT_PORT, collect: Collect = False, study: StudyFile = STUDY) -> None:
    load_study(study)
    require_free_port("127.0.0.1", port)
    folder = demo_folder(study)
    prepare_to_run(folder)
    for name in LIVE_SETTINGS:
        os.environ.pop(name, None)
    os.environ["ASSISTANT_STUDY_DEMO"] = "1"
    os.environ["ASSISTANT_STUDY_STAGE"] = stage_of(collect)
    become_server(study, folder, f"127.0.0.1:{port}")
