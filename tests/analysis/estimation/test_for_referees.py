from dataclasses import replace
from decimal import ROUND_UP, Context

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.multitest import multipletests

from analysis import load_data
from analysis.data.study_data import frame_of
from analysis.estimation.planned_tests import holm
from analysis.estimation.regression import regression
from analysis.estimation.results import Results
from analysis.estimation.taker_error import assistant_contrast_se, true_gap
from analysis.planning.simulated_folder import simulated_folder
from analysis.report import planned
from analysis.report.mechanism import by_half
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.paper import PAPER
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.simulated import simulated_data
from tests.declarations import example
from tests.studies import FIELDS, command, made_up_takers, write_rows


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return simulated_data(tmp_path_factory.mktemp("data"), 300)


@pytest.mark.slow  # statsmodels collects garbage at each call
@given(st.lists(st.floats(0, 1), min_size=1, max_size=6))
def test_holms_adjustment_is_that_of_statsmodels(p_values):
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


def test_a_test_that_could_not_be_run_still_counts():
    assert holm([np.nan, 0.02]) == pytest.approx([np.nan, 0.04], nan_ok=True)


def test_the_secondary_tests_are_adjusted_and_the_primary_is_not(tmp_path):
    _, population, design = BuiltStudy.load(example("proxy"))
    write_files(tmp_path, simulated_folder(design, population, Behaviour(reliance=0.05), 300, 1))
    table = planned.tests(Results(load_data(tmp_path)))[1].frame
    assert list(table["contrast"][:-1]) == [each.name for each in design.experiment.contrasts]
    assert np.isnan(table["p_adjusted"][0])
    assert len(table) > 2
    assert list(table["p_adjusted"][1:]) == pytest.approx(
        multipletests(table["p"][1:], method="holm")[1]
    )


@pytest.mark.parametrize("controls", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_the_regression_is_that_of_statsmodels(data, weighted, controls):
    weights = Results(data).weights["weighted"]
    g = data.guesses.assign(
        first=lambda g: 1 * (g["gender"] == "female"),
        treated=lambda g: 1 * g["condition"].str.endswith("+"),
        level=lambda g: g["condition"].str[0],
        band=lambda g: np.digitize(g["age"], [30, 40, 45, 50, 60, 70]),
    )
    formula = "guess ~ first * treated"
    formula += " + level + C(band) + education + position" if controls else ""
    clusters = {"groups": pd.factorize(g["participant"])[0], "use_correction": False}
    fit = smf.wls(formula, g, weights=g["profile_id"].map(weights) if weighted else 1)
    fit, people = fit.fit(cov_type="cluster", cov_kwds=clusters), g["participant"].nunique()
    ours = regression(data.guesses, weights if weighted else None, PAPER, controls=controls).terms
    for term, name in {
        "interaction": "first:treated",
        "first_group": "first",
        "treated": "treated",
    }.items():
        expected = fit.params[name], fit.bse[name] * np.sqrt(people / (people - 1))
        assert (ours[term].value, ours[term].error.se) == pytest.approx(expected, abs=1e-9)


def test_a_term_that_the_data_cannot_tell_apart_has_no_figure(data):
    g = data.guesses
    lacking = g[~(g["condition"].str.endswith("+") & (g["gender"] == "female"))]
    terms = regression(lacking, None, PAPER, controls=False).terms
    assert [np.isnan(term.value) for term in terms.values()] == [True, False, False]


def test_an_effect_that_begins_halfway_is_an_order_effect(data):
    g = data.guesses
    late = g["condition"].str.endswith("+") & (g["gender"] == "female") & (g["position"] > 6)
    before, after = (
        by_half(Results(replace(data, guesses=g.assign(guess=g["guess"] + shift * late))))
        for shift in (0, 7)
    )
    moved = {half: after[half]["contrast"].value - before[half]["contrast"].value for half in after}
    assert moved == pytest.approx({"first": 0, "second": 7, "change": 7})


def test_the_true_gaps_interval_is_welchs(data):
    women, men = (scores for _, scores in data.population.groupby("gender")["score"])
    expected = stats.ttest_ind(women, men, equal_var=False).confidence_interval()
    found = true_gap(data.population, PAPER).interval
    assert (found["ci_low"], found["ci_high"]) == pytest.approx(expected)


@pytest.mark.slow
def test_the_test_takers_errors_are_the_spread_over_other_samples():
    everyone, rng = frame_of(made_up_takers(20_000), PAPER), np.random.default_rng(1)
    everyone["score"] += rng.normal(0, 25, len(everyone))
    needed = round(true_gap(everyone, PAPER).takers_needed)
    samples = [everyone.sample(needed, random_state=rng) for _ in range(500)]
    settled = np.mean([true_gap(sample, PAPER).sign_is_settled for sample in samples])
    assert settled == pytest.approx(0.8, abs=0.05)

    def shown_contrast(takers):
        takers, contrast = takers.assign(older=takers["age"] >= 45, everyone=1), 0
        for uses in (["everyone"], ["older"], ["older", "education"]):
            for sign, by in ((-1, uses), (1, [*uses, "gender"])):
                shown = (
                    takers.groupby(by)["score"].transform("mean").groupby(takers["gender"]).mean()
                )
                contrast += sign * (shown["female"] - shown["male"]) / 3
        return contrast

    stated = np.mean([assistant_contrast_se(sample, PAPER) for sample in samples[:20]])
    assert stated == pytest.approx(np.std(list(map(shown_contrast, samples))), rel=0.1)


@pytest.mark.slow
def test_design_says_whether_the_test_takers_settle_the_gaps_sign(tmp_path):
    (tmp_path / "study.toml").write_text('[population]\nfile = "takers.csv"')
    for lowered, words in ((0, "test-takers settle its sign"), (7, "do not settle its sign")):
        takers = [
            (*t[:-1], max(t.score - lowered * (t.gender == "female"), 0)) for t in made_up_takers()
        ]
        write_rows(tmp_path / "takers.csv", [FIELDS, *takers])
        said, gap = (
            command(tmp_path, "design", "--out", "d"),
            true_gap(frame_of(takers, PAPER), PAPER),
        )
        assert words in said
        assert f"to {gap.interval['ci_high']:+.2f})" in said
        two_figures = Context(prec=2, rounding=ROUND_UP).create_decimal(gap.takers_needed)
        assert f"about {-(-int(two_figures) // 10) * 10:,} test-takers to settle it" in said
