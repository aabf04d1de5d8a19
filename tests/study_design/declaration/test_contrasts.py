"""A measure that cannot work is refused, with its one cause."""

import pytest

from study_design.declaration.reading import validated
from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.analysis.framing import SURVEY, USES, contrasts, framing

ALONE = {"people": {"assistant": False}, "machine": {"uses": USES}}
ONCE = {"people": {"first_guess": False}, "machine": {}}
MORE = [
    *SURVEY,
    {"name": "remarks", "label": "Remarks", "text": 40},
    {"name": "liked", "label": "Did you like it?", "choices": [1, 2], "about_assistant": True},
]


def built(*measures, **keys):
    return BuiltStudy.of(validated(framing(*measures, **keys), "The study"))


@pytest.mark.parametrize(
    ("measure", "keys", "cause"),
    [
        ("eror", {}, "Did you mean `error`? Give `measure` one of 'gap', 'mean', 'error'"),
        ("zebra", {}, "not a measure. Give"),
        ("trust", {}, "'survey.trust', 'survey.share'"),
        ("reliance", {"arms": ONCE}, "arm 'people' asks for no first guess"),
        ("reliance", {"experiment": {}}, "asks for no first guess"),
        ("reliance", {"arms": ALONE}, "arm 'people' has no assistant"),
        ("over_reliance", {"arms": ALONE}, "arm 'people' has no assistant"),
        ("under_reliance", {"arms": ALONE}, "arm 'people' has no assistant"),
        ("survey.faith", {}, "one of 'survey.confidence', 'survey.reliance', 'survey.trust'"),
        ("survey.age", {}, "no question to be tested"),
        ("survey.purpose", {}, "free text"),
        ("survey.remarks", {"survey": MORE}, "free text"),
        ("survey.liked", {"survey": MORE, "arms": ALONE}, "not asked that question"),
        ("survey.reliance", {"arms": ALONE}, "not asked that question"),
        ("false_positive_gap", {"analysis": {"pass_mark": 1}}, "profile of the panel is below"),
        ("false_negative_gap", {"analysis": {"pass_mark": 100}}, "profile of the panel reaches"),
        ("over_reliance", {"analysis": {"pass_mark": 1}}, "'people' is never wrong"),
    ],
)
def test_one_message_names_the_contrast_and_the_cause(measure, keys, cause):
    with pytest.raises(StudyError) as refusal:
        built("gap", measure, **keys)
    message = str(refusal.value)
    assert f"ontrast 'c1' measures '{measure}'" in message
    assert cause in message
    assert message.count("\n") <= 1


def test_only_a_key_that_departs_from_its_default_changes_the_design_id():
    usual = {"name": "c", "treated": ["machine"], "control": ["people"]}
    ids = [
        built(contrasts=[usual | keys]).design.design_id
        for keys in ({}, {"measure": "gap"}, {"measure": "error"}, {"alternative": "less"})
    ]
    assert ids[0] == ids[1]
    assert len(set(ids)) == 3


@pytest.mark.parametrize(
    ("measure", "keys", "is_asked"),
    [("gap", {}, True), ("gap", {"alternative": "greater"}, False), ("error", {}, False)],
)
def test_only_a_gap_without_a_direction_is_asked_for_one(measure, keys, is_asked):
    arms = {"people": {"uses": ["gender"]}, "machine": {}}  # so the treated show women lower
    frozen = built(arms=arms, contrasts=contrasts([measure], **keys)).freeze()
    assert ("default direction" in " ".join(study_problems(frozen))) == is_asked
