import re

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from study_design.errors import StudyError
from tests.analysis.report.reading import prose
from tests.analysis.simulated import write_simulated
from tests.declarations import example
from tests.studies import command

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    """Ten of the 120 always answer 50."""
    path = write_simulated(tmp_path / "data", 120, dropout=0) / "guesses.csv"
    guesses = pd.read_csv(path)
    guesses["guess"] = guesses["guess"].mask(guesses["participant"] <= "sim-1-00010", 50)
    guesses.to_csv(path, index=False)
    return tmp_path


def analysed(folder, *options):
    said = command(folder, "analyze", "data", "--out", "r", *options)
    return said, prose({"report.html": (folder / "r/report.html").read_text("utf-8")})


def table(folder, name):
    return pd.read_csv(folder / f"r/{name}.csv")


def test_an_edited_plan_and_an_own_list_stand_beside_the_planned_result(folder):
    (folder / "study.toml").write_text('[analysis]\nalternative = "greater"')  # as the default
    assert "eviation" not in "".join(analysed(folder))
    estimates, unflagged = table(folder, "estimates"), table(folder, "robustness")["estimate"][3]

    (folder / "study.toml").write_text(
        '[analysis]\nexclude = ["constant"]\n[labels]\nmen = "others"'
    )
    listed = [f" SIM-1-{n:05} ;<b>bot</b>" for n in range(1, 11)]
    (folder / "mine.csv").write_text("\r\n".join(["Participant;Reason", *listed]), "utf-8-sig")
    said, report = analysed(folder, "--exclude", "mine.csv")
    for text in (said, report):
        assert "analysis.exclude is [constant] in place of []" in text
        assert "Reasons: <b>bot</b> (10)" in text
    pd.testing.assert_frame_equal(table(folder, "estimates"), estimates)
    found = table(folder, "deviations")
    assert list(found["participants"]) == [120, 110, 110]
    assert list(found["estimate"]) == [
        table(folder, "robustness")["estimate"][0],
        unflagged,
        unflagged,
    ]

    (folder / "study.toml").write_text("[broken")
    assert "was not compared" in analysed(folder)[0]
    assert not (folder / "r/deviations.csv").exists()


def test_another_pass_mark_is_a_deviation_beside_the_planned_one(folder):
    analysed(folder)
    as_planned = table(folder, "decisions")
    _, report = analysed(folder, "--pass-mark", 55)
    assert "A pass mark of 55% was asked for, where the plan has 49%" in report
    assert all(f"People, at a mark of {mark}%" in report for mark in (49, 55))
    pd.testing.assert_frame_equal(table(folder, "decisions_planned"), as_planned)
    assert not table(folder, "decisions").equals(as_planned)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sim-1-00001\nsim-1-00002", "needs a first line that reads 'participant'"),
        ("participant\n5f00aa", "'5f00aa', whom the data do not have"),
        ("participant\n", "lists nobody"),
    ],
)
def test_a_list_that_cannot_be_followed_is_refused(folder, text, message):
    (folder / "mine.csv").write_text(text)
    assert message in command(
        folder, "analyze", "data", "--out=r", "--exclude=mine.csv", fails=True
    )
    assert not (folder / "r").exists()


def test_a_rerun_removes_what_it_no_longer_makes_and_nothing_else(folder):
    study = ["--study", example("advice")]
    command(folder, "simulate", "--participants", 30, "--out", "twice", *study)
    command(folder, "analyze", "twice", "--out", "r", *study)
    assert (folder / "r/rules.png").exists()
    (folder / "r/notes.png").write_text("mine")
    analysed(folder)
    command(folder, "analyze", "data", "--out", "fresh")
    names = [{path.name for path in (folder / each).iterdir()} for each in ("r", "fresh")]
    assert names[0] == names[1] | {"notes.png"}
    (folder / "r/rules.csv").write_text("mine")
    assert "its own 'rules.csv'" in command(folder, "analyze", "twice", "--out=r", fails=True)


def test_a_report_that_is_not_ours_is_kept_and_one_of_the_first_release_is_replaced(folder):
    (folder / "r").mkdir()
    (folder / "r/report.html").write_text("Mine.")
    assert "its own 'report.html'" in command(folder, "analyze", "data", "--out=r", fails=True)
    (folder / "r/report.html").write_text("The estimators are assistant-study&#x27;s own.")
    for name in ("estimates.csv", "regression.csv"):
        (folder / "r" / name).write_text("earlier")
    assert "its own 'regression.csv'." in command(folder, "analyze", "data", "--out=r", fails=True)
    (folder / "r/regression.csv").unlink()
    assert "Contents" in analysed(folder)[1]


def session(folder, seed, people=30, **columns):
    write_simulated(folder / str(seed), people, seed, dropout=0)
    for name in ("guesses.csv", "participants.csv"):
        path = folder / str(seed) / name
        pd.read_csv(path, dtype=str).assign(**columns).to_csv(path, index=False)
    return folder / str(seed)


def test_a_pilot_is_left_out_unless_it_is_named_or_alone(tmp_path):
    pilot, main = session(tmp_path, 1, 12, pilot="yes"), session(tmp_path, 2)
    usual, alone = load_data(pilot, main), load_data(pilot)
    both = load_data(pilot, main, sessions=["sim-1", "sim-2"])
    assert [len(data.participants) for data in (usual, alone, both)] == [30, 12, 42]
    assert Results(usual).primary.summary == Results(load_data(main)).primary.summary
    command(tmp_path, "analyze", "1", "2", "--session=sim-1", "--session=sim-2", "--out=r")
    assert list(table(tmp_path, "deviations")["participants"]) == [30, 42]
    assert "from a pilot" in command(tmp_path, "analyze", "1", "--out=r")


def test_sessions_that_read_different_treatments_are_pooled_only_when_named(tmp_path):
    folders = [session(tmp_path, n, wording_id=f"w-{n}") for n in (1, 2)]
    with pytest.raises(StudyError, match=r"sim-1 has w-1, sim-2 has w-2.*--session"):
        load_data(*folders)
    command(tmp_path, "analyze", "1", "2", "--session=sim-1", "--session=sim-2", "--out=r")
    assert "different treatments are pooled here" in (tmp_path / "r/report.html").read_text("utf-8")
    assert list(table(tmp_path, "sessions")["people"]) == [30, 30]
    pilot = session(tmp_path, 3, 12, pilot="yes")
    with_pilot = load_data(*folders, pilot, sessions=["sim-1", "sim-3"])
    assert set(with_pilot.planned_guesses["session"]) == {"sim-1"}


def test_a_measure_that_is_changed_afterwards_is_named_and_not_followed(tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(example("framing").read_text("utf-8"), "utf-8")
    command(tmp_path, "simulate", "--participants", "60", "--out", "data")
    study.write_text(study.read_text("utf-8").replace('"reliance"', '"mean"'), "utf-8")
    said = command(tmp_path, "analyze", "data", "--out", "report")
    assert "gives 'framing' another `measure`" in said
    assert re.search("(raised|changed) reliance", said)
