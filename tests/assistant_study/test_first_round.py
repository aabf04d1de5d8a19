"""A first round before the arm is dealt, and who paid attention, on a real server."""

import re
from collections import Counter
from decimal import Decimal

import pytest

from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, INTRO
from study_tools.rehearsal.admin import Admin
from tests.declarations import write_ready_declared
from tests.servers import live_server, previewing, query, walk
from tests.studies import command

ROUND = """
[experiment]
first_guess = "round"
[arms]
alone = { assistant = false }
aware = { uses = ["age", "gender"], label = "A helper", intro = "Meet **it**.", feedback = true }
[[contrasts]]
name = "advice"
treated = ["aware"]
control = ["alone"]
[[survey]]
name = "automated"
label = "Type seven"
number = [0, 9]
correct = 7
[task]
profiles = 2
"""
VERDICT = "automated_2"  # since a question has the usual name


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    study = write_ready_declared(tmp_path_factory.mktemp("round"), ROUND)
    with live_server(study.parent / "run", study, cluster) as running:
        yield running


@pytest.fixture(scope="module")
def admin(server):
    return Admin(server)


def post(visitor, headers=None, **sign):
    """Answers the screen that is due, and loads the next."""
    position, stage = visitor.step
    form = {"position": position, "stage": stage, "guess": 40, **sign}
    address = "/guess/" + visitor.path.split("/")[2]
    visitor.http.post(address, data=form, headers=headers).raise_for_status()
    visitor.reload()


def test_each_screen_comes_in_turn_and_a_first_answer_stands(admin, http, session):
    visitor = previewing(admin, http, session, "aware")
    second = [(n, step) for n in (1, 2) for step in (FINAL, FEEDBACK)]
    screens, profiles = [(1, FIRST), (2, FIRST), (1, INTRO), *second], {}
    for done, (position, step) in enumerate(screens):
        visitor.reload()
        assert visitor.step == (position, step)
        assert ("A helper" in visitor.html) == (step in (FINAL, FEEDBACK))
        assert ("Meet <strong>it" in visitor.html) == (step == INTRO)
        if step != INTRO:
            profile = re.findall("<dd.*</dd>", visitor.html)
            assert profiles.setdefault(position, profile) == profile != []
            assert f"Round {1 + (step != FIRST)} of 2: person {position} of 2" in visitor.html
        assert (f"You first answered: {30 + position}%" in visitor.html) == (step == FINAL)
        for later, stage in screens[done + 1 :]:
            assert visitor.guess(later, 50, stage).status_code == 409
        assert visitor.guess(position, 30 + position, step).json()["stored"]
        changed = visitor.guess(1, 99, FIRST).json()
        assert not changed["stored"]
        # A page of the first round has no place for an assistant, so it is never sent one.
        assert (changed["next"] is None) == ("go_to" in changed) == (done > 0)
    visitor.reload()
    assert visitor.page == "Survey"


def test_the_first_round_is_the_same_for_every_arm(admin, http, session):
    met = set()
    for arm in ("alone", "aware"):
        visitor = previewing(admin, http, session, arm)
        replies = [visitor.guess(position, 50, FIRST).text for position in (1, 2)]
        met.add((visitor.html.replace(visitor.path.split("/")[2], ""), *replies))
    assert len(met) == 1


def test_those_who_leave_in_the_round_keep_their_answers_and_take_no_arm(admin, http, session):
    for _ in range(4):
        walk(http, "Task").guess(1, 11, FIRST)
        visitor = walk(http, "Task")
        for position in (1, 2, 2):  # the last is a double click
            visitor.guess(position, 22, FIRST)
    tables = admin.tables(session)
    assert Counter(row["condition"] for row in tables["participants"]) == {
        "": 4,
        "alone": 2,
        "aware": 2,
    }
    stored = [(bool(row["condition"]), row["first_guess"]) for row in tables["guesses"]]
    assert stored == [(False, "11"), (True, "22"), (True, "22")] * 4
    assert {(row["guess"], row["assistant"]) for row in tables["guesses"]} == {("", "")}
    query(admin.server, "UPDATE assistant_study_player SET seen_at = 0")
    report = admin.http.get(f"/AdminReport/{session}").text
    assert re.findall(r"<td>([^<]+)</td><td class=\"text-end\">(\d)", report) == [
        ("First round", "4"),
        ("Task, at profile 1", "4"),
    ]


