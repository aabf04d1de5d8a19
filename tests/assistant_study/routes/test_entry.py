from concurrent.futures import ThreadPoolExecutor

import pytest

from study_design.declaration.conditions import CONDITIONS
from study_design.errors import StudyError
from study_design.prolific import study_link
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import Visitor
from tests.servers import WRONG, live_server, open_session, query, walk
from tests.studies import CODES

BACK = 'href="https://app.prolific.com/submissions"'


def arrive(http, prolific_id="", **parameters):
    visitor = Visitor(http, prolific_id)
    visitor.link = {
        name: value for name, value in (visitor.link | parameters).items() if value is not None
    }
    visitor.enter()
    return visitor


def turned_away(visitor):
    assert BACK in visitor.html
    return visitor.find(r'<p id="(\w+)"')


def slots_used(server):
    return query(server, "SELECT count(*) FROM otree_participant WHERE visited")


def test_all_three_parameters_are_stored(server, http, session):
    visitor = arrive(http)
    columns = "prolific_id, prolific_study, prolific_submission"
    find = f"SELECT {columns} FROM assistant_study_player WHERE prolific_id = %s"
    assert query(server, find, visitor.prolific_id) == [tuple(visitor.link.values())]


@pytest.mark.parametrize(
    "spelling", [str, str.upper, "{} ".format], ids=["same", "capitals", "space"]
)
def test_the_same_id_resumes_on_another_device(server, http, admin, session, spelling):
    first = walk(http, "Task")
    first.guess(1, 50)
    first.reload()
    with server.client() as other_device:
        again = arrive(other_device, spelling(first.prolific_id))
    assert (again.path, again.html) == (first.path, first.html)
    assert len(admin.tables(session)["participants"]) == 1


def test_the_same_id_at_the_same_instant_takes_one_slot(http, admin, session):
    link = Visitor(http).link
    with ThreadPoolExecutor(10) as pool:
        pages = set(pool.map(lambda _: http.post("/study", params=link).url.path, range(10)))
    assert len(pages) == len(admin.tables(session)["participants"]) == 1


@pytest.mark.parametrize("reached", ["Task", "Debrief"])
def test_someone_from_the_pilot_cannot_take_the_main_study(http, admin, session, reached):
    pilot_person = walk(http, reached)
    main = open_session(admin)
    again = arrive(http, pilot_person.prolific_id, STUDY_ID="6" * 24)
    assert turned_away(again) == "taken_part"
    assert CODES["finished"] not in again.html
    assert arrive(http, pilot_person.prolific_id).path == pilot_person.path, "the old link resumes"
    assert admin.tables(main)["participants"] == []


def test_a_finisher_gets_no_code_for_a_second_prolific_study_of_one_session(http, session):
    assert turned_away(arrive(http, walk(http).prolific_id, STUDY_ID="6" * 24)) == "taken_part"


def test_someone_who_resumes_under_another_prolific_study_earns_the_code_there(http, session):
    person = walk(http, "Task").prolific_id
    walk(http, visitor=arrive(http, person, STUDY_ID="6" * 24))
    assert CODES["finished"] in arrive(http, person, STUDY_ID="6" * 24).html
    assert turned_away(arrive(http, person)) == "taken_part"


@pytest.mark.parametrize("given", [None, "", "{{%PROLIFIC_PID%}}", "abc123", "<b>"])
def test_a_link_without_an_id_says_what_to_do_and_takes_no_slot(server, http, session, given):
    before, visitor = slots_used(server), arrive(http, PROLIFIC_PID=given)
    assert turned_away(visitor) == "no_id"
    assert 'id="no_id"' in http.post("/study", params=visitor.link).text
    assert slots_used(server) == before


def test_the_link_as_pasted_and_link_scanners_take_no_slot(server, http, session):
    before = slots_used(server)
    assert 'id="no_id"' in http.get(study_link(server.url)).text
    for method in ("GET", "HEAD"):
        assert http.request(method, "/study", params=Visitor(http).link).is_success
    assert slots_used(server) == before


@pytest.mark.parametrize("submission", [None, "{{%SESSION_ID%}}", "ABCDEF0123"])
def test_a_garbled_submission_id_does_not_cost_anyone_their_pay(http, admin, session, submission):
    arrive(http, SESSION_ID=submission)
    assert len(admin.tables(session)["payments"]) == 1


