"""Whether gaps change as people go through their profiles, whose order is random."""

from analysis.estimation.results import Results
from analysis.estimation.sample import Gaps, minus


def by_half(results: Results) -> dict[str, Gaps]:
    """Weighted gaps in the `first` and `second` half of the task, and the `change` between them."""
    is_early = (results.guesses["position"] <= results.data.last_position // 2).to_numpy()
    first, second = (results.people.sums(results.w * half).gaps() for half in (is_early, ~is_early))
    return {"first": first, "second": second, "change": minus(second, first)}
