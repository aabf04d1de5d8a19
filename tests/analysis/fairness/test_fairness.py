from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from fairlearn import metrics
from hypothesis import given
from hypothesis import strategies as st

from analysis import fairness
from analysis.estimation.estimates import assistant_as_shown
from analysis.estimation.measures import RateGap
from analysis.estimation.pass_through import pass_through
from analysis.estimation.results import Results
from analysis.fairness.groups import Rates
from analysis.fairness.pairs import matched_pairs, pair_distances
from study_design.declaration.paper import PAPER
from tests.analysis.simulated import simulated_data

seeds = st.integers(0, 10_000)
LINE = [[0, 0.2, 0.5], [0.2, 0, 0.3], [0.5, 0.3, 0]]


@given(seeds, st.integers(2, 4))
def test_parity_and_odds_agree_with_fairlearn(seed, groups):
    rng = np.random.default_rng(seed)
    decided, actual = rng.integers(0, 2, (2, 200))
    group, weights = rng.integers(0, groups, 200), rng.random(200)
    theirs = {"sensitive_features": group, "sample_weight": weights}
    assert fairness.parity_gap(decided, group, weights=weights) == pytest.approx(
        metrics.demographic_parity_difference(actual, decided, **theirs)
    )
    assert fairness.equalized_odds_gap(decided, actual, group, weights=weights) == pytest.approx(
        metrics.equalized_odds_difference(actual, decided, **theirs)
    )


def test_the_lectures_scores_are_calibrated_and_have_unequal_odds():
    steps = (np.arange(1000) + 0.5) / 1000
    scores = np.tile(np.concatenate([steps, 0.5 + steps / 2]), 2)
    groups, outcomes = np.tile(np.repeat(["a", "b"], 1000), 2), np.repeat([1, 0], 2000)
    weights = np.where(outcomes, scores, 1 - scores)
    found = fairness.rates(scores > 0.75, outcomes, groups, weights=weights)
    assert found["a"][1:] == pytest.approx((1 / 16, 9 / 16))
    assert found["b"][1:] == pytest.approx((1 / 4, 5 / 12))
    bins = fairness.calibration(scores, outcomes, groups, weights=weights)
    assert all(b.outcome_rate == pytest.approx(b.mean_score) for b in bins["a"] + bins["b"][5:])
    assert bins["b"][0] == (0, 0.1, None, None)
    assert fairness.calibration([0.3, 0.3], [1, 0], ["a", "a"], weights=[3, 1])["a"][3][2:] == (
        0.3,
        0.75,
    )


def test_an_undefined_rate_is_none_and_never_zero():
    decided, actual, groups = [1, 0, 1, 0], [1, 1, 1, 0], list("aabb")
    assert fairness.rates(decided, actual, groups)["a"] == (0.5, None, 0.5)
    assert fairness.equalized_odds_gap(decided, actual, groups) is None
    assert fairness.parity_gap(decided, list("aaaa")) is None


def test_the_lectures_linear_programs():
    best = fairness.least_loss_classifier([[0, 3], [1, 0], [1, 0]], LINE)
    assert best.loss == pytest.approx(1.3)
    assert best.chances == pytest.approx(np.array([[1, 0], [0.8, 0.2], [0.5, 0.5]]))
    second = fairness.least_loss_classifier([[0, 2, 4], [3, 2, 0]], [[0, 0.25], [0.25, 0]])
    assert second.loss == pytest.approx(2.25)
    found = fairness.lipschitz_violations([[1, 0], [0.8, 0.2], [0.4, 0.6]], LINE)
    assert [(x, y, round(excess, 9)) for x, y, excess in found] == [(0, 2, 0.1), (1, 2, 0.1)]


