"""Values that were typed in another way than the mapping's, and what a stop offers for the rest."""

from itertools import cycle

import pytest

from study_design.errors import StudyError
from tests.studies import write_rows
from tests.takers_files import (
    HEADER,
    OUT_OF_10,
    PEOPLE,
    load,
    load_rows,
    offered,
    refusal,
    with_column,
)

SPELLINGS = [
    ("Bachelor's", "Bachelor\N{RIGHT SINGLE QUOTATION MARK}s"),
    ("Bachelor\N{RIGHT SINGLE QUOTATION MARK}s", "Bachelor\N{ACUTE ACCENT}s"),
    ("Four-year", "Four \N{EN DASH} year"),
    ("Four year", "Four\N{ZERO WIDTH SPACE}year"),
    ("Licenţă", "Licență"),
    ("Técnico", "Tecnico"),
]
BY_RANGE = f"education = {{ degree = {{ from = 5 }}, no_degree = {{ below = 5 }} }}\n{OUT_OF_10}"
CODED = with_column("education", cycle([2, 5, 5]))


def replaced(old, new):
    return [[new if cell == old else cell for cell in person] for person in PEOPLE]


@pytest.mark.parametrize(("listed", "typed"), SPELLINGS)
def test_a_level_a_group_a_code_and_a_column_match_however_they_are_typed(tmp_path, listed, typed):
    rows = [[typed if cell in ("degree", "male") else cell for cell in row] for row in PEOPLE]
    rows.append(["female", typed, "no_degree", 5])
    mapping = f"""
        gender = {{ column = "{listed}", male = ["{listed}"] }}
        age = {{ missing = ["{listed}"] }}
        education = {{ degree = ["{listed}"] }}
    """
    file = write_rows(tmp_path / "a.csv", [[typed, *HEADER[1:]], *rows])
    assert load(file, mapping + OUT_OF_10).design == load_rows(tmp_path, PEOPLE).design


def test_numbers_keep_their_spaces_and_any_minus_sign(tmp_path):
    mapping = f"education = {{ degree = [12, 1], no_degree = [0] }}\n{OUT_OF_10}"
    message = refusal(tmp_path, with_column("education", cycle(["1 2", "1, 0", 0, 1])), mapping)
    assert message.count("is in none of the levels") == 2
    rows = with_column("score", ["\N{MINUS SIGN}2", "\N{MINUS SIGN}1"])
    found = load_rows(tmp_path, rows, "score = { out_of = 10, floor = -2, missing = [-1] }")
    assert (found.population.takers[0].score, len(found.population.takers)) == (0, 199)


def test_a_spelling_that_was_left_out_of_a_group_stops_and_either_design_can_be_kept(tmp_path):
    rows = [*replaced("male", "cis-male"), ["cis\N{EN DASH}male", 30, "degree", 5]]
    message = refusal(tmp_path, rows, f'gender = {{ male = ["cis-male"] }}\n{OUT_OF_10}')
    [line] = offered(message, "missing")
    assert message.index("To keep these people") < message.index(line)
    as_before = load_rows(tmp_path, rows, f"{line}\n{OUT_OF_10}")
    assert as_before.design == load_rows(tmp_path, PEOPLE).design
    both = f'gender = {{ male = ["cis-male", "cis\N{EN DASH}male"] }}\n{OUT_OF_10}'
    assert len(load_rows(tmp_path, rows, both).population.takers) == 201


def test_a_spelling_that_is_listed_as_missing_stays_missing(tmp_path):
    mapping = (
        f'education = {{ degree = ["degree", "BA-hons"], missing = ["BA--hons"] }}\n{OUT_OF_10}'
    )
    found = load_rows(tmp_path, with_column("education", ["BA--hons", "BA-hons"]), mapping)
    assert found.population.left_out == {"education is missing": 1}


@pytest.mark.parametrize("ticked", ["2,5", "5,2", "2,7", "2,10", "2,99"])
def test_two_ticked_codes_stop_unless_they_are_called_a_number(tmp_path, ticked):
    rows = with_column("education", [ticked] * 2, CODED)
    message = refusal(tmp_path, rows, BY_RANGE)
    assert "may be two ticked codes" in message
    assert "(2 rows: 2, 3)" in message
    mapping = BY_RANGE.replace("} }", f'}}, not_missing = ["{ticked}"] }}')
    assert len(load_rows(tmp_path, rows, mapping).population.takers) == 200


@pytest.mark.parametrize("odd", ["2,13", "0,5"])
def test_one_odd_pair_does_not_excuse_the_others(tmp_path, odd):
    rows = with_column("education", ["2,5", odd], CODED)
    assert "'2,5' may be two ticked codes" in refusal(tmp_path, rows, BY_RANGE)


def test_two_ticked_codes_are_no_points_either(tmp_path):
    rows = [[*HEADER[:3], "q1", "q2"], *([*p[:3], 1 + p[3] % 3, 2] for p in PEOPLE)]
    rows[1][3] = "1,3"
    with pytest.raises(StudyError, match="q1 '1,3' may be two ticked codes"):
        load(write_rows(tmp_path / "a.csv", rows), 'score = { column = ["q1", "q2"], out_of = 6 }')


@pytest.mark.parametrize(
    "rows",
    [
        with_column("education", ["2,5", "5,0", "2,0"], CODED),
        with_column("score", ["7,25"], with_column("education", ["2,5"], CODED)),
        with_column("score", ["2,5"], CODED),
        with_column("education", cycle([4, "12,5", 12, 4, 16])),
    ],
)
def test_decimal_commas_still_read(tmp_path, rows):
    mapping = f"{BY_RANGE}\n[test]\nquestions = 10"
    assert len(load_rows(tmp_path, rows, mapping).population.takers) == 200


@pytest.mark.parametrize(
    ("scores", "line"),
    [
        ([-1, -4, -99], "score = { out_of = 10, floor = -4 }"),
        ([11, 12, 99], "score = { out_of = 12 }"),
    ],
)
def test_the_line_that_keeps_scores_off_the_scale_comes_first(tmp_path, scores, line):
    message = refusal(tmp_path, with_column("score", scores))
    assert message.index("correct them") < message.index(line) < message.index("missing = ")


def test_the_lines_on_offer_never_leave_out_most_people(tmp_path):
    message = refusal(tmp_path, with_column("education", ["BA"] * 150))
    assert offered(message, "missing") == []
    assert "would leave out 150 of 200 people" in message
    rows = with_column("education", ["BA"] * 70, with_column("age", ["?"] * 70)[::-1])
    assert offered(refusal(tmp_path, rows), "missing") == ['age = { missing = ["?"] }']
