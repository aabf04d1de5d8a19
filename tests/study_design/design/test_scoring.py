import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis.planning.strategies import strategy_pay
from study_design.declaration.study_file import BonusRule, Study
from study_design.design.bonus import Scoring
from study_design.experiment.outcomes import Score
from study_design.experiment.responses import Decision, Guess
from study_design.launch.building import BuiltStudy
from study_design.money import written
from tests.declarations import example
from tests.studies import ORACLE, built, write_real_study

answers = st.lists(st.tuples(st.integers(0, 100), st.integers(0, 1000).map(lambda n: n / 10)))


@given(answers, st.integers(5, 100), st.sampled_from([1, 2]))
def test_the_total_is_floored_and_not_each_guess(guesses, zero_at, each):
    shares = [1 - ((guess - Fraction(str(score))) / zero_at) ** 2 for guess, score in guesses]
    cents = max(sum(shares) * Fraction(10, each), 0)
    paid = Scoring(BonusRule(zero_at=zero_at), Guess(Score()), each).bonus(guesses)
    assert paid * 100 == math.floor(cents + Fraction(1, 2))
    assert not paid.is_signed()


def test_a_decision_is_right_on_its_side_of_the_mark():
    scoring = Scoring(BonusRule(), Decision(Score(), 50))
    cases = [(1, 50), (1, 49.99), (0, 50), (0, 49.99)]
    assert [scoring.bonus([case]) * 100 for case in cases] == [10, 0, 0, 10]


@pytest.mark.parametrize("name", ["paper", "advice"])
def test_each_example_of_pay_in_the_instructions_is_true(name):
    frozen = BuiltStudy.load(example(name)).freeze()
    text, each = frozen.say("instructions.body"), len(frozen.experiment.steps)
    for miss in (5, 25):
        pay = written(Decimal("0.1") / each * (1 - (Decimal(miss) / 50) ** 2), "USD")
        assert f"A guess {miss} points off earns {pay}." in text
    assert f"An exact guess earns {'$0.10' if each == 1 else '$0.05'}." in text
    assert "50 points off earns nothing" in text
    assert "fraction of 100" not in text


@pytest.mark.parametrize("name", ["paper", "advice", "hiring"])
def test_the_pay_that_design_shows_follows_the_rule_that_pays(name):
    design, population = built(example(name))
    strategy, answer = ("always yes", 1) if name == "hiring" else ("always 50", 50)
    for profile in (
        choose(design.profiles.values(), key=lambda p: p.score) for choose in (min, max)
    ):
        answers = [(answer, profile.score)] * 12 * len(design.experiment.steps)
        shown = strategy_pay(design, population, [profile])[strategy].share * 1.2
        assert shown == pytest.approx(
            float(design.scoring(design.experiment.arm_names[0]).bonus(answers)), abs=0.005
        )


def shares(study):
    _, population, design = BuiltStudy.of(study)
    return strategy_pay(design, population, population.takers)


def test_the_rule_is_flat_on_the_oracles_population_unless_it_is_made_steeper():
    population = {"file": ORACLE / "population.csv"}
    flat = {name: pay.share for name, pay in shares(Study(population=population)).items()}
    assert round(flat["always 50"], 3) == 0.932
    assert flat["always 50"] < flat["copying the assistant"] < flat["the best guess"] < 0.94
    steep = shares(Study(population=population, bonus={"zero_at": 50}))
    assert steep["always 50"].share == pytest.approx(1 - 4 * (1 - flat["always 50"]), abs=1e-3)
    assert steep["typing at random"].floored > 0.01 > steep["the best guess"].floored


@pytest.mark.shared_files
def test_a_steeper_rule_pays_what_the_methods_say(tmp_path):
    study = write_real_study(tmp_path, "wsc_original.csv")
    study.write_text(study.read_text() + "[bonus]\nzero_at = 50")
    design, population = built(study)
    pay = strategy_pay(design, population, population.takers)
    assert 0.325 < pay["typing at random"].share < 0.425
    assert 0.755 < pay["the best guess"].share < 0.775
    assert pay["within about 10 points of the best"].floored < 0.001


@pytest.mark.parametrize(
    ("language", "text"), [("de", "1.234,50\N{NO-BREAK SPACE}€"), ("", "€1,234.50")]
)
def test_amounts_follow_the_participants_language(language, text):
    assert written(Decimal("1234.5"), "EUR", language) == text
