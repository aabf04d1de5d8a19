"""An arm's keys, and what each refusal says."""

import pytest

from study_design.declaration.reading import validated
from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_design.wording.vocabulary import Vocabulary
from tests.declarations import write_study
from tests.own_models import COLUMN, COLUMNS
from tests.studies import write_rows

LINEAR = {"model": "linear", "uses": ["age", "gender"]}


def declared(arm, control=None, columns=COLUMNS, **sections):
    settings = {
        "population": {"columns": columns},
        "arms": {"own": arm, "other": control or {}},
        "contrasts": [{"name": "main", "treated": ["own"], "control": ["other"]}],
    }
    return validated(settings | sections, "study.toml").declared


def refusal(*arguments, **keys):
    with pytest.raises(StudyError) as error:
        declared(*arguments, **keys)
    _, cause = str(error.value).split("\n- ")
    return cause


@pytest.mark.parametrize(
    ("arm", "cause"),
    [
        ({"column": "risk"}, "a `column` needs `says`"),
        (COLUMN | {"column": "risc"}, "not under [population.columns]. Did you mean `risk`?"),
        (COLUMN | {"column": "score"}, "`arms.own.column` is the score itself"),
        (COLUMN | {"column": "why"}, "cannot have `text = true`"),
        (COLUMN | {"note": "rating"}, "`population.columns.rating` needs `text = true`"),
        (COLUMN | {"model": "linear"}, "a `column` is shown as it is, so it has no `model`"),
        (COLUMN | {"shown_as": "out of 10"}, "write {number} once"),
        ({"shown_as": "{number}"}, "`shown_as` is for an arm with a `column`"),
        ({"model": "forest"}, "`arms.own.model`: Input should be 'mean' or 'linear'"),
        ({"uses": ["age"], "explain": True}, '`explain` needs `model = "linear"`'),
        ({"assistant": False, "label": "A"}, "without an assistant has no `label`"),
        ({"hide": ["race"]}, "hides 'race', which is not a trait"),
        ({"hide": ["age", "education", "gender"]}, "hides every trait"),
        (LINEAR | {"explain": True, "hide": ["gender"]}, "does not show 'gender', and explaining"),
        ({"first_guess": False}, "identical arms"),
        ({"intro": "x" * 4001}, "at most 4000 characters"),
        ({"feedbak": True}, "Did you mean `arms.feedback`?"),
    ],
)
def test_an_arm_that_cannot_work_gets_one_message_with_the_cause(arm, cause):
    assert cause in refusal(arm)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"columns": {"age": {}}}, "'age' cannot name one of [population.columns]"),
        ({"columns": {"Risk": {}}}, "`population.columns.Risk`: 'Risk' names a column"),
        ({"columns": {"risk": "predicted"}}, "`population.columns.risk`: write a table"),
        ({"columns": {"risk": {"sorce": "a"}}}, ".risk.source`?"),
        ({"columns": {"why": {"text": True, "out_of": 3}}}, "has no `out_of`"),
        ({"simulation": {"reliance": {"nobody": 0.5}}}, "'nobody', which is not an arm"),
        ({"simulation": {"reliance": {"own": 2}}}, "write a number from 0 to 1"),
    ],
)
def test_so_do_its_columns_and_its_simulation(keys, cause):
    assert cause in refusal(LINEAR, **keys)


@pytest.mark.parametrize(
    "keys",
    [
        {"arm": {"temperature": 1}},
        {"arm": LINEAR, "bonus": {"zzz": 1}},
        {"arm": LINEAR, "simulation": {"zzz": 1}},
        {"arm": LINEAR, "columns": {"risk": {"zzz": 1}}},
        {"arm": LINEAR, "zzz": 1},
    ],
)
def test_a_key_that_is_like_no_real_one_gets_no_guess_but_a_list(keys):
    cause = refusal(**keys)
    assert "Did you mean" not in cause
    assert "', '" in cause


def test_arms_are_identical_only_if_nothing_that_a_participant_meets_differs():
    assert "identical arms" in refusal(COLUMN | {"uses": ["age"]}, COLUMN)
    assert "identical arms" in refusal({"first_guess": True}, experiment={"first_guess": True})
    for key in ({"label": "A"}, {"intro": "B"}, {"hide": ["age"]}, {"feedback": True}):
        assert declared(COLUMN | key, COLUMN).primary.name == "main"


def test_a_contrast_is_of_awareness_only_if_nothing_else_differs():
    def sides(arm, control):
        experiment = declared(arm, control)
        return Vocabulary(experiment).sides(experiment.primary)[1]

    blind, aware = {"uses": ["age"]}, {"uses": ["age", "gender"]}
    assert sides(LINEAR, LINEAR | blind) == "the gender-aware assistant"
    assert sides(COLUMN | aware | {"column": "rating"}, COLUMN | blind) == sides(aware, blind)
    assert sides(LINEAR, blind) == "the assistant in “own”"
    assert sides(aware | {"says": "A"}, aware) == "the assistant in “own”"
    assert sides(COLUMN | {"uses": ["gender"], "column": "rating"}, COLUMN) != sides(aware, blind)
    assert sides(aware | {"feedback": True}, blind) == "the condition “own”"
    alone = {"assistant": False}
    assert sides(alone | {"hide": ["gender"]}, alone) == "the condition “own”"


def test_a_trait_may_still_be_named_columns(tmp_path):
    rows = [[side, 51 + n % 40] for n in range(60) for side in "lr"]
    write_rows(tmp_path / "takers.csv", [["side", "score"], *rows])
    settings = {
        "experiment": {"protected": "columns", "gap": ["a", "b"]},
        "traits": [{"name": "columns", "label": "Side", "levels": {"a": "A", "b": "B"}}],
        "arms": {"blind": {}, "aware": {"uses": ["columns"]}},
        "contrasts": [{"name": "main", "treated": ["aware"], "control": ["blind"]}],
        "population": {"file": "takers.csv", "columns": {"column": "side", "a": ["l"], "b": ["r"]}},
    }
    population = BuiltStudy.load(write_study(tmp_path, settings)).population
    assert (len(population.takers), population.columns) == (120, {})
