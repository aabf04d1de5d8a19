import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from analysis.theory import (
    DiscretePrior,
    NormalPrior,
    World,
    automation_threshold,
    belief_threshold,
    expected_outcomes,
    ordering_chances,
    outside_assumptions,
)
from analysis.theory.rules import decisions
from tests.studies import command

means = st.tuples(st.floats(-2, 2), st.floats(-2, 2))
scales, sizes = st.floats(0.3, 2), st.integers(1, 30)
priors = st.builds(NormalPrior, means, scales)
worlds = st.builds(World, means, scales, st.tuples(sizes, sizes), st.floats(0, 1))
balanced = st.builds(World, means, scales, sizes.map(lambda n: (n, n)))


@given(balanced, priors)
def test_all_ten_closed_forms_for_equal_groups(world, prior):
    n, s2, t2 = sum(world.n), world.sigma**2, prior.tau**2
    gap, delta = world.disparity, prior.beta[1] - prior.beta[0]
    b, k, miss = np.mean(world.mu) - np.mean(prior.beta), s2 + n * t2 / 2, (gap - delta) ** 2 / 4
    table = {
        "f-": (0, gap**2 / 4 + s2 * (1 + 1 / n)),
        "f+": (gap, s2 * (1 + 2 / n)),
        "d0": (delta, b**2 + miss + s2),
        "d-": (delta, s2**2 * b**2 / k**2 + miss + s2 * (1 + n * t2**2 / (4 * k**2))),
        "d+": (
            (s2 * delta + n * t2 * gap / 2) / k,
            s2**2 * (b**2 + miss) / k**2 + s2 * (1 + n * t2**2 / (2 * k**2)),
        ),
    }
    for rule, outcome in expected_outcomes(world, prior).items():
        assert outcome[:2] == pytest.approx(table[rule], abs=1e-9)


@given(worlds, priors)
def test_exact_outcomes_agree_with_a_simulation_from_single_cases(world, prior):
    """Independent of the product: raw cases, and posteriors from the joint Normal's precision."""
    rng, draws, (n0, n1) = np.random.default_rng(0), 20_000, world.n
    group = np.repeat([0, 1], world.n)
    cases = rng.normal(np.take(world.mu, group), world.sigma, (draws, n0 + n1))
    pooled = cases.mean(axis=1, keepdims=True)
    own = np.column_stack([cases[:, :n0].mean(axis=1), cases[:, n0:].mean(axis=1)])

    def posterior(seen, loading, counts):
        weighted = loading.T * counts / world.sigma**2
        precision = np.eye(2) / prior.tau**2 + weighted @ loading
        return (np.divide(prior.beta, prior.tau**2) + seen @ weighted.T) @ np.linalg.inv(precision)

    decided = {
        "f-": np.tile(pooled, 2),
        "f+": own,
        "d0": np.tile(prior.beta, (draws, 1)),
        "d-": posterior(pooled, np.array([[n0, n1]]) / (n0 + n1), n0 + n1),
        "d+": posterior(own, np.eye(2), np.array(world.n)),
    }
    new_group = (rng.random(draws) < world.share).astype(int)
    new_case = rng.normal(np.take(world.mu, new_group), world.sigma)
    for rule, outcome in expected_outcomes(world, prior).items():
        loss = (decided[rule][np.arange(draws), new_group] - new_case) ** 2
        for exact, sample in ((outcome.disparity, np.diff(decided[rule])), (outcome.risk, loss)):
            assert exact == pytest.approx(sample.mean(), abs=5 * sample.std() / draws**0.5 + 1e-9)


@given(worlds, priors)
def test_remark_3s_threshold_separates_the_machines_regimes(world, prior):
    xi = automation_threshold(world)
    assert xi == pytest.approx(world.sigma * (1 / world.n[0] + 1 / world.n[1]) ** 0.5)
    for factor in (-1.02, -0.98, 0.98, 1.02):
        outcomes = expected_outcomes(replace(world, mu=(0, factor * xi)), prior)
        assert (outcomes["f+"].risk < outcomes["f-"].risk) == (abs(factor) > 1)


@given(balanced, priors)
def test_remark_2s_threshold_separates_the_humans_regimes(world, prior):
    assume(world.disparity >= 0)
    for factor in (0.98, 1.02):
        delta = world.disparity + factor * belief_threshold(world, prior)
        outcomes = expected_outcomes(world, replace(prior, beta=(0, delta)))
        assert outcomes["d+"].disparity < outcomes["d-"].disparity
        assert (outcomes["d+"].risk < outcomes["d-"].risk) == (factor > 1)


