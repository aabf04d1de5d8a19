from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from analysis.estimation.estimators import Plain
from analysis.estimation.measures import GAP
from analysis.estimation.weights import profile_weights
from analysis.planning.simulation import Simulator
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from tests.declarations import example
from tests.studies import FIELDS, built, command

DESIGN, POPULATION = built()
PANEL = pd.DataFrame(DESIGN.profiles.values(), columns=FIELDS).rename(columns={"id": "profile_id"})
WEIGHTS = profile_weights(pd.DataFrame(POPULATION.takers, columns=FIELDS), PANEL)
TRUE_GAP = 6.4


def test_the_design_holds_the_weights_that_the_analysis_works_out():
    assert [profile.weight for profile in DESIGN.panel] == list(WEIGHTS["weighted"])


def mean_gaps(weighting="weighted", seeds=1, people=12_000, **beliefs):
    simulator = Simulator(DESIGN, POPULATION, Behaviour(**beliefs))
    crowds = (simulator.crowd(np.random.default_rng(seed), people) for seed in range(seeds))
    panel = simulator.panel._replace(weights={"weighted": WEIGHTS[weighting].to_numpy()})
    runs = [Plain.of(replace(crowd, panel=panel), GAP).by_row() for crowd in crowds]
    return {arm: np.mean([run[arm].value for run in runs]) for arm in runs[0]}


@pytest.mark.parametrize("error", [-8, -3, 3, 8])
def test_the_contrast_changes_sign_as_the_believed_gap_crosses_the_true_one(error):
    gaps = mean_gaps(education_premium=0, gender_gap=TRUE_GAP + error)
    assert np.sign(gaps["contrast"]) == -np.sign(error)
    assert gaps["0-"] == pytest.approx(TRUE_GAP + error, abs=0.6)


def test_people_who_blend_show_no_reversal():
    low, high = (mean_gaps(kind="blend", gender_gap=gap)["contrast"] for gap in (-10, 20))
    assert low == pytest.approx(high, abs=0.2)
    assert low > 2


def test_one_education_premium_for_both_genders_gives_the_papers_pattern():
    weighted, unweighted = (
        mean_gaps(w, seeds=200, people=1241) for w in ("weighted", "unweighted")
    )
    assert max(weighted[arm] for arm in ("0-", "1-", "2-")) < -1
    assert abs(unweighted["blind"]) < 0.1
    assert min(weighted["contrast"], unweighted["contrast"]) > 2


def test_each_belief_and_habit_shows_in_the_guesses():
    quiet = {"noise": 0, "level_spread": 0, "gap_spread": 0, "reliance": 0, "dropout": 0.5}
    behaviour = Behaviour(education_premium=10, age_slope=-3, gender_gap=4, **quiet)
    crowd = Simulator(DESIGN, POPULATION, behaviour).crowd(np.random.default_rng(1), 2000)
    seen = PANEL.iloc[crowd.profile.ravel()]
    traits = [seen["education"] == "degree", seen["age"] / 10, seen["gender"] == "female"]
    fit = np.linalg.lstsq(
        np.column_stack([*traits, np.ones(len(seen))]), crowd.points["final"].ravel()
    )[0]
    assert list(fit[:3]) == pytest.approx([10, -3, 4], abs=0.3)
    assert crowd.made.all(axis=1).mean() == pytest.approx(0.5, abs=0.04)


@pytest.mark.slow
def test_the_command_is_seeded_marked_and_balanced(tmp_path):
    (tmp_path / "study.toml").write_text("[population]")
    for folder, seed in (("a", 3), ("b", 3), ("c", 4)):
        command(tmp_path, "simulate", "--participants", 61, "--seed", seed, "--out", folder)
    a, b, c = (pd.read_csv(tmp_path / folder / "guesses.csv") for folder in "abc")
    assert a.equals(b)
    assert not a["guess"].equals(c["guess"])
    assert set(a["source"]) == {"simulated"}
    assert '"simulated": true' in (tmp_path / "a/design.json").read_text()
    arms = pd.read_csv(tmp_path / "a/participants.csv")["condition"].value_counts()
    assert sorted(arms) == [10, 10, 10, 10, 10, 11]
    shown = a.merge(pd.read_csv(tmp_path / "a/assistants.csv"), on=["profile_id", "condition"])
    assert (shown["assistant_x"] - shown["assistant_y"]).abs().max() <= 0.5


def twice_guessing(people=4000, **behaviour):
    """Each one's first and final guesses, and what they were shown, far from 0 and 100."""
    _, population, design = BuiltStudy.load(example("advice"))
    calm = Behaviour(**{"kind": "blend", "level": 35, "noise": 5, "level_spread": 2} | behaviour)
    simulator = Simulator(design, population, calm)
    crowd = simulator.crowd(np.random.default_rng(1), people)
    shown = simulator.shown[crowd.condition[:, None], crowd.profile]
    is_assisted = crowd.condition > 0
    return (table[is_assisted] for table in (crowd.points["first"], crowd.points["final"], shown))


@pytest.mark.parametrize(
    ("mean", "spread", "found"),
    [(0.45, 0.25, 0.25), (0.45, 0, 0), (0, 0.25, 0), (1, 0.25, 0), (0.1, 0.5, 0.9 * 0.3)],
)
def test_reliance_differs_between_people_as_far_as_its_mean_allows(mean, spread, found):
    first, final, shown = twice_guessing(reliance=mean, reliance_spread=spread, revision_noise=0)
    own = np.vecdot(final - first, shown - first) / np.vecdot(shown - first, shown - first)
    assert (own.mean(), own.std()) == pytest.approx((mean, found), abs=0.015)


@pytest.mark.parametrize("kind", ["updating", "blend"])
def test_a_final_guess_keeps_the_first_ones_noise_and_adds_that_of_revising(kind):
    first, final, _ = twice_guessing(kind=kind, reliance=0)
    assert (final - first).std() == pytest.approx(7, abs=0.1)
