"""The adjusted estimate: its arithmetic in random declarations, its size and its variance."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analysis import load_data, randomisation_test
from analysis.estimation.adjusted import Adjusted, adjusted_sums
from analysis.estimation.estimators import Plain
from analysis.estimation.measures import GAP, Mean
from analysis.estimation.planned_tests import as_planned
from analysis.estimation.results import Results
from analysis.estimation.within import Within
from analysis.report.limits import notices
from analysis.report.numbers import signed
from study_design.experiment.experiment import FINAL, FIRST
from study_design.experiment.measures import OF_ANSWERS
from study_design.experiment.responses import RESPONSES
from tests.analysis.estimation.test_any_declaration import ByHand, simulated
from tests.analysis.estimation.test_any_measure import rows_that_count
from tests.analysis.pooled import crowds_of, simulated_study
from tests.analysis.rounds import in_a_pool, in_pairs, null_studies, two_rounds, worst_claims
from tests.declarations import write_random_study, write_study


def plain_by_hand(rows, factors):
    """The contrast, and each participant's influence on it."""
    rows = rows[rows["condition"].isin(list(factors))].astype({"y": float})
    groups = [rows["condition"], rows["part"]]
    share = rows["w"] / rows["w"].groupby(groups).transform("sum")
    mean = (share * rows["y"]).groupby(groups).transform("sum")
    signed = share * rows["part"] * rows["condition"].map(factors)
    return signed @ rows["y"], (signed * (rows["y"] - mean)).groupby(rows["participant"]).sum()


def within_by_hand(rows, factors):
    """The same, from a dummy for each person and profile."""
    value, influences = 0, []
    for arm, factor in factors.items():
        own = rows[rows["condition"] == arm]
        profiles, people = (pd.get_dummies(own[name]) for name in ("profile_id", "participant"))
        x, y = np.hstack([profiles, people]).astype(float), own["y"].to_numpy(float)
        signed = (own["w"] * own["part"]).groupby(own["profile_id"]).first()
        inverse = np.linalg.pinv(x, rtol=1e-10)
        loadings, free = (
            factor * signed.to_numpy() @ inverse[: len(signed)],
            len(y) - people.shape[1],
        )
        pulls = loadings * (y - x @ (inverse @ y)) * np.sqrt(free / (free - len(signed) + 1))
        value += loadings @ y
        influences.append(pd.Series(pulls, own["participant"]).groupby(level=0).sum())
    return value, pd.concat(influences)


@pytest.mark.parametrize("seed", range(4))
def test_each_measure_follows_the_formula_in_any_declaration(tmp_path, seed):
    answer = list(RESPONSES)[seed % 2]
    settings = write_random_study(tmp_path, seed, response=answer, first_guess="round")
    main = settings["contrasts"][0]
    settings["contrasts"] = [main | {"name": f"of_{name}", "measure": name} for name in OF_ANSWERS]
    write_study(tmp_path, settings | {"analysis": {"estimator": "adjusted"}})
    results = Results(load_data(simulated(tmp_path, people=260, dropout=0.2)))
    final, first = ByHand(tmp_path, settings), ByHand(tmp_path, settings)
    final.guesses = final.guesses.dropna(subset=answer)
    first.guesses = final.guesses.assign(**{answer: final.guesses[f"first_{answer}"]})
    people, sides = final.guesses["participant"].nunique(), (("treated", 1), ("control", -1))
    factors = {arm: sign / len(main[side]) for side, sign in sides for arm in main[side]}
    for name, (_, estimator, found) in zip(OF_ANSWERS, results.planned, strict=False):
        by_hand = within_by_hand if name == "gap" else plain_by_hand
        (y, uy), (x, ux) = (
            by_hand(rows_that_count(name, settings, hand), factors) for hand in (final, first)
        )
        b = (uy @ ux) / (ux @ ux)
        se = np.sqrt(((uy - b * ux) ** 2).sum() * people / (people - 1))
        assert estimator == "adjusted"
        assert (found.value, found.se_large) == pytest.approx((y - b * x, se), abs=1e-9)


def test_each_of_many_studies_has_its_own_slope_and_its_own_base():
    """With so few people, only some of these pools give the within estimate an error."""
    [crowd] = crowds_of(in_a_pool(pool=24), 18, 30, seed=1)
    stops = np.random.default_rng(1).integers(10, 13, crowd.made.shape[:-1])
    crowd = replace(crowd, made=np.arange(12) < stops[..., None])
    lacks_within = np.isnan(Within.of(crowd, GAP).contrast().error.se)
    assert 0 < lacks_within.mean() < 1
    together = Adjusted.of(crowd, GAP).contrast()
    for study in range(30):
        one = replace(
            crowd,
            panel=crowd.panel._replace(score=crowd.panel.score[study]),
            profile=crowd.profile[study],
            points={step: points[study] for step, points in crowd.points.items()},
            made=crowd.made[study],
        )
        alone = Adjusted.of(one, GAP).contrast()
        found = (together.value[study], together.error.se[study], together.error.df[study])
        assert found == pytest.approx((alone.value, *alone.error), abs=1e-9)


def crowd_of(people):
    return two_rounds("adjusted").simulator.crowd(np.random.default_rng(1), people)


