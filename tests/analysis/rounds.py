"""Studies with a first round. Where both arms have one assistant, every true contrast is zero."""

import numpy as np

from analysis.estimation.claims import claimed_sign
from analysis.planning.power import Planner
from analysis.planning.simulation import spreads_of
from analysis.planning.studies import Studies
from study_design.declaration.study_file import Study
from study_design.experiment.measures import OF_ANSWERS
from study_design.launch.building import BuiltStudy
from study_design.tables.toml_files import read_toml
from tests.analysis.framing import DIRECTIONS, contrasts, framing, planner_of
from tests.analysis.pooled import two_arms
from tests.analysis.simulated import leaving
from tests.declarations import example
from tests.pools import ARMS

ADJUSTED = {"estimator": "adjusted"}


def in_pairs(response="guess", measures=OF_ANSWERS, **keys):
    settings = framing(*measures, response=response, analysis=ADJUSTED) | keys
    settings["experiment"]["first_guess"] = "round"
    return BuiltStudy.of(Study(**settings))


def in_a_pool(response="guess", measures=OF_ANSWERS, pool=40, **keys):
    vendor = {"column": "predicted", "says": ARMS["vendor"]["says"]}
    experiment = {"protected": "region", "gap": ["north", "south"], "response": response}
    sections = {
        "experiment": experiment | {"first_guess": "round"},
        "arms": {name: vendor | {"label": name} for name in ("people", "machine")},
        "contrasts": contrasts(measures),
        "analysis": ADJUSTED,
    }
    return two_arms(pool, 12, response=response, **sections | keys)


def two_rounds(estimator, first_guess="round"):
    """The example's primary test, whose arms do differ, with the default simulated people."""
    settings = read_toml(example("two-rounds"))
    settings["experiment"]["first_guess"] = first_guess
    return planner_of(settings | {"analysis": {"estimator": estimator}})


def null_studies(built, people, count, leavers=None, **behaviour):
    """By measure. `leavers` are the arguments of `leaving`."""
    study, population, design = built
    simulation, rng = study.simulation.model_copy(update=behaviour), np.random.default_rng(1)
    planners = [Planner(design, population, simulation, at) for at in range(len(study.contrasts))]
    crowds = planners[0].simulator.crowds(rng, people, np.array([spreads_of(simulation)] * count))
    if leavers:
        crowds = (leaving(crowd, rng, **leavers) for crowd in crowds)
    found = zip(*([each.analysed(crowd) for each in planners] for crowd in crowds), strict=True)
    return {
        planner.test.measure.name: Studies.joined(batches)
        for planner, batches in zip(planners, found, strict=True)
    }


def worst_claims(studies):
    """The share that claim an effect, under the worst of the directions."""
    return max(np.mean(claimed_sign(studies.checks, way) != 0) for way in DIRECTIONS)
