"""A study of one assistant under two labels, which plans every measure."""

import numpy as np

from analysis import load_data
from analysis.estimation.claims import claimed_sign
from analysis.planning.power import Planner
from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import spreads_of
from analysis.planning.studies import Studies
from study_design.declaration.study_file import Study
from study_design.experiment.measures import OF_ADVICE, OF_ANSWERS
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files

MEASURES = (*OF_ANSWERS, *OF_ADVICE, "survey.reliance", "survey.trust", "survey.share")
SURVEY = [
    {"name": "trust", "label": "Do you <trust> it?", "choices": ["No", "A & B", "=Yes"]},
    {"name": "share", "label": "How often is it right", "number": [0, 100]},
]
DIRECTIONS = ("greater", "less", "two-sided")
USES = ["age", "education"]


def contrasts(measures, treated=("machine",), control=("people",), **keys):
    sides = {"treated": treated, "control": control}
    return [{"name": f"c{n}", "measure": each, **sides, **keys} for n, each in enumerate(measures)]


def framing(*measures, response="guess", **keys):
    """Its settings. The first of the measures is primary."""
    experiment = {"first_guess": True, "response": response}
    return {
        "experiment": experiment | ({"pass_mark": 60} if response == "decision" else {}),
        "arms": {
            "people": {"uses": USES, "label": "Other people"},
            "machine": {"uses": USES, "label": "An algorithm"},
        },
        "contrasts": contrasts(measures or MEASURES),
        "survey": SURVEY,
    } | keys


def planner_of(settings, place=0):
    """Of the people whom the settings describe, with nothing centred or added."""
    study, population, design = BuiltStudy.of(Study(**settings))
    return Planner(design, population, study.simulation, place)


def write_data(folder, settings, people):
    study, population, design = BuiltStudy.of(Study(**settings))
    write_files(folder, simulated_folder(design, population, study.simulation, people, seed=1))
    return folder


def data_in(folder, settings, people):
    return load_data(write_data(folder, settings, people))


def false_claims(settings, people, count):
    """By measure, the share of studies that claim an effect under the worst of the directions."""
    study, population, design = BuiltStudy.of(Study(**settings))
    places = range(len(study.contrasts))
    planners = [Planner(design, population, study.simulation, at) for at in places]
    spreads = np.array([spreads_of(study.simulation)] * count)
    crowds = planners[0].simulator.crowds(np.random.default_rng(1), people, spreads)
    found = zip(*([each.analysed(crowd) for each in planners] for crowd in crowds), strict=True)
    return {
        planner.test.measure.name: max(
            np.mean(claimed_sign(Studies.joined(batches).checks, way) != 0) for way in DIRECTIONS
        )
        for planner, batches in zip(planners, found, strict=True)
    }


def power_both_ways(settings, reliance, people, count):
    """Where the treated arm really relies this much: the true contrast, and the power for it.

    That is first counted, and then forecast from people who rely alike in both arms.
    """
    study, population, design = BuiltStudy.of(Study(**settings))
    alike = Planner.for_power(design, population, study.simulation)
    unlike = alike.simulator.behaviour.model_copy(update={"reliance": {"machine": reliance}})
    direct = Planner(design, population, unlike).studies(people, count, seed=2)
    effect = direct.theta.mean()
    forecast = alike.studies(people, count, seed=1).power(effect, "two-sided")
    return effect, direct.power(0, "two-sided")[0], forecast[0]
