"""The encoding, kind and syntax of study and wording files."""

import pytest

from study_design.declaration.reading import load_study
from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_design.tables.reader import read_table
from tests.spreadsheets import workbook
from tests.studies import write_ready_study
from tests.takers_files import HEADER, PEOPLE, labelled


def refusal(path, content):
    path.write_bytes(content)
    with pytest.raises(StudyError) as raised:
        load_study(path)
    return str(raised.value).replace(str(path.parent), "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_read_with_or_without_its_mark(tmp_path, encoding):
    (tmp_path / "study.toml").write_text('title = "Łódź für £5"', encoding)
    assert load_study(tmp_path / "study.toml").title == "Łódź für £5"


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "mac_roman", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["study.toml", "wording.toml"])
def test_any_other_encoding_is_refused_with_the_remedy(tmp_path, name, encoding):
    study, file = write_ready_study(tmp_path), tmp_path / name
    file.write_text("# Prüfung\n" + file.read_text("utf-8"), encoding, errors="replace")
    with pytest.raises(StudyError, match=f"{name} is not in UTF-8.* save it as UTF-8"):
        BuiltStudy.load(study).freeze()


@pytest.mark.parametrize("key", ["wording", "population.file"])
@pytest.mark.parametrize("start", ["t", "n", "b", "f", "r", "U", "u", "d", ""])
def test_a_backslash_in_a_path_gets_the_hint(tmp_path, key, start):
    text = f'{key} = "data\\{start and start + "akers.csv"}"\n'
    assert "write / in a path" in refusal(tmp_path / "study.toml", text.encode())


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("title = “Guess”", 'Text needs straight quotes, as in "text".'),
        ('title = "Guess”', 'Text needs straight quotes, as in "text".'),
        ("title = Guess", 'Text needs quotes around it, as in "text".'),
        ('title = "Guess\n', "A quotation mark is missing."),
        ("[bonus]\nmax_per_guess = 0,10", "thousands need no comma."),
        ("[bonus]\nmax_per_guess = $1", "without its sign or unit."),
        ("[experiment]\nfirst_guess = True", "in small letters."),
        ("[bonus]\n[bonus]", "Each trait starts with [[traits]]."),
        ('title = "a"\ntitle = "b"', "Keep one of the two."),
        ('title =\N{NO-BREAK SPACE}"a"', "Type its spaces again."),
        ("[bonus\n", "(at line 1, column 7)."),
    ],
)
def test_a_syntax_error_gets_only_the_advice_that_fits(tmp_path, text, advice):
    assert refusal(tmp_path / "study.toml", text.encode()).endswith(advice)


OTHER_KINDS = {
    "workbook": lambda path: workbook(path, [HEADER]).read_bytes(),
    "SPSS": lambda path: labelled(path.with_suffix(".sav"), [HEADER, *PEOPLE]).read_bytes(),
    "PDF": lambda _: b"%PDF-1.7\n%\xe2\xe3\xcf\x81\n",
    "Word": lambda _: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0",
    "picture": lambda _: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81",
    "rich text": lambda _: b"{\\rtf1\\ansi title}",
    "not a text file": lambda _: b"II*\0\x08\0\0\0\x81\xfe",
}


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_a_file_of_another_kind_is_named_and_not_blamed_on_its_encoding(tmp_path, kind):
    file = tmp_path / "given"
    as_study = refusal(file, OTHER_KINDS[kind](file))
    with pytest.raises(StudyError) as as_table:
        read_table(file, HEADER)
    for message in (as_study, str(as_table.value).replace(str(tmp_path), "")):
        assert kind in message.partition(". ")[0]
        assert "UTF" not in message


def test_a_table_given_as_the_study_file_is_called_one(tmp_path):
    assert "is a table" in refusal(tmp_path / "takers.csv", "Größe,age\n".encode("cp1252"))
