"""The people that a pool is drawn from, group by group. They have too many traits for cells."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from analysis.data.study_data import Withheld, head_counts
from analysis.estimation.results import Results
from analysis.report.blocks import Block, ShownTable, Tidy
from analysis.report.numbers import fixed, share, with_unit
from study_design.errors import in_words
from study_design.experiment.keys import NUMBER
from study_design.experiment.traits import Trait
from study_design.wording.vocabulary import capital

SIGNIFICANT = 3  # digits of a number's mean, at least


def described(results: Results) -> list[Block]:
    experiment, words, data = results.experiment, results.words, results.data
    people, groups = data.population, experiment.groups
    sizes = {
        capital(words.outcome.people): _sizes(data.population, results),
        "In the pool": _sizes(data.profiles, results),
    }
    rows = [[name, *(f"{n:,}" for n in size)] for name, size in sizes.items()]
    tidy, left_out = [], []
    for trait in experiment.other_traits:
        if trait.text or Withheld.TRAITS in data.withheld:
            left_out.append(trait.noun)
            continue
        for part, values in _parts(trait, people[trait.name]):
            means = values.groupby(people[experiment.protected]).mean().reindex(groups)
            rows.append([f"{trait.label}: {part}", *_written(trait, means)])
            tidy += [(trait.name, part, group, mean) for group, mean in means.items()]
    traits = f", and the traits of all {words.outcome.people}" * bool(tidy)
    caption = f"Head counts by {words.protected}{traits}."
    if left_out:
        caption += f" Not summarised here: {in_words(left_out)}."
    header = ["Trait", *map(experiment.protected_trait.group_label, groups)]
    frame = pd.DataFrame(tidy, columns=["trait", "part", "group", "mean"])
    return [ShownTable(caption, header, rows), Tidy("traits", frame)]


def _sizes(people: pd.DataFrame, results: Results) -> list[int]:
    sizes = head_counts(people).groupby(people[results.experiment.protected]).sum()
    return [int(sizes.get(group, 0)) for group in results.experiment.groups]


def _parts(trait: Trait, values: "pd.Series[str]") -> Iterator[tuple[str, "pd.Series[float]"]]:
    """What is averaged: a number, or whether one is at each level. Of two, one says it all."""
    if trait.is_number:
        yield "mean", values.astype(float)
    for level in list(trait.levels)[: 1 if len(trait.levels) == 2 else None]:
        yield trait.levels[level], (values == level).astype(float)


def _written(trait: Trait, means: "pd.Series[float]") -> list[str]:
    if not trait.is_number:
        return list(map(share, means))
    digits = max(SIGNIFICANT - 1 - int(np.floor(np.log10(means.abs().max() or 1))), 0)
    before, _, after = (trait.shown_as or NUMBER).partition(NUMBER)
    return [with_unit(fixed(mean, digits), before, after) for mean in means]
