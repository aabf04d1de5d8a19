"""SPSS and Stata files."""

import pytest

from study_design.errors import StudyError
from study_design.tables import labelled as reading
from tests.takers_files import HEADER, OUT_OF_10, PEOPLE, labelled, load, load_rows, with_column

CODED = [[1 if g == "female" else 2, age, int(e == "degree"), s] for g, age, e, s in PEOPLE]
LABELS = {"gender": {1: "Female", 2: "Male", 3: "Other"}, "education": {1: "Degree", 0: "None"}}
BY_CODE = "gender = { female = [1], male = [2] }\neducation = { degree = [1], no_degree = [0] }\n"
BY_LABEL = 'education = { no_degree = ["none"] }\n'
ENDINGS = [".sav", ".zsav", ".dta"]


def save(path, rows, labels=None, **about):
    return labelled(path, [HEADER, *rows], variable_value_labels=LABELS | (labels or {}), **about)


@pytest.mark.parametrize("mapping", [BY_CODE, BY_LABEL])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_level_is_listed_by_its_code_or_its_label(tmp_path, ending, mapping):
    found = load(save(tmp_path / f"a{ending}", [*CODED, [3, 30, 1, 5]]), mapping + OUT_OF_10)
    assert found.design == load_rows(tmp_path, PEOPLE).design
    assert found.population.left_out == {"gender 'other' is outside the two compared": 1}


@pytest.mark.parametrize(
    ("name", "code", "declared"),
    [
        ("a.sav", 98, {"missing_ranges": {"age": [{"lo": 97, "hi": 99}]}}),
        ("a.dta", "a", {"missing_user_values": {"age": ["a"]}}),
    ],
)
def test_the_files_own_missing_codes_are_missing(tmp_path, name, code, declared):
    file = save(tmp_path / name, [[1, code, 1, 5], [None] * 4, *CODED], **declared)
    found = load(file, BY_CODE + OUT_OF_10)
    assert found.design == load_rows(tmp_path, PEOPLE).design
    assert found.population.left_out == {"age is missing": 1, "gender is missing": 1}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_labelled_number_that_is_not_declared_missing_is_asked_about(tmp_path, ending):
    file = save(tmp_path / f"a{ending}", with_column("age", [86], CODED), {"age": {86: "Refused"}})
    with pytest.raises(StudyError, match="row 1: age '86' is labelled 'Refused'"):
        load(file, BY_CODE + OUT_OF_10)
    found = load(file, f'{BY_CODE}age = {{ missing = ["refused"] }}\n{OUT_OF_10}')
    assert found.population.left_out == {"age is missing": 1}


def test_ages_chosen_from_a_list_are_their_labels_and_not_their_codes(tmp_path):
    rows = with_column("age", [person[1] - 17 for person in PEOPLE], CODED)
    file = save(tmp_path / "a.sav", rows, {"age": {n: str(n + 17) for n in range(1, 80)}})
    assert load(file, BY_CODE + OUT_OF_10).design == load_rows(tmp_path, PEOPLE).design


def test_a_value_whose_code_and_label_are_in_different_levels_is_refused(tmp_path):
    file = save(tmp_path / "a.sav", CODED, {"education": {0: "1", 1: "2"}})
    with pytest.raises(StudyError, match="'0' is listed for both degree and no_degree"):
        load(file, BY_CODE + OUT_OF_10)


def test_labelled_bands_are_called_bands(tmp_path):
    rows = with_column("age", [21, 22] * 100, CODED)
    file = save(tmp_path / "a.sav", rows, {"age": {21: "Under 45", 22: "45 or older"}})
    with pytest.raises(StudyError, match=r"holds bands \('Under 45', '45 or older'\)"):
        load(file, BY_CODE + OUT_OF_10)


def test_a_missing_column_is_named_beside_those_that_there_are(tmp_path):
    with pytest.raises(StudyError, match=r"no column 'years'\. Its columns are .*'age'"):
        load(save(tmp_path / "a.dta", CODED), 'age = { column = "years" }')


@pytest.mark.parametrize("kept", [0, 0.1, 0.9])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_file_that_was_cut_off_gets_a_message(tmp_path, ending, kept):
    file = save(tmp_path / f"a{ending}", CODED)
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    with pytest.raises(StudyError, match="or is damaged"):
        load(file, BY_CODE + OUT_OF_10)


def test_too_many_rows_are_refused_by_the_files_own_count(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ROWS", len(CODED) - 1)
    with pytest.raises(StudyError, match="over the limit"):
        load(save(tmp_path / "a.sav", CODED))


def test_a_refusal_is_asked_about_where_every_value_has_a_label(tmp_path):
    years = {code: f"Level {code}" for code in range(1, 8)} | {8: "Don't know", 9: "Refused"}
    rows = with_column("education", [1 + number % 9 for number in range(200)], CODED)
    mapping = BY_CODE.replace("[1], no_degree = [0]", "{ from = 5 }, no_degree = { below = 5 }")
    with pytest.raises(StudyError, match=r"missing = \[(8, 9|9, 8)\]"):
        load(save(tmp_path / "a.sav", rows, {"education": years}), mapping + OUT_OF_10)
    ages = {age: f"{age} Jahre" for age in range(18, 96)} | {99: "Verweigert"}
    file = save(tmp_path / "b.sav", with_column("age", [95, 99], CODED), {"age": ages})
    with pytest.raises(StudyError, match="age '99' is labelled 'Verweigert'"):
        load(file, BY_CODE + OUT_OF_10)
