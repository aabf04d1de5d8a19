"""Which release a study folder holds, against the one that is installed."""

import re
from pathlib import Path

from study_design.release.record import RECORD, Release, read_record, running_release

# What `init` wrote in format 1, whose folders hold no record.
FORMAT_1 = Path(__file__).with_name("format-1.json")


def holds_code(folder: Path) -> bool:
    return (folder / "study_tools" / "__main__.py").is_file()


def release_of(folder: Path) -> Release:
    """Without a record, the version is read from the code, so that no folder is downgraded."""
    if recorded := read_record(folder / RECORD):
        return recorded
    first = first_release()
    stating = folder / "study_design" / "__init__.py"
    text = stating.read_text("utf-8") if stating.is_file() else ""
    stated = re.search(r'^VERSION = "(.+)"', text, re.MULTILINE)
    return first._replace(version=stated[1]) if stated else first


def first_release() -> Release:
    release = read_record(FORMAT_1)
    assert release is not None
    return release


def upgrade_notice(folder: Path) -> str:
    """What to say before running the folder's own code, if anything."""
    own, installed = release_of(folder), running_release()
    advice = "Commands here run the folder's code until you run `assistant-study upgrade`."
    if own.order < installed.order:
        return (
            f"This study folder's code is release {own.version}, older than the installed "
            f"{installed.version}. {advice}"
        )
    if own.order == installed.order and (folder / RECORD).exists() and own.name != installed.name:
        return (
            f"This study folder's code is {own.name}, and may be older than the installed "
            f"{installed.name}. {advice}"
        )
    return ""
