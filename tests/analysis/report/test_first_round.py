"""A study with a first round, from its export to its report and its replication package."""

import io
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.first_answers import five_rules
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.replication.package import replication_package
from analysis.report import checks, flow, headline, main_result, planned
from analysis.report.blocks import ShownTable, Tidy
from analysis.report.writing import report_files
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import Study
from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.framing import MEASURES
from tests.analysis.replication.test_package import run_r
from tests.analysis.report.reading import prose
from tests.analysis.rounds import in_a_pool, in_pairs
from tests.analysis.simulated import exported
from tests.declarations import example


def written(folder, built, people, dropout=0.3):
    behaviour = Behaviour(dropout=dropout)
    write_files(folder, simulated_folder(built.design, built.population, behaviour, people, seed=1))
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    built = BuiltStudy.load(example("two-rounds"))
    return written(tmp_path_factory.mktemp("round") / "data", built, 240)


def edited(folder, tmp_path, file, change):
    copy = shutil.copytree(folder, tmp_path / "data")
    change(pd.read_csv(copy / file, dtype=str)).to_csv(copy / file, index=False)
    return copy


def tidy(section, name):
    [frame] = (each[1] for each in section.blocks if isinstance(each, Tidy) and each.name == name)
    return frame


def test_those_who_leave_in_the_round_are_counted_and_are_no_arms_loss(folder):
    people, results = pd.read_csv(folder / "participants.csv"), Results(load_data(folder))
    section, leavers = flow.participants(results), people["condition"].isna().sum()
    fates = tidy(section, "flow").set_index("status")["people"]
    assert fates["left_in_round"] == leavers > 0
    assert fates["no_answer"] == (people["guesses"] == 0).sum() - leavers
    assert fates.sum() == 240
    assert results.dealt == people["condition"].value_counts().to_dict()
    assert results.dropout["awareness"].absent.lost.sum() == fates["no_answer"]


def test_they_are_counted_without_the_list_of_participants_too(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "data")
    (copy / "participants.csv").unlink()
    leavers = pd.read_csv(copy / "guesses.csv").query("condition.isna()")["participant"].nunique()
    note = flow.participants(Results(load_data(copy))).blocks[0]
    assert f"Another {leavers} left during the first round" in note


def blanked(column):
    """For all the rows of the first participant who has a final answer."""

    def change(rows):
        person = rows.dropna(subset="guess")["participant"].iloc[0]
        return rows.assign(**{column: rows[column].mask(rows["participant"] == person)})

    return change


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("guesses.csv", blanked("condition"), "has a guess but no condition"),
        ("guesses.csv", blanked("assistant"), "has a guess but no assistant"),
        ("guesses.csv", blanked("first_guess"), "first_guess"),
        ("guesses.csv", lambda rows: rows.drop(columns="first_guess"), "first_guess"),
        ("guesses.csv", lambda rows: rows.fillna({"assistant": "50"}), "must be blank outside"),
        ("guesses.csv", lambda rows: rows.fillna({"condition": "blind"}), "in another condition"),
        ("participants.csv", lambda rows: rows.dropna(subset="condition"), "lacks"),
    ],
)
def test_a_blank_that_a_round_cannot_leave_is_refused(folder, tmp_path, file, change, message):
    with pytest.raises(StudyError, match=message):
        load_data(edited(folder, tmp_path, file, change))


def test_without_a_round_a_blank_condition_is_refused(tmp_path):
    built = BuiltStudy.of(Study(experiment={"first_guess": True}))
    usual = written(tmp_path / "usual", built, 8, dropout=0)
    with pytest.raises(StudyError, match="condition"):
        load_data(edited(usual, tmp_path, "guesses.csv", blanked("condition")))


def test_people_alone_are_all_the_first_answers_in_every_arm(folder):
    results = Results(load_data(folder))
    rows = pd.read_csv(folder / "guesses.csv", dtype={"profile_id": str}).dropna(subset="condition")
    assert rows["guess"].isna().any()
    weights = results.weights["weighted"]
    women, men = (
        np.average(own["first_guess"], weights=weights[own["profile_id"]])
        for _, own in rows.groupby("gender")
    )
    assert five_rules(results)["d0"].gap.value == pytest.approx(women - men, abs=1e-9)


def with_extreme_leavers(data, arm):
    """Ten of the arm give extreme first answers, and leave before any final one."""
    rows = data.guesses
    ids = rows["participant"][rows["condition"] == arm].unique()[:10]
    leaves = rows["participant"].isin(ids)
    left = rows[leaves].assign(guess=np.nan, first_guess=100.0 * (rows["gender"] == "female"))
    return replace(data, guesses=rows[~leaves], first_only=pd.concat([data.first_only, left])), ids


