"""`power`."""

from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from cyclopts import Parameter, validators

from analysis import charts, load_data
from analysis.data.study_data import SIMULATED_NOTE
from analysis.planning.pilot import behaviour_of
from analysis.planning.power import MIN_PEOPLE, TARGET, Planner, without_effect
from analysis.report.blocks import fixed, signed
from analysis.report.headline import TESTS
from study_design.building import BuiltStudy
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
    behaviour = declared.simulation
    if pilot:
        data = load_data(pilot, study=study)
        if _shape(data.experiment) != _shape(design.experiment):
            raise StudyError(f"{pilot} has other traits or answers than {study} declares.")
        behaviour = behaviour_of(data)
    planner, rows = Planner(design, population.takers, without_effect(behaviour)), []
    recruiter = recruiter_of(declared)
    usual = (max(round(share * recruiter.terms.places), MIN_PEOPLE) for share in SHARES_OF_PLACES)
    for people in sorted(set(participants or usual)):
        simulated = planner.studies(people, studies, seed)
        cost = rounded(recruiter.budget(people, design.max_bonus), currency)
        figures = (*simulated.power(effect, direction), *simulated.smallest_effect(direction))
        rows.append((people, effect, *figures, cost, currency))
    columns = "participants effect power power_mc_error smallest_effect smallest_effect_mc_error"
    table = pd.DataFrame(rows, columns=[*columns.split(), "cost_at_most", "currency"])
    write_files(
        out,
        {
            "power.csv": table.assign(data=SIMULATED_NOTE.lower()).to_csv(index=False),
            **_plot(table),
        },
    )

    say(
        f"Power of the {TESTS[direction]} for an effect of {effect:+g} points, from {studies:,} "
        f"simulated studies of each size. Taken from {pilot or 'the study file'}: noise "
        f"{behaviour.noise:.1f}, spread of levels {behaviour.level_spread:.1f}, spread of own gaps "
        f"{behaviour.gap_spread:.1f}, dropout {behaviour.dropout:.0%}."
    )
    show_table(
        ["Participants", "Power", f"Smallest effect at {TARGET:.0%}", "Cost at most"],
        [
            [
                f"{n:,}",
                f"{p:.1%} ± {error:.1%}",
                f"{signed(least)} ± {fixed(slack)}",
                written(cost, currency),
            ]
            for n, _, p, error, least, slack, cost, _ in rows
        ],
    )
    say(f"± is the Monte Carlo error. Wrote power.csv, power.png and power.pdf to {out}")


def _shape(experiment: Experiment) -> object:
    """What a pilot must share with the study, for its noise and beliefs to carry over."""
    levels = {trait.name: set(trait.levels) for trait in experiment.traits}
    return experiment.protected, experiment.response, levels


def _plot(table: pd.DataFrame) -> dict[str, bytes]:
    figure, (left, right) = charts.canvas("Power against sample size", panels=2)
    style: dict[str, Any] = {"marker": "o", "color": charts.BLUE, "capsize": 3}
    size = table["participants"]
    left.errorbar(size, 100 * table["power"], 196 * table["power_mc_error"], **style)
    left.axhline(100 * TARGET, color=charts.GREY, linestyle="--")
    left.set(ylim=(0, 102), ylabel=f"Power for {signed(table['effect'][0])} points (percent)")
    right.errorbar(
        size, table["smallest_effect"], 1.96 * table["smallest_effect_mc_error"], **style
    )
    right.set_ylabel(f"Smallest effect at {TARGET:.0%} power (points)")
    charts.zero_line(right)
    figure.supxlabel("Participants. Bars are 95% Monte Carlo intervals.", fontsize=10)
    return charts.as_files("power", figure, SIMULATED_NOTE)
