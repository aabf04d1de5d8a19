import math

import numpy as np
import pytest

from analysis.items import item_quality, reliability


def test_a_small_test_worked_by_hand():
    marks = np.array([[1, 1, 1], [1, 1, 0], [1, 0, 0], [0, 0, 0]], float)
    # The items' variances are 3/16, 4/16 and 3/16, and the total's is 20/16.
    assert reliability(marks).alpha == pytest.approx(3 / 2 * (1 - 10 / 20))
    assert [item.right for item in item_quality(marks)] == [0.75, 0.5, 0.25]
    assert item_quality(marks)[1].with_rest == pytest.approx(1 / math.sqrt(2))


def test_what_cannot_be_measured_is_not_given_a_number():
    assert reliability(np.array([[1.0, 0.0]])) is None
    assert reliability(np.array([[1.0, 0.0], [0.0, 1.0]])) is None
    assert math.isnan(item_quality(np.array([[1.0, 0.0], [1.0, 1.0]]))[0].with_rest)


@pytest.mark.parametrize("people", [40, 400])
def test_the_interval_covers_the_true_reliability(people):
    rng = np.random.default_rng(1)

    def sample(size):
        ability = rng.normal(size=(size, 1)) + rng.normal(size=(size, 6))
        return (ability > np.linspace(-1, 1, 6)).astype(float)

    truth = reliability(sample(400_000)).alpha
    found = [reliability(sample(people)) for _ in range(1000)]
    assert 0.93 < np.mean([each.low <= truth <= each.high for each in found]) < 0.99
