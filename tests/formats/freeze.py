"""Store all that a lab keeps, as this release writes it: `python -m tests.formats.freeze DIR`.

Run it once, on the commit that is released. Everyone and everything in it is invented.
"""

import json
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.postgres import Cluster
from study_tools.rehearsal.visitor import Visitor
from tests.servers import WRONG, live_server, open_session, walk
from tests.studies import command, made_up_takers, write_ready_study, write_rows

PILOT_STUDY, MAIN_STUDY = "a" * 24, "b" * 24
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
}


class Fieldwork:
    """Takes people through a real server, and notes what each of them typed."""

    def __init__(self, server, http):
        self.admin, self.http, self.rng = Admin(server), http, random.Random(1)
        self.people, self.sessions = [], {}

    def open(self, name, prolific_study, places):
        self.session = self.sessions[name] = open_session(self.admin, places)
        self.prolific_study = prolific_study

    def add(self, role, page, guesses=0, forms=(), erased=False, visitor=None, **link):
        if visitor is None:
            visitor = Visitor(self.http)
            visitor.link |= {"STUDY_ID": self.prolific_study, **link}
            visitor.enter()
        typed, survey = [self.rng.randint(20, 90) for _ in range(guesses)], {}
        if typed:
            walk(self.http, "Task", visitor)
        for position, guess in enumerate(typed, 1):
            assert visitor.guess(position, guess).json()["stored"]
        visitor.reload()
        if page == "Debrief":
            survey = self.survey()
        walk(self.http, page, visitor, survey=survey)
        for form in forms:
            visitor.submit(form)
        if erased:
            order = {"prolific_id": visitor.prolific_id, "confirmed": "yes"}
            self.admin.post(f"/fieldwork/{self.session}/withdraw", **order).raise_for_status()
        self.people.append(
            {
                "role": role,
                "session": self.session,
                "link": visitor.link,
                "path": visitor.path,
                "card": re.findall(r'data-card="\w+">([^<]*)', visitor.html),
                "guesses": typed,
                "survey": survey,
                "bonus": visitor.find(r"bonus is <strong>\$([\d.]+)"),
            }
        )

    def survey(self):
        return {
            "purpose": self.rng.choice(['Bias, "maybe"', "Schätzen", "O'Brien's idea"]),
            "confidence": str(self.rng.randint(1, 5)),
            "reliance": str(self.rng.randint(1, 5)),
            "averaged": "unsure",
            "believed_women": str(self.rng.randint(30, 70)),
            "believed_men": str(self.rng.randint(30, 70)),
            "gender": self.rng.choice(["female", "male"]),
            "age": str(self.rng.randint(18, 80)),
            "education": self.rng.choice(["degree", "no_degree"]),
        }

    def finishers(self, count):
        for _ in range(count):
            self.add("finished", "Debrief", 12)

    def at_every_step(self):
        self.add("at consent", "Consent")
        self.add("declined", "Consent", forms=[{"consent": "no"}])
        self.add("at the check", "Instructions")
        self.add("one try used", "Instructions", forms=[WRONG])
        self.add("failed the check", "Instructions", forms=[WRONG, WRONG])
        self.add("before the first guess", "Task")
        self.add("mid-task", "Task", 5)
        self.add("at the survey", "Survey", 12)
        self.add("erased after finishing", "Debrief", 12, erased=True)
        self.add("erased mid-task", "Task", 3, erased=True)
        self.add("preview by link", "Task", 2, SESSION_ID="0zq7k2m9xw1")
        previewing = Visitor(self.http)
        previewing.show(self.admin.post(f"/fieldwork/{self.session}/preview", condition="2+"))
        self.add("preview by the admin", "Task", 4, visitor=previewing)


def write_study(folder):
    folder.mkdir(parents=True)
    study, wording = write_ready_study(folder), folder / "wording.toml"
    text = wording.read_text("utf-8")
    for old, new in REWORDED.items():
        assert old in text
        text = text.replace(old, new)
    wording.write_text(text, "utf-8")
    return study


