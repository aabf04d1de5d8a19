import tomllib
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from analysis.estimation.claims import Check
from analysis.planning.alternatives import ADJUSTED, ROUND, TWICE, WITHIN, Alternative, changes
from analysis.planning.cheapest import compared
from analysis.planning.cheapest_words import advice, of_the_costs
from analysis.planning.costs import Pace, bonus_of
from analysis.planning.power import MIN_PEOPLE
from analysis.planning.sample_size import Size, Trial, size_to_match
from analysis.planning.scenario import Scenario
from analysis.planning.studies import Studies
from study_design.declaration.reading import validated
from study_design.launch.building import BuiltStudy
from tests.analysis.pooled import two_arms
from tests.analysis.simulated import simulated_data
from tests.declarations import example, write_study
from tests.studies import command

ARMS = {"blind": {"uses": ["age"]}, "aware": {"uses": ["age", "gender"]}}
CONTRAST = {"name": "awareness", "treated": ["aware"], "control": ["blind"]}
TWO_ARMS = {"arms": ARMS, "contrasts": [CONTRAST]}


def study(**sections):
    return BuiltStudy.of(validated(TWO_ARMS | sections, "The test"))


def comparison(built, people=200, studies=100):
    found = Scenario.of(built).planner.studies(people, studies, seed=1)
    return compared(built, people, found, seed=1)


@pytest.fixture(scope="module")
def usual():
    return comparison(study(), 300, 400)


@pytest.mark.slow
def test_the_pasted_lines_give_a_study_with_the_same_power(tmp_path):
    def power(settings, places, *options):
        write_study(tmp_path, settings)
        said = command(tmp_path, "power", "--effect=3.3", f"--participants={places}", *options)
        return said, pd.read_csv(tmp_path / "power/power.csv")["power"][0]

    settings = TWO_ARMS | {"prolific": {"places": 300, "fee": 0.4}}
    said, before = power(settings, 300)
    assert "Guessing first may change how people use advice" in said
    for section, keys in tomllib.loads(said[said.index("\n[") :]).items():
        settings[section] = settings.get(section, {}) | keys
    assert settings["experiment"] == {"first_guess": "round"}
    said, after = power(settings, settings["prolific"]["places"], "--seed=2")
    assert "with the adjusted estimate" in said
    assert 0.7 < before < 0.9
    assert after == pytest.approx(before, abs=0.05)


def test_every_option_has_the_power_when_it_is_simulated_afresh(usual):
    assert [option.name for option in usual.options[1:]] == [WITHIN, TWICE, ROUND]
    for option in usual.options:
        studies = option.scenario.planner.studies(option.size.people, 1000, seed=2)
        assert studies.power(usual.target.effect, "greater")[0] == pytest.approx(0.8, abs=0.05)


def test_a_place_costs_its_base_pay_and_expected_bonus_with_the_fee(usual):
    best = usual.cheapest
    assert best.keys["bonus"] == {"max_per_guess": Decimal("0.16")}
    terms = {"places": best.size.people, "minutes": 11, "base_pay": Decimal("2.36")}
    assert best.keys["prolific"] == terms
    each = (2.36 + 12 * 0.16 * usual.bonus_share) * 1.333
    assert best.cost == pytest.approx(best.size.people * each)


def test_a_saving_within_the_simulations_error_is_not_advised(usual):
    declared, other = usual.options[:2]
    close = other._replace(money=declared.money * Decimal("0.93"), size=Size(279, 0.04))
    assert advice(usual._replace(options=[declared, close]), "study.toml") == [
        "Keep the study as declared. Any saving from the within estimate is within the Monte Carlo "
        "error."
    ]
    sure = close._replace(size=Size(279, 0.02))
    assert usual._replace(options=[declared, sure]).cheapest is sure


def test_a_study_that_pays_nothing_is_compared_in_hours():
    found = comparison(study(link={"minutes": 10}, bonus={"currency": "none"}))
    best = found.cheapest
    assert best.cost == best.size.people * 16 / 60
    assert best.keys["link"] == {"places": best.size.people, "minutes": 16}
    assert "bonus" not in best.keys
    assert "pay" not in " ".join(of_the_costs(found)).lower()


