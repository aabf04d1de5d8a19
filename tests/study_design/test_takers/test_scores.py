"""Sums of items, scales with a floor, and the number of questions that participants are told."""

from itertools import cycle

import pytest

from study_design.errors import StudyError
from tests.studies import write_rows
from tests.takers_files import HEADER, PEOPLE, load, load_rows, with_column

ITEMS = [f"q{number}" for number in range(1, 11)]
SUMMED = f"score = {{ column = {ITEMS}, out_of = 10 }}"


def by_item(folder, first=(), written="{}"):
    rows = [[*p[:3], *(written.format(int(n < p[3])) for n in range(10))] for p in PEOPLE]
    odd = [["male", 30, "degree", cell, 1, *[0] * 8] for cell in first]
    return write_rows(folder / "items.csv", [[*HEADER[:3], *ITEMS], *odd, *rows])


@pytest.mark.parametrize("written", ["{}", "{}.00 / 1"])
def test_items_add_up_to_the_design_of_their_total(tmp_path, written):
    found = load(by_item(tmp_path, written=written), SUMMED)
    assert found.design == load_rows(tmp_path, PEOPLE).design


def test_an_unanswered_item_leaves_its_row_out_unless_it_is_to_earn_nothing(tmp_path):
    file = by_item(tmp_path, ["", -99])
    strict = load(file, SUMMED.replace("}", ", missing = [-99] }")).population
    assert strict.left_out == {"score is missing": 2}
    lenient = load(file, SUMMED.replace("}", ", missing = [-99], missing_is_zero = true }"))
    assert [taker.score for taker in lenient.population.takers[:2]] == [10, 10]


def test_a_code_among_items_is_not_added_in(tmp_path):
    with pytest.raises(StudyError, match=r"row 2: q1 '9' is outside 0 to 1"):
        load(by_item(tmp_path, [9]), SUMMED)


def test_items_that_add_up_to_more_than_the_top_are_refused(tmp_path):
    with pytest.raises(StudyError, match=r"add up to \d+, which is outside 0 to 5"):
        load(by_item(tmp_path), SUMMED.replace("= 10", "= 5"))


def test_items_of_several_points_tell_no_number_of_questions(tmp_path):
    assert load(by_item(tmp_path), SUMMED.replace("= 10", "= 20")).design.test.questions is None


@pytest.mark.parametrize(("floor", "top"), [(200, 800), (-5, 5), (-3, 7), (1, 11)])
def test_a_floor_is_zero_percent_and_tells_no_number_of_questions(tmp_path, floor, top):
    rows = with_column("score", [floor + person[3] * (top - floor) / 10 for person in PEOPLE])
    found = load_rows(tmp_path, rows, f"score = {{ floor = {floor}, out_of = {top} }}")
    assert found.population.takers == load_rows(tmp_path, PEOPLE).population.takers
    assert found.design.test.questions is None


@pytest.mark.parametrize(
    ("scores", "top", "sign"),
    [
        (range(131, 170), 170, "high for a count"),
        (range(0, 41, 4), 40, "a multiple of 4"),
        ([2, 3.5, 7], 10, "not whole numbers"),
    ],
)
def test_a_top_that_may_be_no_count_of_questions_must_be_settled(tmp_path, scores, top, sign):
    rows, mapping = with_column("score", cycle(scores)), f"score = {{ out_of = {top} }}\n[test]\n"
    with pytest.raises(StudyError, match=f"{sign}.*`questions = {top}`"):
        load_rows(tmp_path, rows, mapping)
    for stated, told in ((0, None), (top, top)):
        design = load_rows(tmp_path, rows, f"{mapping}questions = {stated}").design
        assert design.test.questions == told


@pytest.mark.parametrize(
    ("score", "message"),
    [
        ('{ column = ["q1", "q2"] }', "set `out_of`"),
        ("{ column = [] }", "a list of the columns to add up"),
        ('{ column = ["q1", "Q1"], out_of = 2 }', "maps one column twice"),
        ("{ floor = 10, out_of = 10 }", "must be below `out_of`"),
        ("{ floor = 5, out_of = 10 }", "is outside 5 to 10"),
        ("{ missing_is_zero = true }", "is for a list of columns"),
    ],
)
def test_a_scale_that_cannot_be_right_is_named(tmp_path, score, message):
    with pytest.raises(StudyError, match=message):
        load_rows(tmp_path, PEOPLE, f"score = {score}")
