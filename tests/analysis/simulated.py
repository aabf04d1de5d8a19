"""Simulated data for the analysis's tests."""

import numpy as np

from analysis import load_data
from analysis.planning.simulated_folder import simulated_folder
from study_design.declaration.behaviour import Behaviour
from study_tools.output import write_files
from tests.studies import built

DESIGN, POPULATION = built()


def write_simulated(folder, people, seed=1, **behaviour):
    write_files(folder, simulated_folder(DESIGN, POPULATION, Behaviour(**behaviour), people, seed))
    return folder


def simulated_data(folder, people, seed=1, **behaviour):
    return load_data(write_simulated(folder, people, seed, **behaviour))


def leaving_by_arm(crowd, cause, rng):
    """Half of each aware arm stops early: anyone, or those with the lowest level or gap."""
    women, men = crowd.believed.T
    attitude = {"arm": 0, "level": women + men, "gap": women - men}[cause] + rng.random(len(men))
    leaves = (crowd.condition % 2 == 1) & (attitude < np.median(attitude))
    stops_at = np.where(leaves, rng.integers(1, 7, len(men)), 12)
    return crowd._replace(made=crowd.made & (np.arange(12) < stops_at[:, None]))


def publishable(table):
    """Less the one row of estimates.csv that rests on small groups' scores."""
    if "series" not in table:
        return table
    kept = table.query("series != 'population' or weighting != 'unweighted'")
    return kept.reset_index(drop=True)


def exported(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
