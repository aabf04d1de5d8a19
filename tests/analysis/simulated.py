"""Simulated data for the analysis's tests."""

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
