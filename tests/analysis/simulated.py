"""Simulated data for the analysis's tests."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analysis import load_data
from analysis.data.study_data import StudyData, frame_of, profiles_of
from analysis.planning.power import Planner
from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import spreads_of
from analysis.planning.studies import Studies
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import AnalysisPlan
from study_tools.output import write_files
from tests.studies import built

DESIGN, POPULATION = built()


def write_simulated(folder, people, seed=1, **behaviour):
    write_files(folder, simulated_folder(DESIGN, POPULATION, Behaviour(**behaviour), people, seed))
    return folder


def simulated_data(folder, people, seed=1, **behaviour):
    return load_data(write_simulated(folder, people, seed, **behaviour))


def null_planner(estimator="plain", **behaviour):
    design = DESIGN.model_copy(update={"analysis": AnalysisPlan(estimator=estimator)})
    return Planner(design, POPULATION, Behaviour(reliance=0, **behaviour))


def leaving(crowd, rng, treated, control=0, cause="gap", after=(1, 6)):
    """Shares of the primary contrast's sides stop, after a number of guesses in that range.

    On the treated side they are anyone, or those with the lowest level or gap. On the control side
    they are those with the highest. The crowd may hold many studies.
    """
    first, second = np.moveaxis(crowd.believed, -1, 0)
    attitude = {"arm": 0, "level": first + second, "gap": first - second}[cause]
    rank = (attitude + rng.random(first.shape)).argsort().argsort() / first.shape[-1]
    arms, primary = np.array(crowd.experiment.arm_names)[crowd.condition], crowd.experiment.primary
    leaves = np.isin(arms, primary.treated) & (rank < treated)
    leaves |= np.isin(arms, primary.control) & (rank >= 1 - control)
    length = crowd.made.shape[-1]
    stops_at = np.where(leaves, rng.integers(*after, leaves.shape, endpoint=True), length)
    return replace(crowd, made=crowd.made & (np.arange(length) < stops_at[..., None]))


def studies_with_leaving(planner, people, count, **how):
    rng, spreads = np.random.default_rng(1), [spreads_of(planner.simulator.behaviour)] * count
    crowds = planner.simulator.crowds(rng, people, np.array(spreads))
    return Studies.joined([planner.analysed(leaving(crowd, rng, **how)) for crowd in crowds])


def data_of(crowd, shown):
    """One simulated study of the paper's design, without the time that files would take."""
    experiment, profiles = DESIGN.experiment, profiles_of(DESIGN)
    person, position = np.nonzero(crowd.made)
    profile, arms = crowd.profile[crowd.made], np.array(experiment.arm_names)[crowd.condition]
    own = np.random.default_rng(crowd.profile[0]).choice(experiment.gap, len(arms))
    guesses = profiles.iloc[profile].assign(
        participant=person,
        position=position + 1,
        condition=arms[person],
        assistant=shown[crowd.condition[person], profile],
        guess=crowd.points["final"][crowd.made],
        participant_gender=own[person],
    )
    status = np.where(crowd.made.all(axis=1), "finished", "guessing")
    people = pd.DataFrame({"participant": range(len(arms)), "status": status, "condition": arms})
    takers = frame_of(POPULATION.takers, experiment)
    return StudyData(takers, profiles, guesses.reset_index(drop=True), people, task_length=12)


def publishable(table):
    """Less the one row of estimates.csv that rests on small groups' scores."""
    if "series" not in table:
        return table
    kept = table.query("series != 'population' or weighting != 'unweighted'")
    return kept.reset_index(drop=True)


def exported(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
