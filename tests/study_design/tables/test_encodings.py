"""Test-taker files that are not in Unicode."""

import pytest

from study_design.errors import StudyError
from tests.studies import write_rows
from tests.takers_files import HEADER, OUT_OF_10, PEOPLE, labelled, load, load_rows, with_column

ASK = r'was read as windows-1252.*`encoding = "windows-1250"`'
POLISH = f'gender = {{ male = ["mężczyzna", "M"] }}\n{OUT_OF_10}'


def with_men_as(word):
    return [[word if cell == "male" else cell for cell in person] for person in PEOPLE]


def saved(folder, rows, encoding, header=HEADER):
    return write_rows(folder / "a.csv", [header, *rows], encoding=encoding)


@pytest.fixture
def clean(tmp_path):
    return load_rows(tmp_path, PEOPLE).design


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["männlich", "€É", "\N{MULTIPLICATION SIGN}Ã"])
def test_the_documented_encodings_need_no_key(tmp_path, clean, caplog, encoding, word):
    mapping = f'gender = {{ male = ["{word}"] }}\n{OUT_OF_10}'
    assert load(saved(tmp_path, with_men_as(word), encoding), mapping).design == clean
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("windows-1250", "mężczyzna"), ("cp1251", "муж"), ("shift_jis", "男"), ("utf-16-le", "mę")],
)
def test_the_key_names_any_other_and_is_no_part_of_the_id(tmp_path, clean, encoding, word):
    mapping = f'encoding = "{encoding}"\ngender = {{ male = ["{word}"] }}\n{OUT_OF_10}'
    assert load(saved(tmp_path, with_men_as(word), encoding), mapping).design == clean


def test_utf_16_without_its_mark_asks_for_the_key(tmp_path):
    with pytest.raises(StudyError, match='encoding = "utf-16-le"'):
        load(saved(tmp_path, PEOPLE, "utf-16-le"), OUT_OF_10)


@pytest.mark.parametrize(
    ("rows", "mapping", "header"),
    [
        (with_men_as("mężczyzna"), POLISH, HEADER),
        (with_column("gender", ["mężczyzna"], with_men_as("M")), POLISH, HEADER),
        (with_column("education", ["wyższe", "Źle"]), OUT_OF_10, HEADER),
        (with_column("age", ["do 29 lat, <30", "powyżej, 30+"] * 100), OUT_OF_10, HEADER),
        (PEOPLE, f'gender = {{ column = "płeć" }}\n{OUT_OF_10}', ["płeć", *HEADER[1:]]),
    ],
)
def test_letters_that_match_nothing_or_would_be_shown_ask_for_the_key(
    tmp_path, rows, mapping, header
):
    with pytest.raises(StudyError, match=ASK.replace("windows-1252", r"\S+")) as raised:
        load(saved(tmp_path, rows, "cp1250", header), mapping)
    assert "missing = " not in str(raised.value)


def test_a_third_group_that_no_encoding_could_match_stops_nothing(tmp_path, clean, caplog):
    file = saved(tmp_path, [*PEOPLE, ["non spécifié", 30, "degree", 5]], "cp1252")
    assert load(file).design == clean
    assert "'non spécifié' is in neither group. a.csv was read as windows-1252" in caplog.text
    caplog.clear()
    load(file, f'encoding = "windows-1252"\n{OUT_OF_10}')
    assert caplog.text == ""


def test_an_old_stata_file_takes_the_key_too(tmp_path, clean):
    file = labelled(tmp_path / "a.dta", [HEADER, *with_men_as("m__czyzna")], version=13)
    file.write_bytes(file.read_bytes().replace(b"m__", "męż".encode("cp1250")))
    with pytest.raises(StudyError, match=ASK):
        load(file, POLISH)
    assert load(file, f'encoding = "windows-1250"\n{POLISH}').design == clean


@pytest.mark.parametrize(
    ("value", "message"),
    [
        *((each, "the name of an encoding") for each in ('"polish"', '"rot13"', "1250", "{}")),
        ('"utf-8"', "is not in utf-8. Correct `population.encoding`"),
    ],
)
def test_a_wrong_key_is_named(tmp_path, value, message):
    with pytest.raises(StudyError, match=message):
        load(saved(tmp_path, with_men_as("mężczyzna"), "cp1250"), f"encoding = {value}\n{POLISH}")


def test_a_trait_may_still_be_named_encoding(tmp_path):
    traits = """
        encoding = { column = "education" }
        [[traits]]
        name = "gender"
        label = "Gender"
        levels = { female = "F", male = "M" }
        [[traits]]
        name = "encoding"
        label = "Encoding"
        levels = { degree = "D", no_degree = "N" }
        [arms]
        blind = { uses = ["encoding"] }
        aware = { uses = ["encoding", "gender"] }
        [[contrasts]]
        name = "awareness"
        treated = ["aware"]
        control = ["blind"]
    """
    takers = load_rows(tmp_path, PEOPLE, OUT_OF_10 + traits).population.takers
    assert [taker.values[1] for taker in takers] == [person[2] for person in PEOPLE]
