"""How large a table may be."""

from pathlib import Path

from study_design.errors import StudyError

MAX_ROWS = 1_000_000
MAX_MEGABYTES = 200
MAX_BYTES = MAX_MEGABYTES * 10**6
HEADER_WITHIN = 50


def too_large(path: Path) -> StudyError:
    return StudyError(
        f"{path} is over the limit of {MAX_ROWS:,} rows or {MAX_MEGABYTES} MB. "
        "Drop unused columns, or use a random sample of the rows."
    )
