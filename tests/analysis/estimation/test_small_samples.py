from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.estimation.estimators import Plain
from analysis.estimation.inference import margin
from analysis.estimation.measures import GAP
from analysis.estimation.pass_through import pass_through
from analysis.estimation.results import Results
from analysis.estimation.within import Within
from analysis.report import headline
from study_design.declaration.study_file import AnalysisPlan
from tests.analysis.simulated import DESIGN, null_planner, simulated_data, studies_with_leaving
from tests.studies import command, write_real_study

NULL = null_planner()


@pytest.mark.slow
@pytest.mark.parametrize("estimator", ["plain", "within"])
@pytest.mark.parametrize("people", [12, 24, 60, 120, 1241])
def test_with_no_effect_few_studies_claim_one_and_intervals_cover(people, estimator):
    null = null_planner(estimator).studies(people, 2000, seed=2)
    assert all(null.power(0, side)[0] <= 0.06 for side in ("greater", "less", "two-sided"))
    assert 0.93 <= null.coverage()[0] < 0.995


def test_seven_people_give_no_test():
    assert np.isnan(null_planner("within").studies(7, 200, seed=1).se).all()


@pytest.mark.slow
@pytest.mark.parametrize("people", [18, 60, 120, 300])
def test_one_arms_interval_covers(people):
    rng = np.random.default_rng(people)
    truth = Plain.of(NULL.simulator.crowd(rng, 120_000), GAP).in_arm("0-").value
    gaps = [Plain.of(NULL.simulator.crowd(rng, people), GAP).in_arm("0-") for _ in range(2000)]
    shown = [abs(gap.value - truth) < reach for gap in gaps if (reach := margin(*gap.error)) > 0]
    assert len(shown) > 1800
    assert np.mean(shown) >= 0.93


@given(st.integers(0, 10_000), st.integers(18, 40))
def test_the_small_sample_error_is_that_of_leaving_each_person_out(seed, people):
    sums = Plain.of(NULL.simulator.crowd(np.random.default_rng(seed), people), GAP)
    contrast = sums.contrast()
    without = [sums.scaled(np.arange(people) != each).contrast().value for each in range(people)]
    jackknife = np.sqrt(np.sum((contrast.value - np.array(without)) ** 2))
    assert contrast.error.se == pytest.approx(jackknife, nan_ok=True)


def test_equal_arms_have_the_degrees_of_freedom_of_a_t_test():
    simulator = null_planner(dropout=0).simulator
    small, large = (Plain.of(simulator.crowd(np.random.default_rng(1), n), GAP) for n in (60, 600))
    assert (small.in_arm("0-").error.df, small.contrast().error.df) == pytest.approx((9, 54))
    assert large.in_arm("0-").error == (large.in_arm("0-").se_large, 599)
    few_of_many = large.scaled(np.arange(600) < 60)
    assert few_of_many.contrast().error.df == pytest.approx(54)


def test_a_large_effect_is_still_found_among_24(tmp_path):
    assert "assistant raised" in headline.answer(
        Results(simulated_data(tmp_path, 24, gender_gap=-30))
    )


@pytest.mark.slow
@pytest.mark.shared_files
def test_the_pilot_that_was_once_headlined_claims_nothing(tmp_path):
    study = write_real_study(tmp_path, "wsc_original.csv")
    study.write_text(study.read_text() + '[analysis]\nalternative = "two-sided"')
    command(tmp_path, "simulate", "--participants=12", "--seed=91", "--reliance=0", "--out=data")
    assert "no clear evidence" in command(tmp_path, "analyze", "data", "--out", "report")


def test_within_needs_about_three_quarters_of_the_people():
    plain, within = (null_planner(name).studies(300, 2000, 1).theta for name in ("plain", "within"))
    assert 0.65 < within.var() / plain.var() < 0.85


def test_a_persons_own_level_changes_no_within_estimate():
    rng = np.random.default_rng(1)
    crowd = NULL.simulator.crowd(rng, 120)
    moved = replace(crowd, points={"final": crowd.points["final"] + rng.normal(0, 30, (120, 1))})
    before, after = (Within.of(each, GAP).contrast() for each in (crowd, moved))
    assert (after.value, after.se_large) == pytest.approx((before.value, before.se_large))


@pytest.mark.slow
@pytest.mark.parametrize("cause", ["arm", "level"])
def test_within_survives_leaving_that_depends_on_the_arm(cause):
    found = studies_with_leaving(null_planner("within"), 600, 1500, treated=0.5, cause=cause)
    bias, error = found.bias()
    assert abs(bias) < 3 * error
    assert found.coverage()[0] > 0.935


def test_the_plain_estimate_stands_in_where_a_profile_went_unseen(tmp_path):
    data = replace(simulated_data(tmp_path, 120), plan=AnalysisPlan(estimator="within"))
    guesses = data.guesses
    unseen = (guesses["condition"] == "1+") & (guesses["profile_id"] == guesses["profile_id"][0])
    whole, lacking = Results(data), Results(replace(data, guesses=guesses[~unseen]))
    assert (whole.primary.estimator, lacking.primary.estimator) == ("within", "plain")
    assert np.isnan(lacking.row("1+", estimator="within")["estimate"])
    assert lacking.row("1-", estimator="within") == whole.row("1-", estimator="within")


@pytest.mark.parametrize(("in_an_arm", "has_error"), [(7, False), (8, True)])
def test_within_has_an_error_only_from_four_answers_to_a_profile(in_an_arm, has_error):
    crowd = null_planner(dropout=0).simulator.crowd(np.random.default_rng(1), 6 * in_an_arm)
    gaps = [Within.of(crowd, GAP).in_arm(arm) for arm in DESIGN.experiment.arm_names]
    assert {np.isfinite(gap.se_large) for gap in gaps if np.isfinite(gap.value)} == {has_error}


def test_pass_through_compares_arms_and_so_needs_more_than_one_person_in_each(tmp_path):
    seven, twelve = (simulated_data(tmp_path, people, dropout=0).guesses for people in (7, 12))
    assert np.isnan(pass_through(seven, DESIGN.experiment).summary()["ci_low"])
    assert pass_through(twelve, DESIGN.experiment).error.df == pytest.approx(6)
