"""What oTree needs in its working directory."""

import runpy
import shutil
from pathlib import Path
from typing import Any

from study_design.errors import StudyError
from study_design.launch.apps import APP, other_apps
from study_design.release.layout import PROJECT, names_under, source_of

# oTree reads these where they exist.
CONVENTIONAL = ("settings.py", "project.py", "_static", "_templates", "_rooms", "_locale")


def otree_settings() -> dict[str, Any]:
    path = PROJECT / "settings.py"
    try:
        settings = runpy.run_path(str(path))
        other_apps(settings["SESSION_CONFIGS"])  # each needs an app_sequence
    except Exception as error:
        raise StudyError(f"{path} has a mistake. {type(error).__name__}: {error}") from None
    return settings


def room_files() -> list[str]:
    rooms, keys = otree_settings().get("ROOMS", []), ("participant_label_file", "welcome_page")
    return [room[key] for room in rooms for key in keys if room.get(key)]


def needed_to_run() -> list[str]:
    """The files and folders that oTree reads. Python finds our other packages itself."""
    names = [APP, *other_apps(otree_settings()["SESSION_CONFIGS"]), *CONVENTIONAL, *room_files()]
    return [name for name in names if not Path(name).is_absolute() and ".." not in name]


def prepare_to_run(folder: Path) -> None:
    """Fill a working directory: oTree finds its apps and its SQLite file nowhere else."""
    tops = needed_to_run()
    for top in tops:
        shutil.rmtree(folder / top, ignore_errors=True)
    for name in (name for top in tops for name in names_under(top)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source_of(name), folder / name)
