"""`power`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pandas as pd
from cyclopts import Parameter, validators

from analysis import charts, load_data
from analysis.data.study_data import SIMULATED_NOTE
from analysis.estimation.inference import TARGET_POWER
from analysis.plan import TESTS
from analysis.planning.pilot import Pilot, measured
from analysis.planning.power import MIN_PEOPLE, Planner, Studies, without_effect
from analysis.report.blocks import fixed, share, signed
from study_design.building import BuiltStudy
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.experiment import Experiment
from study_design.declaration.study_file import MAX_PLACES
from study_design.errors import StudyError
from study_design.pay.money import rounded, written
from study_design.recruiting.choice import recruiter_of
from study_tools.options import STUDY, Out, SeedOption, StudyFile
from study_tools.output import write_files
from study_tools.terminal import say, show_table

USUAL_EFFECT = {"guess": 1.0, "decision": 5.0}
SHARES_OF_PLACES = (0.1, 0.25, 0.5, 1, 2)
PILOT_LIMITS = {"power_low": 0.975, "power_high": 0.025}  # quantiles of the spreads
SPREADS = {"noise": "noise", "level_spread": "spread of levels", "gap_spread": "spread of own gaps"}

Sizes = Annotated[
    tuple[int, ...],
    Parameter(
        consume_multiple=True, show_default=False, validator=validators.Number(lte=MAX_PLACES)
    ),
]


def power(
    *,
    effect: float | None = None,
    participants: Sizes = (),
    studies: Annotated[int, Parameter(validator=validators.Number(gte=20, lte=100_000))] = 1000,
    pilot: Path | None = None,
    seed: SeedOption = 1,
    out: Out = Path("power"),
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    effect
        The primary contrast, in percentage points. By default 1, or 5 for decisions, in the
        declared direction.
    participants
        The sample sizes to try.
    studies
        How many studies to simulate at each size.
    pilot
        A data folder to take the noise from, in place of the study file's.
    """
    declared, population, design = BuiltStudy.load(study)
    if any(size < MIN_PEOPLE for size in participants):
        raise StudyError(f"--participants must be at least {MIN_PEOPLE}.")
    direction, currency = declared.analysis.direction, declared.bonus.currency
    if effect is None:
        effect = USUAL_EFFECT[design.experiment.response] * (-1 if direction == "less" else 1)
    if not -100 <= effect <= 100:
        raise StudyError("--effect is in percentage points, from -100 to 100.")
    if (direction, effect > 0) in {("greater", False), ("less", True)} and effect:
        raise StudyError(
            f"The study's {TESTS[direction]} cannot detect an effect of {effect:+g}. "
            "Change its sign, or `analysis.alternative`."
        )
    measures = _measured(pilot, study, design.experiment) if pilot else None
    behaviour = without_effect(measures.behaviour() if measures else declared.simulation)
    planner, recruiter = Planner(design, population.takers, behaviour), recruiter_of(declared)
    usual = (max(round(part * recruiter.terms.places), MIN_PEOPLE) for part in SHARES_OF_PLACES)

    def simulated(people: int, quantiles: Sequence[float]) -> Studies:
        spreads = [without_effect(measures.behaviour(q)) for q in quantiles] if measures else []
        return planner.studies(people, studies, seed, spreads)

    rows = []
    for people in sorted(set(participants or usual)):
        found = simulated(people, [(n + 0.5) / studies for n in range(studies)])
        row: dict[str, Any] = {"participants": people, "effect": effect}
        row |= _with_error("power", found.power(effect, direction))
        row |= _with_error("smallest_effect", found.smallest_effect(direction))
        row["cost_at_most"] = rounded(recruiter.budget(people, design.max_bonus), currency)
        row |= {
            "currency": currency,
            "estimator": planner.estimator,
            "share_plain": found.is_plain.mean(),
        }
        row |= _with_error("bias", found.bias()) | _with_error("coverage", found.coverage())
        if measures:
            for name, quantile in PILOT_LIMITS.items():
                row[name], _ = simulated(people, [quantile]).power(effect, direction)
        rows.append(row)
    table = pd.DataFrame(rows)
    marked = table.assign(data=SIMULATED_NOTE.lower())
    write_files(out, {"power.csv": marked.to_csv(index=False), **_plot(table)})

    say(
        f"Power of the {TESTS[direction]} for an effect of {effect:+g} points, with the "
        f"{planner.estimator} estimate, from {studies:,} simulated studies of each size. Taken "
        f"from {pilot or 'the study file'}: {_assumed(behaviour, measures)}."
    )
    show_table(
        ["Participants", "Power", f"Smallest effect at {TARGET_POWER:.0%}", "Cost at most"],
        [
            [
                f"{row['participants']:,}",
                _power(row),
                _points(row, "smallest_effect"),
                written(row["cost_at_most"], currency),
            ]
            for row in rows
        ],
    )
    show_table(
        ["Participants", "Bias in points", "Coverage of the 95% interval"],
        [
            [f"{row['participants']:,}", _points(row, "bias"), _percent(row, "coverage")]
            for row in rows
        ],
    )
    for row in rows:
        if planner.estimator != "plain" and row["share_plain"] >= 0.005:
            say(
                f"With {row['participants']:,} participants, {row['share_plain']:.0%} of the "
                "studies saw too few profiles for that estimate, and used the plain one, as the "
                "report would."
            )
    if measures:
        say(
            "Each simulated study has other spreads that could lie behind this pilot, and power is "
            "their average. The range is the power at their 95% limits."
        )
    say("Participants are all who are dealt an arm, finishers or not. ± is the Monte Carlo error.")
    say(f"Wrote power.csv, power.png and power.pdf to {out}")