@pytest.mark.parametrize(
    ("sections", "reasons"),
    [
        ({"arms": ARMS | {"veiled": {"hide": ["education"]}}}, {ROUND: "has a `hide` of its own"}),
        ({"task": {"profiles": 32}}, {TWICE: "more than 60"}),
        ({"prolific": {"minutes": 200}}, {TWICE: "240", ROUND: "240"}),
        (
            {"contrasts": [CONTRAST | {"measure": "survey.confidence"}]},
            {WITHIN: "is not for", ROUND: "is not for"},
        ),
    ],
)
def test_what_cannot_be_done_is_left_out_with_its_reason(sections, reasons):
    left_out = comparison(study(**sections), 60, 40).left_out
    for name, reason in reasons.items():
        assert reason in left_out[name]


def test_a_pool_that_is_too_small_for_twice_the_profiles_says_so():
    assert "`task.pool` must be at least" in comparison(two_arms(30), 40, 40).left_out[TWICE]


def test_what_is_already_declared_is_not_offered():
    def offered(built):
        return [change.name for change in changes(built, Scenario.of(built).planner)]

    assert offered(study(analysis={"estimator": "within"})) == [TWICE, ROUND]
    assert offered(study(experiment={"first_guess": "round"})) == [ADJUSTED, WITHIN, TWICE]
    assert offered(BuiltStudy.load(example("two-rounds"))) == [TWICE]


@pytest.mark.parametrize("own", [{}, {"minutes": 5}, {"minutes": 5, "base_pay": 1}])
def test_a_longer_study_leaves_the_test_stage_as_it_was(own):
    built = study(collect=own, prolific={"minutes": 7, "base_pay": 1.5})
    change = changes(built, Scenario.of(built).planner)[-1]
    longer = Alternative.of(change, built, Pace.declared(7, 12)).built.study
    assert longer.prolific.minutes > 7
    assert longer.collect.recruiting(longer) == built.study.collect.recruiting(built.study)


def test_moving_first_answers_into_a_round_adds_no_time_and_no_pay():
    built = study(experiment={"first_guess": True})
    change = changes(built, Scenario.of(built).planner)[-1]
    assert Alternative.of(change, built, Pace.declared(7, 24)).keys == change.keys


@pytest.mark.parametrize(
    ("exact", "currency", "amount"),
    [("0.157", "USD", "0.16"), ("0.0079", "USD", "0.008"), ("7.86", "JPY", "8"), ("0", "USD", "0")],
)
def test_a_bonus_is_rounded_up_but_not_by_much(exact, currency, amount):
    assert bonus_of(Decimal(exact), currency) == Decimal(amount)


def test_a_pilots_own_times_set_the_pace(tmp_path):
    pilot = simulated_data(tmp_path, 12)
    assert Pace.measured(pilot) is None
    timed = replace(
        pilot,
        participants=pilot.participants.assign(seconds=[9000, *[360] * 11]),
        guesses=pilot.guesses.assign(server_ms=5000),
    )
    assert Pace.measured(timed) == Pace(300, 5, is_measured=True)
    assert Pace.measured(timed).minutes(6, 12, 24) == 7


def normal_studies(variance, floor=0.0):
    """Whose θ has the variance that this function of their size gives, and the floor."""

    def simulate(people, count):
        se, zeros = np.full(count, np.sqrt(variance(people) + floor)), np.zeros(count)
        theta, df = se * np.random.default_rng(people).standard_normal(count), zeros + 1e6
        return Studies(
            theta, se, df, zeros, zeros + floor, [Check(zeros == 0, theta, theta, se, df)]
        )

    return simulate


@pytest.mark.parametrize(
    ("simulate", "needed"),
    [
        (normal_studies(lambda people: 300 / people), 300),
        (normal_studies(lambda people: 300 / people, floor=0.5), 600),
        (normal_studies(lambda people: (300 if people >= 350 else 900) / people), 350),
        (normal_studies(lambda people: 1 / people), MIN_PEOPLE),
        (normal_studies(lambda people: 1 / people, floor=1.2), None),
    ],
)
def test_the_search_allows_for_a_floor_and_for_a_jump_in_the_error(simulate, needed):
    target = Trial(1000, 1.645 + 0.842, 0, 1, 0)
    size = size_to_match(target, simulate, "greater", 1000, most=1250)
    assert size is None if needed is None else 0.95 * needed <= size.people <= 1.06 * needed


def test_the_smooth_detectable_effect_is_right_within_its_error():
    found = [normal_studies(lambda _: 1)(seed, 200).detectable("less") for seed in range(60)]
    effects, errors = np.transpose(found)
    assert effects.mean() == pytest.approx(1.645 + 0.842, abs=0.015)
    assert effects.std() == pytest.approx(errors.mean(), rel=0.25)
