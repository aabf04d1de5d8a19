"""`power`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pandas as pd
from cyclopts import Parameter, validators

from analysis import load_data
from analysis.data.study_data import SIMULATED_NOTE, StudyData
from analysis.estimation.inference import TARGET_POWER
from analysis.estimation.measure_words import Unit
from analysis.plan import TESTS
from analysis.planning.assumptions import from_pilot, from_study_file, lacking_noise, of_the_effect
from analysis.planning.pilot import measured
from analysis.planning.power import MIN_PEOPLE, Planner
from analysis.planning.power_table import (
    CASE_SHARE,
    CONTROL,
    WITH_REAL_NOISE,
    cases_or_people,
    power_figure,
    power_rows,
)
from analysis.report.numbers import fixed, level, share, signed
from study_design.declaration.terms import MAX_PLACES
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.fieldwork.frozen_stage import recruiter_of
from study_design.launch.building import BuiltStudy
from study_design.money import rounded, written
from study_tools.options import STUDY, Out, SeedOption, StudyFile
from study_tools.output import write_files
from study_tools.terminal import counting, say, show_table

SHARES_OF_PLACES = (0.1, 0.25, 0.5, 1, 2)

Row = Mapping[Any, Any]  # of power.csv
Sizes = Annotated[
    tuple[int, ...],
    Parameter(
        consume_multiple=True, show_default=False, validator=validators.Number(lte=MAX_PLACES)
    ),
]


def power(
    *,
    contrast: str | None = None,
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
    contrast
        The name of a planned contrast. By default the primary one.
    effect
        Its true size, in its measure's unit. By default a small one in its declared direction,
        such as 1% of the range for a gap in guesses.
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
    place, currency = _place(contrast, design.experiment), declared.bonus.currency
    planner_of = partial(Planner.for_power, design, population, place=place)
    planner, recruiter, measures = planner_of(declared.simulation), recruiter_of(declared), None
    test, about = planner.test, planner.about
    effect = _effect(effect, planner)
    if pilot:
        if not test.measure.of_answers_alone:
            raise StudyError(
                f"--pilot gives the noise in final guesses, which does not settle {about.noun}. "
                "Leave it out, and say how people behave under [simulation]."
            )
        measures = measured(_pilot(pilot, study, design.experiment), declared.simulation)
        planner = planner_of(measures.behaviour())
    usual = (max(round(part * recruiter.terms.places), MIN_PEOPLE) for part in SHARES_OF_PLACES)
    rows_of = partial(
        power_rows,
        sizes=sorted(set(participants or usual)),
        effect=effect,
        pilot=measures,
        studies=studies,
        seed=seed,
        counting=partial(counting, "Simulating studies"),
    )
    rows = rows_of(planner)
    table = pd.DataFrame(rows)
    if not measures and (lacking := lacking_noise(planner)):
        noisier = planner_of(declared.simulation.model_copy(update=lacking))
        table[WITH_REAL_NOISE] = [row["power"] for row in rows_of(noisier)]
    costs = [
        rounded(recruiter.budget(row["participants"], design.max_bonus), currency) for row in rows
    ]
    at = list(table.columns).index("bias")
    table.insert(at, "cost_at_most", pd.Series(costs, dtype=object))
    table.insert(at + 1, "currency", currency)
    marked = table.assign(
        data=SIMULATED_NOTE.lower(),
        contrast=test.contrast.name,
        measure=test.measure.name,
        unit=about.unit.name,
    )
    write_files(out, {"power.csv": marked.to_csv(index=False), **power_figure(table, about)})
    unadjusted = " Any adjustment for the number of secondary tests is left out." * bool(place)
    say(
        f"Power of the {TESTS[test.alternative]} in “{test.contrast.name}”, for an effect of "
        f"{_written(effect, about.unit)} on {about.noun}, with the "
        f"{test.estimator} estimate, from {studies:,} simulated studies of each size. It counts as "
        f"detected if the report would claim it, under the dropout rule.{unadjusted}"
    )
    say(" ".join(of_the_effect(planner)))
    if CONTROL in rows[0]:
        say(f"On the control side, {about.noun} comes to {level(rows[0][CONTROL], about.unit)}.")
    assumed = from_pilot(planner, measures, str(pilot)) if measures else from_study_file(planner)
    say("\n".join(assumed))
    _show(table.to_dict("records"), about.unit)
    if CASE_SHARE in rows[0]:
        say(cases_or_people(rows, design))
    say(f"Wrote power.csv, power.png and power.pdf to {out}")


def _place(name: str | None, experiment: Experiment) -> int:
    names = [contrast.name for contrast in experiment.contrasts]
    if name is not None and name not in names:
        raise StudyError(f"--contrast is {name!r}, but the study plans only {listing(names)}.")
    return names.index(name) if name else 0


def _effect(given: float | None, planner: Planner) -> float:
    direction, unit = planner.test.alternative, planner.about.unit
    if given is None:
        return unit.usual_effect * (-1 if direction == "less" else 1)
    if not abs(given) <= (most := unit.limits[1] - unit.limits[0]):
        raise StudyError(
            f"--effect is in the unit of {planner.about.noun} ({unit.name}), from {-most:g} to "
            f"{most:g}."
        )
    if (direction, given > 0) in {("greater", False), ("less", True)} and given:
        key = "the contrast's `alternative`"
        raise StudyError(
            f"The study's {TESTS[direction]} cannot detect an effect of {given:+g}. Change its "
            f"sign, or {key if planner.test.contrast.alternative else '`analysis.alternative`'}."
        )
    return given


def _written(effect: float, unit: Unit) -> str:
    is_money = unit.before and effect % 1
    text = f"{effect:+,.{max(unit.digits, 2)}f}" if is_money else f"{effect:+,.10g}"
    return f"{text[0]}{unit.before}{text[1:]} {unit.difference}".strip()


def _show(rows: Sequence[Row], unit: Unit) -> None:
    powers = {"Power": _power}
    if WITH_REAL_NOISE in rows[0]:
        powers["With real people's noise"] = lambda row: share(row[WITH_REAL_NOISE])
    show_table(
        ["Participants", *powers, f"Smallest effect at {TARGET_POWER:.0%}", "Cost at most"],
        [
            [
                f"{row['participants']:,}",
                *(cell(row) for cell in powers.values()),
                _amount(row, "smallest_effect", unit),
                written(row["cost_at_most"], row["currency"]),
            ]
            for row in rows
        ],
    )
    bias = f"Bias in {unit.difference}" if unit.difference else "Bias"
    others: dict[str, Callable[[Row], str]] = {
        bias: lambda row: _amount(row, "bias", unit),
        "Coverage of the 95% interval": lambda row: _percent(row, "coverage"),
    }
    if CASE_SHARE in rows[0]:
        others["Variance from the pool"] = lambda row: share(row[CASE_SHARE])
    show_table(
        ["Participants", *others],
        [[f"{row['participants']:,}", *(cell(row) for cell in others.values())] for row in rows],
    )
    for row in rows:
        if row["estimator"] != "plain" and row["share_plain"] >= 0.005:
            cause = "had too few answers" if CASE_SHARE in row else "saw too few profiles"
            say(
                f"With {row['participants']:,} participants, {row['share_plain']:.0%} of the "
                f"studies {cause} for that estimate, and used the plain one, as the report would."
            )
    if "power_low" in rows[0]:
        say(
            "Each simulated study has other spreads that could lie behind this pilot, and power is "
            "their average. The range is the power at their 95% limits."
        )
    say("Participants are all who are dealt an arm, finishers or not. ± is the Monte Carlo error.")


def _pilot(pilot: Path, study: Path, experiment: Experiment) -> StudyData:
    data = load_data(pilot, study=study)
    if pilots := [session.code for session in data.sessions if session.is_pilot]:
        data = load_data(pilot, study=study, sessions=pilots)
    if _shape(data.experiment) != _shape(experiment):
        raise StudyError(f"{pilot} has other traits or answers than {study} declares.")
    return data


def _power(row: Row) -> str:
    if "power_low" in row:  # beside which the Monte Carlo error is nothing
        return f"{row['power']:.0%} ({row['power_low']:.0%} to {row['power_high']:.0%})"
    return _percent(row, "power")


def _percent(row: Row, name: str) -> str:
    error = row[f"{name}_mc_error"]
    return share(row[name]) + ("" if np.isnan(error) else f" ± {share(error)}")


def _amount(row: Row, name: str, unit: Unit) -> str:
    error, digits = row[f"{name}_mc_error"], unit.digits
    return signed(row[name], digits) + ("" if np.isnan(error) else f" ± {fixed(error, digits)}")


def _shape(experiment: Experiment) -> object:
    """What a pilot must share with the study, for its noise and beliefs to carry over."""
    levels = {trait.name: set(trait.levels) for trait in experiment.traits}
    outcome = experiment.outcome.kind, experiment.outcome.scale[:2]
    return experiment.protected, experiment.response.name, levels, outcome, experiment.has_pool
