"""The one table in a zip archive, which is how survey tools hand over a download."""

import lzma
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from study_design.errors import StudyError, listing
from study_design.tables.limits import MAX_BYTES, too_large

UNREADABLE_ZIP = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, RuntimeError, ValueError),
)


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read no more than the stated size. `archive.read` would first unpack all that is there."""
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def only_file_in(path: Path) -> tuple[Path, bytes]:
    """The only file's path, as if the archive were a folder, and its content."""
    try:
        with zipfile.ZipFile(path) as archive:
            files = [
                member
                for member in archive.infolist()
                if not (member.is_dir() or PurePosixPath(member.filename).name.startswith("."))
            ]
            if len(files) != 1:
                raise StudyError(
                    f"{path} is a zip archive, where one table is needed. Unpack it, and name one "
                    f"of its files: {listing(member.filename for member in files)}."
                )
            if files[0].file_size > MAX_BYTES:
                raise too_large(path)
            return path / PurePosixPath(files[0].filename).name, unpack(archive, files[0])
    except UNREADABLE_ZIP:
        raise StudyError(f"{path} is not a zip archive, is damaged or has a password.") from None
