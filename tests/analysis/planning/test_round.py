import io

import numpy as np
import pandas as pd
import pytest

from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import Simulator
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from tests.declarations import example

STUDY, POPULATION, DESIGN = BuiltStudy.load(example("two-rounds"))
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
