"""Many studies, or many profiles, give what one study of a few would."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.estimation.estimators import Plain
from analysis.estimation.measures import GAP
from analysis.estimation.within import Within
from analysis.planning.power import Planner
from analysis.planning.simulation import spreads_of
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import AnalysisPlan
from tests.analysis.simulated import DESIGN, POPULATION


def planner_of(estimator, **behaviour):
    design = DESIGN.model_copy(update={"analysis": AnalysisPlan(estimator=estimator)})
    return Planner(design, POPULATION, Behaviour(**behaviour))


PLANNERS = [planner_of(name, dropout=0.3) for name in ("plain", "within")]


def one_of(crowd, study):
    return replace(
        crowd,
        profile=crowd.profile[study],
        points={stage: answers[study] for stage, answers in crowd.points.items()},
        made=crowd.made[study],
    )


def contrast_by(planner, crowd):
    return planner.contrast(crowd, Plain.of(crowd, GAP))


def figures(is_plain, estimate):
    return np.array([is_plain, estimate.value, estimate.se_large, *estimate.error])


@given(st.sampled_from(PLANNERS), st.sampled_from([5, 13, 24, 55, 61, 205]), st.integers(0, 99))
def test_each_study_of_a_batch_gets_the_estimate_that_it_would_get_alone(planner, people, seed):
    spreads = np.array([[10, 8, 3]] * 6)
    [crowd] = planner.simulator.crowds(np.random.default_rng(seed), people, spreads)
    alone = [figures(*contrast_by(planner, one_of(crowd, study))) for study in range(6)]
    np.testing.assert_allclose(figures(*contrast_by(planner, crowd)).T, alone, rtol=0, atol=1e-9)


@pytest.mark.parametrize("planner", PLANNERS, ids=["plain", "within"])
def test_the_first_people_of_larger_studies_vary_as_studies_of_that_size_do(planner):
    rng, spreads = np.random.default_rng(1), [spreads_of(Behaviour())] * 600
    afresh = [contrast_by(planner, planner.simulator.crowd(rng, 130))[1] for _ in spreads]
    first, whole = planner.at_sizes([130, 520], spreads, seed=1)
    assert first.se.mean() == pytest.approx(np.mean([e.error.se for e in afresh]), rel=0.03)
    assert first.theta.std() == pytest.approx(np.std([e.value for e in afresh]), rel=0.12)
    assert whole.theta.std() == pytest.approx(first.theta.std() / 2, rel=0.12)


def test_each_study_takes_its_own_spreads():
    planner = planner_of("within", reliance_spread=0)
    [found] = planner.at_sizes([300], [[2, 0, 0], [20, 0, 0]] * 100, seed=1)
    assert 5 * found.se[::2].max() < found.se[1::2].min()


def within_of(profile, profiles):
    answers = np.random.default_rng(1).normal(50, 10, profile.shape)
    made, weights = np.ones(profile.shape, bool), np.resize([1, -1], profiles) * 2 / profiles
    return Within(DESIGN.experiment, np.zeros(len(profile), int), profile, answers, made, weights)


@pytest.mark.parametrize(("bridge", "is_linked"), [([2, 3], False), ([1, 2], True)])
def test_within_needs_a_chain_of_people_between_all_the_profiles(bridge, is_linked):
    gap = within_of(np.array([[0, 1], [2, 3]] * 10 + [bridge]), 4).in_arm("0-")
    assert np.isfinite(gap.value) == is_linked


def test_too_few_answers_for_thousands_of_profiles_are_seen_before_any_matrix_is_made():
    within = within_of(np.random.default_rng(1).choice(3400, (207, 12), replace=False), 3400)
    tracemalloc.start()
    try:
        assert np.isnan(within.in_arm("0-").value)
        assert tracemalloc.get_traced_memory()[1] < 3400**2 / 10
    finally:
        tracemalloc.stop()
