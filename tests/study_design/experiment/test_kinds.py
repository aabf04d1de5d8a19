"""Each choice of a study is one type, and few modules ask which kind it is."""

import pickle
import re
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from study_design.declaration.name_checks import IN_THE_DATA
from study_design.declaration.paper import PAPER
from study_design.declaration.study_file import Study
from study_design.experiment.outcomes import OUTCOMES, Score
from study_design.experiment.response_phrases import phrases_of
from study_design.experiment.responses import RESPONSES, Decision, Guess
from study_design.experiment.survey import believed
from study_design.formats.columns import AUTOMATED, columns
from study_design.release.layout import CODE, PROGRAM, names_under
from tests.studies import FIELDS, built

ASKING = {
    "response": r"""response(\.name|_name)? [=!]= "|name == "(guess|decision)"""
    r"|if .*response\.mark|if (not )?(self\.)?experiment\.pass_mark"
    r"|\.answer [=!]=|isinstance\(.*(Guess|Decision)\)",
    "preset": r"declaration\.paper import|declaration import .*\bpaper\b",
    "recruiter": r"if .*\b(on_prolific|IS_LAB)\b|\b(self|study|frozen)\.lab\b"
    r"|\b(study|frozen)\.link\b"
    r"""|isinstance\(.*\b(Lab|Link|Prolific)\)|"lab" (not )?in|recruiter(\.name)? [=!]=""",
}


@pytest.mark.parametrize("what", ASKING)
def test_at_most_six_files_ask(what):
    names = [
        name for top in PROGRAM for name in names_under(top) if name.endswith((".py", ".html"))
    ]
    asking = [name for name in names if re.search(ASKING[what], (CODE / name).read_text("utf-8"))]
    assert 1 <= len(asking) <= 6, asking


def test_every_response_has_every_phrase():
    assert len({frozenset(phrases_of(name, kind)) for name in RESPONSES for kind in OUTCOMES}) == 1


@given(
    st.sampled_from([Guess(Score()), Decision(Score(), 66.6)]),
    st.lists(st.sampled_from([0, 0.1, 50, 66.5, 66.6, 100]), min_size=1),
    st.integers(5, 100),
)
def test_a_response_pays_an_array_as_it_pays_each_answer(response, scores, zero_at):
    misses = (1 - Decimal(str(response.answer_to(score))) for score in scores)
    one_by_one = [float(response.pay(miss, zero_at)) for miss in misses]
    at_once = response.pay(1 - response.answer_to(np.array(scores, float)), zero_at)
    assert list(at_once) == pytest.approx(one_by_one)
    assert np.isnan(response.points_for(np.array([np.nan]))).all()


@given(st.sampled_from(list(PAPER.assisted)), st.integers(0, 99))
def test_a_group_mean_of_any_labels_and_counts_is_that_of_pandas(arm, seed):
    rng, (_, population) = np.random.default_rng(seed), built()
    people = pd.DataFrame(population.takers, columns=FIELDS)
    people = people.assign(y=rng.normal(size=len(people)), n=rng.integers(1, 9, len(people)))
    by = [people[name] >= 45 if name == "age" else people[name] for name in PAPER.arms[arm].uses]
    sums = people.assign(ny=people["n"] * people["y"]).groupby(by or np.zeros(len(people)))
    values = [taker.values for taker in population.takers]
    [found] = PAPER.assisted[arm].predict(values, [list(people["y"])], values, list(people["n"]))
    assert found == pytest.approx(list(sums["ny"].transform("sum") / sums["n"].transform("sum")))


def test_an_experiment_that_has_been_used_can_go_to_another_process():
    design, _ = built()
    assert pickle.loads(pickle.dumps(design.experiment)) == design.experiment


def test_no_trait_may_take_the_name_of_a_column_that_every_study_can_have():
    decisions = {"response": "decision", "pass_mark": 50, "first_guess": True}
    studies = [Study(experiment={"first_guess": True}), Study(experiment=decisions)]
    names = {name for s in studies for file in columns(s.declared).values() for name in file}
    assert (
        names - {*PAPER.trait_names, *believed(PAPER), PAPER.own_column, AUTOMATED} == IN_THE_DATA
    )


def test_a_question_keeps_a_name_that_a_column_of_ours_took_later():
    study = Study(survey=[{"name": AUTOMATED, "label": "Are you a robot?", "text": 9}])
    meanings = columns(study.declared)["participants.csv"]
    assert "Are you a robot?" in meanings[AUTOMATED]
    assert "a program drove it" in meanings[AUTOMATED + "_2"]
