import pandas as pd
import pytest

from analysis import load_data
from analysis.data.changes import Changes
from analysis.estimation.results import Results
from analysis.report.limits import notices
from analysis.report.writing import report_files
from study_design.declaration.study_file import AnalysisPlan
from study_design.errors import StudyError
from tests.analysis.replication.test_package import run_r
from tests.analysis.report.reading import prose
from tests.analysis.surveys import CHOICE, NUMBER, SIGN, TRUST, edit, package_of, session

EXCLUDING = '[analysis]\nexclude = ["inattentive", "automated"]\n'
RIGHT = {"sign": "'=yes", "count": "-47", "pick": "'+1", "status": "finished"}
# How each of the first people departs from that, and whether they are inattentive.
PEOPLE = [
    ({}, False),
    ({"sign": "'=YES."}, False),
    ({"sign": "no"}, True),
    ({"sign": ""}, True),
    ({"count": "47"}, True),
    ({"count": ""}, True),
    ({"pick": "NA"}, True),
    ({"sign": "", "count": "", "pick": "", "status": "guessed"}, False),
]


def checked(folder, study="", automated="automated"):
    """The last two are automated, and the one before them is unchecked."""
    data = session(folder, 1, study + SIGN + NUMBER + CHOICE, people=48)
    answers = pd.DataFrame([RIGHT | own for own, _ in PEOPLE] + [RIGHT] * 40)
    verdicts = {automated: ["no"] * 45 + ["", "yes", "yes"]}
    edit(data / "participants.csv", lambda rows: rows.assign(**answers, **verdicts))
    return data


def test_a_finisher_who_fails_or_skips_any_check_is_inattentive(tmp_path):
    results = Results(load_data(checked(tmp_path)))
    assert list(results.flags["inattentive"]) == [flag for _, flag in PEOPLE] + [False] * 40
    assert list(results.flags["automated"]) == [False] * 46 + [True] * 2
    assert len(results.sample.ids) == 48


def test_nobody_is_held_to_a_check_that_their_session_did_not_ask(tmp_path):
    reworded = SIGN.replace("=yes", "blue")
    others = [session(tmp_path, 2), session(tmp_path, 3, reworded)]
    edit(others[1] / "participants.csv", lambda rows: rows.assign(sign="Blue"))
    results = Results(load_data(checked(tmp_path), *others))
    assert results.flags["inattentive"].sum() == 5
    assert "For 30 of the 108 who answered, the data cannot show whether they are inat" in prose(
        report_files(results)
    )


@pytest.mark.slow
def test_the_public_folder_excludes_the_same_people_whatever_the_questions_are_named(tmp_path):
    names = ("automated", "inattentive", "flag_automated", "flag_inattentive")
    namesakes = "".join(TRUST.replace('"trust"', f'"{name}"') for name in names)
    data = checked(tmp_path, EXCLUDING + namesakes, automated="automated_2")
    public = package_of(data)
    full, published = Results(load_data(data)), Results(load_data(public))
    assert len(full.sample.ids) == 41
    assert published.primary.summary == pytest.approx(full.primary.summary)
    assert published.flags.sum().to_dict() == full.flags.sum().to_dict()
    assert not {"sign", "count"} & set(pd.read_csv(public / "participants.csv"))
    meanings = pd.read_csv(public / "codebook.csv").set_index(["file", "column"])["meaning"]
    assert "Do you trust it?" in meanings["participants.csv", "flag_inattentive"]
    assert "attention check" in meanings["analysis.csv", "flag_inattentive_2"]
    assert run_r(public).returncode == 0

    files = report_files(full)
    assert "excludes those flagged automated or inattentive" in prose(files)
    assert "For 1 of the 48 who answered" in prose(files)
    assert "flagged,7" in files["flow.csv"]


def test_a_flag_that_the_data_cannot_give_is_left_out_or_said_to_be_unchecked(tmp_path):
    planned = session(tmp_path, 2, EXCLUDING + SIGN)
    plain = session(tmp_path, 3)
    edit(plain / "participants.csv", lambda rows: rows.drop(columns="automated"))
    report = prose(report_files(Results(load_data(plain))))
    assert not [flag for flag in ("automated", "inattentive") if flag in report]
    edited = Changes(edited_plan=AnalysisPlan(exclude=("automated",)))
    assert "cannot show who is automated" in notices(Results(load_data(plain), edited))[-1]

    (planned / "participants.csv").unlink()
    told = [note for note in notices(Results(load_data(planned))) if "could not be checked" in note]
    assert len(told) == 2


def test_an_exclusion_that_leaves_nobody_says_so_and_a_mere_flag_stops_nothing(tmp_path):
    planned = session(tmp_path, 1, '[analysis]\nexclude = ["automated", "fast"]', automated="yes")
    with pytest.raises(StudyError, match="Of the 30 who answered, they exclude 30 as automated"):
        Results(load_data(planned))
    files = report_files(Results(load_data(session(tmp_path, 2, automated="yes"))))
    assert "Without any flagged participant,0," in files["robustness.csv"]


def test_an_older_folders_question_is_not_taken_for_the_verdict(tmp_path):
    data = session(tmp_path, 1, TRUST.replace('"trust"', '"automated"'), people=6)
    edit(data / "participants.csv", lambda rows: rows.drop(columns="automated_2"))
    assert "automated" not in Results(load_data(data)).flags


def test_simulated_people_are_not_automated_and_nearly_all_pass_a_check(tmp_path):
    flags = Results(load_data(session(tmp_path, 1, SIGN + NUMBER + CHOICE, people=300))).flags
    assert not flags["automated"].any()
    assert 0 < flags["inattentive"].mean() < 0.08
