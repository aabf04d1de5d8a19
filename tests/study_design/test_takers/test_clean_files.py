"""Ordinary files raise no doubt, and neither does any that the test stage writes."""

import random

import pytest

from study_design.declaration.paper import PAPER
from study_design.declaration.reading import load_study
from study_design.errors import StudyError
from study_design.launch.panel_doubts import notices
from study_design.test_takers.loading import load_population
from tests.studies import write_rows
from tests.takers_files import HEADER, PEOPLE, load, load_rows, with_column, write_study


def collected(folder, people, source="paid"):
    rows = [[*person[:3], f"{10 * person[3]}%", 10, source] for person in people]
    return write_rows(folder / "a.csv", [[*HEADER, "test_questions", "test_source"], *rows])


@pytest.mark.parametrize("seed", range(40))
def test_students_with_a_few_older_ones_and_a_lone_top_score(tmp_path, seed):
    rng = random.Random(seed)
    ages = [rng.randint(18, 22) if rng.random() < 0.95 else rng.randint(24, 60) for _ in PEOPLE]
    scores = [98, *(min(max(round(rng.gauss(50, 15)), 0), 86) for _ in PEOPLE)]
    rows = with_column("score", scores, with_column("age", ages))
    study = load_study(write_study(write_rows(tmp_path / "a.csv", [HEADER, *rows]), ""))
    assert len(load_population(study.population, PAPER).takers) == len(PEOPLE)


def test_what_people_typed_in_the_test_stage_is_no_code(tmp_path):
    people = with_column("age", [99, *[25, 35, 55, 65] * 50])
    with pytest.raises(StudyError, match="looks like a code"):
        load_rows(tmp_path, people)
    built = load(collected(tmp_path, people), "")
    assert (len(built.population.takers), built.design.test.questions) == (200, 10)
    assert not built.design.simulated_population
    assert load(collected(tmp_path, people, "practice"), "").design.simulated_population


def test_nobody_is_told_another_number_of_questions_than_was_asked(tmp_path):
    file = collected(tmp_path, PEOPLE)
    with pytest.raises(StudyError, match="were asked 10"):
        load(file, "[test]\nquestions = 20")
    assert load(file, "[test]\nquestions = 0").design.test.questions is None
    assert load(file, "score = { missing = [99] }").design.test.questions == 10
    assert notices(load(file, "")) == []
    [notice] = notices(load_rows(tmp_path, PEOPLE))
    assert "told that the test had 10 questions, as that is its top score" in notice


def test_a_mapping_left_from_another_file_is_named_as_the_cause(tmp_path):
    with pytest.raises(StudyError, match="needs none"):
        load(collected(tmp_path, PEOPLE), "education = { degree = [1], no_degree = [0] }")
