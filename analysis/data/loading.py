"""Finding a study's data: data folders, zipped or not, or a guesses file by itself."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from analysis.data.archive import is_archive, unpacked
from analysis.data.folders import read_folder
from analysis.data.lone_file import read_lone_file
from analysis.data.pooling import of_its_own_designs, pooled
from analysis.data.selection import selected
from analysis.data.study_data import StudyData, with_experiment
from study_design.errors import StudyError
from study_design.tables.parsing import fold


def load_data(
    *paths: Path,
    study: Path = Path("study.toml"),
    sessions: Sequence[str] = (),
    keep_unlisted: bool = False,
) -> StudyData:
    """Read and check data of designs that differ at most in the survey.

    `study` is read only where design.json is lacking.
    """
    codes = [fold(session) for session in sessions]
    parts = [_part(path, study, codes, is_compared=len(paths) > 1) for path in paths]
    data = parts[0] if len(parts) == 1 else pooled(parts)
    data = replace(data, profiles=with_experiment(data.profiles, data.experiment))
    return of_its_own_designs(selected(data, codes, keep_unlisted=keep_unlisted))


def _part(path: Path, study: Path, sessions: list[str], *, is_compared: bool) -> StudyData:
    if not path.exists():
        raise StudyError(f"There is no file or folder {path}.")
    if is_archive(path):
        with unpacked(path) as folder:
            return read_folder(folder, study, is_compared=is_compared)
    if path.is_dir():
        return read_folder(path, study, is_compared=is_compared)
    return read_lone_file(path, study, sessions)
