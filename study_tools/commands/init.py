"""`init`."""

from pathlib import Path
from typing import Literal

from study_design.declaration import questions_file
from study_design.errors import StudyError, listing
from study_design.release.layout import PROJECT, source_of
from study_design.release.record import RECORD, running_release
from study_design.wording.wording_file import BUNDLED
from study_tools.output import write_files
from study_tools.terminal import say

Example = Literal[
    "paper", "advice", "hiring", "proxy", "framing", "biased-labels", "lending", "two-rounds"
]


def init(folder: Path, /, *, example: Example = "paper") -> None:
    """
    Parameters
    ----------
    example
        The study file to start from. docs/designing.md describes each.
    """
    study_file = "study.toml" if example == "paper" else f"docs/examples/{example}.toml"
    release = running_release()
    files = {name: source_of(name).read_bytes() for name in release.digests} | {
        "study.toml": (PROJECT / study_file).read_bytes(),
        "wording.toml": BUNDLED.read_bytes(),
        "questions.toml": questions_file.BUNDLED.read_bytes(),
        RECORD: release.as_json().encode(),
    }
    tops = dict.fromkeys(name.split("/")[0] for name in files)
    if taken := [top for top in tops if (folder / top).exists()]:
        advice = " To bring a study folder to this release, run `assistant-study upgrade` in it."
        refusal = f"{folder} already has {listing(taken)}. Nothing was written."
        raise StudyError(refusal + advice if "study_tools" in taken else refusal)
    write_files(folder, files)
    say(f"Started a study in {folder}. Go there, edit study.toml, and run `assistant-study demo`.")
