"""A gap runs the way that its study declared, however the data are read, and says so."""

import pandas as pd
import pytest

from analysis import estimate_gaps, load_data, randomisation_test
from analysis.data.public_folder import public_files
from analysis.fairness import equalized_odds_gap, parity_gap
from analysis.planning.simulated_folder import simulated_folder
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.simulated import exported
from tests.declarations import write_study

TABLES = ("population", "profiles", "guesses")


@pytest.fixture(scope="module", params=[("female", "male"), ("male", "female")], ids="-".join)
def folder(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    study = write_study(folder, {"experiment": {"gap": request.param}})
    _, population, design = BuiltStudy.load(study)
    write_files(folder, simulated_folder(design, population, Behaviour(), 120, seed=1))
    return folder


def results(frames):
    table = estimate_gaps(*frames).query("series == 'guess' and arm == 'contrast'").iloc[0]
    return table["gap"], round(table["estimate"], 9), randomisation_test(*frames, draws=99)


def test_pandas_gives_what_load_data_gives_in_any_order_of_rows(folder):
    data = load_data(folder)
    loaded = [getattr(data, name) for name in TABLES]
    expected = results(loaded)
    assert expected[0] == " minus ".join(data.experiment.gap)
    read = [pd.read_csv(folder / f"{name}.csv") for name in TABLES]
    rebuilt = [pd.DataFrame(frame.to_dict("list")) for frame in loaded]
    for frames in (read, [frame[::-1] for frame in read], rebuilt):
        assert results(frames) == expected


def test_frames_that_do_not_say_get_the_papers_gap_under_its_name(folder):
    population, profiles, guesses = (pd.read_csv(folder / f"{name}.csv") for name in TABLES)
    table = estimate_gaps(population, profiles.drop(columns="in_first_group"), guesses)
    means = population.groupby("gender")["score"].mean()
    row = table.query("series == 'population' and weighting == 'weighted'").iloc[0]
    assert row["gap"] == "female minus male"
    assert row["estimate"] == pytest.approx(means["female"] - means["male"])


def test_a_public_folder_keeps_the_direction(folder, tmp_path):
    write_files(tmp_path, public_files(exported(folder)))
    private, public = (pd.read_csv(each / "profiles.csv") for each in (folder, tmp_path))
    assert public[["gender", "in_first_group"]].equals(private[["gender", "in_first_group"]])


def test_the_fairness_gaps_are_sizes_and_have_no_direction():
    decisions, outcomes = [1, 1, 0, 1, 0, 0], [1, 0, 1, 1, 0, 1]
    for groups in (list("aaabbb"), list("bbbaaa")):
        assert parity_gap(decisions, groups) == pytest.approx(1 / 3)
        assert equalized_odds_gap(decisions, outcomes, groups) == 1
