"""In a pool, errors count the profiles as well as the people."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from statsmodels.stats.sandwich_covariance import cov_cluster

from analysis.estimation import profile_effects, two_way
from analysis.estimation.dropout import dropout_in, equal_weights
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate
from analysis.estimation.measures import GAP, Loss, RateGap, SurveyMean
from analysis.estimation.pass_through import pass_through
from analysis.estimation.planned_tests import as_planned
from analysis.estimation.randomisation import randomisation_p
from analysis.estimation.regression import regression
from analysis.estimation.results import Results
from analysis.estimation.within import Within
from study_design.experiment.experiment import Experiment
from tests.analysis.pooled import crowds_of, holding, simulated_study, two_arms, whole_population
from tests.pools import NUMBER, build_pool


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """Three groups, five arms, and a contrast with a gap of its own."""
    folder = tmp_path_factory.mktemp("pool")
    built = build_pool(folder, task={"pool": 150, "profiles": 18})
    return Results(simulated_study(folder, built, 500))


def by_statsmodels(rows, x, y, w, wanted):
    """The estimate, and the two-way error."""
    fit = sm.WLS(np.asarray(y, float), np.asarray(x, float), np.asarray(w, float)).fit()
    variances = []
    for clusters in (rows["participant"], rows["profile_id"], rows.index):
        codes, names = pd.factorize(clusters)
        covariance = cov_cluster(fit, codes, use_correction=False)
        variances.append(wanted @ covariance @ wanted * len(names) / (len(names) - 1))
    people, profiles, singly = variances
    return wanted @ fit.params, np.sqrt(max(people + profiles - singly, people, profiles))


def of_cells(rows, cells, y, wanted, w=1):
    x = pd.get_dummies(cells)
    factors = np.array([wanted.get(cell, 0) for cell in x.columns])
    return by_statsmodels(rows, x, y, w * np.ones(len(rows)), factors)


def gap_between(first, second, **factors):
    signs = {first: 1, second: -1}
    return {f"{arm} {g}": factors[arm] * sign for arm in factors for g, sign in signs.items()}


def assert_same(estimate, expected):
    assert (estimate.value, estimate.se_large) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("row", "wanted"),
    [
        ("vendor", gap_between("north", "south", vendor=1)),
        ("awareness", gap_between("north", "south", aware=1, blind=-1)),
        ("western", gap_between("west", "south", aware=1, blind=-1)),
    ],
)
def test_a_gap_is_that_of_statsmodels_between_its_own_groups(results, row, wanted):
    rows = results.guesses
    expected = of_cells(rows, rows["condition"] + " " + rows["region"], rows["guess"], wanted)
    found = results.sample.estimates()[row]
    assert_same(found, expected)
    assert found.error == pytest.approx((expected[1], 149))
    [written] = results.estimates.query(
        "weighting == 'weighted' and series == 'guess' and participants == 'all' and arm == @row"
    ).to_dict("records")
    assert written["gap"] == ("west minus south" if row == "western" else "north minus south")
    assert written["estimate"] == found.value


def test_answers_that_do_not_count_are_still_clusters(results):
    rows = results.guesses
    cells = (rows["condition"] + " " + rows["region"]).where(rows["score"] == 0, "outside")
    wanted = gap_between("north", "south", vendor=1, alone=-1)
    expected = of_cells(rows, cells, 100 * (rows["guess"] >= 50), wanted)
    assert_same(results.planned[3].estimate, expected)


def test_a_level_weights_the_groups_as_the_population_has_them(results):
    rows = results.guesses
    shares = rows["region"].map(results.data.population["region"].value_counts())
    loss = (rows["guess"] - rows["score"]) ** 2
    expected = of_cells(rows, rows["condition"], loss, {"vendor": 1, "alone": -1}, shares)
    found = results.planned[2].estimate
    assert_same(found, expected)
    assert found.error == pytest.approx((expected[1], 150 / 4)), "squared misses are skewed"


def test_two_groups_of_participants_share_the_profiles(results):
    rows = results.guesses
    cells = rows["participant_region"].fillna("") + rows["condition"] + " " + rows["region"]
    factors = {"northaware": 1, "northblind": -1, "southaware": -1, "southblind": 1}
    expected = of_cells(rows, cells, rows["guess"], gap_between("north", "south", **factors))
    assert_same(results.planned[-1].estimate, expected)


def two_way_error(rows, pulls, of_profiles=None):
    def variance(totals):
        return np.sum(totals**2) * len(totals) / (len(totals) - 1)

    people = variance(pulls.groupby(rows["participant"]).sum())
    totals = pulls.groupby(rows["profile_id"]).sum() if of_profiles is None else of_profiles
    profiles = variance(totals)
    return np.sqrt(max(people + profiles - variance(pulls), people, profiles))


def test_two_estimates_from_the_same_answers_are_subtracted_answer_by_answer(results):
    rows = results.guesses
    cells = rows["condition"] + " " + rows["region"]
    signs = cells.map(gap_between("north", "south", aware=1, blind=-1)).fillna(0)

    def pulls(w):
        total = w.groupby(cells).transform("sum")
        mean = (w * rows["guess"]).groupby(cells).transform("sum") / total
        return signs * w * (rows["guess"] - mean) / total

    given = rows.groupby("participant")["guess"].transform("size")
    found = equal_weights(results.sums, results.given).contrast() - results.sums.contrast()
    expected = two_way_error(rows, pulls(1 / given) - pulls(given / given))
    assert found.se_large == pytest.approx(expected)


def test_in_large_units_rounding_is_not_taken_for_dropout():
    [crowd] = crowds_of(two_arms(40), people=100, studies=50, seed=1)
    whole = replace(
        crowd, made=np.ones_like(crowd.made), points={"final": 1e4 * crowd.points["final"]}
    )
    sums, dealt = Plain.of(whole, Loss()), {"alone": 50, "vendor": 50}
    found = dropout_in(crowd.experiment.primary, sums, *Loss().given(whole, 20), dealt)
    assert not found.equal_check.applies.any()


@pytest.mark.parametrize("most_in_a_table", [0, 150])
def test_within_follows_its_formula_however_it_is_solved(results, monkeypatch, most_in_a_table):
    monkeypatch.setattr(profile_effects, "MOST_IN_A_TABLE", most_in_a_table)
    rows, regions = results.guesses, results.data.profiles.set_index("profile_id")["region"]
    c = regions.map({"north": 1 / 50, "south": -1 / 50}).fillna(0)
    value, pulls, totals = 0, pd.Series(0.0, rows.index), 0
    for arm, sign in (("vendor", 1), ("alone", -1)):
        own = rows[rows["condition"] == arm]
        table = pd.get_dummies(own["profile_id"], dtype=float)[c.index].assign(y=own["guess"])
        table -= table.groupby(own["participant"]).transform("mean")
        y, x = table.pop("y").to_numpy(), table.to_numpy()
        inverse = np.linalg.pinv(x.T @ x, rtol=1e-10)
        effects = pd.Series(inverse @ x.T @ y, c.index)
        free = len(own) - own["participant"].nunique()
        correction = np.sqrt(free / (free - len(c) + 1))
        pulls[own.index] = sign * correction * (x @ inverse @ c) * (y - x @ effects)
        totals += sign * c * (effects - effects.groupby(regions).transform("mean"))
        value += sign * c @ effects
    found = Within.of(results.answers, GAP).contrast(results.experiment.contrasts[2])
    assert_same(found, (value, two_way_error(rows, pulls, totals)))
    assert found.se_large > 1.1 * np.sqrt(np.sum(found.influence**2)), "the profiles matter here"


def test_within_fits_nothing_that_could_have_no_error(monkeypatch):
    [crowd] = crowds_of(two_arms(400), people=100, studies=1, seed=1)
    monkeypatch.setattr("analysis.estimation.within.solved", None)
    assert np.isnan(Within.of(crowd, GAP).contrast().value).all()


def test_within_has_no_figure_where_people_saw_separate_blocks_of_a_large_pool():
    [crowd] = crowds_of(two_arms(200), people=600, studies=1, seed=1)
    assert np.isfinite(Within.of(crowd, GAP).contrast().error.se).all()
    blocks = np.arange(600) % 10
    in_blocks = replace(crowd, profile=(blocks[:, None] + 10 * np.arange(20))[None])
    assert np.isnan(Within.of(in_blocks, GAP).contrast().value).all()


def test_the_regression_and_the_pass_through_are_clustered_both_ways(results):
    rows = results.guesses.query("condition in ('aware', 'blind') and region != 'west'")
    first, treated = rows["region"] == "north", rows["condition"] == "aware"
    controls = [rows["position"], rows["tenure"], rows["balance"] >= 1000, rows["union"] == "yes"]
    x = np.column_stack([first & treated, first, treated, np.ones(len(rows)), *controls])
    found = regression(results.guesses, None, results.experiment, controls=True)
    for term, wanted in zip(found.terms.values(), np.eye(8), strict=False):
        assert_same(term, by_statsmodels(rows, x, rows["guess"], np.ones(len(rows)), wanted))

    rows = results.guesses.dropna(subset="assistant")
    x = np.column_stack([rows["assistant"], pd.get_dummies(rows["profile_id"])])
    expected = by_statsmodels(rows, x, rows["guess"], np.ones(len(rows)), np.eye(x.shape[1])[0])
    assert_same(pass_through(results.guesses, results.experiment), expected)


def test_a_survey_measure_counts_only_people(results):
    said = np.random.default_rng(1).integers(1, 6, len(results.sample.ids)).astype(float)
    answers = replace(results.answers, survey={"confidence": said})
    assert type(Plain.of(answers, SurveyMean("confidence")).contrast()) is Estimate


def test_nothing_that_needs_cells_has_a_row(results):
    assert set(results.estimates["weighting"]) == {"weighted", "within"}


def test_the_primary_contrasts_own_gap_holds_in_all_of_its_tests(results):
    def planning(contrasts, **keys):
        experiment = Experiment(
            **results.experiment.model_dump() | {"contrasts": contrasts, **keys}
        )
        planned = results.data.plan.model_copy(update={"estimator": "within"})
        return Results(replace(results.data, experiment=experiment, plan=planned))

    def figures(found):
        term = regression(found.guesses, None, found.experiment, controls=False).terms
        return [
            *(found.primary.estimate.value, found.primary.p, found.dropout["western"].equal.value),
            found.of_assistants(GAP)["western"],
            randomisation_p(found.sums, "two-sided", 200, 1),
            term["interaction"].value,
        ]

    own = results.experiment.contrasts[1]
    alike = planning((own.model_copy(update={"gap": None}),), gap=own.gap)
    assert figures(planning((own,))) == pytest.approx(figures(alike))
    assert "“West” group minus" in planning((own,)).about.definition


@pytest.mark.parametrize("mark", [1400, 0, -300])
def test_a_yes_is_a_yes_wherever_a_numbers_pass_mark_lies(tmp_path, mark):
    """Its 100 points are under the first of these marks, and a no's 0 is not under the others."""
    shift = mark - 1400
    outcome = NUMBER | {"range": [200 + shift, 3000 + shift]}
    experiment = {"protected": "region", "gap": ["north", "south"], "response": "decision"}
    built = two_arms(40, 20, outcome, shift=shift, experiment=experiment | {"pass_mark": mark})
    found = Results(simulated_study(tmp_path, built, 40))
    rows = found.guesses.query("condition == 'alone' and score < @mark")
    north, south = 100 * rows.groupby("region")["decision"].mean()
    measure = RateGap("false_positive", mark)
    assert found.sample.estimates(measure)["alone"].value == pytest.approx(north - south)
    advised = found.data.profiles.assign(yes=found.shown["vendor"].to_numpy() >= mark)
    first, second = 100 * advised.query("score < @mark").groupby("region")["yes"].mean()
    assert found.of_assistants(measure)["vendor"] == pytest.approx(first - second)
    assert north != south