def _measured(pilot: Path, study: Path, experiment: Experiment) -> Pilot:
    data = load_data(pilot, study=study)
    if pilots := [session.code for session in data.sessions if session.is_pilot]:
        data = load_data(pilot, study=study, sessions=pilots)
    if _shape(data.experiment) != _shape(experiment):
        raise StudyError(f"{pilot} has other traits or answers than {study} declares.")
    return measured(data)


def _with_error(name: str, figures: tuple[float, float]) -> dict[str, float]:
    return {name: figures[0], f"{name}_mc_error": figures[1]}


def _assumed(behaviour: Behaviour, measures: Pilot | None) -> str:
    parts = []
    for key, name in SPREADS.items():
        parts.append(f"{name} {getattr(behaviour, key):.1f}")
        if measures:
            high, low = (measures.variances[key].spread(q) for q in PILOT_LIMITS.values())
            parts[-1] += f" ({low:.1f} to {high:.1f})"
    return ", ".join([*parts, f"dropout {behaviour.dropout:.0%}"])


def _power(row: dict[str, Any]) -> str:
    if "power_low" in row:  # beside which the Monte Carlo error is nothing
        return f"{row['power']:.0%} ({row['power_low']:.0%} to {row['power_high']:.0%})"
    return _percent(row, "power")


def _percent(row: dict[str, Any], name: str) -> str:
    error = row[f"{name}_mc_error"]
    return share(row[name]) + ("" if np.isnan(error) else f" ± {share(error)}")


def _points(row: dict[str, Any], name: str) -> str:
    error = row[f"{name}_mc_error"]
    return signed(row[name]) + ("" if np.isnan(error) else f" ± {fixed(error)}")


def _shape(experiment: Experiment) -> object:
    """What a pilot must share with the study, for its noise and beliefs to carry over."""
    levels = {trait.name: set(trait.levels) for trait in experiment.traits}
    return experiment.protected, experiment.response, levels


def _plot(table: pd.DataFrame) -> dict[str, bytes]:
    figure, (left, right) = charts.canvas("Power against sample size", panels=2)
    style: dict[str, Any] = {"marker": "o", "color": charts.BLUE, "capsize": 3}
    size = table["participants"]
    left.errorbar(size, 100 * table["power"], 196 * table["power_mc_error"], **style)
    caption = "Participants. Bars are 95% Monte Carlo intervals."
    if "power_low" in table:
        low, high = 100 * table["power_low"], 100 * table["power_high"]
        left.vlines(size, low, high, color=charts.BLUE, alpha=0.2, linewidth=9)
        caption += " Shading is what the pilot leaves open."
    left.axhline(100 * TARGET_POWER, color=charts.GREY, linestyle="--")
    left.set(ylim=(0, 102), ylabel=f"Power for {signed(table['effect'][0])} points (percent)")
    right.errorbar(
        size, table["smallest_effect"], 1.96 * table["smallest_effect_mc_error"], **style
    )
    right.set_ylabel(f"Smallest effect at {TARGET_POWER:.0%} power (points)")
    charts.zero_line(right)
    figure.supxlabel(caption, fontsize=10)
    return charts.as_files("power", figure, SIMULATED_NOTE)
