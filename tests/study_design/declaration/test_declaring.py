import re
import tomllib

import pytest

from study_design.declaration.paper import PAPER
from study_design.errors import StudyError
from study_design.formats.columns import columns
from study_design.launch.building import BuiltStudy
from study_design.release.layout import CODE, PROGRAM, names_under
from study_design.test_takers.takers import taker_columns
from tests.declarations import example, write_study
from tests.studies import FIELDS, built, made_up_takers, pairs_of, write_rows

SEX = {"name": "gender", "label": "Sex", "levels": {"female": "F", "male": "M"}}
AGE = {"name": "age", "label": "Age", "cells": [35, 50], "ranges": [50]}
SCHOOL = {"name": "education", "label": "School", "levels": {"degree": "D", "no_degree": "N"}}
WORKING = {
    "traits": [SEX, AGE],
    "arms": {"plain": {"uses": ["age"]}, "full": {"uses": ["gender", "age"]}},
    "contrasts": [{"name": "main", "treated": ["full"], "control": ["plain"]}],
}
TEXT = {"name": "why", "label": "Why?", "text": 100}


def build(tmp_path, **changes):
    write_rows(tmp_path / "takers.csv", [FIELDS, *made_up_takers()])
    settings = WORKING | {"population": {"file": "takers.csv"}} | changes
    return BuiltStudy.load(write_study(tmp_path, settings))


def arms(**more):
    return {"arms": WORKING["arms"] | more}


def contrast(treated, control, name="main"):
    return {"contrasts": [{"name": name, "treated": treated, "control": control}]}


