"""Writing output folders without harming what is in them."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from study_design.declaration.study_file import Study
from study_design.errors import StudyError, cannot_use
from study_design.formats.data_folder import SIMULATED
from study_tools.terminal import say


def write_whole(path: Path, content: str | bytes) -> None:
    """The file appears complete or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")  # two runs may share a folder
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


@contextmanager
def unless_locked() -> Iterator[None]:
    """For a write that follows a payment, and that every run makes anew from the record."""
    try:
        yield
    except OSError as error:
        say(f"{cannot_use(error)} The server has the record, and the next run writes this again.")


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)


def refuse_to_overwrite(folder: Path, study: Study, *, simulated_may_go: bool) -> None:
    """`design` and `simulate` must not replace the test-taker file, or anyone's guesses."""
    source = study.population.file
    if source and source.resolve().parent == folder.resolve():
        raise StudyError(f"{folder} holds the test-taker file. Give --out a folder of its own.")
    if (folder / "guesses.csv").exists() and not (
        simulated_may_go and description_in(folder).get("participants") == SIMULATED
    ):
        raise StudyError(f"{folder} already holds guesses. Give --out another folder.")


def description_in(folder: Path) -> dict[str, object]:
    """The folder's design.json, if it has a readable one."""
    try:
        return dict(json.loads((folder / "design.json").read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}
