"""Three plain files and a study file, as a lab that fielded in another program hands them in."""

import shutil
from dataclasses import replace

import pandas as pd
import pytest

from analysis import estimate_gaps, load_data, profile_weights, randomisation_test
from analysis.estimation.results import Results
from analysis.report.mechanism import by_half
from analysis.report.writing import report_files
from study_design.errors import StudyError
from tests.analysis.data.test_loading import edit
from tests.analysis.replication.test_package import simulated
from tests.declarations import write_study
from tests.pools import ARMS, EVENT, NUMBER, write_pool
from tests.studies import SHARED, command

DRESSEL = SHARED / "humans/dressel"
PLAIN = ["participant", "condition", "profile_id", "assistant", "guess", "decision"]
STUDIES = {
    "event": lambda folder: write_pool(folder, EVENT, response="decision"),
    "chance": lambda folder: write_pool(folder, EVENT),
    "number": lambda folder: write_pool(folder, NUMBER),
    "pairs": lambda folder: write_study(folder, {}),
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """For each study, our own folder under `data`, and what a lab would have under `lab`."""
    root = tmp_path_factory.mktemp("elsewhere")
    for name, write in STUDIES.items():
        (lab := root / name / "lab").mkdir(parents=True)
        data = simulated(lab.parent, write(lab.parent), 60)
        (lab.parent / "takers.csv").unlink(missing_ok=True)
        for file in ("population.csv", "profiles.csv", "guesses.csv"):
            shutil.copy(data / file, lab)
        edit(lab / "guesses.csv", lambda frame: frame.filter(PLAIN).dropna(subset="profile_id"))
        edit(lab / "profiles.csv", lambda frame: frame.drop(columns="in_first_group"))
    return root


@pytest.fixture
def lab(made, tmp_path, request):
    shutil.copytree(made / getattr(request, "param", "event"), tmp_path, dirs_exist_ok=True)
    return tmp_path / "lab"


def loaded(lab):
    return load_data(lab, study=lab.with_name("study.toml"))


def planned(data):
    found = [each for each in Results(data).planned if each.test.participants == "all"]
    return pd.DataFrame(each.summary for each in found)


def changed(column, change):
    return lambda frame: frame.assign(**{column: change(frame[column])})


@pytest.mark.parametrize("lab", STUDIES, indirect=True)
def test_three_files_give_the_planned_results_and_nothing_is_made_up(lab):
    ours, theirs = load_data(lab.with_name("data")), loaded(lab)
    pd.testing.assert_frame_equal(planned(theirs), planned(ours))
    assert (ours.gathered_elsewhere, ours.has_positions, ours.has_times) == (False, True, True)
    assert theirs.gathered_elsewhere
    assert (theirs.has_positions, theirs.has_times, theirs.plan_is_frozen) == (False, False, False)
    assert theirs.participants is theirs.design_id is theirs.experiment.own_column is None
    assert not theirs.experiment.asked_twice
    assert theirs.experiment.arms == ours.experiment.arms


@pytest.mark.slow
@pytest.mark.parametrize("lab", STUDIES, indirect=True)
def test_a_report_is_written_even_if_people_answered_unequal_numbers(lab):
    edit(lab / "guesses.csv", lambda frame: frame.sample(frac=0.6, random_state=1))
    results = Results(loaded(lab))
    assert not any(each.stopped.lost.any() for each in results.dropout.values())
    assert "report.html" in report_files(results)


def test_the_public_functions_take_a_pools_frames(lab):
    ours, theirs = load_data(lab.with_name("data")), loaded(lab)
    weights = profile_weights(theirs.population, theirs.profiles)["weighted"]
    assert list(weights) == pytest.approx([1 / 20] * 60)
    tables = [estimate_gaps(d.population, d.profiles, d.guesses) for d in (ours, theirs)]
    final = [t.query("series == 'decision' and participants == 'all'") for t in tables]
    assert len(final[0]) > len(ARMS)
    pd.testing.assert_frame_equal(*(table.reset_index(drop=True) for table in final))
    p = [randomisation_test(d.population, d.profiles, d.guesses, draws=99) for d in (ours, theirs)]
    assert p[0] == p[1]


def test_a_labs_own_habits_change_nothing(lab):
    before = planned(loaded(lab))
    for name, key in (("population", "id"), ("profiles", "profile_id"), ("guesses", "profile_id")):
        edit(lab / f"{name}.csv", changed(key, lambda ids: "Case #" + ids))
    write_pool(lab.parent, EVENT, response="decision", task={"pool": 5000, "profiles": 100})
    edit(lab / "population.csv", changed("score", lambda s: s.astype(float) / 100))
    edit(lab / "population.csv", lambda frame: frame.drop(columns=["story", "predicted"]))
    edit(lab / "profiles.csv", changed("score", lambda s: s.astype(float) > 0))
    edit(lab / "profiles.csv", changed("tenure", lambda years: years + " years"))
    edit(lab / "guesses.csv", changed("decision", lambda d: d.map({"1": "Yes", "0": "No"})))
    edit(lab / "guesses.csv", changed("participant", lambda ids: "R_1x" + ids.str.upper()))
    guesses = pd.read_csv(lab / "guesses.csv").assign(IPAddress="-", rt=1.5, tenure=41)
    guesses.sample(frac=1, random_state=1).to_excel(lab / "Guesses.xlsx", index=False)
    (lab / "guesses.csv").unlink()
    pd.testing.assert_frame_equal(planned(loaded(lab)), before)


def test_positions_that_count_other_screens_give_only_the_order(lab):
    order = pd.read_csv(lab / "guesses.csv").groupby("participant").cumcount()
    edit(lab / "guesses.csv", lambda frame: frame.assign(position=3 * order))
    data = loaded(lab)
    assert (data.last_position, set(data.guesses["position"])) == (6, {1, 2, 3, 4, 5, 6})
    early = Results(replace(data, guesses=data.guesses.query("position <= 3"))).sample.estimates()
    for row, gap in by_half(Results(data))["first"].items():  # one of which has its own groups
        assert gap.value == pytest.approx(early[row].value), row


def in_row(column, value):
    return changed(column, lambda cells: cells.mask(cells.index == 3, value))


def as_shares(column):
    return changed(column, lambda cells: cells.astype(float) / 100)


def wide(frame):
    return frame.pivot(index=["participant", "condition"], columns="profile_id").reset_index()


@pytest.mark.parametrize(
    ("lab", "file", "change", "message"),
    [
        ("event", "guesses", wide, "no column 'profile_id'.*a row for each answer"),
        ("event", "guesses", lambda f: pd.concat([f, f[:2]]), "duplicate of row 2.*2 rows"),
        ("event", "guesses", in_row("decision", "2"), "row 5: decision '2' is not 1 or 0"),
        ("event", "guesses", in_row("decision", ""), "row 5: it has no decision"),
        ("event", "guesses", in_row("participant", "NA"), "'NA' is not an id"),
        ("event", "guesses", in_row("participant", "1.23457E+17"), "spreadsheet has rounded"),
        ("event", "guesses", lambda f: f.assign(region="west"), "has region west.*rename it"),
        ("event", "guesses", lambda f: f.drop(columns="assistant"), "no column 'assistant'"),
        ("event", "guesses", as_shares("assistant"), "in 'vendor'. Give it in percent"),
        ("event", "profiles", in_row("score", "50"), "neither 100"),
        ("event", "population", lambda f: f.query("region != 'west'"), "region is 'west'"),
        ("chance", "guesses", as_shares("guess"), "no guess above 1"),
        ("number", "guesses", in_row("guess", "3001"), "outside 200 to 3000"),
        ("pairs", "population", as_shares("score"), "no score above 1"),
        ("pairs", "profiles", lambda f: f.assign(pair=range(1, 25)), "not matched pairs"),
    ],
    indirect=["lab"],
)
def test_a_mistake_is_named(lab, file, change, message):
    edit(lab / f"{file}.csv", change)
    with pytest.raises(StudyError, match=rf"(?s){file}\.csv.*{message}"):
        loaded(lab)


@pytest.mark.parametrize("lab", ["pairs"], indirect=True)
def test_profiles_of_unlike_ages_are_pairs_only_if_a_column_says_so(lab):
    edit(lab / "population.csv", lambda frame: frame.drop(columns="id"))
    edit(lab / "profiles.csv", lambda f: f.assign(age=f["age"].mask(f["gender"] == "male", "70")))
    assert len(loaded(lab).profiles) == 24
    edit(lab / "profiles.csv", lambda frame: frame.drop(columns="pair"))
    with pytest.raises(StudyError, match=r"not matched pairs.*`task\.pool`"):
        loaded(lab)


def test_two_ids_that_differ_only_in_case_are_not_taken_for_one_person(lab):
    edit(lab / "guesses.csv", changed("participant", lambda p: p.mask(p.index == 3, p[3].upper())))
    with pytest.raises(StudyError, match="only in case"):
        loaded(lab)


def test_a_column_left_on_its_own_scale_is_refused(lab):
    columns = {"predicted": {"column": "decile", "out_of": 10}}
    write_pool(lab.parent, EVENT, response="decision", population={"columns": columns})
    assert loaded(lab).experiment.columns["predicted"].out_of == 10
    edit(lab / "guesses.csv", changed("assistant", lambda a: a.astype(float) // 10))
    with pytest.raises(StudyError, match=r"above \d in 'vendor'"):
        loaded(lab)


@pytest.mark.parametrize("lab", ["number"], indirect=True)
def test_a_point_that_may_mark_thousands_is_not_read_as_a_decimal_one(lab):
    write_pool(lab.parent, NUMBER | {"range": [0, 3000]})
    edit(lab / "guesses.csv", in_row("guess", "1.250"))
    with pytest.raises(StudyError, match="may mark thousands"):
        loaded(lab)


def test_all_of_a_files_bad_columns_are_named_at_once(lab):
    edit(lab / "guesses.csv", lambda f: f.assign(condition="Treatment", decision="maybe"))
    with pytest.raises(StudyError, match=r"condition 'Treatment'.*rows.*\n.*decision 'maybe'"):
        loaded(lab)


def test_a_missing_study_file_or_table_is_named(lab):
    with pytest.raises(StudyError, match=r"paper's study, for want of .*typo\.toml"):
        load_data(lab, study=lab / "typo.toml")
    (lab / "profiles.csv").unlink()
    with pytest.raises(StudyError, match=r"has no profiles\.csv"):
        loaded(lab)


@pytest.mark.slow
def test_design_json_rules_over_a_study_file_that_disagrees_and_analyze_says_so(lab):
    study = lab.with_name("study.toml")
    write_pool(lab.parent, EVENT, experiment={"protected": "region", "gap": ["south", "north"]})
    said = command(lab.parent, "analyze", "data", "--study", study, "--out", "report")
    assert "another response and another gap" in " ".join(said.split())
    assert set(pd.read_csv(lab.parent / "report/estimates.csv")["gap"]) >= {"north minus south"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lab", "mark", "message"),
    [("chance", 60, "no pass mark"), ("number", 65, "weekly earnings: above 200")],
    indirect=["lab"],
)
def test_a_pass_mark_must_suit_the_outcome(lab, mark, message):
    said = command(lab.parent, "analyze", "lab", "--out", "r", "--pass-mark", mark, fails=True)
    assert message in said


@pytest.mark.slow
@pytest.mark.shared_files
def test_a_published_experiment_gives_what_r_gives(tmp_path):
    command(tmp_path, "analyze", DRESSEL, "--study", DRESSEL / "study.toml", "--out", "report")
    found, expected = (
        pd.read_csv(path, index_col=["measure", "arm"])[["estimate", "se_large"]].sort_index()
        for path in (tmp_path / "report/measures.csv", DRESSEL / "expected.csv")
    )
    pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-7)
