"""The keys of a first round and of attention checks."""

import pytest

from study_design.experiment.questions import DeclaredQuestion
from tests.declarations import example
from tests.studies import built
from tests.study_design.declaration.test_arm_keys import declared, refusal

ROUND, AWARE = {"first_guess": "round"}, {"uses": ["gender"]}
ADJUSTED = {"estimator": "adjusted"}


def check(**keys):
    return {"survey": [{"name": "check", "label": "Check"} | keys]}


@pytest.mark.parametrize(
    ("arm", "sections", "cause"),
    [
        (AWARE, {"analysis": ADJUSTED}, "This study asks for no first answers"),
        (
            AWARE,
            {"analysis": ADJUSTED, "experiment": {"first_guess": True}},
            "adjusting for them would remove part of the effect",
        ),
        (AWARE, {"experiment": {"first_guess": "rounds"}}, 'write true, false or "round"'),
        ({"hide": ["age"]}, {"experiment": ROUND}, "has a `hide` of its own"),
        (AWARE | {"first_guess": False}, {"experiment": ROUND}, "has a `first_guess` of its own"),
        (AWARE, {"analysis": {"exclude": ["inattentive"]}}, "has no attention check"),
        (AWARE, check(choices=["a", "b"], correct="c"), "Give one of 'a'"),
        (AWARE, check(choices=["a", "b"], correct="declined"), "which nobody could answer"),
        (AWARE, check(number=[0, 5], correct=6), "which nobody could answer"),
        (AWARE, check(text=3, correct="purple"), "which nobody could answer"),
        (AWARE, check(text=9, correct="red", about_assistant=True), "asked in every arm"),
    ],
)
def test_keys_that_cannot_work_are_refused_with_the_reason(arm, sections, cause):
    assert cause in refusal(arm, **sections)


def test_a_round_puts_every_first_answer_before_the_intro():
    screens = declared(AWARE | {"feedback": True}, experiment=ROUND).itinerary("own", 2)
    assert [f"{step} {position}" for position, step in screens] == [
        *("first 1", "first 2", "intro 1", "final 1", "feedback 1", "final 2", "feedback 2")
    ]


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ({"choices": [1, 2], "correct": 2}, ["2"], ["1"]),
        ({"number": [0, 5], "correct": 0}, [0], [1]),
        ({"text": 20, "correct": "Deep red"}, ["deep  red.", "“DEEP RED”"], ["red", "deep"]),
    ],
)
def test_only_the_correct_answer_passes_a_check(keys, right, wrong):
    question = DeclaredQuestion(name="check", label="Check", **keys)
    assert all(map(question.is_correct, right))
    assert not any(map(question.is_correct, [*wrong, None]))


def test_a_round_is_another_design_than_first_answers_between_profiles(tmp_path):
    text = example("two-rounds").read_text("utf-8").replace('"adjusted"', '"within"')
    ids = set()
    for when in ('"round"', "true", "false"):
        (tmp_path / "study.toml").write_text(text.replace('= "round"', f"= {when}"), "utf-8")
        ids.add(built(tmp_path / "study.toml")[0].design_id)
    assert len(ids) == 3