def mapped(**columns):
    return {"population": {"file": "takers.csv", **columns}}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (arms(full={"uses": ["race"]}), "arm 'full' uses 'race', which is not a trait"),
        (arms(full={"use": ["age"]}), "Did you mean `arms.uses`"),
        (arms(full={"uses": ["age", "age"]}), "'full' with 'plain', which are identical arms"),
        (arms(full={"uses": ["age"], "assistant": False}), "without an assistant has no `uses`"),
        (arms(FULL={}), "'full' is used for more than one arm"),
        (arms(NA={}), "read as an empty cell"),
        (arms(**{"=cmd": {}}), "starting with a letter or digit"),
        (arms(all={}), "'all' cannot name an arm"),
        ({"arms": {}}, r"declare your own \[arms\]"),
        (
            {
                "traits": [],
                "arms": {},
                "contrasts": [],
                "experiment": {"protected": "education", "gap": ["degree", "no_degree"]},
            },
            r"declare your own \[arms\]",
        ),
        ({"experiment": {"response": "decision", "pass_mark": 0.65}}, "leaves nothing to decide"),
        ({"survey": [TEXT | {"text": True}]}, r"survey\[1\].text`: write a whole number"),
        ({"survey": [TEXT | {"question": "Why?"}]}, "Its keys are 'name', 'label'"),
        ({"traits": [SEX | {"plurals": {"female": "a", "male": "a"}}, AGE]}, "group in `plurals`"),
        (
            {
                "traits": [SEX, AGE, SCHOOL | {"name": "age_gender"}],
                **arms(x={"uses": ["age_gender"]}),
            },
            "more than one assistant",
        ),
        ({"contrasts": []}, r"need \[\[contrasts\]\]"),
        (contrast(["full"], ["absent"]), "names 'absent', which is not an arm"),
        (contrast(["full"], ["full"]), "'full' is used for more than one place"),
        (contrast(["full"], ["plain", "x"]), "paired in order"),
        (contrast(["full"], ["plain"], "full"), "more than one arm or contrast"),
        ({"experiment": {"protected": "race"}}, "'race', which is not a trait"),
        ({"experiment": {"protected": "age"}}, "needs exactly two levels"),
        ({"experiment": {"gap": ["female", "female"]}}, "`experiment.gap`"),
        ({"experiment": {"response": "decision"}}, "need `experiment.pass_mark`"),
        ({"experiment": {"pass_mark": 50}}, "is for `response"),
        (
            {
                "experiment": {"response": "decision", "pass_mark": 50},
                "analysis": {"pass_mark": 60},
            },
            "Remove `analysis.pass_mark`",
        ),
        ({"traits": [SEX, AGE, AGE]}, "'age' is used for more than one trait"),
        ({"traits": [SEX, AGE, AGE | {"name": "books"}]}, "only one trait can be a number"),
        ({"traits": [SEX, AGE, SCHOOL | {"name": "guess"}]}, "'guess' cannot name a trait"),
        ({"traits": [SEX, AGE, SCHOOL | {"name": "age_band"}]}, "more than one column"),
        ({"traits": [SEX, AGE, SCHOOL | {"name": "My trait"}]}, r"traits\[3\].name.*small letters"),
        ({"traits": [SEX, AGE, SCHOOL | {"levels": {"a": "A"}}]}, "needs 2 to 6 levels"),
        ({"traits": [SEX, AGE, SCHOOL | {"levels": {"a": "A", "b": "a"}}]}, "more than one level"),
        ({"traits": [SEX, AGE, SCHOOL | {"people": {"a": "A"}}]}, "'a' is not a level"),
        ({"traits": [SEX, {"name": "age", "label": "Age"}]}, "either `levels`"),
        ({"traits": [SEX, AGE | {"range": [3]}]}, "Did you mean `traits.ranges`"),
        ({"traits": [SEX | {"shown": False}, AGE | {"shown": False}]}, "leaves the profile empty"),
        ({"traits": [SEX, AGE | {"cells": list(range(19, 85))}]}, "too many cells"),
        ({"traits": [SEX, AGE | {"cells": [85], "ranges": [85]}]}, "'85 and over, .*male' has"),
        ({"task": {"pairs": 61}}, "task.pairs"),
        ({"survey": [TEXT | {"name": "bonus"}]}, "'bonus' cannot name a trait or a question"),
        ({"survey": [TEXT | {"name": "age"}]}, "'age' is used for more than one column"),
        ({"survey": [TEXT | {"name": "believed_women"}]}, "more than one column"),
        ({"survey": [TEXT | {"number": [0, 1]}]}, "exactly one of"),
        ({"survey": [TEXT | {"text": 2001}]}, "the limit is 2,000"),
        ({"survey": [{"name": "a", "label": "A", "choices": ["x", "X"]}]}, "more than one answer"),
        ({"labels": {"women": "Frauen"}}, r"\[labels\] rewords the paper's traits"),
        ({"simulation": {"education_premium": 5}}, "beliefs are 'gender_gap', 'age_slope'"),
        ({"language": "xx"}, "language's code"),
        (mapped(education={}), "unknown key `population.education`"),
        (mapped(gender={"female": {"from": 1}, "male": [2]}), "'2' is listed for both"),
        (mapped(gender={"female": {"from": 1}, "male": {"below": 2}}), "listed for both"),
        (mapped(gender={"female": {"above": 1}}), "a range has only"),
        (mapped(gender={"female": {"from": 1}}), "row 4: gender 'female' is not a number"),
        ({"traits": [SEX, AGE, SCHOOL | {"name": "x"}], "population": {}}, "test-takers lack 'x'"),
    ],
)
def test_a_declaration_that_cannot_work_gets_one_message_with_the_cause(tmp_path, changes, cause):
    with pytest.raises(StudyError, match=cause) as refusal:
        build(tmp_path, **changes)
    assert str(refusal.value).count("\n- ") <= 1


def test_the_paper_written_out_in_full_is_the_same_design(tmp_path):
    stated = PAPER.model_dump(mode="json", exclude_defaults=True)
    for trait in stated["traits"]:
        for key in ("plurals", "another", "is_age"):
            trait.pop(key, None)
    experiment = {key: stated.pop(key) for key in ("protected", "gap")}
    assert built(write_study(tmp_path, stated | {"experiment": experiment}))[0] == built()[0]


def test_each_part_of_a_declaration_is_in_the_design_id(tmp_path):
    changes = [
        {},
        {"experiment": {"first_guess": True}},
        {"experiment": {"gap": ["male", "female"]}},
        {"experiment": {"response": "decision", "pass_mark": 50}},
        {"experiment": {"response": "decision", "pass_mark": 51}},
        {"traits": [AGE, SEX]},
        {"traits": [SEX, AGE | {"shown": False}]},
        {"traits": [SEX, AGE | {"label": "Years"}]},
        arms(alone={"assistant": False}),
        contrast(["plain"], ["full"]),
        {"survey": [TEXT]},
        {"bonus": {"zero_at": 50}},
    ]
    assert len({build(tmp_path, **each).design.design_id for each in changes}) == len(changes)


