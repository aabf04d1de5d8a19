import html
import re

import pytest

from study_design.release.code_version import code_version
from study_tools.downloading import csv_rows
from tests.servers import walk
from tests.studies import CODES, CONDITIONS, built, command, write_ready_study

pytestmark = pytest.mark.slow

ANOTHER_TEST = """
[test]
name = "vocabulary quiz"
questions = 40
[labels]
female = "Weiblich"
male = "Männlich <i>"
women = "Frauen"
men = "Männer"
degree = "Abitur"
no_degree = "Kein Abitur"
[bonus]
currency = "GBP"
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packet")
    write_ready_study(folder, 'exclude = ["copied"]' + ANOTHER_TEST)
    command(folder, "packet", "--out", ".", "--url", "https://lab.example/")
    return folder


def read(folder, name):
    return html.unescape((folder / name).read_text("utf-8"))


def test_every_screen_of_every_arm_is_there_without_the_codes(folder):
    screens, (design, _) = read(folder, "screens.html"), built(folder / "study.toml")
    for title in (
        "Before you start",
        "How it works",
        "A few last",
        "Thank you",
        "ends here",
        "chose not",
    ):
        assert title in screens
    assert "at most 500 characters" in screens
    shown = re.findall(r'(?s)Task \(arm (..)\).*?data-card="assistant">(\d+)%', screens)
    first = design.pairs[0][0].id
    assert shown == [(name, str(design.assistants[name][first].shown)) for name in CONDITIONS]
    assert not re.search(
        "|".join([*CODES.values(), "trial run", "<script", "Draft", r"\{\w+\}"]), screens
    )


def test_another_test_needs_only_the_study_file(folder):
    screens = (folder / "screens.html").read_text("utf-8")
    assert all(text in screens for text in ("vocabulary quiz with 40 questions", "£1.20", "Frauen"))
    assert not re.search(r"(?i)math|\$|college|\b(six|6) questions|\bwomen\b|<i>", screens)


def test_the_codebook_names_exactly_the_exported_columns(folder, http, admin, session):
    walk(http)
    exported = [
        (f"{file}.csv", name) for file, rows in admin.tables(session).items() for name in rows[0]
    ]
    codebook = csv_rows(read(folder, "codebook.csv"))
    assert sorted((row["file"], row["column"]) for row in codebook) == sorted(exported)
    assert all(row["meaning"] in read(folder, "codebook.html") for row in codebook)


def test_the_set_up_sheet_has_the_link_codes_and_budget(folder):
    sheet = read(folder, "prolific-setup.html")
    assert (
        "https://lab.example/study?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}" in sheet
    )
    assert all(code in sheet for code in CODES.values())
    assert f"£{1241 * (1.50 + 1.20) * 1.333:,.2f}" in sheet


def test_the_preregistration_follows_the_study_file(folder):
    draft, (design, _) = read(folder, "preregistration.html"), built(folder / "study.toml")
    for text in (
        design.design_id,
        code_version(),
        "θ > 0",
        "copied:",
        "1,241 participants",
        "80% power",
    ):
        assert text in draft