@given(seeds, st.integers(1, 8), st.integers(1, 4), st.sampled_from([0, 0.5, 1e6]))
def test_the_best_classifier_is_fair_and_lies_between_the_extremes(seed, people, outcomes, scale):
    rng = np.random.default_rng(seed)
    losses, places = rng.random((people, outcomes)), rng.random(people)
    distances = scale * np.abs(places[:, None] - places)
    best = fairness.least_loss_classifier(losses, distances)
    alike, free = losses.sum(axis=0).min(), losses.min(axis=1).sum()
    assert fairness.lipschitz_violations(best.chances, distances) == []
    assert free - 1e-7 <= best.loss <= alike + 1e-7
    assert best.loss == pytest.approx({0: alike, 1e6: free}.get(scale, best.loss))


def test_envy():
    own = [[0.75, 0.25], [0.25, 0.75]]
    assert fairness.is_envy_free(own, np.eye(2))
    assert not fairness.is_envy_free(own[::-1], np.eye(2))
    assert list(fairness.envy(own[::-1], np.eye(2))) == [0.5, 0.5]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fairness.least_loss_classifier(np.zeros((201, 2)), None), "over the limit"),
        (lambda: fairness.least_loss_classifier([[0], [1]], [[0, 1], [2, 0]]), "symmetric"),
        (lambda: fairness.envy([[0.5, 0.4]], [[1, 0]]), "sum to 1"),
        (lambda: fairness.parity_gap([1, 2], [0, 1]), "from 0 to 1"),
        (lambda: fairness.parity_gap([1, 0], [0, None]), "name a group"),
        (lambda: fairness.parity_gap([1, 0], [0, 1], weights=[1, -1]), "weights"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.slow
@pytest.mark.parametrize("reliance", [0, 0.3, 0.8])
def test_pass_through_recovers_the_reliance_of_people_who_blend(tmp_path, reliance):
    found = pass_through(
        simulated_data(tmp_path, 6000, kind="blend", reliance=reliance).guesses, PAPER
    )
    assert found.se_large < 0.03
    assert found.value == pytest.approx(reliance, abs=3 * found.se_large)


def test_pass_through_is_a_clustered_regression_with_profile_effects(tmp_path):
    guesses = simulated_data(tmp_path, 200).guesses
    clusters = {"groups": pd.factorize(guesses["participant"])[0], "use_correction": False}
    fit = smf.ols("guess ~ assistant + profile_id", guesses).fit(
        cov_type="cluster", cov_kwds=clusters
    )
    found, g = pass_through(guesses, PAPER), guesses["participant"].nunique()
    assert found.value == pytest.approx(fit.params["assistant"])
    assert found.se_large == pytest.approx(fit.bse["assistant"] * (g / (g - 1)) ** 0.5)


def test_the_studys_gaps_agree_with_fairlearn(tmp_path):
    results = Results(simulated_data(tmp_path, 300))
    own = results.guesses.assign(w=results.w).query("condition == '2+'")
    theirs = {
        "selection": metrics.selection_rate,
        "false_positive": metrics.false_positive_rate,
        "false_negative": metrics.false_negative_rate,
    }
    for rate, metric in theirs.items():
        women, men = (
            metric(g["score"] >= 50, g["guess"] >= 50, sample_weight=g["w"])
            for _, g in own.groupby("gender")
        )
        assert results.row("2+", RateGap(rate, 50))["estimate"] == pytest.approx(
            100 * (women - men)
        )


def test_people_who_copy_the_assistant_treat_pairs_as_it_does(tmp_path):
    data = simulated_data(tmp_path, 300)
    results = Results(replace(data, guesses=data.guesses.assign(guess=data.guesses["assistant"])))
    shown = assistant_as_shown(results.sample)
    distances = pair_distances(results.sample, shown, 50)
    assert list(distances["people"]) == pytest.approx(list(distances["assistant"]))
    assert list(distances.loc[["blind", "0+"], "assistant"]) == [0, 100]
    alone = {r: results.sample.of_assistants(RateGap(r, 50), shown) for r in Rates._fields}
    assert [alone[rate]["0+"] for rate in alone] == pytest.approx([100, 100, -100])
    assert sorted(matched_pairs(data.profiles.drop(columns="pair"), PAPER)) == sorted(
        matched_pairs(data.profiles, PAPER)
    )
