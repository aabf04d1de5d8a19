"""Each case in tests/inputs, through the command that a researcher would run on it."""

import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

from tests.studies import command

pytestmark = pytest.mark.slow

INPUTS = Path(__file__).parents[1] / "inputs"
DESIGN, PACKET = "design --out d", "packet --out p"
PAYMENTS = "payments payments.csv --prolific prolific.csv --out pay"
ARMS = "`1-` equals `0-` and `1+` equals `0+`"


def run(folder, case, line, *, fails):
    shutil.copytree(INPUTS / case, folder, dirs_exist_ok=True)
    return command(folder, *line.split(), fails=fails)


def edit(folder, old, new):
    study = folder / "study.toml"
    study.write_text(study.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("case", "line", "fails", "phrases"),
    [
        ("age-99-sentinel", DESIGN, True, ["age '99'", "mean missing?", "missing = [99]"]),
        ("missing-codes", DESIGN, True, ['missing = [999, "DATA_EXPIRED"]', "missing = [-99]"]),
        ("multi-select-as-decimal", DESIGN, True, ["ticked", "10 rows: 2, 3, 4, 5, 6, 7, 8, 9"]),
        ("age-bands-text", DESIGN, True, ["holds bands", "[[traits]]", "levels = {"]),
        ("items-without-total", DESIGN, False, ["96 test-takers of a math test with 3 questions"]),
        ("qualtrics-three-headers", DESIGN, False, ["96 test-takers"]),
        ("scaled-score-800-questions", PACKET, True, ["`questions = 800`", "score.floor`"]),
        ("nobody-over-44", DESIGN, False, [ARMS, "has minors"]),
        ("nobody-over-44", "check", True, [ARMS, "`traits.ranges`", "has minors"]),
        ("study-toml-cp1250", PACKET, True, ["save it as UTF-8"]),
        ("currency-eur", "check", True, ["GBP or USD"]),
        ("wrong-prolific-file", PAYMENTS, True, ["Nobody here is in prolific.csv"]),
    ],
)
def test_a_case_gets_its_right_result(tmp_path, case, line, fails, phrases):
    said = run(tmp_path, case, line, fails=fails)
    assert [phrase for phrase in phrases if phrase not in said] == []


def test_an_unanswered_level_is_left_out_and_counted(tmp_path):
    assert "missing = [0]" in run(tmp_path, "education-missing-code", DESIGN, fails=True)
    edit(tmp_path, '["no"]', '["no"], missing = [0]')
    assert "Left out: 1 whose education is missing" in command(tmp_path, *DESIGN.split())


def test_a_curly_apostrophe_loses_no_graduate(tmp_path):
    run(tmp_path, "curly-apostrophe", DESIGN, fails=False)
    degrees = pd.read_csv(tmp_path / "d/population.csv")["education"] == "degree"
    assert (len(degrees), degrees.sum()) == (160, 80)


def test_the_offered_floor_keeps_the_lowest_scorers(tmp_path):
    assert "out_of = 12, floor = -3 }" in run(tmp_path, "negative-scores", DESIGN, fails=True)
    edit(tmp_path, "out_of = 12", "out_of = 12, floor = -3")
    command(tmp_path, *DESIGN.split())
    means = pd.read_csv(tmp_path / "d/population.csv").groupby("gender")["score"].mean()
    assert sorted(means.round(2)) == [60.67, 61.17]


def test_a_scale_keeps_its_id_with_the_offered_key_and_has_no_questions_with_a_floor(tmp_path):
    run(tmp_path, "scaled-score-800-questions", DESIGN, fails=True)
    edit(tmp_path, "800 }", "800 }\n[test]\nquestions = 800")
    assert "d-b9d72b0af390" in command(tmp_path, *DESIGN.split())
    edit(tmp_path, "800 }\n[test]\nquestions = 800", "800, floor = 200 }")
    command(tmp_path, *PACKET.split())
    assert "A group of people took" not in (tmp_path / "p/screens.html").read_text("utf-8")
    assert "from a floor of 200" in (tmp_path / "p/preregistration.html").read_text("utf-8")


def test_the_offered_split_sets_identical_arms_apart(tmp_path):
    [split] = re.findall(r"`(ranges = .*?)`", run(tmp_path, "nobody-over-44", DESIGN, fails=False))
    page = (INPUTS.parents[1] / "docs/test-taker-files.md").read_text("utf-8")
    [traits] = re.findall(r"(?s)```toml\n(\[\[traits\]\].*?)```", page)
    edit(tmp_path, "10 }", "10 }\n" + traits.replace("ranges = [45]", split))
    assert "identical" not in command(tmp_path, *DESIGN.split())


def test_an_early_leaver_is_listed_for_review(tmp_path):
    run(tmp_path, "early-leaver", PAYMENTS, fails=True)
    assert re.search(r"(b2){12},.*left early.*0\.67", (tmp_path / "pay/review.csv").read_text())
