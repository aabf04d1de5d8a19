import math
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from study_design.declaration.study_file import BonusRule, TaskRules
from study_design.design.bonus import Scoring
from study_design.design.samplers import MatchedPairs, shuffled_blocks
from study_design.experiment.outcomes import Score
from study_design.experiment.responses import Guess
from study_design.money import written
from study_design.test_takers.takers import as_score
from tests.studies import built

RULE = Scoring(BonusRule(), Guess(Score()))
answers = st.lists(st.tuples(st.integers(0, 100), st.integers(0, 1000).map(lambda n: n / 10)))


def test_every_block_holds_all_six_and_each_order_is_as_likely():
    blocks = shuffled_blocks(np.random.default_rng(1), 14_400, 6).reshape(-1, 6)
    assert (np.sort(blocks) == np.arange(6)).all()
    _, counts = np.unique(blocks, axis=0, return_counts=True)
    assert len(counts) == 720
    assert chisquare(counts).pvalue > 0.001


@pytest.mark.parametrize("count", [2, 6, 12])
def test_profiles_are_half_women_from_different_pairs_and_even_in_every_position(count):
    design, _ = built()
    panel = random.Random(count).sample(design.panel, 24)  # whose order must not matter
    sampler = MatchedPairs(design.experiment, TaskRules(profiles=count), panel)
    drawn = sampler.deal(np.random.default_rng(2), 5000)
    for row in [*drawn, sampler.preview()]:
        assert sum(panel[place].group == "female" for place in row) == count // 2
        assert len({panel[place].pair for place in row}) == count
    assert all(chisquare(np.bincount(position)).pvalue > 0.0005 for position in drawn.T)


@given(answers)
def test_the_bonus_is_the_exact_sum_rounded_half_up_once(guesses):
    cents = sum(10 * (1 - ((guess - Fraction(str(score))) / 100) ** 2) for guess, score in guesses)
    assert RULE.bonus(guesses) * 100 == math.floor(cents + Fraction(1, 2))


@given(answers)
def test_a_running_total_equals_the_sum(guesses):
    total = Decimal(0)
    for answer in guesses:
        total = Decimal(str(RULE.earnings([answer], total)))
    assert total == RULE.earnings(guesses)


@pytest.mark.parametrize("out_of", [3, 6, 7, 12, 30])
def test_a_half_cent_goes_up_where_scores_have_no_end_of_decimals(out_of):
    rng, halves = random.Random(out_of), 0
    while halves < 5:
        answers = [(rng.randrange(0, 101, 10), rng.randint(0, out_of)) for _ in range(12)]
        cents = sum(10 * (1 - (Fraction(g, 100) - Fraction(n, out_of)) ** 2) for g, n in answers)
        halves += cents % 1 == Fraction(1, 2)
        stored = [(guess, as_score(100 * n / out_of)) for guess, n in answers]
        assert RULE.bonus(stored) * 100 == math.floor(cents + Fraction(1, 2))


def test_a_half_cent_goes_up():
    assert RULE.bonus([(50, 0)] * 3) == Decimal("0.23")


@given(st.lists(st.integers(0, 100), min_size=1, max_size=6))
def test_reporting_ones_mean_belief_pays_best(scores):
    best = max(range(101), key=lambda guess: RULE.earnings([(guess, s) for s in scores]))
    assert abs(best - sum(scores) / len(scores)) <= 0.5


@pytest.mark.parametrize(
    ("amount", "currency", "text"),
    [("0.1", "USD", "$0.10"), ("0.0990", "GBP", "£0.099"), ("1E+3", "JPY", "¥1,000")],
)
def test_money_is_written_as_people_write_it(amount, currency, text):
    assert written(Decimal(amount), currency) == text
