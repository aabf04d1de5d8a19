"""Linear models, columns and other labels, held to statsmodels and pandas."""

import io
import random
import tomllib
from contextlib import nullcontext

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from study_design.errors import StudyError
from study_design.formats.data_folder import design_files
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.declarations import write_random_study, write_study
from tests.own_models import COLUMN, COLUMNS, build_own, own_rows

LINEAR = {"model": "linear", "uses": ["age", "education", "gender"]}


def random_models(folder, seed):
    settings, rng = write_random_study(folder, seed), random.Random(seed)
    takers = pd.read_csv(folder / "takers.csv", dtype={"side": str, "job": str, "variance": str})
    noise = np.random.default_rng(seed).uniform(0, 1, (2, len(takers)))
    takers = takers.assign(
        risk=(1 + 9 * noise[0]).round(3), rating=(takers["score"] * noise[1]).round(2)
    )
    takers.to_csv(folder / "takers.csv", index=False)
    names = [trait["name"] for trait in settings["traits"]]
    uses = [rng.sample(names, rng.randint(1, len(names))) for _ in range(2)]
    settings["population"]["columns"] = {"risk": {"out_of": 10, "floor": 1}, "rating": {}}
    settings["arms"] = {
        "fitted": {"model": "linear", "uses": uses[0]},
        "biased": {"model": "linear", "uses": uses[1], "learns_from": "rating"},
        "mean": {"uses": ["side"], "learns_from": "rating"},
        "own": COLUMN,
    }
    settings["contrasts"] = [{"name": "main", "treated": ["own"], "control": ["fitted"]}]
    design = BuiltStudy.load(write_study(folder, settings)).design
    takers.index += 1
    return design, takers.drop(list(design.profiles)), takers.loc[list(design.profiles)]


@pytest.mark.parametrize("seed", range(12))
def test_every_assistant_of_a_random_study_is_that_of_statsmodels_or_pandas(tmp_path, seed):
    design, training, panel = random_models(tmp_path, seed)
    written = pd.read_csv(io.StringIO(design_files(design)["assistants.csv"]))
    found = written.pivot(index="profile_id", columns="condition").loc[panel.index]
    expected = {
        "own": (panel["risk"] - 1) * 100 / 9,
        "mean": panel["side"].map(training.groupby("side")["rating"].mean()),
    }
    for arm, label in (("fitted", "score"), ("biased", "rating")):
        uses = design.experiment.arms[arm].uses
        fit = smf.ols(f"{label} ~ {' + '.join(uses)}", training).fit()
        expected[arm] = fit.predict(panel).clip(0, 100)
        parts = np.array([advice.parts for advice in design.assistants[arm].values()])
        assert parts[:, 0] == pytest.approx(training[label].mean(), abs=1e-9)
        for place, trait in enumerate(uses, 1):
            # With every other trait held as it is, only this one's term moves.
            own = [fit.predict(training.assign(**{trait: v})).mean() for v in panel[trait][:4]]
            added = np.array(own) - fit.predict(training).mean()
            assert parts[:4, place] == pytest.approx(added, abs=1e-9)
    for arm, numbers in expected.items():
        assert list(found["assistant"][arm]) == pytest.approx(list(numbers), abs=1e-9)
    assert found["n"]["own"].isna().all()
    assert (found["n"]["fitted"] == len(training)).all()


def test_a_prediction_is_clipped_to_the_scale(tmp_path):
    rows = [row | {"teacher_rating": min(max(4 * row["age"] - 150, 0), 100)} for row in own_rows()]
    design = build_own(tmp_path, LINEAR | {"learns_from": "rating"}, rows).design
    advice = design.assistants["own"].values()
    assert {0, 100} <= {each.mean for each in advice}
    assert max(sum(each.parts) for each in advice) > 100


def test_an_id_goes_by_what_is_shown_but_not_by_a_fit_or_a_source(tmp_path, monkeypatch):
    def id_of(arm=LINEAR, **others):
        return build_own(tmp_path, arm, **others).design.design_id

    usual, lstsq = id_of(), np.linalg.lstsq
    assert id_of(columns=COLUMNS | {"risk": {"column": "predicted"}}) == usual
    keys = [{"explain": True}, {"label": "A"}, {"says": "B"}, {"intro": "C"}, {"note": "why"}]
    keys += [{"hide": ["age"]}, {"feedback": True}, {"first_guess": True}]
    others = {id_of(LINEAR | each) for each in keys}
    others.add(id_of(rows=[row | {"explanation": "Another."} for row in own_rows()]))
    assert len(others - {usual}) == len(keys) + 1
    monkeypatch.setattr(np.linalg, "lstsq", lambda x, y: [lstsq(x, y)[0] * (1 + 1e-13)])
    assert id_of() == usual


def changed(**by_column):
    return [row | {name: rule(row) for name, rule in by_column.items()} for row in own_rows()]


def pronoun(row):
    return f"{'Sie' if row['gender'] == 'female' else 'Er'} rechnet gut."


NOTED = COLUMN | {"note": "why"}


