"""Study files of every kind, the designs that they build, and a study folder."""

import random
import shutil
import tarfile

from tests.declarations import EXAMPLES, example, race_study
from tests.studies import command, made_up_takers, write_ready_study, write_rows

REWORDED = {
    "Approved.": "Run by the Universität's invented lab, under approval № 7.",
    'button = "Save and continue"': 'button = "Save this guess"',
    "How did this person score?": "What was this person's score?",
}
MAPPED = """
[population]
file = "coded.csv"
gender = { column = "sex", female = [2], male = [1] }
age = { column = "years" }
education = { column = "college", degree = ["yes"], no_degree = ["no"] }
score = { column = "right", out_of = 20 }
"""
EVERY_KEY = """
[labels]
female = "Weiblich"
male = "Männlich <i>"
women = 'Frauen "F"'
men = "男性"
degree = "Abitur / Matura"
no_degree = "Kein Abitur"
[test]
name = "vocabulary quiz"
questions = 40
[task]
profiles = 8
panel_seed = 7
check_tries = 3
[bonus]
max_per_guess = 0.250
currency = "gbp"
[analysis]
alternative = "two-sided"
exclude = ["fast", "constant"]
fast_seconds = 0.00001
pass_mark = 62.5
seed = 9
"""
STUDY_FILES = {
    "empty": "",
    "plain": '[population]\nfile = "takers.csv"\n',
    "mapped": MAPPED,
    "every-key": MAPPED + EVERY_KEY,
    "whole-amount": "[test]\nquestions = 0\n[bonus]\nmax_per_guess = 10\n",
    "race": race_study("race.csv"),
    **{f"example-{name}": example(name).read_text("utf-8") for name in EXAMPLES},
}

# Each is kept a second time as a clone has it: with the reduced copy, and without the file.
DEPLOYED = {"mapped": "coded.csv", "race": "race.csv"}


def write_study(folder):
    """The paper's, with wording of the lab's own, and the test-takers of all the others."""
    folder.mkdir(parents=True)
    study, wording = write_ready_study(folder), folder / "wording.toml"
    text = wording.read_text("utf-8")
    for old, new in REWORDED.items():
        assert old in text
        text = text.replace(old, new)
    wording.write_text(text, "utf-8")
    write_rows(folder / "coded.csv", _coded_takers(), delimiter=";")
    write_rows(folder / "race.csv", _takers_by_race())
    return study


def _coded_takers():
    yield ["sex", "years", "college", "right"]
    for taker in made_up_takers(300, seed=3):
        college = "yes" if taker.education == "degree" else "no"
        yield [1 + (taker.gender == "female"), taker.age, college, taker.score // 5]


def _takers_by_race():
    rng = random.Random(4)
    yield ["black", "age", "calc", "mathPre"]
    for _ in range(400):
        calculus, age = rng.randint(0, 1), rng.choice([*range(18, 70), 99])
        yield [rng.randint(0, 1), age, calculus, rng.randint(1, 9) + 3 * calculus]


def study_files(scratch, out):
    write_study(out / "study")
    for name, text in STUDY_FILES.items():
        (out / f"study/{name}.toml").write_text(text, "utf-8")
    for name, takers in DEPLOYED.items():
        folder, study = scratch / f"deployed-{name}", f"reduced-{name}.toml"
        command(scratch, "init", folder)
        shutil.copy(out / "study" / takers, folder / "private.csv")
        (folder / study).write_text(STUDY_FILES[name].replace(takers, "private.csv"), "utf-8")
        command(folder, "design", "--study", study, "--out", "design")
        for path in folder.glob("reduced-*"):
            shutil.copy(path, out / "study")
    for path in sorted(out.glob("study/*.toml")):
        if path.name != "wording.toml":
            keep_design(scratch, path, out / "designs" / path.stem)


def keep_design(scratch, study, kept):
    command(scratch, "design", "--study", study, "--out", kept)
    (kept / "population.csv").unlink()


def study_folder(scratch, path):
    def anonymous(member):
        return member.replace(mtime=0, uid=0, gid=0, uname="", gname="", deep=False)

    command(scratch, "init", "folder")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(scratch / "folder", ".", filter=anonymous)
