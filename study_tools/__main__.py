"""The entry point. It imports nothing of the product until it knows whose code to run."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    """A study folder carries its own code, which is what it deploys. Use that, and only that."""
    peek = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    peek.add_argument("--study", type=Path, nargs="?")
    study = peek.parse_known_args()[0].study
    folder = study.resolve().parent if study else Path.cwd()
    if (folder / "study_tools" / "__main__.py").is_file() and sys.argv[1:2] != ["init"]:
        sys.path.insert(0, str(folder))
        del sys.modules["study_tools"]
    from study_tools.cli import run

    run()


if __name__ == "__main__":
    main()
