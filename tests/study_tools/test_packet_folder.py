"""A rerun of `packet` loses no edit, leaves nothing stale, and takes nobody else's file."""

import pytest

from study_design.errors import StudyError
from study_tools.packet.folder import replace_packet

SHEETS = ["prolific-setup.html", "link-setup.html", "lab-setup.html"]
PLAN, RECORD = "preregistration.html", ".packet.sha256"


def packet(version, sheet=SHEETS[0]):
    names = (PLAN, "codebook.html", sheet)
    pages = {name: f"{name} {version}. Made by assistant-study" for name in names}
    return pages | {"codebook.csv": f"columns {version}"}


def run(folder, made):
    replace_packet(folder / RECORD, made, [sheet for sheet in SHEETS if sheet not in made])


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in found}


def test_untouched_files_are_replaced_or_removed(tmp_path):
    run(tmp_path, packet(1))
    run(tmp_path, packet(2, "lab-setup.html"))
    assert files(tmp_path) == packet(2, "lab-setup.html")


def test_an_edit_stays_until_the_study_changes_and_is_then_set_aside(tmp_path, capsys):
    run(tmp_path, packet(1))
    (tmp_path / PLAN).write_text("first edit")
    for _ in range(2):
        run(tmp_path, packet(1))
        assert files(tmp_path) == packet(1) | {PLAN: "first edit"}
        assert f"Kept your edited {PLAN}" in capsys.readouterr().out
    run(tmp_path, packet(2))
    for name in (PLAN, SHEETS[0]):
        (tmp_path / name).write_text("second edit")
    run(tmp_path, packet(3, "link-setup.html"))
    assert files(tmp_path) == packet(3, "link-setup.html") | {
        f"earlier-packet-1/{PLAN}": "first edit",
        f"earlier-packet-2/{PLAN}": "second edit",
        f"earlier-packet-2/{SHEETS[0]}": "second edit",
    }


def test_a_packet_without_a_record_is_set_aside_whole(tmp_path):
    for name, text in packet(1).items():
        (tmp_path / name).write_text(text)
    run(tmp_path, packet(2, "lab-setup.html"))
    aside = {f"earlier-packet-1/{name}": text for name, text in packet(1).items()}
    assert files(tmp_path) == packet(2, "lab-setup.html") | aside


def test_a_file_of_the_researchers_own_is_never_touched(tmp_path):
    own = {"codebook.csv": "mine", "lab-setup.html": "mine too"}
    for name, text in own.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(StudyError, match=r"has its own .codebook\.csv"):
        run(tmp_path, packet(1))
    assert files(tmp_path) == own
    (tmp_path / "codebook.csv").unlink()
    for version in (1, 2):
        run(tmp_path, packet(version))
    assert files(tmp_path) == packet(2) | {"lab-setup.html": "mine too"}
