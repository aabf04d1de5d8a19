"""Test-taker files as survey tools and statistics programs hand them over."""

import json
import re
import zipfile

import pandas as pd
import pyreadstat
import pytest

from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from tests.studies import made_up_takers, write_rows

HEADER = ["gender", "age", "education", "score"]
# With scores out of 10.
PEOPLE = [[t.gender, t.age, t.education, round(t.score / 10)] for t in made_up_takers(200)]
OUT_OF_10 = "score = { out_of = 10 }"
SECRET = "secret-diagnosis"

QUALTRICS = {
    "StartDate": "Start Date",
    "Status": "Response Type",
    "IPAddress": "IP Address",
    "Finished": "Finished",
    "ResponseId": "Response ID",
    "DistributionChannel": "Distribution Channel",
    "Q1": 'What is your gender?\n\nChoose one; "other" is fine, too.',
    "Q2": "How old are you?",
    "Q3": "What is your education?",
    "SC0": "Score",
}
QUALTRICS_MAPPING = """
gender = { column = "Q1" }
age = { column = "Q2" }
education = { column = "Q3" }
score = { column = "SC0", out_of = 10 }
"""
IMPORT_IDS = [json.dumps({"ImportId": name}, separators=(",", ":")) for name in QUALTRICS]


def response(person, status="IP Address", finished="True", channel="anonymous"):
    return ["2025-01-02 10:00:00", status, SECRET, finished, "R_1abc", channel, *person]


def write_study(file, mapping=OUT_OF_10):
    study = file.with_name("study.toml")
    study.write_text(f'[population]\nfile = "{file.name}"\n{mapping}\n', "utf-8")
    return study


def load(file, mapping=OUT_OF_10):
    return BuiltStudy.load(write_study(file, mapping))


def load_rows(folder, rows, mapping=OUT_OF_10):
    return load(write_rows(folder / "takers.csv", [HEADER, *rows]), mapping)


def refusal(folder, rows, mapping=OUT_OF_10):
    with pytest.raises(StudyError) as raised:
        load_rows(folder, rows, mapping)
    return str(raised.value)


def offered(message, key):
    return re.findall(rf"(?m)^ +(\w+ = {{.*\b{key} = [^=]*}})$", message)


def with_column(name, values, people=PEOPLE):
    """The people, with the first few of one column replaced."""
    rows = [list(person) for person in people]
    for row, value in zip(rows, values, strict=False):
        row[HEADER.index(name)] = value
    return rows


def zipped(file):
    archive = file.with_name(f"{file.name}.zip")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        opened.write(file, file.name)
    file.unlink()
    return archive


def labelled(path, rows, **about):
    frame = pd.DataFrame(rows[1:], columns=rows[0])
    if path.suffix.lower() == ".dta":
        pyreadstat.write_dta(frame, str(path), **about)
    else:
        pyreadstat.write_sav(frame, str(path), compress=path.suffix == ".zsav", **about)
    return path