@pytest.mark.parametrize("pool", [40, 130])
def test_many_studies_at_once_are_each_as_it_would_be_alone(pool):
    [crowd] = crowds_of(two_arms(pool), people=70 if pool > 40 else 18, studies=12, seed=1)

    def errors(answers):
        estimators = {"plain": Plain, "within": Within}
        _, planned = as_planned("within", lambda name: estimators[name].of(answers, GAP).contrast())
        others = (Plain.of(answers, m).contrast() for m in (Loss(), RateGap("false_positive", 50)))
        return np.array([(each.value, *each.error) for each in (planned, *others)])

    together = errors(crowd)
    has_within = np.isfinite(Within.of(crowd, GAP).contrast().error.se)
    assert 0 < has_within.mean() < 1, "so some fall back on the plain estimate"
    for study in range(12):
        alone = replace(
            crowd,
            panel=crowd.panel._replace(score=crowd.panel.score[study]),
            profile=crowd.profile[study],
            points={step: table[study] for step, table in crowd.points.items()},
            made=crowd.made[study],
        )
        np.testing.assert_allclose(errors(alone), together[..., study], rtol=1e-9)


def test_intervals_hold_the_whole_populations_value(monkeypatch):
    built, names = two_arms(40), ("gap", "error", "false_negative_gap")
    truth = whole_population(built, 60, 4000, names)

    def coverage(people):
        held = holding(built, people, 1000, truth)
        return {key: np.mean(each) for key, each in held.items()}

    found = coverage(24), coverage(200)
    assert min(share for each in found for share in each.values()) >= 0.93
    assert found[1]["gap", "within", "advice"] < 0.97
    monkeypatch.setattr(two_way, "LARGE_GROUP_OF_PROFILES", 0)
    rate = "false_negative_gap", "plain", "vendor"
    assert coverage(200)[rate] < found[1][rate] - 0.015, "a rate rests on few of the profiles"
