"""The usual study and one of ten times its size, and a database of each that people have filled."""

import asyncio
import random
import tomllib
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from benchmarks.baseline.drive import drive
from benchmarks.visitors import Ours
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import Server
from tests.declarations import write_ready_example, write_study
from tests.studies import FIELDS, made_up_takers, write_rows

USUAL = 1241
TRAITS = [
    {"name": "gender", "label": "Gender", "levels": {"female": "Female", "male": "Male"}},
    {"name": "age", "label": "Age", "cells": [30, 40, 50, 60, 70], "ranges": [45]},
    {"name": "education", "label": "Education", "levels": {"degree": "Yes", "no_degree": "No"}},
    {"name": "home", "label": "Home", "levels": {"town": "Town", "country": "Country"}},
]


class Size(NamedTuple):
    name: str
    times: int

    @property
    def people(self) -> int:
        return USUAL * self.times

    def write_study(self, folder: Path) -> Path:
        study = write_ready_example(folder, "paper")
        settings = tomllib.loads(study.read_text("utf-8"))
        settings["analysis"]["estimator"] = "within"
        settings["prolific"]["places"] = self.people
        if self.times > 1:
            del settings["labels"]
            settings |= _twelve_arms(folder)
        return write_study(folder, settings)


SIZES = (Size("usual", 1), Size("ten times", 10))


def _twelve_arms(folder: Path) -> dict[str, object]:
    rng = random.Random(1)
    takers = [[*taker, rng.choice(["town", "country"])] for taker in made_up_takers(6000)]
    write_rows(folder / "takers.csv", [[*FIELDS, "home"], *takers])
    known = [list(uses) for n in (1, 2) for uses in combinations(["age", "education", "home"], n)]
    blind = {f"blind{n}": {"uses": uses} for n, uses in enumerate(known)}
    aware = {f"aware{n}": {"uses": [*uses, "gender"]} for n, uses in enumerate(known)}
    return {
        "experiment": {"protected": "gender", "gap": ["female", "male"]},
        "traits": TRAITS,
        "arms": blind | aware,
        "contrasts": [{"name": "awareness", "treated": list(aware), "control": list(blind)}],
        "task": {"pairs": 60},
    }


def fill(server: Server, size: Size) -> None:
    """With room for as many again, without which the study could not be published."""
    Admin(server).create_session("study", 2 * size.people)
    for _ in range(size.times):
        played = asyncio.run(drive(server.port, USUAL, 20, visitor=Ours))
        assert played["completed"] == USUAL, played
