import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from study_design.experiment.questions import CHECK_KEY
from study_tools.rehearsal.visitor import Visitor
from tests.servers import STEPS, WRONG, query, walk
from tests.studies import CODES, CONDITIONS, Person, built

pytestmark = pytest.mark.usefixtures("session")


def stored(admin, session):
    return [(int(g["position"]), int(g["guess"])) for g in admin.tables(session)["guesses"]]


def test_a_guess_is_stored_with_the_assistant_as_shown_and_its_time(http, admin, session):
    visitor = walk(http, "Task")
    assert visitor.guess(1, " 60% ").json()["stored"]
    [row] = admin.tables(session)["guesses"]
    assert (row["guess"], row["response_ms"]) == ("60", "4000")
    assert row["assistant"] == visitor.find(r'data-card="assistant">(\d+)%')
    assert row["age"] == visitor.find(r'data-card="age">(\d+)')


@pytest.mark.parametrize("typed", ["", "60.5", "101", "-1", "sixty", "NaN", "9" * 9000])
def test_a_bad_guess_gets_a_message_and_stores_nothing(http, admin, session, typed):
    reply = walk(http, "Task").guess(1, typed)
    assert (reply.status_code, reply.json()["error"][:6]) == (422, "Please")
    assert stored(admin, session) == []


def test_a_stored_guess_never_changes(http, admin, session):
    visitor = walk(http, "Task")
    first, repeat, other = (visitor.guess(1, guess).json() for guess in (30, 30, 70))
    assert [first["stored"], repeat["stored"], other["stored"]] == [True, True, False]
    assert first["next"] == repeat["next"] == other["next"]
    assert stored(admin, session) == [(1, 30)]


def test_simultaneous_guesses_for_one_profile_store_one(http, admin, session):
    visitor = walk(http, "Task")
    with ThreadPoolExecutor(8) as pool:
        kept = list(pool.map(lambda guess: visitor.guess(1, guess).json()["stored"], range(8)))
    assert kept.count(True) == 1
    assert stored(admin, session) == [(1, kept.index(True))]


@pytest.mark.parametrize("position", [0, 2, 13, "", "x", "9" * 50])
def test_only_the_shown_profile_can_be_answered(http, admin, session, position):
    assert walk(http, "Task").guess(position, 50).status_code == 409
    assert stored(admin, session) == []


def test_nobody_guesses_before_the_check_or_after_the_task(http, admin, session):
    assert walk(http, "Instructions").guess(1, 50).status_code == 404
    assert walk(http, "Survey").guess(13, 50).status_code == 409
    assert len(stored(admin, session)) == 12


@pytest.mark.parametrize("page", STEPS)
@pytest.mark.parametrize("forged", ["back_button", "timeout_happened"])
def test_no_built_in_field_moves_anyone_past_a_question(http, page, forged):
    visitor = walk(http, page)
    visitor.submit({forged: "1", "age": "7"})
    assert visitor.page == page


def test_another_pages_address_leads_back(http):
    visitor = walk(http, "Task")
    visitor.submit({}, visitor.path.replace("Task/3", "Survey/4"))
    assert visitor.page == "Task"


def test_the_check_gives_two_tries_that_blanks_and_repeats_do_not_use(http):
    visitor = walk(http, "Instructions")
    for form in ({}, WRONG, WRONG, {"check_task": "mark"}):
        visitor.submit(form | {"tries_used": "0"})
    assert "Tries left: 1" in visitor.html
    assert "Your bonus" in visitor.html
    visitor.submit(CHECK_KEY | {"tries_used": "1"})
    assert visitor.page == "Task"


def test_only_those_who_pass_are_dealt_and_blocks_stay_whole(http, admin, session):
    for _ in range(6):
        walk(http, "Instructions")
        walk(http, "Task")
    dealt = [row["condition"] for row in admin.tables(session)["participants"]]
    assert sorted(dealt) == [""] * 6 + sorted(CONDITIONS)


def test_every_survey_question_may_be_declined(http, admin, session):
    walk(http, survey={"gender": "declined", "believed_men": "45%"})
    [row] = admin.tables(session)["participants"]
    assert (row["status"], row["believed_men"]) == ("finished", "45")
    assert row["gender"] == row["age"] == row["confidence"] == ""
    assert row["arrived_at"] <= row["consented_at"] <= row["assigned_at"] <= row["ended_at"]


