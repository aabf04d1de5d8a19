"""Simulated folders of the paper's study with questions of its own, and their packages."""

import pandas as pd

from analysis.planning.simulated_folder import simulated_folder
from analysis.replication.package import replication_package
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.simulated import exported

TRUST = '[[survey]]\nname = "trust"\nlabel = "Do you trust it?"\nchoices = ["No", "Yes"]\n'
REWORDED = TRUST.replace("trust it", "like it")
SIGN = '[[survey]]\nname = "sign"\nlabel = "Type =yes."\ntext = 20\ncorrect = "=yes"\n'
NUMBER = '[[survey]]\nname = "count"\nlabel = "Type -47."\nnumber = [-100, 100]\ncorrect = -47\n'
CHOICE = '[[survey]]\nname = "pick"\nlabel = "Pick +1."\nchoices = ["+1", "NA"]\ncorrect = "+1"\n'


def session(folder, seed, study="", people=30, **columns):
    """Its code is sim-SEED, and its study file lies beside it."""
    (folder / f"{seed}.toml").write_text(study, "utf-8")
    _, population, design = BuiltStudy.load(folder / f"{seed}.toml")
    files = simulated_folder(design, population, Behaviour(dropout=0), people, seed)
    write_files(folder / str(seed), files)
    for name in ("guesses.csv", "participants.csv") if columns else ():
        edit(folder / str(seed) / name, lambda rows: rows.assign(**columns))
    return folder / str(seed)


def as_written(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def edit(path, change):
    change(as_written(path)).to_csv(path, index=False)


def package_of(data):
    files = replication_package(exported(data), sessions_are_named=False)
    write_files(data.with_name("public"), files)
    return data.with_name("public")