@pytest.mark.parametrize(
    ("name", "as_shipped", "without_an_estimator"),
    [
        ("paper", "d-4893752e5003", "d-05b8d99277e9"),
        ("advice", "d-b459a2e4f5ec", "d-4ff7c8455b8b"),
        ("hiring", "d-2b31c60f10f7", "d-3575e7e5cdbb"),
        ("proxy", "d-076482999f2b", "d-e7051e047b89"),
    ],
)
def test_the_examples_keep_their_ids(name, as_shipped, without_an_estimator, tmp_path):
    """A preregistration may cite them."""
    assert built(example(name))[0].design_id == as_shipped
    settings = tomllib.loads(example(name).read_text("utf-8"))
    del settings["analysis"]["estimator"]
    assert built(write_study(tmp_path, settings))[0].design_id == without_an_estimator


def test_a_scale_may_be_written_in_bare_numbers(tmp_path):
    [question] = build(
        tmp_path, survey=[{"name": "a", "label": "A", "choices": [1, 2, 3]}]
    ).study.survey
    assert question.question.parse("2") == "2"


def by_age(**more):
    return {
        "experiment": {"protected": "age", "gap": ["older", "younger"]},
        "traits": [SEX, {"name": "age", "label": "Age", "levels": {"younger": "Y", "older": "O"}}],
        "arms": {"plain": {}, "full": {"uses": ["age"]}},
        **mapped(age={"older": {"from": 50}, "younger": {"below": 40}, **more}),
    }


def test_levels_may_be_ranges_so_that_age_can_be_protected(tmp_path):
    _, population, design = build(tmp_path, **by_age(missing=[85]))
    ages = [taker.age for taker in made_up_takers()]
    expected = [
        "older" if age >= 50 else "younger" for age in ages if not 40 <= age < 50 and age != 85
    ]
    assert [taker.values[1] for taker in population.takers] == expected
    assert population.left_out["age is missing"] == ages.count(85)
    assert population.left_out.total() == len(ages) - len(expected)
    assert all(older.values[0] == younger.values[0] for older, younger in pairs_of(design.sampler))


def test_simulated_people_stay_simulated_under_other_traits(tmp_path):
    design, population = built()
    write_rows(tmp_path / "copy.csv", [taker_columns(design.experiment), *population.takers])
    for younger in ({"below": 50}, {"below": 30}):
        settings = WORKING | by_age(younger=younger)
        settings["population"]["file"] = "copy.csv"
        assert built(write_study(tmp_path, settings))[0].simulated_population


def test_only_an_age_loses_its_fraction(tmp_path):
    rows = [[*taker[:2], f"{taker.age}.5", *taker[3:]] for taker in made_up_takers()]
    write_rows(tmp_path / "halves.csv", [FIELDS, *rows])
    assert build(tmp_path, population={"file": "halves.csv"}).design == build(tmp_path).design
    grade = {
        "traits": [SEX, AGE | {"name": "grade"}],
        "arms": {"plain": {}, "full": {"uses": ["gender"]}},
        "population": {"file": "halves.csv", "grade": {"column": "age"}},
    }
    with pytest.raises(StudyError, match=r"row 2: age '\d+\.5' is not a whole number"):
        build(tmp_path, **grade)


def test_what_is_declared_moves_none_of_the_papers_first_columns(tmp_path):
    settings = tomllib.loads(example("advice").read_text("utf-8"))
    declared, usual = columns(built(write_study(tmp_path, settings))[0].experiment), columns(PAPER)
    after_verified = {
        "guesses.csv": "first_guess first_response_ms server_ms first_server_ms pilot wording_id",
        "participants.csv": "trust pilot wording_id automated",
    }
    expected = {file: list(names) for file, names in usual.items()}
    for file, names in after_verified.items():
        expected[file][expected[file].index("verified") + 1 :] = names.split()
    assert {file: list(names) for file, names in declared.items()} == expected


def test_only_the_default_declaration_and_what_reads_format_1_know_the_papers_study():
    its_words = re.compile(
        r"(?i)gender|educat|\b(fe)?male\b|\b(wo)?m[ae]n\b|_(wo)?men\b|\b(no_)?degree\b"
        r"""|["'`][012][-+]["'`]|\b[012][-+](?=[ ,.)])"""
    )
    names = [name for top in (*PROGRAM, "settings.py") for name in names_under(top)]
    assert {name for name in names if its_words.search((CODE / name).read_text("utf-8"))} == {
        "study_design/declaration/paper.py",
        "study_design/wording/bundled.toml",
        "study_design/test_takers/simulated.py",
        "assistant_study/storage/migrations.py",
    }
