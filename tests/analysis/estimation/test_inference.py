from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analysis import randomisation_test
from analysis.estimation import randomisation
from analysis.estimation.dropout import attrition, trimming_bounds
from analysis.estimation.estimators import Plain
from analysis.estimation.flags import flag_participants
from analysis.estimation.in_group import in_group_bias
from analysis.estimation.inference import margin
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.planning.pilot import measured
from analysis.planning.power import Planner
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.paper import PAPER
from tests.analysis.simulated import DESIGN, POPULATION, simulated_data, write_simulated
from tests.studies import command

NULL = Planner(DESIGN, POPULATION, Behaviour(reliance=0))


def null_sums(seed, people=120):
    return Plain.of(NULL.simulator.crowd(np.random.default_rng(seed), people), GAP)


def test_under_the_null_the_test_has_its_size_and_intervals_their_coverage():
    studies = NULL.studies(1241, 2000, seed=1)
    assert 0.035 < studies.power(0, "greater")[0] < 0.065
    assert 0.935 < np.mean(np.abs(studies.theta) < margin(studies.se, studies.df)) < 0.965


def test_a_planted_effect_is_recovered_without_bias():
    planted = Planner(DESIGN, POPULATION, Behaviour(kind="blend", reliance=0.4))
    signed = planted.simulator.panel.weights["weighted"] * np.tile([1, -1], 12)
    truth = 0.4 * (planted.simulator.shown @ signed) @ np.tile([-1, 1], 3) / 3
    theta = planted.studies(1241, 500, seed=1).theta
    assert theta.mean() == pytest.approx(truth, abs=3 * theta.std() / 500**0.5)


def test_power_agrees_with_the_normal_approximation_and_with_the_smallest_effect():
    studies = NULL.studies(600, 1000, seed=2)
    for direction, z in (("greater", 2.487), ("less", -2.487), ("two-sided", 2.802)):
        effect, error = studies.smallest_effect(direction)
        assert effect == pytest.approx(z * studies.se.mean(), abs=4 * error)
        assert studies.power(effect, direction)[0] == pytest.approx(0.8, abs=0.005)


def test_a_pilot_gives_back_the_noise_that_made_it(tmp_path):
    made = {"noise": 7, "gap_spread": 5, "level_spread": 9, "dropout": 0}
    found = measured(
        simulated_data(tmp_path, 3000, reliance=0, education_premium=6, **made)
    ).behaviour()
    assert found.education_premium == pytest.approx({"degree": 6}, abs=0.4)
    assert {name: getattr(found, name) for name in made} == pytest.approx(made, abs=0.4)


@pytest.mark.slow
def test_a_pilots_limits_hold_the_spread_that_made_it(tmp_path):
    pilots = [
        measured(simulated_data(tmp_path, 12, seed, dropout=0, reliance=0)) for seed in range(100)
    ]
    for key in ("noise", "level_spread", "gap_spread"):
        limits = [[pilot.variances[key].spread(q) for q in (0.025, 0.975)] for pilot in pilots]
        assert np.mean([low < getattr(Behaviour(), key) < high for low, high in limits]) >= 0.9, key


def test_a_pilots_length_is_the_designs_and_not_the_furthest_that_anyone_came(tmp_path):
    data = simulated_data(tmp_path, 60, dropout=0)
    early = replace(data, guesses=data.guesses[data.guesses["position"] <= 9])
    assert measured(early).behaviour().dropout > 0.4


def test_a_pilots_dropout_counts_those_who_never_guessed(tmp_path):
    data = simulated_data(tmp_path, 1200, dropout=0.3)
    assert measured(data).behaviour().dropout == pytest.approx(0.3, abs=0.04)
    thinned = replace(data, guesses=data.guesses[data.guesses["participant"] > "sim-1-00240"])
    assert measured(thinned).behaviour().dropout > 0.55


@pytest.mark.slow
def test_the_power_command_writes_its_table_and_plot(tmp_path):
    (tmp_path / "study.toml").touch()
    write_simulated(tmp_path / "pilot", 12, noise=20, dropout=0)
    options = ["--effect", 3, "--participants", 60, 600, "--studies", 200, "--pilot", "pilot"]
    assert "$2,159.46" in command(tmp_path, "power", *options)
    table = pd.read_csv(tmp_path / "power/power.csv")
    assert table["power"][0] < table["power"][1]
    quieter, _ = NULL.studies(600, 200, seed=1).smallest_effect("greater")
    assert table["smallest_effect"][1] > 1.2 * quieter, "the pilot's noise is twice the default"
    assert table["power_low"][1] < table["power"][1] < table["power_high"][1]
    assert (table["power_high"] - table["power_low"])[1] > 0.15, "twelve people leave much open"
    assert (table["bias"].abs() < 4 * table["bias_mc_error"]).all()
    assert table["coverage"].between(0.9, 0.99).all()
    assert (tmp_path / "power/power.png").exists()
    assert "cannot detect" in command(tmp_path, "power", "--effect", -1, fails=True)