def test_a_refused_survey_keeps_what_was_typed_as_text(http):
    visitor = walk(http, "Survey")
    visitor.submit({"purpose": "</textarea><b>", "age": '"7', "reliance": "4"})
    assert "&lt;/textarea&gt;&lt;b&gt;</textarea>" in visitor.html
    assert 'value="&quot;7"' in visitor.html
    assert 'name="reliance" value="4" checked' in visitor.html


def test_the_browser_gets_no_score_condition_or_other_arms_average(server, ready_study):
    design, _ = built(ready_study)
    heard, screens, drawn = {}, {}, {}
    for _ in CONDITIONS:
        replies = []
        with server.client() as http:
            http.event_hooks["response"] = [replies.append]
            visitor = Visitor(http)
            visitor.enter()
            walk(http, visitor=visitor, survey={})
            for file in set(re.findall(r'"(/static/[^"]+)', visitor.html)):
                http.get(file)
        find = "SELECT condition, profile_ids FROM assistant_study_player WHERE prolific_id = %s"
        [[condition, drawn[condition]]] = query(server, find, visitor.prolific_id)
        code = visitor.path.split("/")[2]
        texts = [(r.url.path, r.text.replace(code, "")) for r in replies if r.status_code == 200]
        heard[condition] = " ".join(text for path, text in texts if re.search("Task|guess", path))
        screens[condition] = sorted(
            re.sub(r"is <strong>\$[\d.]+", "", text)
            for path, text in texts
            if not re.search("Task|guess", path)
        )
        everything = " ".join([*(text for _, text in texts), *(str(r.headers) for r in replies)])
        assert not [p.score for p in design.profiles.values() if str(p.score) in everything]
        assert not re.search(r"(?<![\w-])[012][-+](?![\w-])|blind|aware|condition", everything)
        assert CODES["finished"] not in " ".join(t for path, t in texts if "Debrief" not in path)

    assert set(heard) == set(CONDITIONS)
    assert len({str(same) for same in screens.values()}) == 1, "only the task differs by arm"
    for condition, task in heard.items():
        # Every number on the task's screens is accounted for, so nothing else can hide there.
        numbers = {int(n) for n in re.findall(r"\d+", task)}
        own = {design.assistants[condition][int(n)].shown for n in drawn[condition].split()}
        ages = {Person(profile).age for profile in design.profiles.values()}
        assert numbers - ages - set(range(13)) - {40, 45, 100} <= own
        assert {int(n) for n in re.findall(r"(\d+)%", task)} == own


@pytest.mark.parametrize(
    ("page", "first", "late", "stands"),
    [
        ("Consent", {"consent": "yes"}, {"consent": "no"}, "agreed"),
        ("Consent", {"consent": "no"}, {"consent": "yes"}, "declined"),
        ("Instructions", CHECK_KEY, WRONG, "check"),
        ("Survey", {"age": "30"}, {"age": "31"}, "survey"),
        ("Survey", {"age": "30", "sender": "one:1"}, {"age": "3", "sender": "two:2"}, "survey"),
    ],
)
def test_a_late_repeat_passes_and_any_other_late_answer_is_told_what_stands(
    http, admin, session, page, first, late, stands
):
    visitor = walk(http, page)
    address = visitor.path
    visitor.submit(first)
    due, tables = visitor.path, admin.tables(session)
    visitor.submit(first, address)
    assert visitor.path == due
    visitor.submit(late, address)
    assert visitor.find(r'<p id="(\w+)">You had already') == stands
    assert f'href="{due}"' in visitor.html
    assert ("Withdraw" in visitor.html) == (stands != "declined")
    http.get("/withdraw/" + due.split("/")[2])  # as a link scanner would
    assert admin.tables(session) == tables


def test_right_answers_from_a_tab_that_missed_a_wrong_try_count(http):
    visitor = walk(http, "Instructions")
    for form in (WRONG, CHECK_KEY):
        visitor.submit(form | {"tries_used": "0"})
    assert visitor.page == "Task"


def test_a_correction_never_brings_back_erased_answers(http, admin, session):
    visitor, survey = walk(http, "Survey"), {"age": "30", "sender": "one:1"}
    address = visitor.path
    visitor.submit(survey)
    http.post("/withdraw/" + address.split("/")[2])
    visitor.submit(survey, address)
    assert admin.tables(session)["participants"][0]["age"] == ""


def test_a_delayed_request_does_not_undo_a_later_correction(http, admin, session):
    visitor = walk(http, "Survey")
    address = visitor.path
    for age, edits in (("40", 2), ("44", 10), ("41", 9)):
        visitor.submit({"age": age, "sender": f"one:{edits}"}, address)
    assert admin.tables(session)["participants"][0]["age"] == "44"
