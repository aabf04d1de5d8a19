"""A data folder as the admin downloads it: a zip archive."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from analysis.data.checked_tables import ENDINGS
from study_design.errors import StudyError
from study_design.formats.columns import FILES
from study_design.tables.archives import UNREADABLE_ZIP, unpack
from study_design.tables.limits import MAX_MEGABYTES

WANTED = {"design.json", *(f"{Path(name).stem}.{end}" for name in FILES for end in ENDINGS)}


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """A temporary folder of the archive's name, so that messages and hashes name the archive."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, path.name)
        folder.mkdir()
        try:
            with zipfile.ZipFile(path) as archive:
                for name, member in _data_files(archive, path).items():
                    (folder / name).write_bytes(unpack(archive, member))
        except UNREADABLE_ZIP:
            raise StudyError(f"{path} is damaged or has a password. Download it again.") from None
        try:
            yield folder
        except StudyError as error:
            raise StudyError(str(error).replace(str(folder), str(path))) from None


def _data_files(archive: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    """They may lie in a folder, as when someone has zipped the data folder by hand."""
    members = {PurePosixPath(member.filename): member for member in archive.infolist()}
    wanted = {name: member for name, member in members.items() if name.name in WANTED}
    folders = {name.parent for name in wanted if name.stem == "guesses"}
    if len(folders) != 1:
        raise StudyError(f"{path} holds {len(folders) or 'no'} data folders, where one is needed.")
    files = {name.name: member for name, member in wanted.items() if name.parent in folders}
    if any(member.file_size > MAX_MEGABYTES * 1e6 for member in files.values()):
        raise StudyError(f"{path} holds a file over the limit of {MAX_MEGABYTES} MB.")
    return files