def field(scratch, out, cluster):
    """A pilot and a main session, the database that holds them, and all that was made from it."""
    study = write_study(scratch)
    main_study = study.read_text()
    study.write_text(main_study.replace("FINISH77", "PILOT777"))
    out.mkdir()
    with live_server(scratch / "run", study, cluster) as server, server.client() as http:

        def export(*options):
            command(
                scratch, "export", "--url", server.url, *options, OTREE_REST_KEY=server.rest_key
            )

        def pay():
            export("--payments", "payments.csv")
            command(scratch, "payments", "payments.csv", "--out", out / "pay")

        work = Fieldwork(server, http)
        work.sessions["practice"] = work.admin.create_session("practice", 2)
        work.open("pilot", PILOT_STUDY, 6)
        work.add("mid-task in the pilot", "Task", 7)
        work.finishers(6)
        pay()
        study.write_text(main_study)
        work.open("main", MAIN_STUDY, 40)
        work.finishers(8)
        pay()
        work.finishers(4)
        work.at_every_step()
        export("--out", out / "data", "--payments", out / "payments.csv")
        export("--out", out / "public", "--public")
        server.terminate()
        (out / "database.sql").write_text(dump(server, cluster), "utf-8")
    (out / "pay/bonus-001.csv").rename(out / "pay/bonus-001 paid.csv")
    by_hand = [person for person in work.people if person["role"] == "finished"][-1]
    line = f"{by_hand['link']['PROLIFIC_PID']},{by_hand['bonus']}\n"
    (out / "pay/bonus-by-hand.csv").write_text(line)
    command(scratch, "analyze", out / "data", "--out", "report")
    shutil.copy(scratch / "report/estimates.csv", out)
    write_json(out / "typed.json", {"sessions": work.sessions, "people": work.people})


def dump(server, cluster):
    if cluster is None:
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as database:
            [[stamp]] = database.execute("PRAGMA user_version")
            return "\n".join([f"PRAGMA user_version = {stamp};", *database.iterdump(), ""])
    options = ["--inserts", "--no-owner", "--no-privileges", server.environment["DATABASE_URL"]]
    text = subprocess.check_output([cluster.programs / "pg_dump", *options], encoding="utf-8")
    # Without comments and psql's own commands, any client can run it.
    return "".join(
        line for line in text.splitlines(True) if line[:2] not in ("--", "\n", "\\r", "\\u")
    )


def study_files(scratch, out):
    write_study(out)
    coded = [
        [
            1 + (t.gender == "female"),
            t.age,
            "yes" if t.education == "degree" else "no",
            t.score // 5,
        ]
        for t in made_up_takers(300, seed=3)
    ]
    write_rows(out / "coded.csv", [["sex", "years", "college", "right"], *coded], delimiter=";")
    for name, text in STUDY_FILES.items():
        (out / f"{name}.toml").write_text(text, "utf-8")
    for path in sorted(set(out.glob("*.toml")) - {out / "wording.toml"}):
        command(scratch, "design", "--study", path, "--out", path.stem)
        kept = out.parent / "designs" / path.stem
        shutil.copytree(scratch / path.stem, kept, ignore=shutil.ignore_patterns("population.csv"))


def study_folder(scratch, path):
    def anonymous(member):
        return member.replace(mtime=0, uid=0, gid=0, uname="", gname="", deep=False)

    command(scratch, "init", "folder")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(scratch / "folder", ".", filter=anonymous)


def write_json(path, content):
    path.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", "utf-8")


def freeze(out):
    out.mkdir()
    with tempfile.TemporaryDirectory() as temporary, Cluster() as cluster:
        scratch = Path(temporary)
        study_folder(scratch, out / "folder.tar.xz")
        study_files(scratch, out / "study")
        field(scratch / "sqlite", out / "sqlite", None)
        field(scratch / "postgresql", out / "postgresql", cluster)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
