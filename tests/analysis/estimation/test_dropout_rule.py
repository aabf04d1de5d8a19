"""Leaving that depends on arm and attitude is not claimed as an effect."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.proportion import proportions_ztest

from analysis import load_data
from analysis.estimation.claims import Check, claimed_sign, joint_p
from analysis.estimation.dropout import Losses
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.replication.package import replication_package
from analysis.report import headline, planned
from analysis.report.limits import notices
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import AnalysisPlan
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.report.reading import prose
from tests.analysis.simulated import (
    data_of,
    exported,
    leaving,
    null_planner,
    studies_with_leaving,
    write_simulated,
)
from tests.declarations import example
from tests.studies import command

WITHIN = null_planner("within")
DIRECTIONS = ("greater", "less", "two-sided")
HARSH = {
    "a tenth": {"treated": 0.1},
    "a quarter": {"treated": 0.25},
    "half": {"treated": 0.5},
    "a quarter of each side": {"treated": 0.25, "control": 0.25},
    "a quarter, before any guess": {"treated": 0.25, "after": (0, 0)},
}
WITHHELD = "dropout could explain the estimate"


@pytest.mark.slow
@pytest.mark.parametrize("people", [300, 1241])
@pytest.mark.parametrize("case", HARSH)
def test_few_null_studies_claim_an_effect_however_people_leave(case, people):
    null = studies_with_leaving(WITHIN, people, 300 if "before" in case else 1500, **HARSH[case])
    assert np.mean(claimed_sign(null.checks[:1], "greater") != 0) > 0.07, "without the rule"
    for direction in DIRECTIONS:
        assert np.mean(claimed_sign(null.checks, direction) != 0) <= 0.07, direction


@pytest.mark.parametrize("people", [300, 1241])
def test_ordinary_dropout_costs_at_most_three_points_of_power(people):
    ruled = WITHIN.studies(people, 1500, seed=1)
    unruled = ruled._replace(checks=ruled.checks[:1])
    costs = [
        unruled.power(effect, "greater")[0] - ruled.power(effect, "greater")[0]
        for effect in np.linspace(0.5, 5, 10)
    ]
    assert 0 < max(costs) <= 0.03


def test_where_nobody_leaves_no_check_applies():
    _, *of_the_rule = null_planner("within", dropout=0).studies(120, 300, seed=1).checks
    assert not np.any([check.applies for check in of_the_rule])


@given(st.integers(0, 999), st.sampled_from(list(HARSH.values())), st.floats(-6, 6))
def test_power_counts_just_what_the_report_would_claim(seed, case, effect):
    rng = np.random.default_rng(seed)
    crowd = leaving(WITHIN.simulator.crowd(rng, 300), rng, **case)
    counted = [check.shifted(effect) for check in WITHIN.analysed(crowd).checks]
    is_affected = (crowd.condition[:, None] % 2 == 1) & (crowd.profile % 2 == 0)
    crowd = replace(crowd, points={"final": crowd.points["final"] + effect * is_affected})
    data = data_of(crowd, WITHIN.simulator.shown)
    results = Results(replace(data, plan=AnalysisPlan(estimator="within")))
    reported = results.checks(results.primary)
    assert [check.applies for check in reported] == [check.applies for check in counted]
    for direction in DIRECTIONS:  # they differ in whether those without an answer count as clusters
        assert joint_p(reported, direction) == pytest.approx(joint_p(counted, direction), abs=0.01)


@pytest.mark.parametrize(
    ("values", "applies", "direction", "sign"),
    [
        ((3, 1), False, "greater", 1),
        ((3, 1), True, "greater", 0),
        ((3, 1.8), True, "greater", 1),
        ((3, 1.8), True, "two-sided", 0),
        ((3, -3), True, "two-sided", 0),
        ((-4, -4), True, "greater", -1),
        ((-4, -3), True, "greater", 0),
        ((3, np.nan), True, "greater", 0),
    ],
)
def test_a_claim_needs_each_check_at_its_own_level_and_side(values, applies, direction, sign):
    planned_value, other = values
    checks = [
        Check(True, planned_value, planned_value, 1, 999),
        Check(applies, other, other, 1, 999),
    ]
    assert claimed_sign(checks, direction) == sign


@given(st.integers(1, 40), st.integers(1, 40))
def test_losses_are_compared_by_the_test_of_two_proportions(control, treated):
    lost, out_of = np.array([control, treated]), np.array([150, 140])
    assert Losses(lost, out_of).p == pytest.approx(proportions_ztest(lost, out_of)[1])


def with_sceptics_leaving(folder, arms, after):
    """Those in these arms who put women lowest give only so many guesses."""
    guesses, people = (pd.read_csv(folder / f"{name}.csv") for name in ("guesses", "participants"))
    leaves = people["condition"].isin(arms) & (
        people["believed_women"] < people["believed_men"] - 4
    )
    people.loc[leaves, ["status", "guesses"]] = "guessing", after
    people.to_csv(folder / "participants.csv", index=False)
    is_lost = guesses["participant"].isin(people["participant"][leaves])
    guesses[~is_lost | (guesses["position"] <= after)].to_csv(folder / "guesses.csv", index=False)
    return folder


def misleading(folder, after):
    write_simulated(folder, 600, reliance=0, noise=5, level_spread=5, gap_spread=12, dropout=0)
    return with_sceptics_leaving(folder, ["0+", "1+", "2+"], after)


@pytest.mark.slow
def test_the_terminal_the_report_and_the_package_all_withhold_the_claim(tmp_path):
    data = misleading(tmp_path / "data", after=3)
    said = command(tmp_path, "analyze", "data", "--out", "r")
    report = prose({"report.html": (tmp_path / "r/report.html").read_text("utf-8")})
    readme = replication_package(exported(data), sessions_are_named=False)["README.md"]
    for text in (said, report, readme):
        assert WITHHELD in text
        assert "one-sided test for a rise, p < 0.001" in text, "the planned test is still shown"
        assert "must also hold with equal weight" in text
        assert not [w for w in ("assistant raised", "The gap narrowed", "gap widened") if w in text]
    assert "no effect is claimed" in (tmp_path / "r/main_table.tex").read_text()
    primary = pd.read_csv(tmp_path / "r/planned_tests.csv").iloc[0]
    equal = pd.read_csv(tmp_path / "r/robustness.csv").iloc[1]
    assert primary["p"] < 0.001 < 0.05 < primary["p_claim"] == pytest.approx(equal["p"])


@pytest.mark.parametrize(("after", "check"), [(3, "equal weight"), (0, "trimming bounds")])
def test_a_false_effect_is_withheld_in_any_direction_and_a_true_one_is_not(tmp_path, after, check):
    data = load_data(misleading(tmp_path, after))
    for direction in DIRECTIONS:
        results = Results(replace(data, plan=AnalysisPlan(alternative=direction)))
        assert WITHHELD in headline.answer(results)
        assert "do not settle" in headline.width(results)
    g = data.guesses
    is_affected = g["condition"].str.endswith("+") & (g["gender"] == "female")
    results = Results(replace(data, guesses=g.assign(guess=g["guess"] + 10 * is_affected)))
    assert "assistant raised" in headline.answer(results)
    assert [check in notice for notice in notices(results)] == [True]


def test_a_secondary_contrast_is_judged_by_its_own_arms(tmp_path):
    _, population, design = BuiltStudy.load(example("proxy"))
    null = Behaviour(reliance=0, gap_spread=12, dropout=0)
    write_files(tmp_path, simulated_folder(design, population, null, 600, seed=1))
    results = Results(load_data(with_sceptics_leaving(tmp_path, ["full"], after=3)))
    shown, note, tidy = planned.tests(results)
    primary, secondary, _ = tidy.frame.to_dict("records")
    assert primary["p_claim"] == pytest.approx(primary["p"])
    assert secondary["p_adjusted"] < 0.05 < secondary["p_claim"]
    assert shown.header[-1] == "p for a claim"
    assert "must also hold with equal weight" in note
