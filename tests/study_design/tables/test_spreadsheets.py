import csv

import openpyxl
import pandas as pd
import pytest

from analysis import load_data
from study_design.declaration.paper import PAPER
from study_design.declaration.population_keys import PopulationFile
from study_design.errors import StudyError
from study_design.formats.data_folder import population_csv
from study_design.tables.limits import MAX_MEGABYTES, MAX_ROWS
from study_design.test_takers.bundled import simulated_population
from study_design.test_takers.loading import load_population
from study_design.test_takers.takers import Population
from study_tools.payments.listings import read_listing
from tests.analysis.simulated import write_simulated
from tests.spreadsheets import FORMS
from tests.studies import FIELDS, built, command, made_up_takers, write_real_study, write_rows

HEADER = ["gender", "age", "education", "score"]
TWO = [["female", 30, "degree", 80], ["male", 50, "no_degree", 60]]


def read(path, **mapping):
    return load_population(PopulationFile(file=path, **mapping), PAPER)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_population(tmp_path, form):
    takers = made_up_takers(40)
    rows = [[{"male": "männlich"}.get(cell, cell) for cell in taker] for taker in takers]
    path = FORMS[form](tmp_path / "takers.csv", [FIELDS, *rows])
    assert read(path, gender={"male": ["Männlich"]}).takers == takers


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_guesses(tmp_path, form):
    clean = load_data(write_simulated(tmp_path, 12)).guesses
    rows = list(csv.reader((tmp_path / "guesses.csv").read_text().splitlines()))
    (tmp_path / "guesses.csv").unlink()
    FORMS[form](tmp_path / "guesses.csv", rows)
    pd.testing.assert_frame_equal(load_data(tmp_path).guesses, clean)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_prolific_statuses(tmp_path, form):
    rows = [
        ["Submission id", "Participant id", "Status", "Time taken", "Completion code", "Age"],
        [
            "6a" * 12,
            "5f" * 12,
            "AWAITING REVIEW",
            "412.5",
            'I did it, "honest"; ok',
            "CONSENT_REVOKED",
        ],
        ["6b" * 12, "5e" * 12, "TIMED-OUT", "", "NOCODE", "DATA_EXPIRED"],
    ]
    expected = {"5f" * 12: "AWAITING REVIEW", "5e" * 12: "TIMED-OUT"}
    found = read_listing(FORMS[form](tmp_path / "prolific.csv", rows)).submissions
    assert {submission.person: submission.status for submission in found} == expected


def test_a_percent_is_a_percent_as_text_or_as_a_formatted_cell(tmp_path):
    book = openpyxl.Workbook()
    for row in (HEADER, [*TWO[0][:3], 0.67], [*TWO[1][:3], "12,5 %"]):
        book.active.append(row)
    book.active["D2"].number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    for mapping in ({}, {"out_of": 12}):
        assert [t.score for t in read(tmp_path / "a.xlsx", score=mapping).takers] == [67, 12.5]


@pytest.mark.slow
def test_rows_left_out_are_counted_by_reason(tmp_path):
    (tmp_path / "study.toml").write_text('[population]\nfile = "a.csv"')
    odd = [
        ["", 30, "degree", 5],
        *[["Non-binary", 30, "degree", 5]] * 2,
        ["male", "NA", "degree", 5],
    ]
    odd += [["male", 30, " ", 5], ["male", 30, "degree", "#N/A"]]
    write_rows(tmp_path / "a.csv", [HEADER, *odd, *(taker[1:] for taker in made_up_takers())])
    summary = command(tmp_path, "design", "--out", "d")
    assert "600 test-takers" in summary
    assert "Left out: 2 whose gender 'non-binary' is outside" in summary
    assert all(f"Left out: 1 whose {trait} is missing" in summary for trait in HEADER)


