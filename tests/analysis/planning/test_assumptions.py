"""Power is planned for people as noisy as real ones, and says so where it is not."""

import pandas as pd
import pytest

from analysis import load_data
from analysis.planning.assumptions import from_study_file, lacking_noise
from analysis.planning.pilot import measured
from analysis.planning.power import Planner, without_effect
from analysis.planning.simulated_folder import simulated_folder
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.declarations import EXAMPLES, example
from tests.studies import command

REAL = {
    "noise": 15,
    "level_spread": 13,
    "gap_spread": 3,
    "reliance": 0.45,
    "reliance_spread": 0.25,
    "revision_noise": 7,
}
LESS_NOISE = "less noise than real people had"


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_study_that_init_starts_assumes_real_people(name):
    study, population, design = BuiltStudy.load(example(name))
    assert study.simulation.model_dump(include=set(REAL)) == REAL
    said = " ".join(from_study_file(Planner(design, population, study.simulation)))
    assert "Fogliato" in said
    assert ("revising a first guess 7" in said) == (name == "advice")
    assert LESS_NOISE not in said


def test_the_papers_size_has_about_even_odds_of_finding_one_point():
    study, population, design = BuiltStudy.load(example("paper"))
    planner = Planner(design, population, without_effect(study.simulation))
    assert 0.43 < planner.studies(1241, 500, seed=1).power(1, "greater")[0] < 0.58


@pytest.mark.parametrize(
    ("name", "keys", "lacking"),
    [
        ("paper", {"noise": 10, "level_spread": 8}, {"noise": 15, "level_spread": 13}),
        ("paper", {"noise": 18, "gap_spread": 0, "revision_noise": 0}, {}),
        ("advice", {"revision_noise": 0}, {"revision_noise": 7}),
    ],
)
def test_only_noise_that_the_study_has_can_be_lacking(name, keys, lacking):
    _, population, design = BuiltStudy.load(example(name))
    assert lacking_noise(Planner(design, population, Behaviour(**keys))) == lacking


def test_a_pilots_noise_of_revising_is_counted_once(tmp_path):
    _, population, design = BuiltStudy.load(example("advice"))
    made = Behaviour(reliance=0, noise=6, revision_noise=8, level_spread=5)
    write_files(tmp_path, simulated_folder(design, population, made, 300, seed=1))
    found = measured(load_data(tmp_path)).behaviour()
    assert (found.noise**2 + found.revision_noise**2) ** 0.5 == pytest.approx(10, abs=0.4)


@pytest.mark.slow
def test_a_study_file_with_too_little_noise_is_shown_the_power_with_real_peoples(tmp_path):
    def power(settings):
        (tmp_path / "study.toml").write_text(settings)
        said = command(tmp_path, "power", "--effect=2", "--participants=400", "--studies=200")
        return said, pd.read_csv(tmp_path / "power/power.csv").iloc[0]

    said, usual = power("")
    assert "noise in one guess 15" in said
    assert LESS_NOISE not in said
    said, hopeful = power("simulation.noise = 10")
    assert "the study file's own: noise in one guess 10" in said
    assert LESS_NOISE in said
    assert f"{usual['power']:.1%}" in said
    assert hopeful["power_with_real_noise"] == usual["power"] < hopeful["power"] - 0.1
    command(tmp_path, "packet", "--out", ".")
    assert LESS_NOISE in (tmp_path / "preregistration.html").read_text("utf-8")
