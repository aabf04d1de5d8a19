"""What each arm is told of its assistant, and that what all arms read is true of each."""

import re

import pytest

from study_design.experiment.experiment import FEEDBACK, FIRST, OPEN_PREVIEW
from study_design.fieldwork.cards import REASONS, TRUTH
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.declarations import card_in
from tests.own_models import COLUMN, build_own, own_rows, write_every_key, write_own
from tests.studies import CODE

LINEAR = {"model": "linear", "uses": ["age", "education"]}
ALONE = {"assistant": False}
SHARED = ("consent.body", "instructions.body", "finished.body", "advert.body")


def all_that_is_read(frozen, arm):
    cards = [card_in(frozen, arm, profile) for profile in frozen.design.profiles]
    shown = [text for card in cards for text in card.values()]
    asked = [frozen.prompt(name) for name in frozen.survey(arm) if "believed" not in name]
    return " ".join([*map(frozen.say, SHARED), *shown, *asked, frozen.truth(arm)])


@pytest.mark.parametrize("arm", [LINEAR, COLUMN, LINEAR | {"explain": True}, ALONE])
@pytest.mark.parametrize("twice", [False, True])
def test_nobody_is_told_of_an_average_that_they_were_not_shown(tmp_path, arm, twice):
    control, experiment = ALONE | {"feedback": True}, {"first_guess": twice}
    frozen = build_own(tmp_path, arm, control=control, experiment=experiment).freeze()
    said = all_that_is_read(frozen, "own")
    of_everyone = "Their <strong>average score was|pays most on average"
    assert not re.search(r"(?i)averag|assistant[^”]|\{\w+\}", re.sub(of_everyone, "", said + "."))
    assert ("shown a number" in said) == (arm != ALONE)
    assert study_problems(frozen) == []


def test_only_those_who_are_told_of_an_average_are_asked_whom_it_averaged(tmp_path):
    frozen = BuiltStudy.load(write_every_key(tmp_path)).freeze()
    asked = [arm for arm in frozen.experiment.arms if "averaged" in frozen.survey(arm)]
    assert asked == ["average"]
    assert frozen.survey("average")["averaged"].options == ("age_gender", "unsure")


def test_a_mean_of_other_labels_is_not_called_a_score_and_the_debrief_says_what_it_was(tmp_path):
    frozen = build_own(tmp_path, {"uses": ["gender"], "learns_from": "rating"}).freeze()
    assert card_in(frozen, "own", frozen.design.panel[0].taker.id)["averaged"] == (
        "An estimate based on other test-takers who match this person on: Gender (Female)."
    )
    assert "the average of values from teachers (not true scores)" in frozen.truth("own")
    assert "the average of true scores, among all other" in frozen.truth("other")
    assert "averaged" not in frozen.survey("own")


@pytest.mark.parametrize(
    "arm",
    [
        ALONE,
        {"uses": ["age"]},
        {"uses": ["age", "gender"]},
        {"uses": ["gender"], "learns_from": "rating"},
        {"model": "linear", "uses": ["gender"]},
        LINEAR | {"explain": True, "note": "why"},
    ],
)
def test_a_hidden_trait_is_on_no_card(tmp_path, arm):
    frozen = build_own(tmp_path, arm | {"hide": ["gender"], "feedback": True}).freeze()
    for profile in frozen.design.profiles:
        for card in (card_in(frozen, "own", profile, FEEDBACK), card_in(frozen, "own", profile)):
            assert not re.search(r"(?i)male|\b(wo)?men\b|\{gender|'gender'", str(card))
        assert "gender" not in card_in(frozen, OPEN_PREVIEW, profile)


def test_an_explanation_adds_up_and_the_researchers_words_stay_text(tmp_path):
    frozen = BuiltStudy.load(write_every_key(tmp_path)).freeze()
    notes = set()
    for profile in frozen.design.profiles:
        card = card_in(frozen, "fitted", profile)
        explanation, _, note = str(card[REASONS]).partition("</ul>")
        parts = re.findall(r"-?\d+", explanation.replace("\N{MINUS SIGN}", "-"))
        assert len(parts) == 3
        assert abs(sum(map(int, parts)) - int(card["assistant"][:-1])) <= 1
        assert not card_in(frozen, "fitted", profile, FIRST)[REASONS]
        notes.add(str(note))
    assert notes == {
        "",
        "<p>=1+1</p>",
        "<p>Took {test} twice.</p>",
        "<p>Seems &lt;b&gt;sure&lt;/b&gt; &amp; quick.</p>",
    }
    assert card_in(frozen, "own_model", profile)["averaged"].endswith("{gender} &amp; co.")


@pytest.mark.parametrize(
    ("scale", "cell", "language", "shown"),
    [
        ({"out_of": 10, "floor": 1}, 7, "", "7 of it"),
        ({"out_of": 12}, 7.45, "", "7.5 of it"),
        ({"out_of": 1}, 0.734, "de", "0,73 of it"),
        ({"out_of": 1600, "floor": 400}, 1234.5, "", "1,235 of it"),
    ],
)
def test_a_column_can_be_shown_in_its_own_units(tmp_path, scale, cell, language, shown):
    rows = [row | {"predicted": cell} for row in own_rows()]
    arm, columns = (
        COLUMN | {"shown_as": "{number} of it"},
        {"risk": {"column": "predicted"} | scale},
    )
    frozen = build_own(tmp_path, arm, rows, columns, language=language).freeze()
    assert card_in(frozen, "own", frozen.design.panel[0].taker.id)["assistant"] == shown


def test_feedback_is_never_rounded_across_the_pass_mark(tmp_path):
    rows = [row | {"score": (49.6, 20.4, 80.5)[row["id"] % 3]} for row in own_rows()]
    experiment = {"response": "decision", "pass_mark": 50}
    frozen = build_own(tmp_path, {"feedback": True}, rows, experiment=experiment).freeze()
    told = {card_in(frozen, "own", each, FEEDBACK)[TRUTH] for each in frozen.design.profiles}
    assert told == {
        f"This person scored <strong>{score}%</strong>.\nYou answered: Hire."
        for score in (49.6, 20, 81)
    }


def test_the_most_that_one_can_earn_is_the_same_in_every_arm(tmp_path):
    frozen = BuiltStudy.load(write_every_key(tmp_path)).freeze()
    design = frozen.design
    for arm in frozen.experiment.arms:
        perfect = [(50, 50.0)] * design.task.profiles * len(frozen.experiment.steps_in(arm))
        assert design.scoring(arm).bonus(perfect) == design.max_bonus
    instructions = frozen.say("instructions.body")
    assert "An exact guess earns $0.10" in instructions
    assert "Each of the two then counts half" in instructions


def test_a_wording_file_from_before_may_not_tell_of_averages_in_a_study_of_a_model(tmp_path):
    study = write_own(tmp_path, LINEAR)
    [old, *_] = sorted((CODE / "tests/formats/format-7").rglob("wording.toml"))
    approved = re.sub(r"\[REPLACE.*\]", "Approved.", old.read_text("utf-8"))
    (tmp_path / "wording.toml").write_text(approved, "utf-8")
    frozen = BuiltStudy.load(study).freeze()
    [problem] = study_problems(frozen)
    assert "`finished.body`" in problem
    assert "Each average was calculated" in problem
    assert "came from a formula" in frozen.truth("own")
