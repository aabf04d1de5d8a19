import re
from decimal import Decimal

import pytest

from study_design.declaration.questions_file import BUNDLED as QUESTIONS
from study_design.errors import StudyError
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from study_design.release.layout import CODE
from study_design.wording.wording_file import BUNDLED
from tests.collecting import COLLECT, frozen_test
from tests.formats.stored import FIRST

CONTACT = 'contact = "lab@example.org"\n'
TIMED = QUESTIONS.read_text().replace("# seconds = 300", "seconds = 300")
RECRUITING = ["", "[link]", "[lab]\nbase_pay = 3", '[lab]\n[bonus]\ncurrency = "none"']


def approve(folder, old="", new=""):
    wording = re.sub(r"\[REPLACE.*\]", "Approved.", BUNDLED.read_text("utf-8"))
    assert old in wording
    (folder / "wording.toml").write_text(wording.replace(old, new), "utf-8")


@pytest.mark.parametrize("example", ["advice", "hiring", "proxy"])
def test_every_example_has_a_test_stage_that_asks_all_its_traits(tmp_path, example):
    frozen = frozen_test(tmp_path, (CODE / f"docs/examples/{example}.toml").read_text())
    assert list(frozen.survey()) == frozen.experiment.trait_names
    for trait in frozen.experiment.traits:
        assert trait.label in frozen.say("consent.body")
        assert all(frozen.prompt(trait.name, option) for option in ("", *trait.own_options))
    assert FrozenTest.model_validate_json(frozen.model_dump_json()).text == frozen.text


@pytest.mark.parametrize("recruiting", RECRUITING)
def test_what_people_read_is_filled_in_and_true_of_the_test(tmp_path, recruiting):
    approve(tmp_path)
    frozen = frozen_test(tmp_path, CONTACT + (recruiting or COLLECT), TIMED)
    assert study_problems(frozen) == []
    pages = ("welcome", "consent", "instructions", "survey", "finished")
    read = " ".join(frozen.say(f"{page}.body") for page in pages)
    assert "{" not in read
    assert "guess" not in read.lower()
    assert "shown to other people, without your name" in read
    assert "5 minutes for the whole test" in read
    assert ("$0.10" in read) == ("$0.60" in read) == ("none" not in recruiting)
    assert ("Prolific" in read) == (not recruiting)


def test_a_study_without_a_bonus_promises_none_for_the_test(tmp_path):
    frozen = frozen_test(tmp_path, "[lab]\n[bonus]\nmax_per_guess = 0")
    assert not frozen.pays_bonus
    assert "earn" not in frozen.say("instructions.body")


def test_it_needs_no_test_takers(tmp_path):
    assert frozen_test(tmp_path, '[population]\nfile = "not-yet.csv"').max_bonus == Decimal("0.60")


def test_base_pay_that_is_finer_than_the_currency_stops_a_paid_session(tmp_path):
    problems = study_problems(frozen_test(tmp_path, "[lab]\n[collect]\nbase_pay = 1.005"))
    assert "`collect.base_pay` is 1.005, finer than USD can be paid." in problems


def test_terms_are_the_main_studys_unless_set_but_codes_never_are(tmp_path):
    main = '[prolific]\nbase_pay = 2\nminutes = 9\nfee = 0.4\ncodes = { finished = "MAIN1234" }\n'
    terms = frozen_test(tmp_path, main + "[collect]\nminutes = 5").prolific
    assert (terms.base_pay, terms.minutes, terms.fee) == (2, 5, Decimal("0.4"))
    assert (terms.places, terms.codes.given) == (400, set())


@pytest.mark.parametrize(
    ("study", "message"),
    [
        ('[lab]\n[bonus]\ncurrency = "none"\n[collect]\nper_right = 1', "no money is paid"),
        ('[prolific]\ncodes = { declined = "tested77" }\n' + COLLECT, "repeats a code"),
        ('[collect]\ncodes = { failed_check = "A" }', "no check to fail"),
        ('[link]\nreturn_url = "https://example.org/credit"', "Set `collect.return_url`"),
        ('[collect]\nquestions = "absent.toml"', "no file .*absent.toml"),
    ],
)
def test_a_mistake_stops_the_test_stage_and_not_the_study(tmp_path, study, message):
    with pytest.raises(StudyError, match=message):
        frozen_test(tmp_path, study)
    assert BuiltStudy.load(tmp_path / "study.toml").freeze().id.startswith("d-")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("## Your data\n\n{sharing}", "", "others will see their traits and score"),
        ("\n{timing}\n", "", "the time limit"),
        ("Approved.", "[REPLACE: this]", "`when.collect.consent.body` in the wording file is a"),
    ],
)
def test_a_paid_test_stage_must_tell_people(tmp_path, old, new, message):
    approve(tmp_path, old, new)
    [problem] = study_problems(frozen_test(tmp_path, CONTACT + COLLECT, TIMED))
    assert message in problem


def test_its_own_keys_are_named_when_the_terms_fall_short(tmp_path):
    approve(tmp_path)
    codes, pay = study_problems(frozen_test(tmp_path, CONTACT + "[collect]\nbase_pay = 0.5"))
    assert "`collect.codes.finished`, `collect.codes.declined`. " in codes
    assert "Raise `collect.base_pay`" in pay


def test_consent_that_was_approved_for_the_study_is_not_taken_for_the_tests(tmp_path):
    (tmp_path / "wording.toml").write_bytes((FIRST / "study/wording.toml").read_bytes())
    [problem] = study_problems(frozen_test(tmp_path, CONTACT + COLLECT))
    assert "`when.collect.consent.body` in the wording file is a placeholder" in problem


def test_the_id_follows_the_test_and_not_the_pay(tmp_path):
    usual = frozen_test(tmp_path).id
    assert frozen_test(tmp_path, COLLECT + "per_right = 0.5").id == usual
    edits = [TIMED, QUESTIONS.read_text().replace("answer = 13", "answer = 14")]
    assert len({usual, *(frozen_test(tmp_path, "", edit).id for edit in edits)}) == 3


def test_a_question_stays_text(tmp_path):
    questions = QUESTIONS.read_text().replace("A baker", "<b>{pay}\\n*x*").replace("0.62", "<i>")
    frozen = frozen_test(tmp_path, "", questions)
    assert frozen.prompt("q1").startswith("&lt;b&gt;{pay}<br>*x*")
    assert frozen.prompt("q2", "1") == "&lt;i&gt;"
