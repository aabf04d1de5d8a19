"""Study files, populations and commands for tests."""

import csv
import os
import random
import re
import sys
from operator import itemgetter
from pathlib import Path

from study_design.declaration.study_file import Study
from study_design.launch.building import BuiltStudy
from study_design.release.layout import CODE
from study_design.test_takers.takers import Taker
from study_design.wording.wording_file import BUNDLED
from tests import processes

ASSISTANT_STUDY = (sys.executable, "-m", "study_tools")
ORACLE = Path(__file__).with_name("oracle")
SHARED = CODE.parent / "shared"
CODES = {"finished": "FINISH77", "declined": "DECLINE7", "failed_check": "FAILED77"}
CONDITIONS = ["0-", "0+", "1-", "1+", "2-", "2+"]
FIELDS = ["id", "gender", "age", "education", "score"]
REAL = {
    "sce_numeracy.csv": 'score = { column = "correct", out_of = 5 }',
    "wsc_original.csv": """
        gender = { column = "female", female = [1], male = [0] }
        education = { column = "collegeS", degree = [1], no_degree = [0] }
        score = { column = "mathPre", out_of = 12 }""",
}
ON_PROLIFIC = f"""[prolific]
codes = {{ {", ".join(f'{ending} = "{code}"' for ending, code in CODES.items())} }}"""
READY = """
contact = "the lab, lab@example.org"
[population]
file = "takers.csv"
RECRUITING
[analysis]
alternative = "greater"
"""


class Person(Taker):
    """A test-taker with the paper's traits."""

    gender, age, education = (property(itemgetter(place)) for place in (1, 2, 3))


def real_population(name):
    """A public file that is not ours to ship. Mark the test `shared_files`."""
    return SHARED / "populations" / name


def write_real_study(folder, name):
    path = folder / "study.toml"
    path.write_text(f'[population]\nfile = "{real_population(name).as_posix()}"\n{REAL[name]}\n')
    return path


def made_up_takers(count=600, seed=0):
    """Scores have two decimals, and each assistant group a mean of its own, so leaks show."""
    rng, takers = random.Random(seed), []
    for number in range(1, count + 1):
        gender, age = rng.choice(["female", "male"]), rng.randint(18, 85)
        education = rng.choice(["degree", "no_degree"])
        mean = 25 + 8 * (gender == "female") + 14 * (age >= 45) + 26 * (education == "degree")
        score = round(mean + rng.randint(-20, 20) + rng.randint(11, 89) / 100, 2)
        takers.append(Person((number, gender, age, education, score)))
    return takers


def write_rows(path, rows, **dialect):
    with path.open("w", newline="", encoding=dialect.pop("encoding", "utf-8")) as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def write_ready_study(folder, extra="", recruiting=None):
    write_rows(folder / "takers.csv", [FIELDS, *made_up_takers()])
    wording = BUNDLED.read_text("utf-8")
    (folder / "wording.toml").write_text(re.sub(r"\[REPLACE.*\]", "Approved.", wording), "utf-8")
    (folder / "study.toml").write_text(
        READY.replace("RECRUITING", recruiting or ON_PROLIFIC) + extra
    )
    return folder / "study.toml"


def built(study_file=None):
    _, population, design = BuiltStudy.load(study_file) if study_file else BuiltStudy.of(Study())
    return design, population


def command_environment(**settings):
    live = ("OTREE_", "DATABASE_URL", "PORT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(live)}
    return inherited | {"PYTHONPATH": str(CODE), "COLUMNS": "120"} | settings


def command(folder, *arguments, fails=False, typed="", **settings):
    """Run assistant-study as a user does, and return all that it printed."""
    environment = command_environment(**settings)
    done = processes.run([*ASSISTANT_STUDY, *arguments], folder, environment, typed)
    output = done.stdout + done.stderr
    assert "Traceback" not in output, output
    assert bool(done.returncode) == fails, output
    return output


def installed_command(folder, *arguments, **how):
    """As the `assistant-study` program starts, where `python -m` would find a folder's own code."""
    return command(folder, *arguments, PYTHONSAFEPATH="1", **how)


def pairs_of(sampler):
    return [[sampler.panel[place].taker for place in pair] for pair in sampler.rows]
