"""People whom a released server left at any step carry on under this one."""

import re
import time
import tomllib

from study_design.experiment.questions import CHECK_KEY
from study_design.people import Stage
from study_design.release.record import code_version
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import Visitor
from tests.collecting import ABOUT, RIGHT, answer, start_test
from tests.formats.stored import (
    GUESSING_SITES,
    PAPER_SITES,
    TESTING_SITES,
    at,
    contents,
    engine_of,
    own_id,
)
from tests.servers import open_session, walk

REST = 1  # which is both a guess and a decision, and a guess that nobody had typed
ENDED = re.compile("finish|declined|failed|erased")


def resume(http, person):
    """By their link, unless they have none, or it is a lab's slip that is used up."""
    visitor, role = Visitor(http, own_id(person)), person["role"]
    visitor.link, http.cookies = person["link"], person["cookies"]
    if "preview" in role or ("code" in visitor.link and ENDED.search(role)):
        visitor.show(http.get(person["path"]))
    else:
        visitor.enter()
    assert visitor.path == person["path"], role
    return visitor


def way_out(site, person):
    """What the ending holds for a finisher: the code of their own session, or their credit."""
    if "PROLIFIC_PID" not in person["link"]:
        return next(iter(person["link"].values()))
    return "PILOT777" if person["session"] == site.typed["sessions"]["pilot"] else "FINISH77"


def answers_by_id(tables, column):
    ids = {row["participant"]: row["prolific_id"].lower() for row in tables["payments"]}
    found = {}
    for row in tables["guesses"]:
        found.setdefault(ids[row["participant"]], []).append(int(row[column]))
    return found


@at(GUESSING_SITES)
def test_people_at_every_step_carry_on_where_they_were(restored, site):
    declared = tomllib.loads(site.study.read_text("utf-8")).get("experiment", {})
    response, finishers = declared.get("response", "guess"), []
    with restored, restored.client() as http:
        for person in site.people:
            visitor, role = resume(http, person), person["role"]
            if role == "erased mid-task":
                assert 'id="withdrawn"' in visitor.html
                continue
            assert re.findall(r'data-card="\w+">([^<]*)', visitor.html) == person["card"], role
            if role == "one try used":
                assert "Tries left: 1" in visitor.html
                visitor.submit(CHECK_KEY | {"tries_used": "1"})
            if visitor.page == "Task" and response == "guess":
                assert "Save this guess" in visitor.html, "the session's own wording"
            walk(http, visitor=visitor, guess=REST)
            assert person["bonus"] in visitor.html
            if not re.search("preview|erased|declined|failed", role):
                assert way_out(site, person) in visitor.html
                finishers.append(person)
        tables = Admin(restored).tables()

    columns = {response: "guesses"}
    if declared.get("first_guess"):
        columns[f"first_{response}"] = "first_guesses"
    for column, typed in columns.items():
        expected = {own_id(person): (person[typed] + [REST] * 12)[:12] for person in finishers}
        assert answers_by_id(tables, column) == expected


@at(PAPER_SITES)
def test_a_newcomer_joins_the_stored_session_under_the_running_code(restored):
    with restored, restored.client() as http:
        newcomer = walk(http, guess=44)
        assert "FINISH77" in newcomer.html
        assert answers_by_id(Admin(restored).tables(), "guess")[newcomer.prolific_id] == [44] * 12
    players = contents(restored)["assistant_study_player"]
    [own] = [row for row in players if row["code_version"] == code_version()]
    assert own["prolific_id"] == newcomer.prolific_id


@at([site for site in GUESSING_SITES if site.folder.name == "lab"])
def test_a_slip_that_was_printed_and_not_used_still_admits(restored, site):
    printed = {row["code"] for row in contents(restored)["assistant_study_lab_code"]}
    [unused, *_] = sorted(printed - set(map(own_id, site.people)))
    with restored, restored.client() as http:
        visitor = Visitor(http)
        visitor.link = {"code": unused}
        visitor.enter()
        assert unused.upper() in walk(http, visitor=visitor, guess=REST).html


@at(TESTING_SITES)
def test_test_takers_carry_on_with_the_time_that_they_had_left(restored, site):
    since, expected = time.time() - site.typed["frozen_at"], {}
    engine_of(restored).execute(
        f"UPDATE assistant_study_player SET assigned_at = assigned_at + {since}"
    )
    with restored, restored.client() as http:
        for person in site.people:
            visitor, given = resume(http, person), person["answers"]
            if visitor.page == "Consent":
                start_test(visitor)
            while visitor.page == "Test":
                assert 0 < int(visitor.find(r'data-ms-left="(\d+)')) <= 300_000
                assert visitor.step[0] == len(given) + 1
                given.append(RIGHT[len(given)])
                answer(visitor, len(given), given[-1])
            if visitor.page != "Thanks":
                visitor.submit(ABOUT)
            if not person["role"].startswith("erased"):
                right = sum(own == key for own, key in zip(given, RIGHT, strict=True))
                assert "TESTED77" in visitor.html
                expected[own_id(person)] = f"{right / 10:.2f}"
        paid = Admin(restored).tables(stage=Stage.COLLECT)["payments"]
    assert expected.items() <= {(row["prolific_id"], row["bonus"]) for row in paid}


@at(TESTING_SITES)
def test_a_clock_that_ran_on_meanwhile_ends_the_test_and_keeps_its_answers(restored, site):
    [person] = [each for each in site.people if each["role"] == "mid-test"]
    engine_of(restored).execute("UPDATE assistant_study_player SET assigned_at = assigned_at - 310")
    with restored, restored.client() as http:
        visitor = Visitor(http)
        visitor.link = person["link"]
        visitor.enter()
        assert "You got through 3 of the 6 questions" in visitor.html
        visitor.submit(ABOUT)
        assert "$0.10" in visitor.html


@at(TESTING_SITES)
def test_the_same_questions_make_the_same_test_so_a_further_session_pools_with_it(
    restored, site, tmp_path
):
    restored.environment["ASSISTANT_STUDY_FILE"] = str(site.study_in(tmp_path))
    with restored:
        admin = Admin(restored)
        open_session(admin, config="collect")
        assert admin.tables(stage=Stage.COLLECT)["takers"] == csv_rows(site.text("takers.csv"))