@pytest.mark.parametrize("seed", range(5))
def test_the_randomisation_statistic_is_the_main_tests_t(seed):
    sums = null_sums(seed)
    contrast = sums.contrast()
    [t] = randomisation._t(
        [(aware[None], x) for aware, x in randomisation._strata(sums)], sums.signs
    )
    assert t * (119 / 120) ** 0.5 == pytest.approx(contrast.value / contrast.se_large)


@pytest.mark.parametrize("direction", ["greater", "less", "two-sided"])
def test_the_randomisation_p_is_near_the_t_tests(direction):
    sums = null_sums(3, 1241)
    summary = sums.contrast().summary(direction)
    expected = summary["p_two_sided" if direction == "two-sided" else "p_one_sided"]
    assert randomisation.randomisation_p(sums, direction, 10_000, 1) == pytest.approx(
        expected, abs=0.02
    )


def test_a_huge_effect_gets_the_smallest_possible_p(tmp_path):
    data = simulated_data(tmp_path, 300, gender_gap=-30)
    assert randomisation_test(data.population, data.profiles, data.guesses, draws=999) == 0.001


def test_the_randomisation_test_keeps_its_size_with_unequal_noisy_arms():
    def p(seed):
        rng = np.random.default_rng(seed)
        condition = np.repeat(np.arange(6), [60, 20] * 3)
        guesses = rng.normal(50, np.where(condition % 2, 15, 5), (2, 240))
        return randomisation.randomisation_p(
            Plain(PAPER, condition, guesses, np.ones((2, 240)), (1, -1)), "greater", 199, seed
        )

    assert 0.025 < np.mean([p(seed) <= 0.05 for seed in range(600)]) < 0.08


@pytest.mark.slow
def test_equal_weights_undo_leaving_that_depends_on_arm_and_attitude(tmp_path):
    data = simulated_data(tmp_path, 6000, reliance=0, gap_spread=15, dropout=0)
    guesses, people = data.guesses, data.participants.set_index("participant")
    sceptic = guesses["participant"].map(people["believed_women"] < people["believed_men"] - 4)
    left = sceptic & guesses["condition"].str.endswith("+") & (guesses["position"] > 4)
    results = Results(replace(data, guesses=guesses[~left]))
    assert results.row("contrast")["estimate"] > 4
    assert abs(results.dropout["contrast"].equal.value) < 1.5


def test_trimming_bounds_by_hand():
    """Each aware arm kept all four, with gaps 0, 2, 4, 10. Each blind arm kept half, with gap 1."""
    women = np.array([1, 1, 0, 2, 4, 10] * 3, dtype=float)
    sums = Plain(
        PAPER,
        np.repeat(np.arange(6), [2, 4] * 3),
        np.array([women, 0 * women]),
        np.ones((2, 18)),
        (1, -1),
    )
    for dealt, bounds in (([4, 4], (1 - 1, 7 - 1)), ([2, 4], (3, 3))):
        by_arm = dict(zip(PAPER.arm_names, dealt * 3, strict=True))
        assert trimming_bounds(sums, sums.w.any(axis=0), by_arm, PAPER.primary) == pytest.approx(
            bounds
        )


def test_attrition_counts_everyone_assigned(tmp_path):
    data = simulated_data(tmp_path, 600, dropout=0.5)
    counts = attrition(data.participants, data.guesses, PAPER)
    assert list(counts["assigned"]) == [100] * 6
    assert (
        counts["finished"].sum()
        < counts["guessed"].sum()
        == data.guesses["participant"].nunique()
        < 600
    )


@pytest.mark.parametrize("trait", ["gender", "age", "education"])
def test_planted_in_group_bias_is_found_on_its_own_trait(tmp_path, trait):
    data = simulated_data(tmp_path, 3000, dropout=0, noise=3)
    own = data.guesses["participant"].map(data.participants.set_index("participant")[trait])
    alike = (
        (own >= 45) == (data.guesses[trait] >= 45) if trait == "age" else own == data.guesses[trait]
    )
    results = Results(
        replace(data, guesses=data.guesses.assign(guess=data.guesses["guess"] + 2 * alike))
    )
    bias = in_group_bias(results.sample, data.participants)
    assert {name: found.value for name, found in bias.items()} == pytest.approx(
        {name: 4 * (name == trait) for name in bias}, abs=0.9
    )


def test_flags():
    people = {"flat": [50] * 4, "copy": [40, 41, 42, 43], "quick": [1, 2, 3, 4], "brief": [40]}
    rows = [
        (name, guess, 40 + n, 300 if name in ("quick", "brief") else 3000)
        for name, guesses in people.items()
        for n, guess in enumerate(guesses)
    ]
    guesses = pd.DataFrame(rows, columns=["participant", "guess", "assistant", "response_ms"])
    flags = flag_participants(guesses.assign(condition="0-"), 1, PAPER)
    assert {flag: list(flags.index[flags[flag]]) for flag in flags} == {
        "constant": ["flat"],
        "copied": ["copy"],
        "fast": ["quick"],
    }
