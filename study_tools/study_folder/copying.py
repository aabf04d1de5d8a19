"""Finding the project files, and copying them into a folder."""

import shutil
from importlib.resources import files
from pathlib import Path

from study_design.errors import StudyError, listing
from study_design.wording.wording_file import BUNDLED
from study_tools.study_folder.manifest import CARRIED, PACKAGES, TO_KEEP, TO_RUN

CODE = Path(str(files("study_tools"))).parent
# A wheel carries the project files inside this package. Elsewhere they lie beside it.
PROJECT = carried if (carried := CODE / "study_tools" / CARRIED).is_dir() else CODE


def prepare_to_run(folder: Path) -> None:
    """Fill a working directory: oTree finds its app and its SQLite file nowhere else."""
    for source in [CODE / "assistant_study", *(PROJECT / name for name in TO_RUN)]:
        shutil.rmtree(folder / source.name, ignore_errors=True)
        _copy(source, folder)


def start_study(folder: Path) -> None:
    sources = [CODE / name for name in PACKAGES] + [PROJECT / name for name in TO_RUN + TO_KEEP]
    names = [source.name for source in sources] + ["wording.toml"]
    if taken := [name for name in names if (folder / name).exists()]:
        raise StudyError(f"{folder} already has {listing(taken)}. Nothing was written.")
    for source in sources:
        _copy(source, folder)
    shutil.copyfile(BUNDLED, folder / "wording.toml")


def _copy(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        skip = shutil.ignore_patterns("__pycache__", CARRIED)
        shutil.copytree(source, folder / source.name, ignore=skip)
    else:
        shutil.copyfile(source, folder / source.name)
