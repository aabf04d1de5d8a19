"""What a public folder keeps of a lab's own columns and models."""

import io

import pandas as pd
import pytest

from analysis.replication.package import replication_package
from study_design.errors import StudyError
from tests.analysis.replication.test_package import simulated
from tests.analysis.simulated import exported
from tests.own_models import COLUMN, own_rows, write_every_key, write_own
from tests.studies import command

BY_AGE = {"model": "linear", "uses": ["age", "education"], "learns_from": "rating"}


def package(folder, study, **options):
    export = exported(simulated(folder, study, 30))
    return replication_package(export, sessions_are_named=False, **options)


def test_no_further_column_is_published_and_every_number_is_whole(tmp_path):
    files = package(tmp_path, write_every_key(tmp_path))
    assert "Took {test} twice" in (tmp_path / "data/population.csv").read_text()
    for name, content in files.items():
        assert b"twice." not in (content if isinstance(content, bytes) else content.encode()), name
    population, shown = (
        pd.read_csv(io.BytesIO(files[f"{name}.csv"])) for name in ("population", "assistants")
    )
    assert {"risk", "rating", "why"}.isdisjoint(population.columns)
    assert shown["assistant"].dtype == int


def following_age(slope, column):
    return [
        row | {column: slope * (row["age"] - 50) + 55 + row["id"] % 3 / 10} for row in own_rows()
    ]


@pytest.mark.parametrize(("arm", "column"), [(BY_AGE, "teacher_rating"), (COLUMN, "predicted")])
def test_numbers_that_would_tell_an_exact_age_are_refused_and_design_says_so(tmp_path, arm, column):
    study = write_own(tmp_path, arm, following_age(0.9, column))
    with pytest.raises(StudyError, match=r"'own' follow age so closely.*--scores-are-public"):
        package(tmp_path, study)
    assert "README.md" in package(tmp_path, study, scores_are_public=True)
    assert "will need --scores-are-public" in command(tmp_path, "design", "--out", "design")


def test_numbers_that_leave_an_age_open_are_published(tmp_path):
    study = write_own(tmp_path, BY_AGE, following_age(0.15, "teacher_rating"))
    assert "README.md" in package(tmp_path, study)


def test_a_model_that_would_give_a_groups_scores_away_is_refused(tmp_path):
    rows = [row | {"score": 100} if row["education"] == "degree" else row for row in own_rows()]
    study = write_own(tmp_path, {"model": "linear", "uses": ["education"]}, rows)
    with pytest.raises(StudyError, match="would give away the scores of these test-takers"):
        package(tmp_path, study)
