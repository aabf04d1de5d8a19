"""`init`."""

from pathlib import Path

from study_tools.study_folder.copying import start_study
from study_tools.terminal import say


def init(folder: Path, /) -> None:
    start_study(folder)
    say(f"Started a study in {folder}. Go there, edit study.toml, and run `assistant-study demo`.")
