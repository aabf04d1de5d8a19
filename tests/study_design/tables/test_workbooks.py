"""Number formats and formulas in xlsx."""

import openpyxl
import pytest

from study_design.errors import StudyError
from tests.spreadsheets import rewrite_sheet
from tests.takers_files import HEADER, PEOPLE, load, load_rows, with_column


def save(path, scores, number_format="General", below=()):
    book = openpyxl.Workbook()
    for row in (HEADER, *with_column("score", scores), *below):
        book.active.append(row)
    for cell in book.active["D"][1:]:
        cell.number_format = number_format
    book.save(path)
    return path


@pytest.mark.parametrize("mapping", ["", "score = { out_of = 12 }"])
@pytest.mark.parametrize(
    ("number_format", "stored_for_75"),
    [
        ("0%", 0.75),
        ("0%_)", 0.75),
        ("0.0%;[Red]\\-0.0%", 0.75),
        ('0%_);\\(0%\\);"-"', 0.75),
        ("0\\ %", 0.75),
        ("0\\%", 75),
        ("0.0\\ \\%_)", 75),
        ('0" %"', 75),
    ],
)
def test_a_percent_is_read_as_the_sheet_shows_it(tmp_path, number_format, stored_for_75, mapping):
    scores = [person[3] * 10 * stored_for_75 / 75 for person in PEOPLE]
    found = load(save(tmp_path / "a.xlsx", scores, number_format), mapping)
    assert found.population.takers == load_rows(tmp_path, PEOPLE).population.takers


def test_padding_as_wide_as_a_percent_sign_is_no_percent(tmp_path):
    file = save(tmp_path / "a.xlsx", [], "0_%")
    assert load(file).design == load_rows(tmp_path, PEOPLE).design


def test_fractions_in_a_padded_format_keep_the_design_that_they_build_bare(tmp_path):
    scores, mapping = [n / 199 for n in range(200)], "score = { out_of = 1 }"
    padded = load(save(tmp_path / "a.xlsx", scores, "0%_)"), mapping)
    assert padded.design == load(save(tmp_path / "b.xlsx", scores), mapping).design


def test_fractions_with_a_drawn_percent_sign_are_asked_about(tmp_path):
    with pytest.raises(StudyError, match="no score is above 1%"):
        load(save(tmp_path / "a.xlsx", [person[3] / 10 for person in PEOPLE], "0\\%"), "")


def test_a_drawn_percent_sign_on_what_could_be_points_is_asked_about(tmp_path):
    with pytest.raises(StudyError, match="could be points out of 10"):
        load(save(tmp_path / "a.xlsx", [], '0"%"'))


def test_a_formula_gives_its_stored_value_or_the_reason_for_none(tmp_path):
    scores = [PEOPLE[0][3], "=1+2", "=2+2", '=""']
    file = save(tmp_path / "a.xlsx", scores, below=[[None, None, None, "=3+3"]])
    rewrite_sheet(
        file, {"<f>1+2</f><v></v>": "<f>1+2</f><v>3</v>", '<c r="D5"': '<c r="D5" t="str"'}
    )
    population = load(file).population
    assert [taker.score for taker in population.takers[1:3]] == [30, PEOPLE[4][3] * 10]
    uncomputed, blank = population.left_out
    assert uncomputed.startswith("score is a formula with no stored value")
    assert (blank, population.left_out.total()) == ("score is missing", 2)


def test_a_column_of_formulas_without_values_says_how_to_store_them(tmp_path):
    with pytest.raises(StudyError, match=r"200 whose score is a formula .* and save it"):
        load(save(tmp_path / "a.xlsx", ["=1+2"] * 200))


def test_a_workbook_that_is_damaged_within_gets_a_message(tmp_path):
    file = save(tmp_path / "a.xlsx", [])
    content = bytearray(file.read_bytes())
    content[content.index(b"sheet1.xml") + 2000] ^= 0xFF
    file.write_bytes(content)
    with pytest.raises(StudyError, match="is damaged"):
        load(file)


def test_a_top_that_the_format_draws_is_the_scores_own(tmp_path):
    file = save(tmp_path / "a.xlsx", [6 * person[3] for person in PEOPLE], '0" / 60"')
    with pytest.raises(StudyError, match="is out of 60"):
        load(file, "")
    mapping = "score = { out_of = 60 }\n[test]\nquestions = 10"
    assert load(file, mapping).design == load_rows(tmp_path, PEOPLE).design


def test_a_note_beside_the_table_counts_as_an_unmapped_column(tmp_path):
    file = save(tmp_path / "a.xlsx", [], below=[[*PEOPLE[0], None, "a@example.org"]])
    assert load(file).population.unmapped_columns == ["(unnamed)"]
