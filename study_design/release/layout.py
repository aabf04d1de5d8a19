"""What a release puts in a study folder, and where the running copy keeps it.

The wheel's build imports this package, so it needs the standard library alone.
"""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

PACKAGES = ("study_design", "assistant_study", "analysis", "study_tools")
# What participants meet and what results are computed by. The rest may be edited without remark.
PROGRAM = (*PACKAGES, "_static", "_templates")
HOSTING = ("settings.py", "Procfile", "requirements.txt", ".python-version")
RELEASED = (*PROGRAM, *HOSTING, "app.json", ".gitignore", "LICENSE", "docs")
# A wheel carries all that is not a package inside this folder. Elsewhere it lies beside them.
CARRIED = "study_tools/project_files"

CODE = Path(str(files("study_design"))).parent
PROJECT = CODE / CARRIED if (CODE / CARRIED).is_dir() else CODE


def source_of(name: str) -> Path:
    """The running copy's file, given its name in a study folder."""
    return (CODE if name.split("/")[0] in PACKAGES else PROJECT) / name


def names_under(top: str) -> Iterator[str]:
    """The running copy's files under one name, less caches and the system's hidden files."""
    source = source_of(top)
    if source.is_file():
        yield top
    for path in sorted(source.rglob("*")):
        inside = path.relative_to(source)
        name = f"{top}/{inside.as_posix()}"
        hidden = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        if path.is_file() and not hidden and not name.startswith(CARRIED):
            yield name
