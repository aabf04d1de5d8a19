import io
import json
import re
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import load_data
from analysis.data.public_folder import banded_answers, public_files
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.replication.given_away import groups_given_away
from analysis.replication.package import replication_package
from analysis.report.main_result import UNWEIGHTED
from analysis.report.survey import survey_means
from analysis.report.writing import report_files
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.paper import PAPER
from study_design.errors import StudyError
from study_design.experiment.questions import DeclaredQuestion
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.report.reading import prose
from tests.analysis.simulated import exported
from tests.declarations import example, write_random_study, write_study
from tests.studies import FIELDS, made_up_takers, write_rows


def simulated(folder, study, people):
    _, population, design = BuiltStudy.load(study)
    write_files(folder / "data", simulated_folder(design, population, Behaviour(), people, seed=1))
    return folder / "data"


def packaged(data):
    write_files(
        data.with_name("public"), replication_package(exported(data), sessions_are_named=False)
    )
    return data.with_name("public")


def run_r(package):
    if not shutil.which("Rscript"):
        pytest.skip("Put Rscript on PATH (`apt-get install r-base-core` or `brew install r`).")
    return subprocess.run(["Rscript", "replicate.R"], cwd=package, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "people"),
    [
        *(("paper", people) for people in (3, 12, 60, 240, 1241)),
        *((name, 200) for name in ("advice", "hiring", "proxy")),
        *((seed, 90) for seed in (1, 4, 7)),
    ],
)
def test_r_reproduces_the_main_table_of_the_private_data(tmp_path, name, people):
    if isinstance(name, int):
        write_random_study(tmp_path, name)
    study = tmp_path / "study.toml" if isinstance(name, int) else example(name)
    data = simulated(tmp_path, study, people)
    done = run_r(packaged(data))
    assert done.returncode == 0, done.stderr
    found = pd.read_csv(tmp_path / "public/replicated.csv", dtype={"arm": str})
    expected = Results(load_data(data)).table_of(GAP)
    pd.testing.assert_frame_equal(found, expected, check_dtype=False, rtol=0, atol=1e-9)


@pytest.mark.slow
def test_the_script_stops_when_one_answer_is_changed(tmp_path):
    package = packaged(simulated(tmp_path, example("paper"), 60))
    table = pd.read_csv(package / "analysis.csv")
    table.loc[0, "answer_points"] += 1
    table.to_csv(package / "analysis.csv", index=False)
    assert "are not all TRUE" in run_r(package).stderr


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_every_file_and_column_is_explained_and_stata_has_the_labels(tmp_path):
    write_rows(tmp_path / "takers.csv", [FIELDS, *made_up_takers()])
    levels = {"degree": "Études supérieures", "no_degree": "Aucune"}
    settings = {
        "traits": [
            {"name": "gender", "label": "Gender", "levels": {"female": "F", "male": "M"}},
            {"name": "long", "label": "Education", "levels": levels},  # a word of Stata's own
        ],
        "arms": {"1": {}, "2": {"uses": ["gender"]}},
        "contrasts": [{"name": "c", "treated": ["2"], "control": ["1"]}],
        "population": {"file": "takers.csv", "long": {"column": "education"}},
        "analysis": {"exclude": ["fast"], "fast_seconds": 5},
    }
    data = simulated(tmp_path, write_study(tmp_path, settings), 60)
    package = packaged(data)
    readme, codebook = (
        (package / "README.md").read_text("utf-8"),
        pd.read_csv(package / "codebook.csv"),
    )
    assert [path.name for path in package.iterdir() if f"`{path.name}`" not in readme] == [
        "README.md"
    ]
    assert "Simulated data" in readme
    assert "band" not in readme, "this study has no number"
    assert json.loads((data / "design.json").read_text("utf-8"))["design_id"] in readme
    for path in set(package.glob("*.csv")) - {package / "codebook.csv"}:
        assert list(codebook["column"][codebook["file"] == path.name]) == list(pd.read_csv(path))

    table = pd.read_csv(package / "analysis.csv")
    assert (
        len(table) == len(Results(load_data(data)).guesses) < len(pd.read_csv(data / "guesses.csv"))
    )
    with pd.read_stata(package / "analysis.dta", iterator=True) as reader:
        stata, labels = reader.read(), reader.variable_labels()
    assert len(labels) == len(table.columns)
    assert all(labels.values())
    assert list(stata["_long"]) == list(table["long"].map(levels))
    assert list(stata["profile_weight"]) == pytest.approx(list(table["profile_weight"]), abs=1e-15)


