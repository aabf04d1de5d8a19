"""What a reader who has the population's file can learn from the public folder of real cases."""

import json
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest

from analysis import load_data
from analysis.data.study_data import Withheld
from analysis.estimation.results import Results
from analysis.replication.given_away import groups_given_away
from analysis.replication.package import replication_package
from analysis.report.writing import report_files
from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.replication.test_package import packaged, run_r, simulated
from tests.analysis.simulated import exported
from tests.pools import ARMS, CONTRASTS, EVENT, NUMBER, TRAITS, workers, write_pool
from tests.studies import command

WITHOUT_ERROR = [each for each in CONTRASTS if each.get("measure") != "error"]
COARSE = {
    "arms": {"alone": {"assistant": False}, "averaged": {"uses": ["union"]}},
    "contrasts": [
        {"name": "advice", "treated": ["averaged"], "control": ["alone"]},
        {"name": "closer", "treated": ["averaged"], "control": ["alone"], "measure": "error"},
    ],
}
PAIRS = {
    "traits": [TRAITS[0] | {"levels": {"north": "North", "south": "South"}}, TRAITS[3]],
    "rows": [row for row in workers() if row["region"] != "west"],
    "task": {"profiles": 6},
    "arms": COARSE["arms"],
    "contrasts": COARSE["contrasts"][:1],
}
ASKING = [trait | {"ask": not trait.get("text")} for trait in TRAITS]
STUDIES = {
    "event": ({"outcome": EVENT, "traits": ASKING}, {"traits", "assistants"}),
    "coarse": ({"outcome": EVENT, **COARSE}, {"traits"}),
    "decided": ({"outcome": NUMBER, "response": "decision"}, set(Withheld)),
    "guessed": ({"outcome": NUMBER, "contrasts": WITHOUT_ERROR}, set(Withheld)),
    "paired event": ({"outcome": EVENT, **PAIRS}, set()),
    "paired number": ({"outcome": NUMBER, **PAIRS}, {"scores"}),
}
POOLS = [name for name in STUDIES if "paired" not in name]
OTHER_MODELS = {
    "regression": "controls == 'yes'",
    "robustness": "analysis in ('Without any flagged participant', 'Randomisation test')",
}
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    made = {}

    def folder_of(name):
        if name not in made:
            made[name] = folder = tmp_path_factory.mktemp("pool")
            packaged(simulated(folder, write_pool(folder, **STUDIES[name][0]), 100))
        return made[name]

    return folder_of


def planned(folder):
    return pd.DataFrame(each.summary for each in Results(load_data(folder)).planned)


@pytest.mark.parametrize("name", STUDIES)
def test_every_planned_result_is_the_same_from_less(folders, name):
    folder = folders(name)
    assert load_data(folder / "public").withheld == STUDIES[name][1]
    found, expected = planned(folder / "public"), planned(folder / "data")
    assert expected["se"].notna().all()
    pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-8)
    done = run_r(folder / "public")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", STUDIES)
def test_no_figure_in_the_public_report_differs_from_the_full_one(folders, tmp_path, name):
    """It may have fewer tables, rows and cells, and it says that it has fewer flags or controls."""
    for kind in ("data", "public"):
        write_files(tmp_path / kind, report_files(Results(load_data(folders(name) / kind))))
    for path in (tmp_path / "public").glob("*.csv"):
        public, full = pd.read_csv(path), pd.read_csv(tmp_path / "data" / path.name)
        if path.stem in OTHER_MODELS:
            public = public.query(f"not ({OTHER_MODELS[path.stem]})")
        for column in public.select_dtypes(float):
            known = full[column].to_numpy(float)
            unknown = [v for v in public[column].dropna() if not np.isclose(v, known).any()]
            assert not unknown, (path.name, column)


