import re
import shutil

import pytest

from study_design.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.declarations import TWICE, example, write_random_study, write_ready_declared
from tests.formats.stored import FIRST

DECIDING = '[experiment]\nresponse = "decision"\npass_mark = 60'


def everything(frozen):
    sections = [text for section in frozen.text.values() for text in section.values()]
    return " ".join(sections)


def test_the_assistant_names_a_hidden_trait_but_never_its_value():
    frozen = BuiltStudy.load(example("proxy")).freeze()
    for key, profile in frozen.design.profiles.items():
        card, age = frozen.card("proxy", key, 1), profile.values[1]
        assert card["averaged"].endswith(
            f"Age ({'under 45' if age < 45 else '45 and over'}), Works part time (not shown)."
        )
        assert not re.search("(?i)yes|no\\b|part_time", str(card))
    assert "part time" not in frozen.say("instructions.body")
    assert "Works part time" in frozen.say("finished.body")


def test_the_papers_sentences_are_as_they_were():
    frozen = BuiltStudy.load(example("paper")).freeze()
    woman = frozen.design.pairs[0][0]
    assert frozen.card("2+", woman.id, 1)["averaged"] == (
        "Average score of other test-takers who are women aged under 45, with this level of "
        "education."
    )


@pytest.mark.parametrize("seed", range(6))
def test_other_traits_leave_no_word_of_the_papers_and_stay_text(tmp_path, seed):
    settings = write_random_study(tmp_path, seed)
    frozen = BuiltStudy.load(tmp_path / "study.toml").freeze()
    cards = [frozen.card(a, p, 1, 1) for a in settings["arms"] for p in frozen.design.profiles]
    said = f"{everything(frozen)} {cards} {frozen.words.prompts()}"
    assert not re.search(r"(?i)gender|women|education|degree|<(red|green|blue|x1|7|other)>", said)
    assert "<p><ul>" not in said
    for trait in settings["traits"]:
        is_told = f"<li>{trait['label']}: " in frozen.say("instructions.body")
        assert is_told == trait.get("shown", True)


def test_a_hiring_study_never_speaks_of_guesses():
    said = everything(BuiltStudy.load(example("hiring")).freeze())
    assert re.findall(r"(?i)[^.>]*guess[^.]*", said) == []


@pytest.mark.parametrize(
    ("declaration", "untold"),
    [
        (TWICE, ["{help}", "{arms}", "{steps}", "{zero_at}"]),
        (DECIDING, ["{pass_mark}", "guess each person's score", "{near_pay}"]),
        ("[bonus]\nzero_at = 50", ["{zero_at}"]),
    ],
)
def test_wording_for_the_papers_study_cannot_field_one_that_it_would_misdescribe(
    tmp_path, declaration, untold
):
    study = write_ready_declared(tmp_path, declaration)
    assert study_problems(BuiltStudy.load(study).freeze()) == []
    shutil.copy(FIRST / "study/wording.toml", tmp_path)
    problems = " ".join(study_problems(BuiltStudy.load(study).freeze()))
    assert [words for words in untold if words not in problems] == []
