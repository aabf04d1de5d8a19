from fractions import Fraction
from itertools import combinations

import pytest

from study_design.declaration.questions_file import load_questions
from study_design.errors import StudyError
from tests.collecting import RIGHT, WRONG

SECOND = '\n[[questions]]\ntext = "Two?"\nanswer = 2\n'


def loaded(tmp_path, first, above=""):
    path = tmp_path / "questions.toml"
    path.write_text(f'{above}\n[[questions]]\ntext = "One?"\n{first}\n{SECOND}')
    return load_questions(path)


def test_the_bundled_answers_are_right():
    rolls, largest, lamp, removed, socks, ride = load_questions(None).questions
    draws = list(combinations("ggg--", 2))
    assert rolls.key * 8 == 104
    assert largest.answer == max(largest.choices, key=Fraction)
    assert lamp.key * Fraction(3, 4) == 48
    assert removed.key == 5 * 14 - 4 * 12
    assert Fraction(socks.answer.replace(" in ", "/")) == Fraction(
        draws.count(("g", "g")), len(draws)
    )
    assert ride.key == 2 / (Fraction(1, 10) + Fraction(1, 30))


def test_only_the_key_gets_a_mark():
    test = load_questions(None)
    assert set(test.marks(dict(zip(test.items, RIGHT, strict=True))).values()) == {1}
    assert set(test.marks(dict(zip(test.items, WRONG, strict=True))).values()) == {0}
    assert set(test.marks({"q1": None}).values()) == {0}


@pytest.mark.parametrize(
    ("first", "key"),
    [
        ("answer = 0", 0),
        ('answer = " 12 "', 12),
        ("answer = 12.0", 12),
        ("answer = -4", -4),
        ('choices = ["AA", "Aa", "aa"]\nanswer = "aa"', 3),
        ('choices = ["10", "1,000", "10,000"]\nanswer = "10,000"', 3),
        ("choices = [10, 20, 1]\nanswer = 1", 3),
        ("choices = [0.5, 0.25]\nanswer = 0.250", 2),
        ('choices = ["Yes", "No"]\nanswer = "no"', 2),
    ],
)
def test_an_answer_is_read_as_it_was_meant(tmp_path, first, key):
    test = loaded(tmp_path, first)
    assert test.questions[0].key == key == int(test.asked["q1"].parse(str(key)))
    assert test.marks({"q1": None})["q1"] == 0


def test_the_limits_of_a_typed_answer_give_no_key_away(tmp_path):
    asked = loaded(tmp_path, "answer = -4").asked
    assert asked["q1"] == asked["q2"]


@pytest.mark.parametrize(
    ("first", "above", "message"),
    [
        ("answer = 2.5", "", r"questions\[1\].*not a whole number.*give `choices`"),
        ('answer = "1,000"', "", "not a whole number"),
        ("answer = 12.000", "", "not a whole number"),
        ('choices = ["a", "b"]\nanswer = 2', "", "not one of the choices, 'a', 'b'"),
        ('choices = ["a", "a"]\nanswer = "a"', "", "choices are the same"),
        ('choices = ["AA", "Aa"]\nanswer = "aa"', "", "not one of the choices"),
        ('choices = ["a"]\nanswer = "a"', "", "at least 2"),
        ("", "", r"questions\[1\].answer`: this is needed"),
        ("answer = 1\nchoice = [1, 2]", "", "Did you mean `questions.choices`"),
        ("answer = 1\nseconds = 60", "", "`seconds` goes above the first"),
        ("answer = 1", "seconds = 0", "`seconds`"),
        ("answer = 1", "minutes = 5", "unknown key `minutes`. The file may hold only 'seconds'"),
        ('answer = 1\n[[questions]]\ntext = "2 \\times 3"\nanswer = 6', "", "without LaTeX"),
    ],
)
def test_a_mistake_is_named(tmp_path, first, above, message):
    with pytest.raises(StudyError, match=message) as refusal:
        loaded(tmp_path, first, above)
    assert str(refusal.value).count("\n- ") == 1
