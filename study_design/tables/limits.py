"""How large a table may be."""

from pathlib import Path

from study_design.errors import StudyError

MAX_ROWS = 1_000_000
MAX_MEGABYTES = 200
MAX_BYTES = MAX_MEGABYTES * 10**6
MAX_SHEETS = 300
MAX_COLUMNS = 100_000
MAX_CELLS = 100_000_000  # of a sheet, with the empty ones: as many digits and commas fill MAX_BYTES
HEADER_WITHIN = 50


def too_large(path: Path) -> StudyError:
    return StudyError(
        f"{path} is over the limit of {MAX_ROWS:,} rows or {MAX_MEGABYTES} MB. "
        "Drop unused columns, or use a random sample of the rows."
    )


def content_of(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise too_large(path)
    return path.read_bytes()
