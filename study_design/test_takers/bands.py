"""Bands, such as 20 to 29, in a column that is mapped as an exact number."""

import math
import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from statistics import median

from study_design.errors import listing
from study_design.experiment.traits import MAX_LEVELS, Trait
from study_design.tables.toml_files import as_toml

BAND = re.compile(
    r"\d\s*([-\u2010-\u2014]|to|and|bis|\.\.)\s*\D?\d|\d\s*\+|[<>\u2264\u2265]=?\s*\D?\d"
    r"|(under|over|below|above|than)\s+\D?\d|\d.*\b(or|and)\s+[a-z]",
    re.IGNORECASE,
)
DATE = re.compile(r"\d+-\d+-\d+")
LONGEST_BAND = 200  # characters, as for a level's words
SURELY_YEARS_FROM = 16
FIRST_CODES = {1, 2, 3, 4}
# A sample of exact ages has neighbouring years in it, even if it is small or all of one class.
MOST_BANDS, FEWEST_IN_A_BAND, NARROWEST_BAND = 20, 4, 3


def is_band(text: str) -> bool:
    return len(text) <= LONGEST_BAND and bool(BAND.search(text)) and not DATE.match(text)


def written_bands(trait: Trait, column: str, bands: Collection[str]) -> str:
    ordered = sorted(bands, key=_first_number)
    return (
        f"{column} holds bands ({listing(ordered)}), and {trait.name!r} is an exact number. "
        + _as_levels(trait, column, ordered)
    )


def coded_bands(trait: Trait, column: str, ages: Counter[int]) -> str:
    """Why these values look like codes for age bands. Empty if they look like real ages."""
    values = sorted(ages)
    if not values:
        return ""
    if values[-1] < SURELY_YEARS_FROM:
        sign = f"the highest {column} is {values[-1]}, which looks like a code for an age band"
    elif len(FIRST_CODES.intersection(values)) >= 3:
        sign = f"{column} starts at {values[0]}, so each value looks like a code for an age band"
    elif _are_few_and_far_apart(ages):
        sign = (
            f"{column} has only the values {', '.join(map(str, values))}, so each looks like a "
            "code for an age band, such as its start or its middle"
        )
    else:
        return ""
    return (
        f"{sign}. Participants would be shown it as someone's age. If these are people's own "
        f"ages, add `exact = true` to `population.{trait.name}`. "
        + _as_levels(trait, column, list(map(str, values)))
    )


def _are_few_and_far_apart(ages: Counter[int]) -> bool:
    gaps = [high - low for low, high in pairwise(sorted(ages))]
    is_few = 2 <= len(ages) <= min(MOST_BANDS, ages.total() / FEWEST_IN_A_BAND)
    has_a_run = (1, 1) in pairwise(gaps)  # as students have, with a few older ones far apart
    return is_few and not has_a_run and median(gaps) >= NARROWEST_BAND


def _first_number(band: str) -> tuple[int, bool]:
    """A band such as under 18 comes before 18 to 24."""
    return int(re.findall(r"\d+", band)[0]), band[0].isdigit()


def _as_levels(trait: Trait, column: str, bands: list[str]) -> str:
    size = math.ceil(len(bands) / MAX_LEVELS)
    groups = [bands[start : start + size] for start in range(0, len(bands), size)]
    levels = {f"band_{number}": group for number, group in enumerate(groups, 1)}
    shown = {name: " or ".join(group) for name, group in levels.items()}
    return (
        "Declare bands as levels, with the words that participants should read:\n"
        f'    [[traits]]\n    name = "{trait.name}"\n    label = "{trait.label}"\n'
        f"    levels = {as_toml(shown)}\n"
        "  and under [population]:\n"
        f"    {trait.name} = {as_toml({'column': column, **levels})}\n"
        "  Any [[traits]] replace the usual ones, so declare the others too. "
        "docs/test-taker-files.md has them ready to copy."
    )
