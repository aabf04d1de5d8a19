"""[population.columns], from the researcher's file to population.csv and the reduced copy."""

import pytest

from study_design.errors import StudyError
from study_design.formats.data_folder import population_csv
from study_design.launch.building import BuiltStudy
from study_tools.downloading import csv_rows
from study_tools.study_folder.private_columns import renew_copy
from tests.declarations import EVERY_KEY, write_study
from tests.own_models import COLUMN, COLUMNS, HEADER, build_own, own_rows, write_own


def with_cells(*cells, column="predicted"):
    rows = own_rows()
    for row, cell in zip(rows, cells, strict=False):
        row[column] = cell
    return rows


def test_they_follow_the_score_in_population_csv_and_count_as_mapped(tmp_path):
    built = build_own(tmp_path, COLUMN)
    rows = csv_rows(population_csv(built.population, built.design.experiment))
    assert list(rows[0]) == [*HEADER[:5], "rating", "risk", "why"]
    assert [float(row["risk"]) for row in rows] == [row["predicted"] for row in own_rows()]
    assert {row["why"] for row in rows if "1" in row["why"]} == {"'=1+1"}
    assert built.population.unmapped_columns == ["id"]


def test_the_reduced_copy_builds_the_same_design(tmp_path):
    built = build_own(tmp_path, COLUMN | {"note": "why"})
    renew_copy(built)
    (tmp_path / "takers.csv").unlink()
    assert BuiltStudy.load(tmp_path / "study.toml").design == built.design


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("", "row 2: predicted '' is blank, and each row needs a number for 'risk'"),
        ("NA", "row 2: predicted 'NA' is blank"),
        (140, "row 2: predicted '140' .*`population.columns.risk.out_of` is 100"),
        ("high", "row 2: predicted 'high' is not a number"),
    ],
)
def test_a_prediction_that_cannot_be_shown_is_refused_with_its_row(tmp_path, cell, cause):
    with pytest.raises(StudyError, match=cause) as refusal:
        build_own(tmp_path, COLUMN, with_cells(cell))
    assert "under [population.columns] leaves out 1 of 600" in str(refusal.value)


def test_the_line_that_a_refusal_offers_leaves_those_rows_out(tmp_path):
    study = write_own(tmp_path, COLUMN, with_cells("", "NA"))
    with pytest.raises(StudyError) as refusal:
        BuiltStudy.load(study)
    offered = '{ source = "a model", column = "predicted", missing = ["", "NA"] }'
    assert str(refusal.value).endswith(f"risk = {offered}")
    columns = COLUMNS | {"risk": COLUMNS["risk"] | {"missing": ["", "NA"]}}
    population = build_own(tmp_path, COLUMN, with_cells("", "NA"), columns).population
    assert population.left_out == {"risk is missing": 2}
    kept = [(row["score"], row["predicted"], row["teacher_rating"]) for row in own_rows()[2:]]
    assert [(row[4], row[6], row[5]) for row in population.table] == kept


def test_a_row_that_is_left_out_anyway_needs_no_prediction(tmp_path):
    rows = with_cells("")
    rows[0]["score"] = ""
    assert build_own(tmp_path, COLUMN, rows).population.left_out == {"score is missing": 1}


def test_predictions_beyond_the_scale_are_not_rescaled_to_fit(tmp_path):
    with pytest.raises(StudyError, match="clip them in the file") as refusal:
        build_own(tmp_path, COLUMN, with_cells(119.5, -4.5))
    assert "out_of = 119.5" not in str(refusal.value)


def test_probabilities_are_not_taken_for_percents(tmp_path):
    rows = [row | {"predicted": row["predicted"] / 100} for row in own_rows()]
    with pytest.raises(
        StudyError, match=r"`population.columns.risk.out_of` is 100. If they are fr"
    ):
        build_own(tmp_path, COLUMN, rows)
    found = build_own(tmp_path, COLUMN, rows, {"risk": {"column": "predicted", "out_of": 1}})
    assert found.population.columns["risk"] == [row["predicted"] for row in own_rows()]


def test_a_note_is_one_paragraph_of_limited_length(tmp_path):
    rows = with_cells(" \x1b[32mTwo\r\n lines.\x7f ", "NA", column="explanation")
    assert build_own(tmp_path, COLUMN, rows).population.columns["why"][:2] == ["Two lines.", ""]
    with pytest.raises(StudyError, match=r"row 2: explanation .* over the limit of 2,000"):
        build_own(tmp_path, COLUMN, with_cells("x" * 2001, column="explanation"))


def test_notes_whose_letters_may_be_misread_need_their_encoding_named(tmp_path):
    def read(note, saved_as, **keys):
        write_own(tmp_path, COLUMN, with_cells(note, column="explanation"))
        file = tmp_path / "takers.csv"
        file.write_bytes(file.read_text("utf-8").encode(saved_as))
        settings = {"population": {"file": "takers.csv", "columns": COLUMNS, **keys}}
        return BuiltStudy.load(write_study(tmp_path, settings)).population.columns["why"][0]

    with pytest.raises(StudyError, match="Is 'Dobøe' read right"):
        read("Dobře", "cp1250")
    assert read("Dobře", "cp1250", encoding="windows-1250") == "Dobře"
    assert read("“Good”", "cp1252") == "“Good”"


def test_the_simulated_test_takers_have_three_and_say_so(tmp_path):
    assert list(BuiltStudy.load(EVERY_KEY).population.columns) == ["rating", "risk", "why"]
    study = write_study(tmp_path, {"population": {"columns": {"risk": {}}}})
    with pytest.raises(StudyError, match=r"lack `population.columns.risk`.*'predicted'"):
        BuiltStudy.load(study)