@pytest.mark.parametrize(
    ("arm", "rows", "cause"),
    [
        (COLUMN, changed(predicted=lambda row: round(row["score"])), "'risk' equals the score"),
        (
            {"learns_from": "rating"},
            changed(teacher_rating=lambda row: row["score"]),
            "'rating' equals the score",
        ),
        (
            COLUMN | {"hide": ["age"]},
            changed(predicted=lambda row: row["age"] + 5),
            "'risk' is 'age' in other numbers",
        ),
        (NOTED, changed(explanation=lambda row: f"Got {row['score']:.0f}%."), "the true score"),
        (
            NOTED | {"hide": ["gender"]},
            changed(explanation=lambda row: f"Like most {row['gender']} pupils."),
            "reveal 'gender'.* tend to have 'female'",
        ),
        (
            NOTED | {"hide": ["gender"]},
            changed(explanation=pronoun),
            "only those of 'male' tend to have 'er'",
        ),
        (
            NOTED | {"hide": ["age"]},
            changed(explanation=lambda row: f"Aged {row['age']}."),
            "reveal 'age'.* most of them quote it",
        ),
        (NOTED, changed(explanation=lambda row: ""), "'why' is blank for every profile"),
        (LINEAR, changed(age=lambda row: 30), "never varies, or follows from the others"),
    ],
)
def test_test_takers_that_cannot_serve_an_arm_get_one_message(tmp_path, arm, rows, cause):
    with pytest.raises(StudyError, match=cause) as refusal:
        build_own(tmp_path, arm, rows)
    assert "\n" not in str(refusal.value)


def is_woman(row):
    return row["gender"] == "female"


@pytest.mark.parametrize(
    ("note", "hidden", "is_refused"),
    [
        (lambda row: f"Got {round(row['score'] * 0.12)} of 12 right.", "age", True),
        (lambda row: f"Gender: {'-+'[is_woman(row)]}{row['id'] % 9} points", "gender", True),
        (
            lambda row: ("He", "She")[is_woman(row) != (row["id"] < 3)] + " is quick.",
            "gender",
            True,
        ),
        (lambda row: "他她"[is_woman(row)] + "很努力", "gender", True),
        (lambda row: int(is_woman(row)), "gender", True),
        (lambda row: f"A {row['age']}yo.", "age", True),
        (lambda row: f"Born in {2020 - row['age']}.", "age", True),
        (lambda row: "The model treats women and men alike.", "gender", False),
        (lambda row: ("A high degree of doubt.", "Sure.")[row["id"] % 2], "education", False),
        (lambda row: f"Confidence {60 + is_woman(row)}%.", "gender", False),
        (lambda row: f"Probably near {round(row['score'] + row['id'] % 21 - 10)}.", "age", False),
    ],
)
def test_notes_are_refused_only_if_they_tell(tmp_path, note, hidden, is_refused):
    score = {"score": lambda row: round(round(row["score"] * 0.12) / 0.12, 2)}
    rows = [row | {"explanation": note(row)} for row in changed(**score)]
    with pytest.raises(StudyError, match="would reveal") if is_refused else nullcontext():
        assert build_own(tmp_path, NOTED | {"hide": [hidden]}, rows).design.assistants["own"]


def test_a_probability_is_no_quote_of_an_outcome_but_the_right_decision_is_refused(tmp_path):
    rows = changed(
        score=lambda row: 100 * (row["score"] > 55),
        explanation=lambda row: f"Estimated probability {row['predicted'] / 100:.2f}.",
    )
    assert build_own(tmp_path, NOTED, rows).design.assistants["own"]
    rows = changed(predicted=lambda row: 100 * (row["score"] >= 50))
    with pytest.raises(StudyError, match="would show the right answer"):
        build_own(tmp_path, COLUMN, rows, experiment={"response": "decision", "pass_mark": 50})


def test_notes_may_speak_of_a_trait_that_the_arm_shows(tmp_path):
    design = build_own(tmp_path, NOTED | {"hide": ["age"]}, changed(explanation=pronoun)).design
    assert {each.note for each in design.assistants["own"].values()} == {
        "Sie rechnet gut.",
        "Er rechnet gut.",
    }


def test_a_model_needs_five_rows_for_each_coefficient_and_level(tmp_path):
    rows = [row | {"age": 20 + row["id"] % 9, "education": "degree"} for row in own_rows(38)]
    arm = {"model": "linear", "uses": ["age", "gender"]}
    with pytest.raises(StudyError, match=r"too few rows to fit: 14 once .* needs 15"):
        build_own(tmp_path, arm, rows)
    men = [row | {"gender": "male"} for row in own_rows(100)]
    twins = [row | {"gender": "female", "id": 100 + row["id"]} for row in men[:15]]
    with pytest.raises(StudyError, match="too few rows to fit: 3 with gender 'female'"):
        build_own(tmp_path, arm, men + twins)


def test_two_columns_with_the_same_values_make_identical_arms(tmp_path):
    rows, other = (
        changed(teacher_rating=lambda row: row["predicted"]),
        COLUMN | {"column": "rating"},
    )
    [problem] = study_problems(build_own(tmp_path, COLUMN, rows, control=other).freeze())
    assert "some arms are identical: `own` equals `other`" in problem
    labelled = build_own(tmp_path, COLUMN | {"label": "A doctor"}, rows, control=other)
    assert study_problems(labelled.freeze()) == []
    assert labelled.design.described_otherwise("own") == ["other"]


def test_a_paid_session_needs_the_source_of_each_number(tmp_path):
    columns = tomllib.loads("predicted = {}\nunused = { column = 'teacher_rating' }")
    built = build_own(tmp_path, COLUMN | {"column": "predicted"}, columns=columns)
    [problem] = study_problems(built.freeze())
    assert "`population.columns.predicted` needs a `source`" in problem