@pytest.mark.parametrize(("measure", "base"), [(GAP, Within), (Mean(), Plain)])
def test_first_answers_that_never_vary_adjust_nothing(measure, base):
    crowd = crowd_of(60)
    crowd = replace(crowd, points=crowd.points | {FIRST: np.full(crowd.made.shape, 37.0)})
    found, expected = (kind.of(crowd, measure).contrast() for kind in (Adjusted, base))
    assert (found.value, *found.error) == pytest.approx((expected.value, *expected.error))


def test_if_nobody_changes_an_answer_there_is_no_effect_for_another_estimate_to_find():
    crowd = crowd_of(60)
    crowd = replace(crowd, points=dict.fromkeys((FIRST, FINAL), crowd.points[FIRST]))
    kinds = {"plain": Plain, "adjusted": Adjusted}
    is_plain, found = as_planned("adjusted", lambda name: kinds[name].of(crowd, GAP).contrast())
    assert not is_plain
    assert found.value == 0
    assert np.isnan(found.error.se)


def test_a_tiny_pilot_takes_each_answers_change():
    crowd = crowd_of(8)
    change = replace(crowd, points={FINAL: crowd.points[FINAL] - crowd.points[FIRST]})
    found, expected = Adjusted.of(crowd, Mean()).contrast(), Plain.of(change, Mean()).contrast()
    assert (found.value, *found.error) == pytest.approx((expected.value, *expected.error))


def test_what_the_randomisation_test_shuffles_does_not_depend_on_the_arms():
    crowd = crowd_of(60)
    dealt_again = replace(crowd, condition=np.random.default_rng(2).permutation(crowd.condition))
    assert np.array_equal(adjusted_sums(crowd, GAP).wy, adjusted_sums(dealt_again, GAP).wy)


def test_the_randomisation_test_gains_from_the_round_too(tmp_path):
    built = in_pairs(measures=["mean"])
    data = simulated_study(tmp_path, built, 40)
    raised = data.guesses["guess"] + 8 * (data.guesses["condition"] == "machine")
    tables = data.population, data.profiles, data.guesses.assign(guess=raised)
    adjusted, plain = (
        randomisation_test(*tables, draws=2000, estimator=name) for name in ("adjusted", "plain")
    )
    assert adjusted < plain / 3


@pytest.mark.parametrize(
    ("design", "response", "people", "count"),
    [
        (in_pairs, "guess", 7, 8000),
        (in_pairs, "decision", 24, 5000),
        (in_a_pool, "guess", 24, 1500),
    ],
)
def test_at_most_six_percent_of_null_studies_claim_an_effect(design, response, people, count):
    for studies in null_studies(design(response), people, count).values():
        assert 0.01 < worst_claims(studies) <= 0.06


def test_the_dropout_rule_stops_a_bias_that_adjusting_leaves():
    leavers = {"treated": 0.5, "cause": "level"}
    studies = null_studies(in_pairs(measures=["mean"]), 600, 1500, leavers)["mean"]
    assert worst_claims(studies._replace(checks=studies.checks[:1])) > 0.15
    assert worst_claims(studies) <= 0.06


@pytest.mark.parametrize("after", [(1, 6), (0, 0)])
def test_the_first_round_shows_equal_losses_for_opposite_reasons(after):
    leavers = {"treated": 0.1, "control": 0.1, "after": after}
    studies = null_studies(in_a_pool(measures=["gap"]), 600, 600, leavers)["gap"]
    assert worst_claims(studies._replace(checks=studies.checks[:-1])) > 0.08
    assert worst_claims(studies) <= 0.06


def test_the_shift_is_what_leaving_did_to_the_first_answers_contrast(tmp_path):
    settings = write_random_study(tmp_path, 0, response="guess", first_guess="round")
    results = Results(load_data(simulated(tmp_path, people=260, dropout=0.4)))
    main, hand = settings["contrasts"][0], ByHand(tmp_path, settings)
    sides = ("treated", 1), ("control", -1)
    factors = {arm: sign / len(main[side]) for side, sign in sides for arm in main[side]}
    dealt, found = hand.guesses.dropna(subset="condition"), []
    for rows in (dealt.dropna(subset="guess"), dealt):
        hand.guesses = rows.assign(guess=rows["first_guess"])
        found.append(plain_by_hand(rows_that_count("gap", settings, hand), factors)[0])
    shift = results.first_round.shift(GAP, results.experiment.primary).value
    assert abs(shift) > 0.01
    assert shift == pytest.approx(found[0] - found[1], abs=1e-9)


def test_the_report_gives_the_shift_and_the_estimate_moved_both_ways(tmp_path):
    data = simulated_study(tmp_path, in_pairs(measures=["mean"]), 300)
    rows = data.guesses
    leaves = (rows["condition"] == "machine") & (rows["position"] > 3) & (rows["first_guess"] < 40)
    left = pd.concat([data.first_only, rows[leaves].assign(guess=np.nan)])
    results = Results(replace(data, guesses=rows[~leaves], first_only=left))
    shift = results.first_round.shift(Mean(), results.experiment.primary).value
    checked = adjusted_sums(results.answers, Mean()).contrast().value
    low, high = (signed(checked + way * shift, 2) for way in (-1, 1))
    [notice] = [each for each in notices(results) if "either way" in each]
    assert f"differs by {shift:.2f} points" in notice
    assert f"That gives {low} and {high}" in notice


def test_the_variance_is_at_most_a_quarter_of_that_with_no_round():
    adjusted, plain = (
        two_rounds(*plan).studies(120, 2000, seed=1).theta.var()
        for plan in (("adjusted", "round"), ("plain", False))
    )
    assert adjusted <= 0.25 * plain