def test_a_crash_in_either_round_resumes_and_both_answers_are_paid(admin, server, http, session):
    visitor = walk(http, "Task")
    for place in [(2, FIRST), (1, INTRO)]:
        visitor.guess(visitor.step[0], 30, FIRST)
        server.kill()
        server.start()
        visitor.reload()
        assert visitor.step == place
    walk(http, visitor=visitor, guess=60)
    tables = admin.tables(session)
    [person], rows = tables["participants"], tables["guesses"]
    assert [(row["first_guess"], row["guess"]) for row in rows] == [("30", "60")] * 2
    assert all(bool(row["assistant"]) == (person["condition"] == "aware") for row in rows)
    misses = [guess - float(row["score"]) for row in rows for guess in (30, 60)]
    due = sum(0.05 * (1 - (miss / 100) ** 2) for miss in misses)
    assert Decimal(person["bonus"]) == round(Decimal(due), 2)


def test_each_answer_is_timed_from_the_screen_before_it(admin, server, http, session):
    walk(http)
    query(server, "UPDATE assistant_study_player SET assigned_at = 100, intro_read_at = 110")
    query(
        server,
        "UPDATE assistant_study_guess SET first_answered_at = 100 + position ^ 2, "
        "answered_at = 110 + 5 * position ^ 2, feedback_read_at = 110 + 5 * position ^ 2",
    )
    times = [(row["first_server_ms"], row["server_ms"]) for row in admin.tables(session)["guesses"]]
    assert times == [("1000", "5000"), ("3000", "15000")]


def test_the_verdict_follows_the_signs_and_never_the_pay(admin, server, http, session):
    person, as_page = {"sign": "person"}, {"accept": "text/html"}
    ways = [
        ("no", [person] * 2),
        ("yes", [person, {"sign": "nothing"}]),
        ("yes", [{"sign": "driven"}, person]),
        ("yes", [{}, person]),  # from a program that posts by itself
        ("", [{"headers": as_page}] * 2),
    ]
    for _, signs in ways:
        visitor = walk(http, "Task")
        while visitor.page == "Task":
            post(visitor, **signs[visitor.step != (1, FIRST)])
        walk(http, visitor=visitor, survey={"automated": "7"})
    before_an_upgrade = walk(http, "Task")
    query(server, "UPDATE assistant_study_player SET code_version = '0.7.0'")
    post(before_an_upgrade)
    tables = admin.tables(session)
    people = tables["participants"]
    assert [row[VERDICT] for row in people] == [*(verdict for verdict, _ in ways), ""]
    for row in people[:-1]:
        own = [each for each in tables["guesses"] if each["participant"] == row["participant"]]
        due = sum(0.1 * (1 - ((40 - float(each["score"])) / 100) ** 2) for each in own)
        assert (row["automated"], Decimal(row["bonus"])) == ("7", round(Decimal(due), 2))


def test_the_report_tab_names_who_is_flagged(admin, http, session):
    for answer in ("7", "3", ""):
        walk(http, survey={"automated": answer})
    walk(http, "Task")
    ids = [row["participant"] for row in admin.tables(session)["participants"]]
    table = admin.http.get(f"/AdminReport/{session}").text.partition('id="flags"')[2]
    automated, inattentive = table.split("</tr>")[:2]
    assert re.findall(r">(p-\w+)<", automated) == ids[:3]
    assert re.findall(r">(p-\w+)<", inattentive) == ids[1:3]
    pages = [admin.http.get(f"/fieldwork/{session}/person/{each}").text for each in ids]
    assert [page.count("Flagged as") for page in pages] == [1, 2, 2, 0]


@pytest.mark.slow
def test_a_rehearsal_with_faults_loses_nothing(postgres, tmp_path):
    command(tmp_path, "init", ".", "--example", "two-rounds")
    said = command(tmp_path, "rehearse", "--faults", "--postgres", "--participants", "15")
    assert "Every acknowledged answer is stored once" in said
