"""`power`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import pandas as pd
from cyclopts import Parameter, validators

from analysis import load_data
from analysis.data.changes import edited_keys
from analysis.data.study_data import SIMULATED_NOTE, StudyData
from analysis.estimation.measure_words import Unit
from analysis.plan import TESTS
from analysis.planning.assumptions import from_pilot, from_study_file, lacking_noise, of_the_effect
from analysis.planning.cheapest import Comparison, compared
from analysis.planning.cheapest_words import advice, of_the_costs
from analysis.planning.power import MIN_PEOPLE, Planner
from analysis.planning.power_table import (
    CASE_SHARE,
    CONTROL,
    WITH_REAL_NOISE,
    cases_or_people,
    power_figure,
    power_rows,
)
from analysis.planning.scenario import Scenario
from analysis.report.numbers import level
from study_design.declaration.terms import MAX_PLACES
from study_design.design.outline import in_brief
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.fieldwork.frozen_stage import recruiter_of
from study_design.launch.building import BuiltStudy
from study_design.money import rounded
from study_tools.options import STUDY, Out, SeedOption, StudyFile
from study_tools.output import write_files
from study_tools.power_tables import show_costs, show_power
from study_tools.terminal import counting, doing, say

SHARES_OF_PLACES = (0.1, 0.25, 0.5, 1, 2)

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
    declared, population, design = built = BuiltStudy.load(study)
    if any(size < MIN_PEOPLE for size in participants):
        raise StudyError(f"--participants must be at least {MIN_PEOPLE}.")
    place, currency = _place(contrast, design.experiment), declared.bonus.currency
    scenario, recruiter, data = Scenario.of(built, place), recruiter_of(declared), None
    test, about = scenario.planner.test, scenario.planner.about
    effect = _effect(effect, scenario.planner)
    if pilot:
        if not test.measure.of_answers_alone:
            raise StudyError(
                f"--pilot gives the noise in final guesses, which does not settle {about.noun}. "
                "Leave it out, and say how people behave under [simulation]."
            )
        data = _pilot(pilot, study, design.experiment)
        scenario = Scenario.of(built, place, data)
    (planner, measures), places = scenario, max(recruiter.terms.places, MIN_PEOPLE)
    usual = (max(round(part * recruiter.terms.places), MIN_PEOPLE) for part in SHARES_OF_PLACES)
    sizes = sorted(set(participants or usual))
    rows_of = partial(
        power_rows,
        sizes=sizes,
        effect=effect,
        studies=studies,
        seed=seed,
        counting=partial(counting, "Simulating studies"),
    )
    rows, found = rows_of(scenario)
    table = pd.DataFrame(rows)
    if not measures and (lacking := lacking_noise(planner)):
        noisier = declared.simulation.model_copy(update=lacking)
        real_rows, _ = rows_of(Scenario(Planner.for_power(design, population, noisier, place)))
        table[WITH_REAL_NOISE] = [row["power"] for row in real_rows]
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
    show_power(table.to_dict("records"), about.unit)
    if CASE_SHARE in rows[0]:
        say(cases_or_people(rows, design))
    say(f"Wrote power.csv, power.png and power.pdf to {out}\n")

    doing("Comparing costs")
    at = sizes.index(places) if places in sizes else -1
    comparison = compared(built, sizes[at], found[at], seed=seed, place=place, pilot=data)
    _show_cheapest(comparison, sizes[at], currency, study)


def _show_cheapest(comparison: Comparison | None, people: int, currency: str, study: Path) -> None:
    if not comparison:
        say(f"No costs are compared, since {people:,} participants would detect no effect.")
        return
    say(f"What is cheapest, for the same power as {people:,} participants give:")
    show_costs(comparison, currency)
    say("\n".join([*of_the_costs(comparison), "", *advice(comparison, study.name)]))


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
    name = unit.difference.replace("points", "point") if abs(effect) == 1 else unit.difference
    return f"{text[0]}{unit.before}{text[1:]} {name}".strip()


def _pilot(pilot: Path, study: Path, experiment: Experiment) -> StudyData:
    data = load_data(pilot, study=study)
    if pilots := [session.code for session in data.sessions if session.is_pilot]:
        data = load_data(pilot, study=study, sessions=pilots)
    if _shape(data.experiment) != _shape(experiment):
        keys = in_brief(edited_keys(study, data))
        told = f": {keys}" * bool(keys)
        raise StudyError(f"{pilot} has other traits or answers than {study} declares{told}.")
    return data


def _shape(experiment: Experiment) -> object:
    """What a pilot must share with the study, for its noise and beliefs to carry over."""
    levels = {trait.name: set(trait.levels) for trait in experiment.traits}
    outcome = experiment.outcome.kind, experiment.outcome.scale[:2]
    return experiment.protected, experiment.response.name, levels, outcome, experiment.has_pool
