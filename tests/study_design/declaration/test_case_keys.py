"""[outcome], pools and their traits: what cannot work is refused with its cause."""

import pytest

from study_design.declaration.reading import load_study, validated
from study_design.errors import StudyError
from study_design.experiment.survey import survey_of
from study_design.fieldwork.frozen_test import freeze_test
from tests.pools import ARMS, CONTRASTS, EVENT, NUMBER, TRAITS, write_pool

KEYS = {"protected": "region", "gap": ["north", "south"]}
POOL = {
    "outcome": EVENT,
    "experiment": KEYS,
    "traits": TRAITS,
    "task": {"pool": 60, "profiles": 6},
    "arms": {name: ARMS[name] for name in ("alone", "blind", "aware")},
    "contrasts": CONTRASTS[:1],
}
TWO_REGIONS = TRAITS[0] | {"levels": {"north": "North", "south": "South"}}
NUMBERS = [{"name": f"n{number}", "label": "N", "number": True} for number in range(16)]
SEVEN = {name: name.title() for name in ("north", "south", "a", "b", "c", "d", "e")}


def with_arm(arm):
    return {"arms": POOL["arms"] | {"aware": arm}}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"outcome": {"kind": "event"}}, "needs `what`"),
        ({"outcome": {"kind": "number", "what": "pay"}}, "needs `range`"),
        ({"outcome": {"what": "stayed"}}, '`what` needs `kind` to be "event" or "number"'),
        ({"outcome": EVENT | {"range": [0, 1]}}, '`range` needs `kind` to be "number"'),
        ({"outcome": NUMBER | {"range": [5, 5]}}, "the lowest value, then the highest"),
        ({"outcome": NUMBER | {"shown_as": "$"}}, "write {number} once"),
        ({"outcome": {"kind": "event", "what": "left", "person": "child"}}, "both `person` and"),
        ({"outcome": EVENT | {"whta": "x"}}, "`outcome.what`"),
        ({"bonus": {"zero_at": 50}}, "a bolder chance than one believes would pay more"),
        ({"outcome": NUMBER, "bonus": {"zero_at": 2801}}, "from 1 to 2800"),
        ({"analysis": {"pass_mark": 60}}, "an event has no pass mark"),
        ({"outcome": NUMBER, "analysis": {"pass_mark": 50}}, "above 200, and at most 3000"),
        ({"outcome": NUMBER, "experiment": KEYS | {"response": "decision"}}, "need `experiment.p"),
        ({"task": {"pool": 61, "profiles": 6}}, "multiple of 3, so that each group has as many"),
        ({"task": {"pool": 60, "profiles": 20}}, "Set it to 18"),
        ({"task": {"pool": 12, "profiles": 15}}, "nobody sees a profile twice"),
        ({"task": {"pool": 2001}}, "task.pool"),
        ({"task": {"pool": 99, "profiles": 63}}, "task.profiles"),
        ({"task": {"pool": 60, "pairs": 30}}, "a pool has no pairs"),
        ({"task": {}}, "With `task.pool`, it may have up to 6"),
        ({"task": {}, "traits": [TWO_REGIONS, *TRAITS[1:]]}, "only one trait can be a number"),
        ({"task": {}, "traits": [TWO_REGIONS, *TRAITS[2:]]}, "cannot be matched on 'story'"),
        ({"traits": TRAITS + NUMBERS}, "at most 20"),
        ({"traits": [TRAITS[0] | {"levels": SEVEN}, *TRAITS[1:]]}, "2 to 6 levels"),
        ({"traits": [*TRAITS[:-1], TRAITS[-1] | {"ask": True}]}, "under [[survey]]"),
        ({"traits": [*TRAITS[:-1], TRAITS[-1] | {"number": True}]}, "either `levels`"),
        ({"traits": [TRAITS[0] | {"shown_as": "{number}"}, *TRAITS[1:]]}, "is for a number"),
        ({"experiment": KEYS | {"gap": ["north", "east"]}}, "Set it to two levels"),
        ({"experiment": KEYS | {"protected": "tenure"}}, "needs exactly two levels"),
        ({"contrasts": [CONTRASTS[0] | {"gap": ["west", "west"]}]}, "the `gap` of 'awareness'"),
        ({"contrasts": [CONTRASTS[1] | {"measure": "error"}]}, "compares no groups"),
        (with_arm({"uses": ["tenure"]}), "give that trait `ranges`"),
        (with_arm({"model": "linear", "uses": ["story"]}), "which is text"),
        ({"population": {"file": "a.csv", "score": {"out_of": 1}}}, "`population.score.out_of`"),
        ({"outcome": NUMBER, "population": {"file": "a", "score": {"yes": [1]}}}, "score.yes`"),
        ({"population": {"file": "a.csv", "score": {"yes": [0]}}}, "listed for both"),
    ],
)
def test_a_study_of_cases_that_cannot_work_gets_its_cause(changes, cause):
    validated(POOL, "study.toml")
    with pytest.raises(StudyError) as refusal:
        validated(POOL | changes, "study.toml")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("changes", "asked"),
    [
        ({}, ["region"]),
        ({"outcome": {}}, ["region"]),
        ({"traits": [TRAITS[0] | {"ask": False}, *TRAITS[1:]]}, []),
        ({"traits": [TRAITS[0] | {"shown": False}, *TRAITS[1:]], **with_arm({})}, []),
        ({"traits": [TRAITS[0], TRAITS[1] | {"ask": True}, *TRAITS[2:]]}, ["region", "tenure"]),
    ],
)
def test_people_are_asked_only_their_protected_trait_unless_another_says_so(changes, asked):
    experiment = validated(POOL | changes, "study.toml").declared
    assert [name for name in survey_of(experiment) if name in experiment.trait_names] == asked
    assert bool(experiment.own_column) == ("region" in asked)


def test_with_pairs_only_a_score_asks_for_every_trait_on_show():
    def asked(**settings):
        return [trait.name for trait in validated(settings, "study.toml").declared.asked_traits]

    assert asked() == ["gender", "age", "education"]
    assert asked(outcome=EVENT) == asked(task={"pool": 40}) == ["gender"]


def test_a_pass_mark_may_be_zero_and_zero_at_is_the_width_of_the_range():
    outcome, keys = NUMBER | {"range": [-50, 70]}, KEYS | {"response": "decision", "pass_mark": 0}
    study = validated(POOL | {"outcome": outcome, "experiment": keys}, "study.toml")
    experiment = study.declared
    assert study.analysis.mark_for(experiment, 12.0) == 0
    assert [experiment.response.answer_to(value) for value in (-1, 0)] == [0, 1]
    assert study.bonus.for_outcome(experiment.outcome).zero_at == 120


def test_the_test_stage_is_for_scores(tmp_path):
    with pytest.raises(StudyError, match=r"(?s)declares something else.*no free text"):
        freeze_test(load_study(write_pool(tmp_path)))