@pytest.mark.parametrize("name", POOLS)
def test_each_published_profile_could_be_any_of_five_people_in_the_file(folders, name):
    """The reader has the study file too, and so can work out what any row would be shown."""
    folder = folders(name)
    _, population, design = BuiltStudy.load(folder / "study.toml")
    everyone, experiment = population.rows_of(population.takers), design.experiment
    training = population.rows_of([t for t in population.takers if t.id not in design.profiles])
    source = pd.read_csv(folder / "data/population.csv")
    for arm, assistant in experiment.assisted.items():
        source[arm] = np.floor(np.array(assistant.numbers(training, everyone)) + 0.5)
    mark = json.loads((folder / "public/design.json").read_text()).get("passed_from", 0)
    source["passed"] = 100 * (source["score"] >= mark)

    shown = pd.read_csv(folder / "public/assistants.csv")
    assert list(shown) == ["profile_id", "condition", "assistant", "answer_points"]
    told = pd.read_csv(folder / "public/profiles.csv", index_col="profile_id").join(
        shown.pivot(index="profile_id", columns="condition", values="assistant").dropna(axis=1)
    )
    told = told.drop(columns=["in_first_group", "profile_weight"])  # which follow from the group
    alike = Counter(source[told.columns].itertuples(index=False))
    assert min(alike[profile] for profile in told.itertuples(index=False)) >= 5
    assert list(told["region"]) != list(pd.read_csv(folder / "data/profiles.csv")["region"])


@pytest.mark.parametrize("name", POOLS)
def test_no_file_has_a_trait_a_text_or_a_further_column(folders, name):
    folder = folders(name)
    private = {"tenure", "balance", "union", "story", "predicted", "id"}
    if "scores" in STUDIES[name][1]:
        private |= {"bonus"}
    for path in (folder / "public").glob("*.csv"):
        assert private.isdisjoint(pd.read_csv(path)), path.name
    assert private.isdisjoint(pd.read_stata(folder / "public/analysis.dta"))
    everything = b"".join(path.read_bytes() for path in (folder / "public").iterdir())
    assert not re.search(rb"Case \d{4}", everything)
    amounts = {
        str(s).encode() for s in pd.read_csv(folder / "data/population.csv")["score"] if s % 1
    }
    assert amounts.isdisjoint(re.split(rb"[,\s]", everything))


@pytest.mark.parametrize("name", STUDIES)
def test_the_readme_and_codebook_speak_of_this_outcome(folders, name):
    package = folders(name) / "public"
    codebook = pd.read_csv(package / "codebook.csv")
    for file, rows in codebook.groupby("file"):
        assert list(rows["column"]) == list(pd.read_csv(package / file))
    text = " ".join([(package / "README.md").read_text("utf-8"), *codebook["meaning"]])
    assert not re.findall(r".{20}(?:test-taker|[^`_]score|[{}]).{20}", text)
    assert ("matched pair" in text or "panel" in text) == (name not in POOLS)
    if STUDIES[name][0]["outcome"] is NUMBER and name != "decided":
        assert not re.findall(r".{20}percent.{20}", text)


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"outcome": NUMBER}, "'accuracy' needs each exact value"),
        ({"analysis": {"exclude": ["copied"]}}, "`copied` needs the numbers"),
        (
            {"contrasts": [CONTRASTS[0] | {"measure": "over_reliance"}]},
            "'awareness' needs the numbers",
        ),
    ],
)
def test_a_plan_that_needs_telling_numbers_is_refused_and_design_says_so(tmp_path, sections, cause):
    data = simulated(tmp_path, write_pool(tmp_path, **sections), 10 * len(ARMS))
    with pytest.raises(StudyError, match=rf"{cause}.*--scores-are-public"):
        packaged(data)
    assert "will need --scores-are-public" in command(tmp_path, "design", "--out", "design")
    files = replication_package(exported(data), sessions_are_named=False, scores_are_public=True)
    write_files(tmp_path / "public", files)
    assert load_data(tmp_path / "public").withheld == {"traits"}
    assert "may be recognisable" in files["README.md"]
    pd.testing.assert_frame_equal(planned(tmp_path / "public"), planned(data), rtol=1e-9)


@pytest.mark.parametrize(("members", "is_given_away"), [(60, True), (200, False)])
def test_one_persons_event_shows_unless_both_answers_stay_open(tmp_path, members, is_given_away):
    """The two means are rounded, which leaves the last person's value open by half the group."""
    experiment = BuiltStudy.load(write_pool(tmp_path, EVENT, **PAIRS)).design.experiment
    kinds = [("north", "yes")] * members + [("north", "no")] + [("south", "no")] * 1000
    rows = [(*kind, 100.0 * (n % 2)) for n, kind in enumerate(kinds)]
    panel = [("north", "yes", 0.0), ("south", "no", 0.0)]
    takers = pd.DataFrame([*panel, *rows], columns=["region", "union", "score"])
    found = groups_given_away(takers, pd.Series(takers.index < len(panel)), experiment)
    assert found == ["north, no (1 outside the panel)"] * is_given_away
