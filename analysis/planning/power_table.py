"""The rows of power.csv, one for each sample size, and their figure."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten
from typing import Any

import pandas as pd

from analysis import charts
from analysis.data.study_data import SIMULATED_NOTE
from analysis.estimation.inference import TARGET_POWER
from analysis.estimation.measure_words import Words
from analysis.planning.assumptions import PILOT_LIMITS
from analysis.planning.power import Planner
from analysis.planning.scenario import Scenario
from analysis.planning.simulation import spreads_of
from analysis.planning.studies import Studies
from analysis.report.numbers import amount, signed
from study_design.declaration.study_file import MAX_POOL
from study_design.design.design import Design
from study_design.errors import StudyError, in_words

WITH_REAL_NOISE = "power_with_real_noise"  # a column only where the study file assumes less
CONTROL = "control"  # the measure in the control arms, where the effect depends on it
CASE_SHARE = "case_share"  # of the variance, in a pool


def power_rows(
    scenario: Scenario,
    sizes: Sequence[int],
    effect: float,
    *,
    studies: int,
    seed: int,
    counting: Callable[[int], Callable[[int], None]],
) -> tuple[list[dict[str, Any]], list[Studies]]:
    """The rows, and the studies behind each.

    `counting` is told how many studies there will be, and returns what to tell as they are done.
    """
    (planner, pilot), runs = scenario, [scenario.spreads(studies)]
    if pilot:
        runs += [[spreads_of(pilot.behaviour(limit))] * studies for limit in PILOT_LIMITS]
    advance = counting(studies * len(runs))
    found = [planner.at_sizes(sizes, spreads, seed, advance) for spreads in runs]
    rows = [_row(planner, people, effect, *own) for people, *own in zip(sizes, *found, strict=True)]
    return rows, found[0]


def _row(
    planner: Planner, people: int, effect: float, found: Studies, *at_limits: Studies
) -> dict[str, Any]:
    unit = planner.about.unit
    if found.effects and not (limits := found.effects.limits)[0] <= effect <= limits[1]:
        low, high = (signed(limit, unit.digits) for limit in limits)
        raise StudyError(
            f"An effect of {effect:+g} would take the treated arms off the scale of "
            f"{planner.about.noun}. With the simulated people, --effect can be {low} to {high}."
        )
    direction = planner.test.alternative
    figures = {
        "power": found.power(effect, direction),
        "smallest_effect": found.smallest_effect(direction),
        "bias": found.bias(),
        "coverage": found.coverage(),
    }
    row: dict[str, Any] = {"participants": people, "effect": effect}
    for name, (value, error) in figures.items():
        row |= {name: value, f"{name}_mc_error": error}
    row |= {"estimator": planner.test.estimator, "share_plain": found.is_plain.mean()}
    if found.effects:
        row[CONTROL] = found.effects.control
    if planner.simulator.design.experiment.has_pool:
        row[CASE_SHARE] = found.case_share()
    if at_limits:
        # Where the spreads hardly matter, chance can put the average outside the two.
        powers = [row["power"], *(each.power(effect, direction)[0] for each in at_limits)]
        row |= {"power_low": min(powers), "power_high": max(powers)}
    return row


def cases_or_people(rows: Sequence[Mapping[str, Any]], design: Design) -> str:
    """Doubling either halves its own part of the variance, so the larger part says which."""
    pool = len(design.panel)
    sizes = [f"{row['participants']:,}" for row in rows if row[CASE_SHARE] > 0.5]
    if not sizes:
        return f"At each size, more participants would help more than a pool larger than {pool:,}."
    people = design.experiment.outcome.people
    remedy = f"Raise `task.pool`, as far as {MAX_POOL:,} and the number of {people} allow."
    if pool + len(design.experiment.groups) > MAX_POOL:
        remedy = "But the pool is as large as it can be."
    elif rows[0]["estimator"] == "within":
        remedy += " A larger pool needs more answers for the within estimate, so run `power` again."
    return (
        f"With {in_words(sizes, 'or')} participants, more cases would help more than more people: "
        f"most of the variance comes from which {pool:,} are in the pool. {remedy}"
    )


def power_figure(table: pd.DataFrame, about: Words) -> dict[str, bytes]:
    unit, title = about.unit, f"Power against sample size: {about.title}"
    figure, (left, right) = charts.canvas(shorten(title, 62, placeholder="..."), panels=2)
    style: dict[str, Any] = {"marker": "o", "color": charts.BLUE, "capsize": 3}
    size = table["participants"]
    left.errorbar(size, 100 * table["power"], 196 * table["power_mc_error"], **style)
    caption = "Participants. Bars are 95% Monte Carlo intervals."
    if "power_low" in table:
        low, high = 100 * table["power_low"], 100 * table["power_high"]
        left.vlines(size, low, high, color=charts.BLUE, alpha=0.2, linewidth=9)
        caption += " Shading is what the pilot leaves open."
    if WITH_REAL_NOISE in table:
        left.plot(size, 100 * table[WITH_REAL_NOISE], "s:", color=charts.ORANGE, mfc="white")
        caption += " Squares are with real people's noise."
    left.axhline(100 * TARGET_POWER, color=charts.GREY, linestyle="--")
    left.set(ylim=(0, 102), ylabel=f"Power for {amount(table['effect'][0], unit)} (percent)")
    right.errorbar(
        size, table["smallest_effect"], 1.96 * table["smallest_effect_mc_error"], **style
    )
    right.set_ylabel(f"Smallest effect at {TARGET_POWER:.0%} power\n({unit.name})")
    charts.zero_line(right)
    figure.supxlabel(caption, fontsize=10)
    return charts.as_files("power", figure, SIMULATED_NOTE)
