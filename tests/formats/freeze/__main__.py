"""Store all that a lab keeps, as this release writes it: `python -m tests.formats.freeze DIR`.

Run it once, on the commit that is released. Everyone and everything in it is invented.
"""

import sys
import tempfile
from pathlib import Path

from study_tools.rehearsal.postgres import Cluster
from tests.formats.freeze import sites
from tests.formats.freeze.study_files import study_files, study_folder


def freeze(out):
    out.mkdir()
    with tempfile.TemporaryDirectory() as temporary, Cluster() as cluster:
        scratch = Path(temporary)
        study_folder(scratch, out / "folder.tar.xz")
        study_files(scratch, out)
        sites.on_prolific(scratch / "sqlite", out / "sqlite", None)
        sites.on_prolific(scratch / "postgresql", out / "postgresql", cluster)
        sites.in_a_lab(scratch / "lab", out / "lab")
        sites.by_link(scratch / "link", out / "link", cluster)
        sites.sitting_the_test(scratch / "collect", out / "collect", cluster)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
