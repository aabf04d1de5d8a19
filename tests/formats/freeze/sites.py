"""A server for each way of fielding a study, with its database and all that was made from it."""

import json
import re
import shutil
import sqlite3
import subprocess
import time
import tomllib
from contextlib import closing, contextmanager
from itertools import count

from study_design.declaration.questions_file import BUNDLED
from study_design.fieldwork.payment_record import Purpose, State
from study_tools.downloading import download
from tests.collecting import ABOUT, COLLECT, RIGHT, with_right
from tests.declarations import write_study as write_settings
from tests.fieldwork import TEST_STUDY, Fieldwork, lines_for, made_up_link, shown
from tests.formats.freeze.people import Guessers, Takers
from tests.formats.freeze.study_files import STUDY_FILES, keep_design, write_study
from tests.formats.stored import engine_of
from tests.prolific_stand_in import DROP_BEFORE, StandIn
from tests.servers import live_server
from tests.studies import FIELDS, made_up_takers

TERMS = {"contact": "the lab, lab@example.org"}
LAB = {
    "lab": {"places": 24, "base_pay": 500},
    "bonus": {"currency": "JPY", "max_per_guess": 20},
    "population": {"file": "takers.csv"},
}
LINK = {
    "link": {
        "id_parameter": "survey_code",
        "base_pay": 2,
        "return_url": "https://credit.example/grant?survey_code={id}",
    }
}


@contextmanager
def serving(study, out, cluster, **settings):
    """The database is dumped once the server has stopped."""
    out.mkdir()
    server = live_server(study.parent / "run", study, cluster, **settings)
    with server, server.client() as http:
        field = Fieldwork(study.parent, server, http)
        field.settings |= settings
        yield field
        field.run("export", "--url", field.url, "--payments", out / "payments.csv")
        (out / "record.json").write_bytes(download(field.url, "record.json", (), server.rest_key))
        server.terminate()
    (out / "database.sql").write_text(dump(server, cluster), "utf-8")
    shutil.copytree(field.folder / "pay", out / "pay")
    shutil.copy(study, out)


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


def keep_data(field, out):
    """The data folder and the replication package, each with its estimates."""
    field.run("export", "--url", field.url, "--out", out / "data")
    field.run("export", "--url", field.url, "--out", out / "public", "--public")
    for folder, name in (("data", "estimates.csv"), ("public", "public-estimates.csv")):
        field.run("analyze", out / folder, "--out", "report")
        shutil.copy(field.folder / "report/estimates.csv", out / name)


def keep_typed(out, people, **sessions):
    content = {"frozen_at": time.time(), "sessions": sessions, "people": people.noted}
    text = json.dumps(content, indent=1, ensure_ascii=False)
    (out / "typed.json").write_text(text + "\n", "utf-8")


def declared(folder, name, terms):
    write_study(folder)
    settings = tomllib.loads(STUDY_FILES[name])
    settings.pop("prolific", None)
    return write_settings(folder, settings | TERMS | terms)


def on_prolific(folder, out, cluster):
    """The paper's study, with a pilot, and with a batch in every state."""
    study = write_study(folder)
    with StandIn() as prolific, serving(study, out, cluster, **prolific.settings) as field:
        people = Guessers(field, lambda: prolific.reserve(list(prolific.studies)[-1]))

        def run(*command, **how):
            field.run(*command, "--url", field.url, **how)

        def launch(config, places):
            field.open(places, config)
            run("prolific", "draft")
            run("prolific", "publish", "--yes")
            return field.session

        def finishers(number):
            visitors = people.finishers(number)
            for visitor in visitors:
                prolific.submit(visitor.link, visitor.find(r'id="completion-code">(\w+)'))
            return visitors

        def pay_in_vain():
            prolific.once("pay_bonuses", DROP_BEFORE)
            run("prolific", "pay", "--yes", "--wait", "0", fails=True)

        practice = field.admin.create_session("practice", 2)
        field.edit("[prolific]", "[prolific]\nplaces = 6")
        field.edit("FINISH77", "PILOT777")
        pilot = launch("pilot", 6)
        people.add("mid-task in the pilot", "Task", 7)
        finishers(6)
        run("prolific", "pay", "--yes")

        field.edit("PILOT777", "FINISH77")
        field.edit("places = 6", "places = 40")
        main = launch("study", 40)
        finishers(2)
        pay_in_vain()
        engine_of(field.server).execute("UPDATE assistant_study_batch SET made_at = made_at - 1800")
        run("settle", "bonus-002", "--unpaid")
        prolific.lag = 3600
        run("prolific", "pay", "--yes", "--wait", "0")
        finishers(2)
        pay_in_vain()
        by_hand, *_ = finishers(5)
        (folder / "pay/bonus-by-hand.csv").write_text(lines_for(by_hand)[0] + "\n")
        run("payments", fails=True)
        reserve_batch(field, finishers(2))
        finishers(4)
        people.at_every_step()
        people.add("preview by link", "Task", 2, visitor=people.arrive(preview_link()))
        keep_data(field, out)
        keep_typed(out, people, practice=practice, pilot=pilot, main=main)


