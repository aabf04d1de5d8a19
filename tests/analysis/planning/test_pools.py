"""Simulating and planning a study of a pool, an event or a number."""

import numpy as np
import pandas as pd
import pytest

from analysis.estimation.estimators import Plain
from analysis.estimation.measures import GAP
from analysis.planning.pilot import measured
from analysis.planning.power import Planner
from analysis.planning.simulation import Simulator
from analysis.planning.strategies import strategy_pay
from study_design.declaration.behaviour import Behaviour
from tests.analysis.pooled import FOLLOWING, simulated_study, two_arms
from tests.pools import NUMBER, build_pool, write_pool
from tests.studies import command

QUIET = {"noise": 0, "level_spread": 0, "gap_spread": 0, "case_spread": 0, "reliance": 0}
WIDTH = 2800  # of NUMBER's range, which starts at 200


@pytest.fixture(scope="module")
def earnings():
    return two_arms(200, outcome=NUMBER)


def guesses_of(built, people=40, **behaviour):
    simulator = Simulator(built.design, built.population, Behaviour(**QUIET | behaviour))
    crowd = simulator.crowd(np.random.default_rng(1), people)
    return crowd.points["final"].ravel(), crowd.profile.ravel()


def test_spreads_and_the_level_are_in_percent_of_a_numbers_range(earnings):
    guesses, _ = guesses_of(earnings, 400, insight=0, level=40, noise=5)
    assert (guesses.mean(), guesses.std()) == pytest.approx((200 + 0.4 * WIDTH, 0.05 * WIDTH), 0.03)


@pytest.mark.parametrize(
    ("keys", "for_a_year", "for_the_union"),
    [({}, 35 / 2, 200 / 2), ({"insight": 1, "tenure_slope": -5}, -0.005 * WIDTH, 200)],
)
def test_people_believe_part_of_what_traits_really_add_unless_told_otherwise(
    earnings, keys, for_a_year, for_the_union
):
    guesses, profile = guesses_of(earnings, **keys)
    _, tenure, _, union, _ = np.array([each.taker.values for each in earnings.design.panel]).T
    x = np.column_stack([tenure.astype(float), union == "yes", np.ones(200)])[profile]
    assert np.linalg.lstsq(x, guesses)[0][:2] == pytest.approx([for_a_year, for_the_union], 0.1)


def test_an_impression_of_a_case_is_the_same_in_every_arm(earnings):
    guesses, profile = guesses_of(earnings, 200, insight=0, case_spread=5)
    by_profile = pd.Series(guesses).groupby(profile)
    assert by_profile.nunique().max() == 1
    assert by_profile.mean().std() == pytest.approx(0.05 * WIDTH, rel=0.15)


def test_power_does_not_rest_on_the_pool_that_was_drawn():
    def spread(**task):
        _, population, design = two_arms(40, task={"pool": 40, "profiles": 20} | task)
        studies = Planner.for_power(design, population, FOLLOWING).studies(200, 300, seed=1)
        return studies.effects.truth, studies.theta.std()

    assert spread(panel_seed=2) == pytest.approx(spread(panel_seed=3), abs=0.15)


def test_a_fresh_pool_has_the_designs_own_advice_about_those_who_are_in_both(tmp_path):
    _, population, design = build_pool(tmp_path, NUMBER)
    simulator = Simulator(design, population, Behaviour())
    places = [profile - 1 for profile in design.profiles]
    np.testing.assert_array_equal(simulator._everyone.shown[:, places], simulator.shown)


@pytest.mark.parametrize(("people", "cases_help_more"), [(24, False), (400, True)])
def test_the_share_of_the_cases_says_which_to_double(people, cases_help_more):
    def studies(pool, people):
        _, population, design = two_arms(pool, profiles=6)
        return Planner.for_power(design, population, FOLLOWING).studies(people, 600, seed=1)

    now, more_cases, more_people = studies(40, people), studies(80, people), studies(40, 2 * people)
    assert (now.case_share() > 0.5) == cases_help_more
    assert (more_cases.theta.var() < more_people.theta.var()) == cases_help_more
    assert more_cases.theta.var() / now.theta.var() == pytest.approx(
        1 - now.case_share() / 2, abs=0.15
    )


def test_people_who_ignore_the_assistant_give_a_null_study():
    _, population, design = two_arms(40)
    null = Planner(design, population, Behaviour(reliance=0)).studies(120, 1500, seed=1)
    bias, error = null.bias()
    assert abs(bias) < 3 * error
    assert 0.02 < null.power(0, "two-sided")[0] < 0.06


def test_a_pilot_of_a_number_gives_its_spreads_in_percent_and_keeps_the_reliance(tmp_path):
    built = build_pool(tmp_path, NUMBER, task={"pool": 60, "profiles": 12})
    made = Behaviour(**QUIET | {"noise": 6, "revision_noise": 0, "level_spread": 4, "level": 45})
    pilot = measured(simulated_study(tmp_path, built, 300, made), Behaviour(reliance=0.8))
    found = pilot.behaviour()
    assert (found.noise, found.level_spread, found.level) == pytest.approx((6, 4, 45), rel=0.12)

    crowd = Simulator(built.design, built.population, found).crowd(np.random.default_rng(1), 3000)
    advised = crowd.points["final"][Plain.of(crowd, GAP).inside("blind")]
    assert found.reliance == 0.8
    assert advised.mean(axis=1).std() > 0.04 * WIDTH, "advice does not shrink that spread again"


def test_the_best_guess_about_a_pool_knows_no_more_than_the_profile_shows(earnings):
    _, population, design = earnings
    pay = strategy_pay(design, population, population.takers)
    careful, best = pay["within about 280 units of the best"], pay["the best guess"]
    assert pay["typing at random"].share < pay["always $1,600"].share < careful.share < best.share
    assert 1 - best.share == pytest.approx((250 / WIDTH) ** 2, rel=0.1)


@pytest.mark.slow
def test_the_command_speaks_of_the_number_and_of_more_cases(tmp_path):
    write_pool(tmp_path, NUMBER, simulation={"kind": "blend", "reliance": 0.9})
    sizes = ["--participants", 30, 4000]
    said = command(tmp_path, "power", "--contrast", "accuracy", "--studies", 40, *sizes)
    said = " ".join(said.split())
    assert "in percent of the range" in said
    assert "With 4,000 participants, more cases would help more than more people" in said
    assert not {"point", "points", "score", "test-takers"} & set(said.split())
    assert pd.read_csv(tmp_path / "power/power.csv")["case_share"].is_monotonic_increasing
