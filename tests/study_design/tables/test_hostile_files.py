"""Small files that describe vast or broken things, each tried under a cap on time and memory."""

import sys
import zipfile

import pytest

from tests import processes
from tests.analysis.simulated import write_simulated
from tests.spreadsheets import rewrite_sheet, workbook
from tests.studies import command_environment, write_rows
from tests.takers_files import HEADER, PEOPLE, write_study

pytestmark = pytest.mark.slow

CAPPED = """
import psutil, resource
from study_tools.__main__ import main
memory = psutil.Process().memory_info().vms + 700 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
main()
"""
END = "</sheetData>"
DIGITS = "9" * 5000


def capped(folder, *arguments):
    """Returns all that the command printed."""
    program = [sys.executable, "-c", CAPPED, *(arguments or ("design", "--out", "d"))]
    done = processes.run(program, folder, command_environment())
    assert done.returncode in (0, 1), done
    assert "Traceback" not in done.stderr
    assert "Warning" not in done.stderr
    return done.stdout + done.stderr


def in_column_xfd(content):
    rows = (f'<row r="{n}"><c r="XFD{n}">{content}</c></row>' for n in range(202, 20_000))
    return {END: "".join(rows) + END}


def with_cell(attributes, value):
    return {END: f'<row r="202"><c r="B202" {attributes}><v>{value}</v></c></row>{END}'}


SHEETS = {
    "a far row": (lambda: {END: f'<row r="2000000000"/>{END}'}, "over the limit"),
    "empty cells far right": (lambda: in_column_xfd(""), "200 test-takers"),
    "values far right": (lambda: in_column_xfd("<v>1</v>"), "as far right as column 16,384"),
    "endless cells": (lambda: {END: f"<row>{'<c/>' * 4_000_000}</row>{END}"}, "unpacks to over"),
    "a broken header": (lambda: {'<row r="1"': '<row r="1" <'}, "is damaged"),
    "a broken end": (lambda: {END: ""}, "is damaged"),
    "a long number": (lambda: with_cell("", DIGITS), "is damaged"),
    "no such text": (lambda: with_cell('t="s"', 999), "is damaged"),
    "what the library warns of": (
        lambda: {END: f'{END}<extLst><ext uri="x"/></extLst>'},
        "200 test-takers",
    ),
}


@pytest.mark.parametrize("case", SHEETS)
def test_a_workbook(tmp_path, case):
    changes, said = SHEETS[case]
    file = workbook(tmp_path / "a", [HEADER, *PEOPLE])
    rewrite_sheet(file, changes(), sheet=2)
    write_study(file)
    assert said in capped(tmp_path)


def test_a_workbook_of_endless_sheets(tmp_path):
    file = workbook(tmp_path / "a", [HEADER, *PEOPLE])
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    more = "".join(f'<sheet name="s{n}" sheetId="{n}" r:id="rId1"/>' for n in range(9, 20_000))
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("</sheets>", more + "</sheets>")
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    write_study(file)
    assert "over 300 sheets" in capped(tmp_path)


STUDIES = {
    "a dotted key": ("a" + ".a" * 20_000 + " = 1", "30 deep"),
    "a quoted one": ("a" + ' . "\\""' * 20_000 + " = 1", "30 deep"),
    "nested lists": ("title = " + "[" * 600 + "]" * 600, "30 deep"),
    "fewer of them": ("title = " + "[" * 100 + "]" * 100, "30 deep"),
    "a long number": (f"title = {DIGITS}", "100 digits"),
    "a large exponent": ("task.profiles = 1e999999999", "100 digits"),
    "many mistakes": ("[[survey]]\n" * 30_000, "`survey[1].name`"),
    "a long file": ("#\n" * 600_000, "1,000 KB"),
}


@pytest.mark.parametrize("case", STUDIES)
def test_a_study_file(tmp_path, case):
    text, said = STUDIES[case]
    (tmp_path / "study.toml").write_text(text)
    assert said in capped(tmp_path)


def test_a_table_or_an_archive(tmp_path):
    rows = [HEADER, *PEOPLE, ["male", "9" * 130_000 + "x", "degree", 5]]
    write_study(write_rows(tmp_path / "a.csv", rows))
    assert "is not a number" in capped(tmp_path)
    (tmp_path / "a.csv").write_text("a," * 200_000)
    assert "100,000 columns" in capped(tmp_path)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_LZMA) as archive:
        archive.write(write_rows(tmp_path / "a.csv", [HEADER, *PEOPLE]), "a.csv")
    content = (tmp_path / "a.zip").read_bytes()
    (tmp_path / "a.zip").write_bytes(content[:60] + b"\xff" * 10 + content[70:])
    write_study(tmp_path / "a.zip")
    assert "is damaged" in capped(tmp_path)


def test_a_nested_description(tmp_path):
    (tmp_path / "study.toml").touch()
    folder = write_simulated(tmp_path / "data", 12)
    (folder / "design.json").write_text("[" * 100_000 + "]" * 100_000)
    assert "design.json is damaged" in capped(tmp_path, "analyze", "data", "--out", "report")
    assert "already holds guesses" in capped(tmp_path, "simulate", "--out", "data")
