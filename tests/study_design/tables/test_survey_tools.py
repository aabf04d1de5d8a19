"""Downloads from Qualtrics and Google Forms build the design that the clean table does."""

import zipfile

import pytest

from study_design.errors import StudyError
from tests.spreadsheets import workbook
from tests.studies import write_rows
from tests.takers_files import (
    HEADER,
    IMPORT_IDS,
    PEOPLE,
    QUALTRICS,
    QUALTRICS_MAPPING,
    labelled,
    load,
    load_rows,
    response,
    zipped,
)

NAMES, TEXTS = list(QUALTRICS), list(QUALTRICS.values())
LEGACY = ["ResponseID", "Status", "IPAddress", "Finished", "StartDate", "Name", *TEXTS[6:]]
HEADERS = {
    "three rows": [NAMES, TEXTS, IMPORT_IDS],
    "with empty rows": [NAMES, [], TEXTS, [""] * len(NAMES), IMPORT_IDS],
    "no import ids": [NAMES, TEXTS],
    "no texts": [NAMES, IMPORT_IDS],
    "in German": [NAMES, ["Startdatum", "Antworttyp", *TEXTS[2:]]],
    "legacy": [[*(f"V{n}" for n in range(1, 7)), *NAMES[6:]], LEGACY],
}
SAVES = {
    "csv": write_rows,
    "tsv": lambda p, r: write_rows(p.with_suffix(".tsv"), r, encoding="utf-16", delimiter="\t"),
    "xlsx": workbook,
    "zip": lambda p, r: zipped(write_rows(p, r)),
}
TRIED = ["male", "asdf", "degree", 0]
UNFIT = [
    response(TRIED, status="Survey Preview", channel="preview"),
    response(TRIED, status=2, finished=1),
    response(PEOPLE[0], status="Spam"),
    response(PEOPLE[0], finished="False"),
    response(["male", "", "", ""], status=0, finished=0),
]
LEFT_OUT = {
    "response is a preview or a test": 2,
    "response is marked as spam": 1,
    "response is unfinished": 2,
}


@pytest.fixture
def clean(tmp_path):
    return load_rows(tmp_path, PEOPLE)


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("header", HEADERS)
def test_a_qualtrics_export_gives_its_finished_responses(tmp_path, clean, header, save):
    rows = [*HEADERS[header], *UNFIT, *map(response, PEOPLE)]
    _, population, design = load(SAVES[save](tmp_path / "export.csv", rows), QUALTRICS_MAPPING)
    assert design == clean.design
    assert population.left_out == LEFT_OUT


def test_qualtrics_columns_may_be_named_by_their_questions(tmp_path, clean):
    file = write_rows(tmp_path / "a.csv", [*HEADERS["three rows"], *UNFIT, *map(response, PEOPLE)])
    mapping = QUALTRICS_MAPPING
    for name in ("Q1", "Q2", "Q3", "SC0"):
        mapping = mapping.replace(f'"{name}"', f"'{' '.join(QUALTRICS[name].split())}'")
    assert load(file, mapping).design == clean.design


def test_a_qualtrics_export_for_spss_loses_its_previews_too(tmp_path, clean):
    rows = [response(PEOPLE[0], 1, 1), *(response(person, 0, 1) for person in PEOPLE)]
    file = labelled(tmp_path / "a.sav", [NAMES, *rows])
    assert load(file, QUALTRICS_MAPPING).design == clean.design


def test_a_bad_value_is_placed_by_its_row_in_the_export(tmp_path):
    rows = [*HEADERS["three rows"], UNFIT[0], response(TRIED), *map(response, PEOPLE)]
    with pytest.raises(StudyError, match="row 5: Q2 'asdf' is not a number"):
        load(write_rows(tmp_path / "a.csv", rows), QUALTRICS_MAPPING)