def preview_link():
    return made_up_link() | {"SESSION_ID": "0zq7k2m9xw1"}


def reserve_batch(field, visitors):
    """As a run of `payments` leaves it, if it is interrupted before it has written the file."""
    names = {row["prolific_id"]: row["participant"] for row in field.admin.tables()["payments"]}
    order = {
        "request": "interrupted",
        "purpose": Purpose.BONUS,
        "state": State.RESERVED,
        "study": visitors[0].link["STUDY_ID"],
        "amounts": {names[each.prolific_id]: str(shown(each)) for each in visitors},
    }
    field.admin.http.post("/record/batch", json=order).raise_for_status()


def with_a_sheet(field, out, people):
    people.finishers(8)
    field.run("payments", "--url", field.url)
    people.finishers(4)
    people.at_every_step()
    keep_data(field, out)
    keep_typed(out, people, main=field.session)


def in_a_lab(folder, out):
    """The hiring example, on SQLite, in yen. Some printed codes are still unused."""
    with serving(declared(folder, "example-hiring", LAB), out, None) as field:
        slips = field.admin.http.get(f"/fieldwork/{field.open(24)}/codes").text
        codes = re.findall(r"<strong>([A-Z-]{9})<", slips)
        with_a_sheet(field, out, Guessers(field, lambda: {"code": codes.pop(0)}))


def by_link(folder, out, cluster):
    """A declared study, with first guesses, a hidden trait and an arm without an assistant."""
    with serving(declared(folder, "race", LINK), out, cluster) as field:
        field.open(30)
        links = ({"survey_code": f"Class{number:03}"} for number in count(7))
        with_a_sheet(field, out, Guessers(field, lambda: next(links)))


def sitting_the_test(folder, out, cluster):
    """A timed test stage, and the file of test-takers that a study then builds its design from."""
    study = write_study(folder)
    study.write_text(study.read_text() + COLLECT)
    questions = BUNDLED.read_text("utf-8").replace("# seconds = 300", "seconds = 300")
    (folder / "questions.toml").write_text(questions, "utf-8")
    with serving(study, out, cluster) as field:
        field.open(140, "collect")
        people = Takers(field, lambda: made_up_link(TEST_STUDY))
        for taker in made_up_takers(130):
            about = dict(zip(FIELDS[1:4], map(str, taker.values), strict=True))
            people.add("finished", with_right(int(taker.score // 15)), about)
            if taker.id == 120:
                field.run("payments", "--url", field.url)
        people.add("erased after finishing", RIGHT, ABOUT)
        people.add("at consent")
        people.add("mid-test", [13, None, 60])
        people.add("after the last question", with_right(4))
        files = ["--takers", out / "takers.csv", "--answers", out / "answers.csv"]
        field.run("export", "--url", field.url, *files)
        keep_typed(out, people, main=field.session)
    shutil.copy(folder / "questions.toml", out)
    shutil.copy(out / "takers.csv", out.parent / "study/collected.csv")
    collected = out.parent / "study/collected.toml"
    collected.write_text('[population]\nfile = "collected.csv"\n')
    keep_design(folder, collected, out.parent / "designs/collected")
