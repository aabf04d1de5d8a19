"""What participants read of an event or a number."""

import re
from html import unescape
from itertools import product

import pytest

from study_design.experiment.experiment import FEEDBACK, FINAL
from study_design.experiment.keys import in_form
from study_design.experiment.questions import Refusal, Whole
from study_design.launch.building import BuiltStudy
from study_design.launch.panel_doubts import notices
from study_design.launch.readiness import study_problems
from tests.declarations import card_in, write_study
from tests.pools import ARMS, EVENT, NUMBER, build_pool, workers
from tests.studies import FIELDS, made_up_takers, write_rows

OF_A_TEST = re.compile(r"\btests?\b|test-taker|\bscor|\bhir(e|ing)|\bmath", re.IGNORECASE)
KINDS = list(product([EVENT, NUMBER], ["guess", "decision"]))


def all_read(frozen):
    """Every text that a session can show, with one profile's screens in each arm."""
    experiment, profile = frozen.experiment, next(iter(frozen.design.profiles))
    texts = [frozen.title, *map(frozen.say, frozen.in_force), *map(frozen.truth, experiment.arms)]
    for arm in experiment.arms:
        texts += [frozen.prompt(name) for name in frozen.survey(arm)]
        for step in experiment.screens_in(arm):
            texts += card_in(frozen, arm, profile, step).values()
    return unescape(" ".join(texts))


def assert_fits(frozen, outcome):
    read = all_read(frozen)
    assert OF_A_TEST.findall(read) == []
    assert ("%" in read) == (outcome is EVENT)
    assert outcome["what"] in unescape(frozen.say("instructions.body"))
    assert outcome["what"] in unescape(frozen.say("task.title"))


@pytest.mark.parametrize(("outcome", "response"), KINDS)
def test_no_word_of_a_test_is_left_in_a_pool(tmp_path, outcome, response):
    steep = {"zero_at": 1400} if outcome is NUMBER else {}
    for bonus in ({}, steep, {"max_per_guess": 0}):
        frozen = build_pool(tmp_path, outcome, response=response, bonus=bonus).freeze()
        assert_fits(frozen, outcome)
        assert study_problems(frozen) == []


@pytest.mark.parametrize(("outcome", "response"), KINDS)
def test_nor_with_the_papers_traits_pairs_and_arms(tmp_path, outcome, response):
    value = (lambda score: int(score > 50)) if outcome is EVENT else (lambda s: 300 + 20 * round(s))
    rows = [[*taker[:-1], value(taker.score)] for taker in made_up_takers()]
    write_rows(tmp_path / "takers.csv", [FIELDS, *rows])
    mark = {"pass_mark": 1400} if (outcome, response) == (NUMBER, "decision") else {}
    settings = {"outcome": outcome, "experiment": {"response": response, **mark}}
    study = write_study(tmp_path, settings | {"population": {"file": "takers.csv"}})
    assert_fits(BuiltStudy.load(study).freeze(), outcome)


def test_a_card_has_each_number_in_its_unit_and_text_as_text(tmp_path):
    _, _, design = study = build_pool(tmp_path, NUMBER)
    frozen = study.freeze()
    for profile in design.profiles.values():
        card, (_, tenure, balance, _, story) = card_in(frozen, "vendor", profile.id), profile.values
        assert card["tenure"] == f"{tenure:g} years"
        assert card["balance"] == (f"{balance:,}" if balance >= 10_000 else str(balance))
        assert (unescape(card["story"]), "<" in card["story"]) == (story, False)
        assert card["assistant"] == f"${design.shown('vendor', profile.id):,}"
        told = card_in(frozen, "vendor", profile.id, FEEDBACK)["true-score"]
        assert f"<strong>${int(profile.score + 0.5):,}</strong>" in told


@pytest.mark.parametrize("response", ["guess", "decision"])
def test_feedback_on_an_event_is_yes_or_no_and_comes_only_after_the_answer(tmp_path, response):
    frozen = build_pool(tmp_path, response=response).freeze()
    for profile in frozen.design.profiles.values():
        before, after = (card_in(frozen, "vendor", profile.id, s) for s in (FINAL, FEEDBACK))
        assert before["true-score"] == ""
        assert f"year? <strong>{'Yes' if profile.score else 'No'}.</strong>" in after["true-score"]


def test_the_bonus_example_is_in_the_numbers_unit_and_pays_what_it_says(tmp_path):
    frozen = build_pool(tmp_path, NUMBER, arms=ARMS, bonus={"zero_at": 1000}).freeze()
    body = " ".join(frozen.say("instructions.body").split())
    for line in ("$100 earns $0.099", "$500 earns $0.075", "$1,000 earns nothing"):
        assert f"off by {line}" in body
    assert f"{frozen.design.scoring('alone').earnings([(1500, 1000.0)]):.3f}" == "0.075"


@pytest.mark.parametrize("typed", ["1200", "$1,200", "1200$", " $ 1 200 an hour", "1200 AN HOUR"])
def test_a_guess_may_be_typed_with_its_unit(typed):
    assert Whole.within((-5, 3000), "${number} an hour").parse(typed) == 1200


def test_a_minus_stands_before_a_currencys_sign_and_is_read_on_either_side():
    assert [in_form(form, "-3") for form in ("${number}", "{number} kr", "CHF {number}")] == [
        *("\N{MINUS SIGN}$3", "-3 kr", "CHF -3")
    ]
    for typed in ("-$3", "$-3", "\N{MINUS SIGN}$3"):
        assert Whole.within((-5, 5), "${number}").parse(typed) == -3


def test_on_a_narrow_range_the_explanation_keeps_decimals_and_the_example_is_whole(tmp_path):
    stars = NUMBER | {"range": [1, 5], "shown_as": "{number} stars"}
    rows = [
        row
        | {"number": 1 + row["number"] // 700, "predicted_number": 3, "tenure": row["tenure"] / 7}
        for row in workers()
    ]
    study = build_pool(tmp_path, stars, rows)
    frozen = study.freeze()
    card = card_in(frozen, "blind", next(iter(frozen.design.profiles)))
    assert re.search(
        r"starts from 2\.\d+ stars.*Tenure: .*?0\.\d+ stars", card["assistant-reasons"]
    )
    assert re.fullmatch(r"[0-9]\.[0-9]{1,4} years", card["tenure"])
    assert "off by 1 stars earns $0.09375" in frozen.say("instructions.body")
    assert "only 5 values" in " ".join(notices(study))


@pytest.mark.parametrize("typed", ["12%", "3001", "-6", "12.5"])
def test_but_not_with_another_or_off_the_range(typed):
    with pytest.raises(Refusal):
        Whole.within((-5, 3000), "${number} an hour").parse(typed)


def test_a_wording_that_speaks_of_a_test_stops_a_launch(tmp_path):
    build_pool(tmp_path)
    wording = tmp_path / "wording.toml"
    wording.write_text(
        wording.read_text("utf-8")
        .replace("{profiles_of}", "people who took a {test}")
        .replace("one at a time. {aim}", "one at a time.")
        .replace("{others}", ""),
        "utf-8",
    )
    problems = " ".join(study_problems(BuiltStudy.load(tmp_path / "study.toml").freeze()))
    assert "`consent.body` in the wording file speaks of '{test}'" in problems
    assert "does not tell participants what they judge" in problems