def test_a_planned_exclusion_reaches_those_who_gave_only_first_answers(folder):
    data, ids = with_extreme_leavers(load_data(folder), "aware")
    verdicts = data.verdicts.assign(automated=data.verdicts.index.isin(ids))
    plan = data.plan.model_copy(update={"exclude": ("automated",)})
    kept = Results(replace(data, verdicts=verdicts))
    excluded = Results(replace(data, verdicts=verdicts, plan=plan))
    absent = Results(replace(data, first_only=data.first_only.query("participant not in @ids")))
    gaps = [five_rules(each)["d0"].gap.value for each in (kept, excluded, absent)]
    assert gaps[0] - 2 > gaps[1] == pytest.approx(gaps[2])
    moved = [each.dropout["awareness"].shift_check.high for each in (kept, excluded, absent)]
    assert moved[0] - 2 > moved[1] == pytest.approx(moved[2])
    flags = tidy(checks.robustness(excluded), "flags").set_index("condition")
    assert flags["automated"].to_dict() == {"blind": 0, "aware": 10}


def test_a_secondary_claim_that_the_rule_blocks_is_given_its_reason(tmp_path):
    data = load_data(written(tmp_path, in_pairs(measures=["mean", "gap"]), 200, dropout=0))
    rows = data.guesses
    is_raised = (rows["condition"] == "machine") & (rows["gender"] == "female")
    data = replace(data, guesses=rows.assign(guess=rows["guess"] + 5 * is_raised))
    assert not [each for each in planned.tests(Results(data)) if isinstance(each, str)]
    _, note, found = planned.tests(Results(with_extreme_leavers(data, "machine")[0]))
    assert found.frame["p"][1] < 0.01 < 0.05 < found.frame["p_claim"][1]
    assert "must also hold when moved that far either way" in note


def test_the_report_names_the_adjusted_estimate_just_where_it_gives_it(folder):
    results = Results(load_data(folder))
    files = report_files(results)
    text = " ".join(prose(files).split())
    estimates, tests, robustness = (
        pd.read_csv(io.StringIO(files[f"{name}.csv"]))
        for name in ("estimates", "planned_tests", "robustness")
    )
    adjusted = estimates.query("weighting == 'adjusted'")
    assert set(adjusted["arm"]) == {"awareness"}
    assert adjusted["estimate"].iloc[0] == tests["estimate"][0]
    assert set(tests["estimator"]) == {"adjusted"}
    named = robustness.set_index("analysis")
    assert set(named["estimator"][named.index.str.contains("Main|flagged")]) == {"adjusted"}
    assert set(named["estimator"][~named.index.str.contains("Main|flagged")]) == {"plain adjusted"}
    low, checked, high = named["estimate"][
        ["Lower trimming bound", "As the checks take it", "Upper trimming bound"]
    ]
    assert low <= checked <= high
    assert (
        "“To show that you are reading, please choose “Rarely”.” is passed only by “Rarely”" in text
    )
    assert "Gaps by condition, weighted to the test-taker population, by the plain" in text
    assert "measured by all the first answers in every condition" in text
    assert text.count("may change how people use advice") == 2  # under the answer, and in the plan
    assert "follow earlier advice" not in text
    # The sides' gaps are plain, so they could seem to move against an adjusted contrast.
    assert "from" not in headline.width(results)


def test_another_plan_shows_the_adjusted_estimate_as_a_check(tmp_path):
    built = in_pairs(measures=["gap"], analysis={"estimator": "within"})
    results = Results(load_data(written(tmp_path, built, 100)))
    found = tidy(checks.robustness(results), "robustness").set_index("analysis")
    assert found["estimator"]["Main result"] == "within"
    assert found["se"]["Adjusted for the first round"] < found["se"]["Main result"]
    tables = [each for each in main_result.primary(results).blocks if isinstance(each, ShownTable)]
    assert ["Contrast", "Plain", "Within", "Adjusted"] in [table.header for table in tables]
    assert any("reported as a check" in str(block) for block in planned.plan(results).blocks)


def test_a_measure_that_first_answers_lack_stays_plain(tmp_path):
    built = in_pairs(measures=["reliance", "error", "over_reliance", "survey.trust"])
    results = Results(load_data(written(tmp_path, built, 60)))
    assert [each.estimator for each in results.planned[:4]] == ["plain", "adjusted", *["plain"] * 2]
    plan = " ".join(map(str, planned.plan(results).blocks))
    assert "As a check on the plain estimate" in plan
    assert "such a measure uses its plain estimate" in plan


@pytest.mark.slow
@pytest.mark.parametrize(
    ("design", "response", "people"),
    [
        (in_pairs, "guess", 300),
        (in_pairs, "decision", 10),
        (in_a_pool, "guess", 24),
        (in_a_pool, "decision", 280),
    ],
)
def test_r_reproduces_the_adjusted_estimates_from_the_public_files(
    tmp_path, design, response, people
):
    data = written(tmp_path / "data", design(response, MEASURES[:9]), people)
    package = replication_package(exported(data), sessions_are_named=False, scores_are_public=True)
    write_files(tmp_path / "public", package)
    done = run_r(tmp_path / "public")
    assert (done.returncode, done.stderr) == (0, "")
    gaps, others = (
        pd.read_csv(tmp_path / f"public/replicated{ending}.csv") for ending in ("", "_measures")
    )
    found = pd.concat([gaps.query("arm == 'c0'"), others]).query("estimator == 'adjusted'")
    expected = [(each.value, each.error.se) for *_, each in Results(load_data(data)).planned[:6]]
    assert found["se"].notna().sum() >= 5
    np.testing.assert_allclose(found[["estimate", "se"]], expected, rtol=1e-9, atol=1e-9)
