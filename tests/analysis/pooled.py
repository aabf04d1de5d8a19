"""Many studies of a pool, whose effects differ from case to case, and how often intervals hold."""

import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from analysis import load_data
from analysis.estimation.estimators import Plain, with_contrasts
from analysis.estimation.inference import margin
from analysis.estimation.measures import GAP, measure_named
from analysis.estimation.within import Within
from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import Simulator, spreads_of
from study_design.declaration.behaviour import Behaviour
from study_design.experiment.measures import OF_ANSWERS
from study_tools.output import write_files
from tests.pools import ARMS, EVENT, TRAITS, build_pool, workers

# People move most of the way to the assistant, from an impression that differs by case.
FOLLOWING = Behaviour(kind="blend", reliance=0.6)
ADVICE = {"name": "advice", "treated": ["vendor"], "control": ["alone"]}


def two_arms(pool, profiles=20, outcome=EVENT, response="guess", shift=0, **sections):
    """Of the two larger regions, with the vendor's predictions or with none.

    `shift` is added to their earnings, and to the predictions of those.
    """
    levels = {"north": "North", "south": "South"}
    usual = {
        "traits": [TRAITS[0] | {"levels": levels}, *TRAITS[1:]],
        "task": {"pool": pool, "profiles": profiles},
        "arms": {name: ARMS[name] for name in ("alone", "vendor")},
        "contrasts": [ADVICE],
    }
    rows = [row for row in workers(4000) if row["region"] in levels]
    for row in rows:
        row |= {name: row[name] + shift for name in ("number", "predicted_number")}
    with tempfile.TemporaryDirectory() as folder:
        return build_pool(Path(folder), outcome, rows, response, **usual | sections)


def simulated_study(folder, built, people, behaviour=FOLLOWING):
    files = simulated_folder(built.design, built.population, behaviour, people, seed=1)
    write_files(folder / "data", files)
    return load_data(folder / "data")


def crowds_of(built, people, studies, seed, behaviour=FOLLOWING):
    simulator = Simulator(built.design, built.population, behaviour)
    spreads = np.array([spreads_of(behaviour)] * studies)
    return simulator.crowds(np.random.default_rng(seed), people, spreads)


def measures_of(built, names=OF_ANSWERS):
    mark = built.design.analysis.mark_for(built.design.experiment, built.design.baseline.average)
    return [measure_named(name, mark) for name in names]


def whole_population(built, people, studies, names=OF_ANSWERS, behaviour=FOLLOWING):
    """By measure and row, from the answers of many other studies taken together."""
    experiment, sums = built.design.experiment, defaultdict(float)
    for crowd in crowds_of(built, people, studies, seed=0, behaviour=behaviour):
        for measure in measures_of(built, names):
            own = Plain.of(crowd, measure)
            for arm in experiment.arm_names:
                both = np.array([own.wy, own.w])[..., own.inside(arm)]
                sums[measure.name, arm] += both.sum(axis=(-2, -1))

    def value(name, arm):
        first, *second = np.divide(*sums[name, arm])
        return first - sum(second)

    return {
        name: with_contrasts({arm: value(name, arm) for arm in experiment.arm_names}, experiment)
        for name in names
    }


def estimates_in(crowd, measures):
    """By measure, estimator and row."""
    for measure in measures:
        for estimator in (Plain, Within) if measure == GAP else (Plain,):
            for row, estimate in estimator.of(crowd, measure).by_row().items():
                yield (measure.name, estimator.__name__.lower(), row), estimate


def holding(built, people, studies, truth, behaviour=FOLLOWING):
    """For each estimate, whether its interval held the truth, in the studies that gave it one."""
    held = defaultdict(list)
    for crowd in crowds_of(built, people, studies, seed=people, behaviour=behaviour):
        for (name, estimator, row), each in estimates_in(crowd, measures_of(built, truth)):
            reach = margin(*each.error)
            held[name, estimator, row] += list(
                (abs(each.value - truth[name][row]) < reach)[reach > 0]
            )
    return held
