import json
import re
import shutil

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from analysis.report.limits import notices
from analysis.report.survey import survey_means
from analysis.report.writing import report_files
from study_design.design.design import Design
from study_design.design.outline import design_keys
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from tests.analysis.report.reading import prose
from tests.analysis.surveys import REWORDED, TRUST, as_written, edit, session
from tests.declarations import example
from tests.studies import built, command

TESTED = """
[arms]
blind = {}
aware = { uses = ["gender"] }
[[contrasts]]
name = "trusting"
treated = ["aware"]
control = ["blind"]
measure = "survey.trust"
"""


def design_id(folder):
    return json.loads((folder / "design.json").read_text("utf-8"))["design_id"]


def test_the_papers_study_pools_with_and_without_a_question(tmp_path):
    plain, asking = session(tmp_path, 1), session(tmp_path, 2, TRUST)
    results = Results(load_data(plain, asking))
    as_one = shutil.copytree(asking, tmp_path / "as_one")
    shutil.copy(plain / "design.json", as_one)
    for name in ("guesses.csv", "participants.csv"):
        edit(as_one / name, lambda rows: rows.assign(design_id=design_id(plain)))
    assert results.primary.summary == Results(load_data(plain, as_one)).primary.summary
    assert len(results.sample.ids) == 60

    pooled, alone = (survey_means(each) for each in (results, Results(load_data(asking))))
    assert pooled["trust: Yes"]["0-"].value == alone["trust: Yes"]["0-"].value
    report = prose(report_files(results))
    assert f"Designs {design_id(plain)} and {design_id(asking)} are pooled" in report
    assert f"Only {design_id(asking)} asked `trust`" in report
    assert f"{design_id(asking)}, in sim-2" in report


def test_a_reworded_question_is_kept_apart_under_a_name_that_is_free(tmp_path):
    namesake = TRUST.replace('"trust"', '"trust_v2"')
    folders = [session(tmp_path, 1, TRUST), session(tmp_path, 2, REWORDED + namesake)]
    data = load_data(*folders)
    first, second = (as_written(folder / "participants.csv") for folder in folders)
    for column, answers in (("trust", first["trust"]), ("trust_v3", second["trust"])):
        assert list(data.participants[column].dropna()) == list(answers)
    assert list(data.participants["trust_v2"].dropna()) == list(second["trust_v2"])
    assert "It is `trust` with another `label`" in notices(Results(data))[0]


def test_a_contrast_on_a_reworded_question_is_refused_unless_only_a_pilot_had_it(tmp_path):
    first, second = session(tmp_path, 1, TESTED + TRUST), session(tmp_path, 2, TESTED + REWORDED)
    with pytest.raises(StudyError, match=r"'trusting'.*`label` changed.*sim-1, or else sim-2"):
        load_data(first, second)
    pilot = session(tmp_path, 3, TESTED + TRUST, pilot="yes")
    alone = Results(load_data(second))
    for data in (load_data(pilot, second), load_data(first, second, sessions=["sim-2"])):
        assert Results(data).primary.summary == alone.primary.summary
        assert (data.design_ids, data.experiment) == ([design_id(second)], alone.experiment)


def test_those_who_were_not_asked_their_own_group_are_not_said_to_have_declined(tmp_path):
    study = example("proxy").read_text("utf-8")
    protected = "gender"
    silent = study.replace(f'name = "{protected}"', f'name = "{protected}"\nask = false')
    folders = [session(tmp_path, 1, silent), session(tmp_path, 2, study)]
    results = Results(load_data(*folders))
    assert results.sample.own(f"participant_{protected}").count() == 30
    report = prose(report_files(results))
    assert "skipped the question, were not asked or left" in report
    assert f"Only {design_id(folders[1])} asked participants their own `{protected}`" in report


@pytest.mark.parametrize(
    ("other", "told"),
    [
        ("[task]\nprofiles = 10\n" + TRUST, "`task.profiles`: 12 against 10."),
        ('[analysis]\nexclude = ["fast"]', '`analysis.exclude`: [] against ["fast"].'),
        ('[labels]\nmale = "Man"', '`traits.gender.levels.male`: "Male" against "Man".'),
        (TESTED + TRUST, "`arms.0-`: declared against not set;"),
    ],
)
def test_any_other_difference_is_refused_by_its_key(tmp_path, other, told):
    with pytest.raises(StudyError, match=re.escape(told)):
        load_data(session(tmp_path, 1, people=6), session(tmp_path, 2, other, people=6))


def test_other_test_takers_are_refused_and_a_resaved_file_of_them_is_not(tmp_path):
    folders = [session(tmp_path, 1, people=6), session(tmp_path, 2, TRUST, people=6)]
    path = folders[1] / "population.csv"
    edit(path, lambda rows: rows.assign(score=rows["score"].str.removesuffix(".0")))
    assert len(load_data(*folders).design_ids) == 2
    spare = ~as_written(path)["id"].isin(as_written(folders[1] / "profiles.csv")["profile_id"])
    edit(path, lambda rows: rows.assign(score=rows["score"].mask(spare, "1")))
    with pytest.raises(StudyError, match="the test-takers differ in `score`"):
        load_data(*folders)


def test_the_comparison_knows_every_part_of_a_design():
    """A new one must be compared, or else designs that differ in it would be pooled."""
    keys = design_keys(built()[0])
    from_the_rest = {"design_id", "simulated_population", "baseline", "panel", "assistants"}
    assert Design.model_fields.keys() - keys.keys() == from_the_rest
    parts = {field.alias or name for name, field in Experiment.model_fields.items()}
    assert parts - {*keys, *keys["experiment"], *keys["population"]} == {"survey", "has_pool"}


@pytest.mark.slow
def test_a_study_file_is_told_from_a_folder_by_all_but_its_survey(tmp_path):
    session(tmp_path, 1, people=12)
    (tmp_path / "study.toml").write_text(TRUST + "[task]\nprofiles = 10")
    said = command(tmp_path, "analyze", "1", "--out", "r")
    assert "study.toml: `task.profiles`: 12 against 10.\n" in said
    assert pd.read_csv(tmp_path / "r/sessions.csv")["people"].tolist() == [12]
