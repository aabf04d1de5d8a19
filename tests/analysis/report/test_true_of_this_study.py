"""Sentences that depend on the study, each held against what the study is."""

import re
from dataclasses import replace

import pytest

from analysis import load_data
from analysis.data.selection import selected
from analysis.data.study_data import SessionFacts
from analysis.estimation.measures import Gap
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.report import automation, flow, headline, planned, regressions
from analysis.report.blocks import ShownTable, Tidy
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.paper import Labels, labelled
from study_design.declaration.study_file import AnalysisPlan
from study_design.launch.building import BuiltStudy
from study_design.wording.wording_file import BUNDLED
from study_tools.output import write_files
from tests.analysis.simulated import simulated_data
from tests.declarations import example, write_study
from tests.studies import command


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return simulated_data(tmp_path_factory.mktemp("data"), 60, dropout=0.3)


def data_of(study, folder):
    built = BuiltStudy.load(study)
    files = simulated_folder(built.design, built.population, Behaviour(), 60, 1, built.yes_text())
    write_files(folder, files)
    return load_data(folder)


def said(section):
    return " ".join(block for block in section.blocks if isinstance(block, str))


def tables(section):
    return [block for block in section.blocks if isinstance(block, ShownTable)]


@pytest.mark.parametrize("keep_unlisted", [False, True])
@pytest.mark.parametrize("exclude", [[], ["constant"], ["constant", "copied", "fast"]])
def test_everyone_is_in_one_row_of_the_flow(data, exclude, keep_unlisted):
    people, guesses = data.participants.assign(verified=None), data.guesses.assign(verified=None)
    finishers = list(people["participant"][people["status"] == "finished"])
    pilot, unreal, silent, flat = finishers[:5], finishers[5:8], finishers[8:10], finishers[10:14]
    for frame in (people, guesses):
        frame.loc[frame["participant"].isin(pilot), ["session", "pilot"]] = "early", "yes"
        frame.loc[frame["participant"].isin(unreal), "verified"] = "no"
    guesses.loc[guesses["participant"].isin([*flat, *pilot]), "guess"] = 50
    people.loc[people["participant"].isin(silent), "status"] = ["guessing", "withdrawn"]
    guesses = guesses[~guesses["participant"].isin(silent)]
    plan = AnalysisPlan(exclude=exclude)
    changed = replace(data, participants=people, guesses=guesses, plan=plan)
    results = Results(selected(changed, [], keep_unlisted=keep_unlisted))

    section = flow.participants(results)
    table, balance = tables(section)
    counts = {name: int(count) for name, count in table.rows}
    assert sum(counts.values()) == 60
    analysed = sum(count for name, count in counts.items() if name.startswith("Analysed"))
    assert analysed == results.guesses["participant"].nunique()
    assert f"the 60 people who arrived, of whom {analysed} are analysed" in table.caption
    assert ("Analysed" in balance.header) == bool(exclude)
    saved = next(block.frame for block in section.blocks if isinstance(block, Tidy))
    assert list(saved["people"]) == list(counts.values())
    expected = {
        "other_session": 5,
        "not_real": 0 if keep_unlisted else 3,
        "withdrawn": 1,
        "no_answer": 1 + (data.participants["guesses"] == 0).sum(),
        "flagged": 4 if exclude else 0,
    }
    assert dict(saved.set_index("status")["people"][list(expected)]) == expected


def test_the_balance_table_quotes_the_survey_as_the_labels_put_it(data):
    experiment = labelled(Labels(female="Not male", degree="Abitur"))
    _, balance = tables(flow.participants(Results(replace(data, experiment=experiment))))
    assert balance.header[-3:] == ["Gender: Female", "Age: 45 and over", "Education: Abitur"]


def test_the_regression_is_said_to_differ_for_the_reasons_that_it_does(data, tmp_path):
    results = Results(data_of(example("hiring"), tmp_path))
    section = regressions.table(results)
    terms = section.blocks[-1].frame.query("term == 'interaction'").set_index("model")["estimate"]
    assert terms[3] == pytest.approx(results.row("awareness")["estimate"])
    assert terms[1] == pytest.approx(
        results.row("awareness", Gap(weights="unweighted"))["estimate"]
    )
    assert "(3) it is the plain estimate. Columns (1) and (2) lack the population" in said(section)
    assert "within estimate" in said(section)
    assert "averages" not in said(section)
    of_paper = said(regressions.table(Results(data)))
    assert "averages conditions" in of_paper
    assert "within" not in of_paper


@pytest.mark.parametrize("declared", [None, 62.5])
def test_the_plan_has_the_pass_mark_that_the_report_uses(data, declared):
    results = Results(replace(data, plan=AnalysisPlan(pass_mark=declared)))
    mark = f"{declared or round(data.population['score'].mean())}% or more"
    assert mark in said(automation.against_assistance(results))
    assert mark in said(planned.plan(results))
    assert ("mean score, rounded" in said(planned.plan(results))) == (declared is None)


def test_the_plan_does_not_say_that_assistants_use_a_number_that_none_does(tmp_path):
    settings = {
        "arms": {"blind": {"uses": []}, "aware": {"uses": ["gender"]}},
        "contrasts": [{"name": "main", "treated": ["aware"], "control": ["blind"]}],
    }
    plan = said(planned.plan(Results(data_of(write_study(tmp_path, settings), tmp_path / "data"))))
    assert "For the in-group comparison, age is split" in plan


def test_a_decision_is_called_what_the_analysed_sessions_called_it(tmp_path):
    data = data_of(example("hiring"), tmp_path)
    results = Results(data)
    assert "the chances of “Hire” for women" in headline.answer(results)
    assert re.search(r"chose “Hire” for women [\w. ]+ than for men", headline.context(results))
    assert "“Hire” is right for a score of 50%" in said(planned.plan(results))
    assert (
        Results(load_data(tmp_path / "guesses.csv", study=example("hiring"))).words.yes == "“Hire”"
    )
    for is_pooled, word in ((False, "“Hire”"), (True, "“yes”")):
        other = SessionFacts("other", is_pilot=True, wording_id="", people=1, is_analysed=is_pooled)
        both = replace(data, sessions=(other,), yes_texts=data.yes_texts | {"other": "Admit"})
        assert Results(both).words.yes == word


@pytest.mark.slow
def test_a_study_that_rewords_the_decision_is_not_said_to_be_of_hiring(tmp_path):
    write_study(tmp_path, {"experiment": {"response": "decision", "pass_mark": 50}})
    wording = BUNDLED.read_text("utf-8").replace('yes = "Hire"', 'yes = "**Lend** & trust"')
    (tmp_path / "wording.toml").write_text(wording, "utf-8")
    command(tmp_path, "simulate", "--participants", 40, "--out", "data")
    results = Results(load_data(tmp_path / "data"))
    assert "chose “Lend & trust” for women" in headline.context(results)
    assert "Hire" not in said(planned.plan(results))