def test_remark_2_fails_draw_by_draw_one_time_in_six():
    world, prior = World((0, 0.8), 1, (4, 4)), NormalPrior((0, 1.5), 1)
    assert 1 - ordering_chances(world, prior, draws=10**6)["Theorem 1"] == pytest.approx(
        0.161, abs=0.002
    )


@pytest.mark.parametrize(
    ("n", "chance", "slack"), [(4, 0.58, 0.01), (20, 0.89, 0.01), (100, 0.998, 0.001)]
)
def test_corollary_1s_chance_grows_with_training(n, chance, slack):
    found = ordering_chances(World((0, 0.2), 1, (n, n)), NormalPrior((0, 0.6), 1))
    assert found["Corollary 1"] == pytest.approx(chance, abs=slack)


def test_theorem_2_becomes_certain_inside_its_assumptions_only():
    world, prior = World((0, 0.2), 1, (10**4, 10**4)), NormalPrior((0, 0.6), 1)
    assert outside_assumptions(world, prior) == []
    assert ordering_chances(world, prior)["Theorem 2"] > 0.999
    assert ordering_chances(replace(world, n=(4, 4)), prior)["Theorem 2"] < 0.2
    assert ordering_chances(world, NormalPrior((0, 0.1), 1))["Theorem 2"] == 0


def test_unequal_groups_break_assumption_1():
    world, prior = World((-1, -0.8), 1, (100, 900)), NormalPrior((0, 0.6), 1)
    outcomes = expected_outcomes(world, prior)
    assert [round(outcomes[rule].disparity, 2) for rule in ("d-", "d+")] == [-0.73, 0.19]
    assert ["Assumption 1" in reason for reason in outside_assumptions(world, prior)] == [True]


def test_two_atoms_break_assumption_1_and_the_blind_human_learns_the_truth():
    world, prior = World((0, 0.2), 1, (2000, 2000)), DiscretePrior([(0, 0.2, 1), (0.1, 1.1, 1)])
    outcomes = expected_outcomes(world, prior)
    assert (outcomes["d0"].disparity, outcomes["d-"].disparity) == pytest.approx((0.6, 0.2))
    assert ["Assumption 1" in reason for reason in outside_assumptions(world, prior)] == [True]
    assert "the prior rules out the truth" in outside_assumptions(
        replace(world, mu=(0, 0.3)), prior
    )
    assert outside_assumptions(world, DiscretePrior([(0, 0.2, 1), (-0.4, 0.6, 1)])) == []


def test_assumption_1_needs_only_a_floor_under_the_believed_disparity():
    world = World((0, 0.2), 1, (2000, 2000))
    prior = DiscretePrior([(0, 0.2, 1), (-0.4, 0.6, 1), (1, 2, 1)])
    assert outside_assumptions(world, prior) == []
    assert ordering_chances(world, prior)["Theorem 1"] > 0.999


def test_a_fine_discrete_prior_decides_as_the_normal_one():
    nodes, weights = np.polynomial.hermite_e.hermegauss(10)
    grid = [
        (0.3 * a, 0.6 + 0.3 * b, u * v)
        for a, u in zip(nodes, weights, strict=True)
        for b, v in zip(nodes, weights, strict=True)
    ]
    world = World((0, 0.2), 1, (3, 6))
    averages = world.training_averages(50, seed=1)
    fine, normal = (
        decisions(world, p, averages) for p in (DiscretePrior(grid), NormalPrior((0, 0.6), 0.3))
    )
    assert all(np.allclose(fine[rule], normal[rule], atol=1e-3) for rule in normal)


@pytest.mark.slow
def test_the_command_prints_sentences_json_and_figures(tmp_path):
    example = command(tmp_path, "theory", "--out", "figures")
    assert "For automation, blinding helps on disparity" in example
    assert "For assistance, blinding hurts:" in example
    assert len(list((tmp_path / "figures").iterdir())) == 4
    options = ["--mu", -1, -0.8, "--prior", 0, 0.6, "--sigma", 1, "--tau", 1, "--n", 100, 900]
    rules = json.loads(command(tmp_path, "theory", *options, "--json"))["rules"]
    assert list(rules) == ["f-", "f+", "d0", "d-", "d+"]
    assert rules["d0"] == pytest.approx({"disparity": 0.6, "risk": 1 + (1 + 1.4**2) / 2})
    assert "outside the theorems" in command(tmp_path, "theory", *options)
    assert "±" in command(tmp_path, "theory", "--atom", 0, 0.2, 1, "--atom", 0.1, 1.1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("options", ["--sigma 0", "--tau -1", "--n 0 5", "--mu nan 1", "--share 2"])
def test_the_command_names_a_bad_value(tmp_path, options):
    assert f"{options.split()[0][2:]} must lie" in command(
        tmp_path, "theory", *options.split(), fails=True
    )
