"""Test-takers' scores in a public folder: as means of pools that give no member's away.

The panel's scores are public, so a pool is judged by its other members. Every pool is made by the
same traits. Then no figure can be subtracted from another to leave a smaller group.

Where the profiles are not matched pairs, only their groups are published. Nothing then tells who is
a profile, so each group is one pool, and is judged by all of its members.
"""

import pandas as pd

from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment

MIN_POOL = 5


def published_figures(experiment: Experiment) -> list[str]:
    return ["score", "sd", *experiment.response.pooled_columns]


def published(
    takers: pd.DataFrame, on_panel: "pd.Series[bool]", experiment: Experiment
) -> pd.DataFrame:
    """A row for each kind of test-taker, whose number, if any, is already a band."""
    told = [
        t
        for t in experiment.traits
        if t in experiment.matched_traits or t.name == experiment.protected
    ]
    keys = [trait.band_column if trait.is_number else trait.name for trait in told]
    others = ~on_panel | experiment.has_pool
    takers = takers.assign(score=takers["score"].astype(float))
    for name in experiment.response.pooled_columns:
        takers[name] = experiment.response.points_for(takers["score"])
    for traits in _finest_first(takers[keys], experiment):
        pool = traits.groupby(list(traits.columns)).ngroup() + 1
        if _hides_members(takers[others], pool[others]):
            break
    else:
        outcome, outside = experiment.outcome, "" if experiment.has_pool else " outside the panel"
        raise StudyError(
            f"One of the {'two ' * (len(experiment.groups) == 2)}groups has under {MIN_POOL} "
            f"{outcome.people}{outside}, or they all did alike. Its published mean would give "
            f"their {outcome.noun}s away, so nothing was written."
        )
    by_pool, figures = takers.groupby(pool), published_figures(experiment)
    pools = by_pool[[name for name in figures if name != "sd"]].mean()
    pools = pools.assign(sd=by_pool["score"].std())[figures]
    rows = takers.assign(pool=pool).groupby(keys).agg(n=("pool", "size"), pool=("pool", "first"))
    if rows["pool"].is_unique:
        return rows.join(pools, on="pool").drop(columns="pool").reset_index()
    withheld = rows.reindex(columns=["n", *figures, "pool"])
    return withheld.join(pools.add_prefix("pool_"), on="pool").reset_index()


def _finest_first(traits: pd.DataFrame, experiment: Experiment) -> list[pd.DataFrame]:
    """By every band, by the assistant's ranges, and by the protected trait alone."""
    ranged = traits.astype(str)
    if number := experiment.number:
        bands = number.public_bands
        ranges = dict(zip(bands.names, map(number.group, bands.members), strict=True))
        ranged[number.band_column] = ranged[number.band_column].map(ranges)
    return [traits, ranged, traits[[experiment.protected]]]


def _hides_members(others: pd.DataFrame, pool: "pd.Series[int]") -> bool:
    """If all did alike, the mean is each one's own."""
    members = others.filter(["score", "passed"]).groupby(pool)
    return bool((members.size() >= MIN_POOL).all() and (members.nunique() > 1).all(axis=None))


def from_published(rows: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """Each row with its pool's figures, and its share of the pool's sum of `squares`."""
    figures = {
        name: rows.get(f"pool_{name}", rows[name]).astype(float)
        for name in published_figures(experiment)
    }
    pool = rows.get("pool", rows.index.to_series())
    size = rows["n"].groupby(pool).transform("sum")
    squares = figures.pop("sd").fillna(0) ** 2 * (size - 1) * rows["n"] / size
    return rows[[*experiment.trait_names, "n"]].assign(pool=pool, squares=squares, **figures)