@pytest.mark.slow
def test_a_declared_number_is_a_band_unless_it_is_a_short_scale_and_the_readme_says_which(tmp_path):
    ranges = {"income": [0, 250_000], "change": [-30, 30], "mood": [0, 10]}
    survey = [{"name": name, "label": "Say.", "number": each} for name, each in ranges.items()]
    data = simulated(tmp_path, write_study(tmp_path, {"survey": survey}), 60)
    package = packaged(data)
    full, public = (pd.read_csv(folder / "participants.csv") for folder in (data, package))
    assert not {"income", "change", "age"} & set(public)
    assert sorted(public["mood"].dropna()) == sorted(full["mood"].dropna())
    in_band = full["income"].between(50_000, 99_999).sum()
    assert (public["income_band"] == "50000 to 99999").sum() == in_band > 0
    assert set(public["change_band"].dropna()) == {
        *("under -20", "'-20 to -11", "'-10 to -1", "0 to 9", "10 to 19", "20 and over")
    }
    codebook = pd.read_csv(package / "codebook.csv").query("file == 'participants.csv'")
    assert list(codebook["column"]) == list(public)
    assert "200000 and over" in codebook.set_index("column")["meaning"]["income_band"]
    readme = (package / "README.md").read_text("utf-8")
    assert re.findall(r"(\S+) is given only as a band", readme) == ["age", "`income`", "`change`"]
    means, arm = survey_means(Results(load_data(package))), PAPER.arm_names[0]
    assert [np.isnan(means[f"{name}: mean"][arm].value) for name in ranges] == [True, True, False]


@given(st.integers(-1_000_000, 999_000), st.integers(1, 1000) | st.integers(1, 1_000_000))
def test_no_band_of_a_declared_number_is_a_single_value(low, span):
    high = min(low + span, 1_000_000)
    question = DeclaredQuestion(name="n", label="Say.", number=(low, high))
    banded = banded_answers(PAPER.model_copy(update={"survey": (question,)}))
    assert bool(banded) == (high - low > 10)
    for each in banded:
        widths = np.diff([low, *each.bands.cuts, high + 1])
        assert 2 <= len(widths) <= 11
        assert min(widths) >= 2


def published(folder, takers, **settings):
    """The public tables, and the test-takers outside the panel with their row among them."""
    write_rows(folder / "takers.csv", [FIELDS, *takers])
    data = simulated(
        folder, write_study(folder, {"population": {"file": "takers.csv"}, **settings}), 12
    )
    files = {name: text.decode() for name, text in public_files(exported(data)).items()}
    write_files(folder / "public", files)
    tables = {name: pd.read_csv(io.StringIO(files[name])) for name in files if ".csv" in name}
    return tables["population.csv"], tables["profiles.csv"], tables["assistants.csv"]


def left_after_subtracting_the_panel(groups, panel):
    """For each published mean, how many people it still covers."""
    keys = ["gender", "age_band", "education"]
    groups = groups.join(panel.groupby(keys).size().rename("on_panel"), on=keys)
    rest = groups["n"] - groups["on_panel"].fillna(0)
    left = [
        *rest[groups["score"].notna()],
        *rest.groupby(groups.get("pool", groups.index * np.nan)).sum(),
    ]
    return [n for n in left if n]