def test_previews_repeat_in_any_arm_and_stay_out_of_blocks_data_and_payments(
    server, http, admin, session
):
    for condition in [*CONDITIONS, "2+"]:
        walk(http, "Task")
        visitor = Visitor(http)
        visitor.show(admin.post(f"/fieldwork/{session}/preview", condition=condition))
        walk(http, "Task", visitor)
        averaged = visitor.find(r'data-card="averaged">([^<]*)')
        assert ("who are" in averaged, "aged" in averaged) == (
            "+" in condition,
            "0" not in condition,
        )
        assert "Nothing is paid" in walk(http, visitor=visitor).html
    for _ in range(2):
        mock = arrive(http, "5" * 24, SESSION_ID="0zq7k2m9xw1")
        assert (mock.page, walk(http, visitor=mock).page) == ("Consent", "Debrief")
        assert CODES["finished"] not in mock.html
    tables = admin.tables(session)
    assert sorted(row["condition"] for row in tables["participants"][:6]) == sorted(CONDITIONS)
    assert (len(tables["participants"]), len(tables["payments"]), tables["guesses"]) == (7, 7, [])


def test_a_participant_cannot_pick_an_arm(http, admin, session):
    for _ in CONDITIONS:
        visitor = arrive(http, condition="2+", arm="2+", preview="1")
        visitor.submit({"consent": "yes", "condition": "2+"})
        walk(http, "Task", visitor)
    assert {row["condition"] for row in admin.tables(session)["participants"]} == set(CONDITIONS)


def test_quitters_never_use_up_the_study_and_only_finishers_fill_it(http, admin):
    session = open_session(admin, places=20)
    inside = walk(http, "Task")
    for _ in range(20):
        walk(http, "Consent"), walk(http, "Task"), walk(http, "Instructions"), walk(http)
    assert turned_away(arrive(http)) == "full"
    assert CODES["finished"] in walk(http, visitor=inside).html
    assert len(admin.tables(session)["participants"]) == 81
    admin.post(f"/fieldwork/{session}/places", places="22")
    assert arrive(http).page == "Consent"
    assert admin.http.get("/api/export_wide", params={"session_code": session}).is_success


def test_closing_entry_lets_those_inside_finish(http, admin, session):
    inside = walk(http, "Task")
    admin.post(f"/fieldwork/{session}/entry", open="no")
    assert turned_away(arrive(http)) == "closed"
    assert CODES["finished"] in walk(http, visitor=arrive(http, inside.prolific_id)).html
    admin.post(f"/fieldwork/{session}/entry", open="yes")
    assert arrive(http).page == "Consent"


def test_a_second_session_cannot_take_the_link_from_an_open_one(http, admin, session):
    with pytest.raises(StudyError, match=f"{session} still has the study link"):
        admin.create_session("study", 5)
    admin.create_session("practice", 5)
    arrive(http)
    assert len(admin.tables(session)["participants"]) == 1


@pytest.mark.slow
def test_a_public_server_without_a_paid_session_is_not_open(tmp_path, ready_study):
    with live_server(tmp_path, ready_study) as server, server.client() as http:
        Admin(server).create_session("practice", 6)
        assert turned_away(arrive(http)) == "not_open"


@pytest.mark.parametrize(
    ("ending", "page", "forms"),
    [
        ("finished", "Survey", [{}]),
        ("declined", "Consent", [{"consent": "no"}]),
        ("failed_check", "Instructions", [WRONG, WRONG]),
    ],
)
def test_each_ending_shows_its_own_code_now_and_later(http, session, ending, page, forms):
    visitor = walk(http, page)
    for form in forms:
        assert not any(code in visitor.html for code in CODES.values())
        visitor.submit(form)
    assert [code for code in CODES.values() if code in visitor.html] == [CODES[ending]]
    assert f">{CODES[ending]}<" in visitor.html
    assert (
        f'href="https://app.prolific.com/submissions/complete?cc={CODES[ending]}"' in visitor.html
    )
    assert arrive(http, visitor.prolific_id).html == visitor.html
