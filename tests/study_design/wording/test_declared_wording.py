import re
import shutil
from html import escape

import pytest

from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.declarations import TWICE, card_in, example, write_random_study, write_ready_declared
from tests.formats.stored import FIRST
from tests.studies import command

DECIDING = '[experiment]\nresponse = "decision"\npass_mark = 60'
OWN_ARMS = """[arms]
a = {}
b = { uses = ["age"] }
[[contrasts]]
name = "c"
treated = ["b"]
control = ["a"]"""


def everything(frozen):
    sections = [text for section in frozen.text.values() for text in section.values()]
    return " ".join(sections)


def test_the_assistant_names_a_hidden_trait_but_never_its_value():
    frozen = BuiltStudy.load(example("proxy")).freeze()
    for key, profile in frozen.design.profiles.items():
        card, age = card_in(frozen, "proxy", key), profile.values[1]
        assert card["averaged"].endswith(
            f"Age ({'under 45' if age < 45 else '45 and over'}), Works part time (not shown)."
        )
        assert not re.search("(?i)yes|no\\b|part_time", str(card))
    assert "part time" not in frozen.say("instructions.body")
    assert "Works part time" in frozen.say("finished.body")


def test_the_papers_sentences_are_as_they_were():
    frozen = BuiltStudy.load(example("paper")).freeze()
    woman = frozen.design.panel[0].taker
    assert card_in(frozen, "2+", woman.id)["averaged"] == (
        "Average score of other test-takers who are women aged under 45, with this level of "
        "education."
    )


@pytest.mark.parametrize("seed", range(6))
def test_other_traits_leave_no_word_of_the_papers_and_stay_text(tmp_path, seed):
    settings = write_random_study(tmp_path, seed)
    frozen = BuiltStudy.load(tmp_path / "study.toml").freeze()
    cards = [card_in(frozen, a, p) for a in settings["arms"] for p in frozen.design.profiles]
    said = f"{everything(frozen)} {cards} {frozen.words.prompts()}"
    assert not re.search(
        r"(?i)gender|women|education|degree|<(job|red|green|blue|x1|7|other)>", said
    )
    assert "<p><ul>" not in said
    for trait in settings["traits"]:
        is_told = f"<li>{escape(trait['label'])}: " in frozen.say("instructions.body")
        assert is_told == trait.get("shown", True)


def test_any_assistants_sentence_may_quote_any_shown_trait(tmp_path):
    study, wording = write_ready_declared(tmp_path, ""), tmp_path / "wording.toml"
    wording.write_text(
        wording.read_text("utf-8").replace("of all other test-takers.", "not just of {gender}."),
        "utf-8",
    )
    frozen = BuiltStudy.load(study).freeze()
    assert card_in(frozen, "0-", frozen.design.panel[1].taker.id)["averaged"].endswith(
        "just of men."
    )


@pytest.mark.slow
def test_check_lists_the_texts_in_use_that_a_translation_left_in_english(tmp_path):
    study, wording = write_ready_declared(tmp_path, TWICE), tmp_path / "wording.toml"
    study.write_text('language = "de"' + study.read_text())
    wording.write_text(wording.read_text("utf-8").replace('"Begin"', '"Los"'), "utf-8")
    listed = re.findall(r"- `([\w.]+)`:", command(tmp_path, "check", fails=True))
    assert {"when.first_guess.task.first_label", "traits.below"} < set(listed)
    assert not {"welcome.button", "traits.list", "when.decision.task.yes"} & set(listed)


def test_a_hiring_study_never_speaks_of_guesses(tmp_path):
    frozen = BuiltStudy.load(write_ready_declared(tmp_path, DECIDING)).freeze()
    said = f"{frozen.title} {everything(frozen)}"
    assert re.findall(r"(?i)[^.>]*guess[^.]*", said) == []


@pytest.mark.parametrize(
    ("declaration", "untold"),
    [
        (TWICE, ["{help}", "{arms}", "{steps}", "{zero_at}"]),
        (DECIDING, ["{pass_mark}", "guess each person's score", "{near_pay}"]),
        (OWN_ARMS, ["written for the paper's arms"]),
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