@pytest.mark.parametrize(("count", "pools"), [(3000, None), (300, 8), (150, 8)])
def test_no_published_mean_covers_under_five_people_once_the_panel_is_taken_off(
    tmp_path, count, pools
):
    groups, panel, assistants = published(tmp_path, made_up_takers(count))
    assert min(left_after_subtracting_the_panel(groups, panel)) >= 5
    assert (groups["pool"].nunique() if "pool" in groups else None) == pools
    assert groups["n"].sum() == count
    assert (assistants["assistant"] % 1 == 0).all()
    full, public = (Results(load_data(tmp_path / name)) for name in ("data", "public"))
    assert public.true_gap.interval == pytest.approx(full.true_gap.interval)
    like_with_like = np.nan if pools else full.true_gaps(UNWEIGHTED)[0]
    assert public.true_gaps(UNWEIGHTED)[0] == pytest.approx(like_with_like, nan_ok=True)


def old_graduates(takers):
    return [t for t in takers if (t.gender, t.education) == ("female", "degree") and t.age >= 45]


BY_GENDER = {
    "arms": {"blind": {}, "aware": {"uses": ["gender"]}},
    "contrasts": [{"name": "c", "treated": ["aware"], "control": ["blind"]}],
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["few", "alike", "all pass"])
def test_a_group_that_would_give_its_members_away_leaves_only_the_two_means(tmp_path, fault):
    takers, settings = made_up_takers(), dict(BY_GENDER)
    group = old_graduates(takers)
    if fault == "few":
        takers = [each for each in takers if each not in group[5:]]
    elif fault == "alike":
        takers = [(*each[:-1], 100) if each in group else each for each in takers]
    else:
        settings["experiment"] = {"response": "decision", "pass_mark": 50}
        assert min(each.score for each in group) >= 50
    groups, _, _ = published(tmp_path, takers, **settings)
    assert groups["pool_score"].nunique() == 2
    assert groups.filter(["score", "sd", "passed"]).isna().all(axis=None)
    report = prose(report_files(Results(load_data(tmp_path / "public"))))
    assert "withholds the means" in report
    assert "is withheld from a public folder" in report


def test_a_whole_level_that_would_be_given_away_is_refused(tmp_path):
    takers = [(*each[:-1], 100) if each.gender == "female" else each for each in made_up_takers()]
    with pytest.raises(StudyError, match="would give their scores away"):
        published(tmp_path, takers)


def test_averages_that_would_give_a_score_away_stop_the_package(tmp_path):
    takers = made_up_takers()
    group = old_graduates(takers)
    write_rows(
        tmp_path / "takers.csv", [FIELDS, *((*t[:-1], 100) if t in group else t for t in takers)]
    )
    export = exported(
        simulated(tmp_path, write_study(tmp_path, {"population": {"file": "takers.csv"}}), 12)
    )
    with pytest.raises(
        StudyError, match=r"female, 45 and over, degree \(\d+ outside.*--scores-are-public"
    ):
        replication_package(export, sessions_are_named=False)
    assert "README.md" in replication_package(
        export, sessions_are_named=False, scores_are_public=True
    )


@pytest.mark.parametrize(("graduates", "is_given_away"), [(6, True), (40, False)])
def test_one_person_shows_between_two_small_groups_but_not_between_two_large(
    graduates, is_given_away
):
    kinds = {
        (g, age, e): 30 for g in PAPER.gap for age in (30, 50) for e in ("degree", "no_degree")
    }
    kinds |= {
        ("female", 50, "degree"): graduates,
        ("female", 50, "no_degree"): 1,
        ("male", 50, "no_degree"): 0,
    }
    rows = [(*kind, 20.0 + 10 * (n % 6)) for kind, count in kinds.items() for n in range(count)]
    panel = [(*kind, 50.0) for kind in kinds if kind[1:] != (50, "no_degree")]
    takers = pd.DataFrame([*panel, *rows], columns=FIELDS[1:])
    found = groups_given_away(takers, pd.Series(takers.index < len(panel)), PAPER)
    assert found == ["female, 45 and over, no_degree (1 outside the panel)"] * is_given_away
