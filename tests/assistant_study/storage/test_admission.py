"""What the admin says of entry is what the study link does."""

import re

from study_tools.rehearsal.visitor import Visitor
from tests.neighbour.project import start_links
from tests.servers import open_session, over_socket, walk


def report(admin, session):
    return admin.http.get(f"/AdminReport/{session}").text


def said(admin, session):
    return re.search(r'id="entry">(\w+)', report(admin, session))[1]


def done(http):
    visitor = Visitor(http)
    visitor.enter()
    return "open" if visitor.page == "Consent" else visitor.find(r'<p id="(\w+)"')


def test_a_full_session_can_be_closed_and_stays_so_when_it_gets_more_places(http, admin):
    session = open_session(admin, places=1)
    walk(http)
    assert said(admin, session) == done(http) == "full"
    assert "Close entry" in report(admin, session)
    admin.post(f"/fieldwork/{session}/entry", open="no")
    admin.post(f"/fieldwork/{session}/places", places="5")
    assert said(admin, session) == done(http) == "closed"


def test_a_replaced_session_says_so_and_offers_neither_the_link_nor_entry(http, admin):
    closed, full = open_session(admin), open_session(admin, places=1)
    walk(http)
    newest = admin.create_session("study", 5)
    for session in (closed, full):
        for action, form in (("places", {"places": "9"}), ("entry", {"open": "yes"})):
            refusal = admin.post(f"/fieldwork/{session}/{action}", **form)
            assert (refusal.status_code, newest in refusal.text) == (400, True)
        html = report(admin, session)
        assert said(admin, session) == "replaced"
        assert f"session {newest}</a>, where entry is open" in html
        assert not re.search("study-link|Open entry|Close entry|Finishers wanted", html)


def test_deleting_never_lets_the_link_admit_people_to_an_older_session(http, admin):
    older = open_session(admin, places=1)
    walk(http)
    newer = admin.create_session("study", 5)
    over_socket(admin, "/delete_sessions", [newer])
    assert f"Not deleted: {newer}" in admin.http.get("/sessions").text
    assert said(admin, newer) == "open"

    admin.post(f"/fieldwork/{newer}/entry", open="no")
    over_socket(admin, "/delete_sessions", [newer])
    assert f"session {older}</a>, where entry is closed" in admin.http.get("/sessions").text
    admin.post(f"/fieldwork/{older}/places", places="5")
    assert done(http) == "closed"
    assert admin.http.get(f"/download/data.zip?session={newer}").status_code == 400


def test_an_archived_session_admits_nobody_until_opening_it_brings_it_back(http, admin):
    session = open_session(admin, places=1)
    walk(http)
    assert f'value="{session}"' not in admin.post("/ToggleArchivedSessions", session=session).text
    admin.post(f"/fieldwork/{session}/places", places="5")
    assert done(http) == "closed"
    admin.post(f"/fieldwork/{session}/entry", open="yes")
    assert done(http) == "open"
    assert f'value="{session}"' in admin.http.get("/sessions").text


def test_a_closed_practice_session_admits_nobody_by_its_own_links(http, admin, session):
    practice = admin.create_session("practice", 2)
    inside, outside = start_links(admin, practice)
    http.get(inside)
    assert f'The study link leads to <a href="/AdminReport/{session}' in report(admin, practice)
    admin.post(f"/fieldwork/{practice}/entry", open="no")
    assert "I agree" in http.get(inside).text
    assert 'id="closed"' in http.get(outside).text


def test_a_practice_sessions_label_resumes_its_owner(http, admin):
    admin.create_session("practice", 3)
    door = admin.http.get("/api/sessions").json()[-1]["session_wide_url"]
    assert len({http.get(door, params={"participant_label": "seat1"}).url for _ in range(2)}) == 1


def test_a_practice_sessions_own_link_works_for_as_long_as_entry_is_open(server, admin):
    practice = admin.create_session("practice", 2)
    door = admin.http.get("/api/sessions").json()[-1]["session_wide_url"]

    def visit():
        with server.client() as newcomer:
            return newcomer.get(door).text

    assert all("I agree" in visit() for _ in range(4))
    admin.post(f"/fieldwork/{practice}/entry", open="no")
    assert 'id="closed"' in visit()
