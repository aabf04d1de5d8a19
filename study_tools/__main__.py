"""The entry point. In a study folder it runs the folder's own code, which is what is deployed."""

import argparse
import importlib
import sys
from pathlib import Path

from study_design.errors import StudyError
from study_design.release.layout import CODE, PACKAGES
from study_design.release.record import refuse_half_upgraded
from study_tools.study_folder.releases import holds_code, upgrade_notice

# These put the installed release into a folder.
ALWAYS_INSTALLED = (["init"], ["upgrade"])


def main() -> None:
    folder = None if sys.argv[1:2] in ALWAYS_INSTALLED else _study_folder()
    if folder:
        try:
            refuse_half_upgraded(folder)
        except StudyError as error:
            sys.exit(str(error))
    if folder and folder != CODE.resolve():
        _hand_over(folder)
    else:
        from study_tools.cli import run

        run()


def _study_folder() -> Path | None:
    """The study file's folder if it holds code, or else the working directory if that does."""
    peek = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    peek.add_argument("--study", type=Path, nargs="?")
    study = peek.parse_known_args()[0].study
    folders = [study.resolve().parent, Path.cwd()] if study else [Path.cwd()]
    return next((folder.resolve() for folder in folders if holds_code(folder)), None)


def _hand_over(folder: Path) -> None:
    """Run the folder's commands, with no module of this release left to mix with its own."""
    if notice := upgrade_notice(folder):
        print(notice, file=sys.stderr)
    for module in [name for name in sys.modules if name.split(".")[0] in PACKAGES]:
        del sys.modules[module]
    sys.path.insert(0, str(folder))
    importlib.import_module("study_tools.cli").run()


if __name__ == "__main__":
    main()
