import io

import numpy as np
import pandas as pd
import pytest

from analysis import load_data
from analysis.planning.alternatives import changed
from analysis.planning.power import Planner
from analysis.planning.scenario import Scenario
from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import Simulator
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.simulated import simulated_data
from tests.declarations import example

STUDY, POPULATION, DESIGN = BUILT = BuiltStudy.load(example("two-rounds"))
PROFILES = DESIGN.task.profiles


def tables(people, seed=1, **behaviour):
    files = simulated_folder(DESIGN, POPULATION, Behaviour(**behaviour), people, seed)
    return (pd.read_csv(io.StringIO(files[f"{name}.csv"])) for name in ("participants", "guesses"))


def test_those_who_leave_in_the_round_have_no_arm_and_use_up_no_place_in_a_block():
    people, guesses = tables(400, dropout=0.5)
    early = people[people["condition"].isna()]
    assert len(people) == 400
    assert len(early) == pytest.approx(100, abs=25)
    assert (people["status"] == "finished").sum() == pytest.approx(200, abs=30)
    assert set(zip(early["status"], early["guesses"], strict=True)) == {("guessing", 0)}
    assert people["assigned_at"].notna().all()
    lead = people["condition"].dropna().map({"blind": 1, "aware": -1}).cumsum()
    assert lead.abs().max() == 1

    theirs = guesses[guesses["participant"].isin(early["participant"])]
    assert theirs[["condition", "assistant", "guess"]].isna().all(axis=None)
    assert set(theirs.groupby("participant")["first_guess"].count()) == set(range(1, PROFILES))


def test_those_who_leave_later_have_all_their_first_answers():
    people, guesses = tables(400, dropout=0.5)
    dealt = people.dropna(subset="condition").set_index("participant")
    counts = guesses.groupby("participant").count().loc[dealt.index]
    assert set(counts["first_guess"]) == {PROFILES}
    assert list(counts["guess"]) == list(counts["assistant"]) == list(dealt["guesses"])
    assert set(dealt["guesses"]) == set(range(PROFILES + 1))


def test_first_answers_in_a_round_do_not_depend_on_the_arm():
    def points(reliance):
        behaviour = Behaviour(reliance={"blind": 0.2, "aware": reliance})
        return Simulator(DESIGN, POPULATION, behaviour).crowd(np.random.default_rng(1), 50).points

    low, high = points(0.1), points(0.9)
    assert np.array_equal(low["first"], high["first"])
    assert not np.array_equal(low["final"], high["final"])


def variance(scenario):
    return np.mean(scenario.planner.studies(300, 40, seed=1).se ** 2)


@pytest.mark.parametrize("people", [{}, {"kind": "blend", "revision_noise": 3}])
def test_a_pilots_first_answers_give_the_precision_of_the_people_behind_it(tmp_path, people):
    behaviour = Behaviour(reliance_spread=0.4, dropout=0.3, **people)
    write_files(tmp_path, simulated_folder(DESIGN, POPULATION, behaviour, 900, seed=1))
    from_pilot = Scenario.of(BUILT, pilot=load_data(tmp_path))
    truly = Scenario(Planner.for_power(DESIGN, POPULATION, behaviour))
    assert variance(from_pilot) == pytest.approx(variance(truly), rel=0.15)
    assert from_pilot.pilot.beliefs.dropout == pytest.approx(0.3, abs=0.05)


def test_a_pilot_without_a_round_does_not_make_revising_free_of_noise(tmp_path):
    pilot = simulated_data(tmp_path, 60)
    assert Scenario.of(BUILT, pilot=pilot).pilot.behaviour().revision_noise == 7
    within = BuiltStudy.of(changed(STUDY, {"analysis": {"estimator": "within"}}))
    assert Scenario.of(within, pilot=pilot).pilot.behaviour().revision_noise == 0


def test_adjusted_studies_are_centred_as_surely_as_they_estimate():
    """The plain contrast of all the simulated people would be off by over twice as much."""
    planner = Scenario.of(BUILT).planner
    biases = [planner.studies(200, 20, seed).bias() for seed in range(8)]
    assert np.sqrt(np.mean([(bias / error) ** 2 for bias, error in biases])) < 1
