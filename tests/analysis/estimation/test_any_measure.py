"""Every measure, in random declarations, against statsmodels and R."""

import io
import random

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

from analysis import load_data, randomisation_test
from analysis.estimation.claims import claimed_sign
from analysis.estimation.results import Results
from analysis.replication.package import replication_package
from analysis.report import measured
from analysis.report.writing import report_files
from study_design.experiment.responses import RESPONSES
from study_tools.output import write_files
from tests.analysis.estimation.test_any_declaration import ByHand, simulated
from tests.analysis.framing import DIRECTIONS, MEASURES, SURVEY, false_claims, framing, planner_of
from tests.analysis.replication.test_package import run_r
from tests.analysis.report.reading import prose
from tests.analysis.simulated import exported, studies_with_leaving
from tests.declarations import write_random_study, write_study

SEEDS = [pytest.param(n, marks=[pytest.mark.slow] * (n > 3)) for n in range(12)]


def write_study_of_all_measures(folder, seed):
    """Two more arms have all that any measure needs. The others may lack any of it."""
    settings = write_random_study(folder, seed, response=list(RESPONSES)[seed % 2])
    rng, arms = random.Random(seed), settings["arms"]
    for arm in arms.values():
        arm["first_guess"] = rng.random() < 0.5
    arms |= {name: {"uses": ["side"], "first_guess": True, "label": name} for name in "xy"}
    arms["y"]["model"] = "linear"
    settings["survey"], settings["contrasts"] = SURVEY, []
    for number, measure in enumerate(MEASURES[seed:] + MEASURES[:seed]):
        fit = [name for name in arms if "reliance" not in measure or "uses" in arms[name]]
        fit = [name for name in fit if measure != "reliance" or arms[name]["first_guess"]]
        compared = rng.sample(fit, 2 * rng.randint(1, len(fit) // 2))
        sides = {"treated": compared[::2], "control": compared[1::2]}
        keys = {"name": f"c{number}", "measure": measure, "alternative": rng.choice(DIRECTIONS)}
        settings["contrasts"].append(keys | sides)
    settings["analysis"] = {"estimator": rng.choice(["plain", "within"])}
    write_study(folder, settings)
    return settings


@pytest.fixture(scope="module", params=SEEDS)
def drawn(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("measured")
    settings = write_study_of_all_measures(folder, request.param)
    return settings, Results(load_data(simulated(folder, people=320))), ByHand(folder, settings)


def rows_that_count(measure, settings, hand):
    """With a value y, a weight w, a regressor x, and the `part` whose mean they go into."""
    g, answer = hand.guesses.assign(x=1.0), settings["experiment"]["response"]
    if measure.startswith("survey."):
        people = pd.read_csv(hand.folder / "data/participants.csv")
        said = people[measure.removeprefix("survey.")]
        if measure == "survey.trust":
            said = said.map({"No": 1, "A & B": 2, "'=Yes": 3})
        return people.assign(y=said, w=1.0, x=1.0, part=1).dropna(subset="y")
    mark = settings["experiment"].get("pass_mark") or int(hand.takers["score"].mean() + 0.5)
    truly, advised = g["score"] >= mark, g["assistant"] >= mark
    if answer == "decision":
        points, yes, pull_to = 100 * g[answer], g[answer] == 1, advised
        loss = 100 * (yes != truly)
    else:
        points, yes, pull_to = g[answer], g[answer] >= mark, g["assistant"]
        loss = (points - g["score"]) ** 2
    g = g.assign(
        w=g["profile_id"].map(hand.weights()), part=np.where(g["side"] == hand.first, 1, -1)
    )
    level = g.assign(w=g["w"] * g["side"].map(hand.takers["side"].value_counts()), part=1)
    first, has_advice = g[f"first_{answer}"], g["assistant"].notna()
    return {
        "gap": g.assign(y=points),
        "mean": level.assign(y=points),
        "error": level.assign(y=loss),
        "error_gap": g.assign(y=loss),
        "false_positive_gap": g.assign(y=100 * yes)[~truly],
        "false_negative_gap": g.assign(y=100 * ~yes)[truly],
        "over_reliance": level.assign(y=100 * (yes == advised))[has_advice & (advised != truly)],
        "under_reliance": level.assign(y=100 * (yes != advised))[has_advice & (advised == truly)],
        "reliance": level.assign(y=g[answer] - first, x=pull_to - first, w=1.0)[
            has_advice & first.notna()
        ],
    }[measure]


@pytest.mark.parametrize("measure", MEASURES)
def test_each_arm_and_contrast_with_its_error(drawn, measure):
    settings, results, hand = drawn
    rows, people = rows_that_count(measure, settings, hand), hand.guesses["participant"].nunique()
    dummies = pd.get_dummies(rows["condition"] + "|" + rows["part"].astype(str), dtype=float)
    clusters = {"groups": pd.factorize(rows["participant"])[0], "use_correction": False}
    fit = sm.WLS(rows["y"].astype(float), dummies.mul(rows["x"], axis=0), rows["w"])
    fit = fit.fit(cov_type="cluster", cov_kwds=clusters)

    [contrast] = (each for each in settings["contrasts"] if each["measure"] == measure)
    factors = {arm: {arm: 1} for arm in rows["condition"].unique()}
    factors[contrast["name"]] = {
        arm: sign / len(contrast[side])
        for side, sign in (("treated", 1), ("control", -1))
        for arm in contrast[side]
    }
    table = measured.tidy(results).frame.query("measure == @measure").set_index("arm")
    assert set(table.index) == set(factors)
    for row, by_arm in factors.items():
        terms = (name.split("|") for name in dummies.columns)
        c = np.array([by_arm.get(arm, 0) * int(part) for arm, part in terms])
        se = np.sqrt(c @ fit.cov_params() @ c * people / (people - 1))
        found = list(table.loc[row, ["estimate", "se_large"]])
        assert found == pytest.approx([c @ fit.params, se], abs=1e-9, rel=0)


def test_each_test_is_of_its_own_measure_in_its_own_direction(drawn):
    settings, results, _ = drawn
    table = measured.tidy(results).frame.set_index("arm")
    for contrast, finding in zip(settings["contrasts"], results.planned, strict=False):
        is_gap, (se, df) = contrast["measure"] == "gap", finding.estimate.error
        assert finding.estimator == (settings["analysis"]["estimator"] if is_gap else "plain")
        if not is_gap:
            assert finding.estimate.value == table.loc[contrast["name"], "estimate"]
        up = stats.t.sf(finding.estimate.value / se, df)
        p = {"greater": up, "less": 1 - up, "two-sided": 2 * min(up, 1 - up)}
        assert finding.p == pytest.approx(p[contrast["alternative"]], abs=1e-9)


def test_the_randomisation_test_is_of_the_primary_measure(drawn):
    _, results, _ = drawn
    data, plain = results.data, results.sums.contrast().p(results.direction)
    frames = data.population, data.profiles, data.guesses
    p = randomisation_test(*frames, draws=2000, participants=data.participants)
    assert p == pytest.approx(plain, abs=0.05)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("people", [5, 40, 320])
def test_r_reproduces_every_measure_and_the_report_is_whole(drawn, tmp_path, people):
    _, _, hand = drawn
    data = simulated(tmp_path, hand.folder / "study.toml", people=people)
    package = replication_package(exported(data), sessions_are_named=False, scores_are_public=True)
    write_files(tmp_path / "public", package)
    done = run_r(tmp_path / "public")
    assert done.returncode == 0, done.stderr
    files = report_files(Results(load_data(data)))
    assert " nan" not in prose(files).lower()
    assert "<trust>" not in files["report.html"]
    keys, figures = ["measure", "arm"], ["estimate", "se", "ci_low", "ci_high"]
    found = pd.read_csv(tmp_path / "public/replicated_measures.csv").dropna(subset="estimate")
    private = pd.read_csv(io.StringIO(files["measures.csv"])).query("measure != 'gap'")
    found, private = (each.set_index(keys)[figures].astype(float) for each in (found, private))
    pd.testing.assert_frame_equal(found, private, rtol=0, atol=1e-9)


@pytest.mark.parametrize("response", RESPONSES)
@pytest.mark.parametrize(
    ("people", "count"),
    [(24, 5000), pytest.param(120, 8000, marks=pytest.mark.slow)],
)
def test_no_measure_claims_an_effect_in_over_six_percent_of_null_studies(response, people, count):
    claims = false_claims(framing(response=response), people, count)
    assert set(claims) == set(MEASURES)
    assert not {name: share for name, share in claims.items() if not 0.03 < share <= 0.06}


@pytest.mark.parametrize("measure", ["mean", "error", "false_positive_gap", "over_reliance"])
def test_the_dropout_rule_stops_the_false_claims_that_leavers_would_cause(measure):
    cause = "gap" if measure.endswith("gap") else "level"
    planner = planner_of(framing(measure, simulation={"gap_spread": 8, "kind": "blend"}))
    null = studies_with_leaving(planner, 1241, 600, treated=0.25, cause=cause)
    alone, ruled = (
        np.mean(claimed_sign(checks, "two-sided") != 0) for checks in (null.checks[:1], null.checks)
    )
    assert ruled <= 0.06 < 0.1 < alone