def test_an_edited_export_must_say_whether_its_unfinished_responses_count(tmp_path, clean):
    file = write_rows(tmp_path / "a.csv", [NAMES, *map(response, PEOPLE), UNFIT[3]])
    with pytest.raises(StudyError, match=r'row 202.*"all".*"finished"'):
        load(file, QUALTRICS_MAPPING)
    assert load(file, QUALTRICS_MAPPING + 'qualtrics_rows = "finished"').design == clean.design
    everyone = load(file, QUALTRICS_MAPPING + 'qualtrics_rows = "all"')
    assert everyone.design == load_rows(tmp_path, [*PEOPLE, PEOPLE[0]]).design


def test_a_first_person_whose_dates_were_blanked_out_is_no_header(tmp_path, clean):
    rows = [["removed", *response(person)[1:]] for person in PEOPLE]
    file = write_rows(tmp_path / "a.csv", [NAMES, *rows])
    assert load(file, QUALTRICS_MAPPING).design == clean.design


def test_a_start_date_and_a_status_alone_are_not_qualtricss(tmp_path, clean):
    rows = [["2025-01-02", 1, *person] for person in PEOPLE]
    file = write_rows(tmp_path / "a.csv", [["start_date", "status", *NAMES[6:]], *rows])
    assert load(file, QUALTRICS_MAPPING).design == clean.design


QUESTION = "How old are you, in years?\n" + "Please don't count a year that has only begun. " * 6
FORMS_MAPPING = f'age = {{ column = """{QUESTION}""" }}\n'


def form(path, score):
    header = ["Timestamp", "Total score", "Gender", QUESTION, f"{QUESTION} [Score]", "Education"]
    rows = [
        ["2025/01/02 10:00:00 AM GMT", score.format(points), gender, age, "-- / 0", education]
        for gender, age, education, points in PEOPLE
    ]
    unmarked = [rows[0][0], "-- / 10", *rows[0][2:]]
    return write_rows(path, [header, *rows, unmarked], quoting=1)


@pytest.mark.parametrize("score", ["{} / 10", "{}.00 / 10", "{},00 / 10", "{}/10"])
def test_a_google_forms_quiz_is_read_from_its_zip(tmp_path, clean, score):
    file = zipped(form(tmp_path / "Quiz.csv", score))
    stated = load(file, FORMS_MAPPING + 'score = { column = "Total score", out_of = 10 }')
    assert stated.design == clean.design
    assert stated.population.left_out == {"score is missing": 1}
    unstated = load(file, FORMS_MAPPING + 'score = { column = "Total score" }')
    assert unstated.population.takers == clean.population.takers
    assert unstated.design.test.questions is None


def test_points_out_of_another_top_are_refused(tmp_path):
    file = form(tmp_path / "a.csv", "{} / 10")
    with pytest.raises(StudyError, match=r"is out of 10, and `population.score.out_of` must agree"):
        load(file, FORMS_MAPPING + 'score = { column = "Total score", out_of = 12 }')


def test_a_question_that_was_cut_short_is_offered_whole(tmp_path):
    with pytest.raises(StudyError) as refusal:
        load(form(tmp_path / "a.csv", "{} / 10"), 'age = { column = "How old are you" }')
    assert f'Did you mean "{" ".join(QUESTION.split())}"?' in str(refusal.value)


def test_an_archive_of_several_files_names_them(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("one.csv", "")
        archive.writestr("two.csv", "")
    with pytest.raises(StudyError, match=r"name one of its files: 'one.csv', 'two.csv'"):
        load(tmp_path / "a.zip")


@pytest.mark.parametrize("no", ["FALSCH", "ONWAAR", "FAŁSZ"])
def test_unfit_responses_are_known_in_another_language_by_their_questions(tmp_path, clean, no):
    texts = ["Startdatum", "Antworttyp", "IP", "Beendet", "Antwort-ID", "Kanal", *HEADER]
    unfit = [response(TRIED, channel="preview"), response(PEOPLE[0], finished=no)]
    rows = [NAMES, texts, IMPORT_IDS, *unfit, *map(response, PEOPLE)]
    assert load(write_rows(tmp_path / "a.csv", rows)).design == clean.design