@pytest.mark.parametrize(
    ("rows", "mapping", "message"),
    [
        ([["sex", *HEADER[1:]], *TWO], {}, "no column 'gender'. Its columns are 'sex', 'age'"),
        (
            [HEADER, *TWO, *TWO, ["male", 30, "PhD", 5], ["male", 30, "None", 5]],
            {},
            r'missing = \["PhD", "None"\]',
        ),
        ([HEADER, *TWO], {"score": {"out_of": 70}}, "row 2: score '80' is outside 0 to 70"),
        (
            [HEADER, *([*row[:3], 0.5] for row in TWO)],
            {"score": {"out_of": 100}},
            "between 0 and 1",
        ),
        ([HEADER, *([*row[:3], 5] for row in TWO)], {}, "low for a percent"),
        (
            [HEADER, *TWO, ["male", 30, "degree", "1,200"]],
            {"score": {"out_of": 1600}},
            "could mean",
        ),
        ([HEADER, *TWO, ["male", 1985, "degree", 5]], {}, "row 4: age '1985' is outside"),
        ([HEADER, *TWO, ["male", "30-39", "degree", 5]], {}, "row 4: age '30-39' is not a number"),
        ([HEADER, *TWO, ["male", 30, "degree"]], {}, "row 4: 3 fields"),
        ([HEADER, *TWO, ["male", 30, "degree", 66, 7]], {}, "row 4: 5 fields"),
        ([HEADER, *TWO], {"gender": {"female": ["F"]}}, "values found are 'female', 'male'"),
        ([[*HEADER, "Score"], *([*row, 1] for row in TWO)], {}, "more than one column"),
        ([[*HEADER, "notes"], [*TWO[0], 7, ""], [*TWO[1], ""]], {}, "row 2: 6 fields"),
        ([HEADER, *([row[0], 3, *row[2:]] for row in TWO)], {}, "code for an age band"),
        ([HEADER], {}, "no test-takers"),
        ([], {}, "is empty"),
    ],
)
def test_a_doubtful_file_gets_a_message_that_names_the_cause(tmp_path, rows, mapping, message):
    with pytest.raises(StudyError, match=message):
        read(write_rows(tmp_path / "a.csv", rows), **mapping)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.xls"])
@pytest.mark.parametrize("content", [bytes(range(256)) * 4, b'gender,age,education,score\n"open'])
def test_a_broken_file_gets_a_message(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(StudyError, match=name):
        read(tmp_path / name)


def test_a_file_over_the_limit_is_refused_before_its_rows_are_read(tmp_path):
    (tmp_path / "rows.csv").write_text(",".join(HEADER) + "\nbad" * (MAX_ROWS + 100))
    with (tmp_path / "bytes.csv").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 10**6 + 1)
    for name in ("rows.csv", "bytes.csv"):
        with pytest.raises(StudyError, match="over the limit of 1,000,000 rows or 200 MB"):
            read(tmp_path / name)


@pytest.mark.slow
@pytest.mark.shared_files
def test_only_the_mapped_columns_leave_the_file_and_they_rebuild_the_design(tmp_path):
    original, _ = built(write_real_study(tmp_path, "wsc_original.csv"))
    command(tmp_path, "design", "--out", "d")
    assert list(pd.read_csv(tmp_path / "d/population.csv")) == FIELDS
    written = "".join(path.read_text() for path in (tmp_path / "d").iterdir())
    assert not [name for name in ("income", "BDI", "hisp", "married") if name in written]
    (tmp_path / "study.toml").write_text(
        '[population]\nfile = "d/population.csv"\n[test]\nquestions = 12'
    )
    assert built(tmp_path / "study.toml")[0].design_id == original.design_id
    assert "holds the test-taker file" in command(tmp_path, "design", "--out", "d", fails=True)


def test_a_saved_copy_of_the_simulated_population_stays_simulated(tmp_path):
    (tmp_path / "a.csv").write_text(
        population_csv(Population(simulated_population(PAPER).takers[::-1]), PAPER)
    )
    assert read(tmp_path / "a.csv").simulated
