from concurrent.futures import ThreadPoolExecutor

import pytest

from study_design.errors import StudyError
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import ON_PROLIFIC, Visitor
from tests.servers import WRONG, live_server, open_session, query, walk
from tests.studies import CODES, CONDITIONS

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
def test_the_same_link_resumes_on_another_device(server, http, admin, session, spelling):
    first = walk(http, "Task")
    first.guess(1, 50)
    first.reload()
    with server.client() as other_device:
        again = arrive(other_device, **{name: spelling(part) for name, part in first.link.items()})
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
    assert arrive(http, **pilot_person.link).path == pilot_person.path, "the old link resumes"
    assert admin.tables(main)["participants"] == []


def test_a_finisher_gets_no_code_for_a_second_prolific_study_of_one_session(http, session):
    assert turned_away(arrive(http, walk(http).prolific_id, STUDY_ID="6" * 24)) == "taken_part"


@pytest.mark.parametrize("forms", [[], [{"consent": "no"}]], ids=["left", "declined"])
def test_someone_who_took_no_part_in_the_pilot_is_not_told_that_they_did(
    http, admin, session, forms
):
    visitor = walk(http, "Consent")
    for form in forms:
        visitor.submit(form)
    open_session(admin)
    again = arrive(http, visitor.prolific_id, STUDY_ID="6" * 24)
    assert turned_away(again) == "opened"
    assert "already taken part" not in again.html


@pytest.mark.parametrize("reached", ["Task", "Debrief"])
@pytest.mark.parametrize(
    "guessed",
    [
        {},
        {"SESSION_ID": None},
        {"SESSION_ID": None, "STUDY_ID": None},
        {"SESSION_ID": "x"},
        {"STUDY_ID": "6" * 24},
    ],
    ids=["another submission", "no submission", "the id alone", "a preview", "another study"],
)
def test_a_prolific_id_opens_no_record(http, admin, session, reached, guessed):
    person = walk(http, reached)
    before = admin.tables(session)
    stranger = arrive(http, person.prolific_id, **guessed)
    assert turned_away(stranger) in ("other_link", "taken_part")
    assert http.post("/study", params=stranger.link).text == stranger.html
    assert arrive(http, **person.link).path == person.path
    assert admin.tables(session) == before


def test_someone_whose_link_had_only_their_id_resumes_in_their_own_browser(
    server, http, admin, session
):
    person = arrive(http, SESSION_ID=None, STUDY_ID=None)
    person.enter()
    assert person.page == "Consent"
    with server.client() as other:
        assert turned_away(arrive(other, person.prolific_id, SESSION_ID=None)) == "other_link"
        found = admin.post(f"/fieldwork/{session}/person", prolific_id=person.prolific_id)
        assert f'value="{server.url}{person.path}"' in found.text, "for the researcher to send"


def test_someone_whose_first_link_was_cut_short_resumes_with_the_whole_one(http, session):
    person = arrive(http, SESSION_ID="5f3a")
    assert arrive(http, person.prolific_id, SESSION_ID="5f3a" * 6).path == person.path


@pytest.mark.parametrize(
    "mangled",
    [
        "/study?PROLIFIC_PID={0}/&STUDY_ID={1}&SESSION_ID={2}/",
        "/study/?PROLIFIC_PID={0}&STUDY_ID={1}&SESSION_ID={2}?igsh=QUJD==",
        "/study?utm_source=mail?PROLIFIC_PID={0}?STUDY_ID={1}&SESSION_ID={2}).",
        "/study??PROLIFIC_PID={0}&amp;STUDY_ID={1}&amp;SESSION_ID={2}&utm_campaign=%E9t%E9",
        "/study?PROLIFIC_PID={0}-x&STUDY_ID={1}&SESSION_ID={2}Thanks",
        "/study%3FPROLIFIC_PID%3D{0}%26STUDY_ID%3D{1}%26SESSION_ID%3D{2}",
        "/Study&prolific_pid=%20{0}%0A&study_id={1}&session_id={2}&utm_session_id=zz",
        "/study?PROLIFIC_PID={{{{%PROLIFIC_PID%}}}}&PROLIFIC_PID={0}&STUDY_ID={1}&SESSION_ID={2}",
    ],
)
def test_a_mangled_link_is_the_same_link(server, http, session, mangled):
    visitor = Visitor(http)
    address = mangled.format(*visitor.link.values())
    assert "Begin" in http.get(address).text
    path = http.post(address).url.path
    visitor.enter()
    assert (visitor.page, visitor.path) == ("Consent", path)
    assert http.get(address).url.path == path
    find = "SELECT prolific_study FROM assistant_study_player WHERE prolific_id = %s"
    assert query(server, find, visitor.prolific_id) == [(visitor.link["STUDY_ID"],)]


def test_a_link_with_two_people_in_it_admits_neither(http, session):
    assert 'id="no_id"' in http.post(f"/study?PROLIFIC_PID={'a' * 24}&PROLIFIC_PID={'b' * 24}").text


@pytest.mark.parametrize("added", ["?igsh=QUJD==", "/", ").", "?a=%E9?b=<c>", "&fbclid=x"])
def test_whatever_is_added_to_a_pages_address_is_ignored(http, session, added):
    visitor = walk(http, "Consent")
    assert http.get(visitor.path + added).text == visitor.html
    visitor.submit({"consent": "yes"}, visitor.path + added)
    assert visitor.page == "Instructions"
    assert http.get("/login?igsh=QUJD==").is_success


@pytest.mark.parametrize("given", [None, "", "{{%PROLIFIC_PID%}}", "abc123", "<b>"])
def test_a_link_without_an_id_says_what_to_do_and_takes_no_slot(server, http, session, given):
    before, visitor = slots_used(server), arrive(http, PROLIFIC_PID=given)
    assert turned_away(visitor) == "no_id"
    assert 'id="no_id"' in http.post("/study", params=visitor.link).text
    assert slots_used(server) == before


def test_the_link_as_pasted_and_link_scanners_take_no_slot(server, http, session):
    before = slots_used(server)
    assert 'id="no_id"' in http.get(ON_PROLIFIC.link(server.url)).text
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


def test_a_preview_that_comes_with_its_profiles_takes_no_guess_before_the_check(
    http, admin, session
):
    visitor = Visitor(http)
    visitor.show(admin.post(f"/fieldwork/{session}/preview", condition="2+", in_panel_order="yes"))
    assert visitor.guess(1, 50).status_code == 404
    assert walk(http, visitor=visitor).page == "Debrief"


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
    assert CODES["finished"] in walk(http, visitor=arrive(http, **inside.link)).html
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
    assert arrive(http, **visitor.link).html == visitor.html


def forged_preview(http):
    return arrive(http, PROLIFIC_PID="x", SESSION_ID="x")


def test_a_strangers_preview_tells_nothing_of_the_scores(http, session):
    endings = {walk(http, visitor=forged_preview(http), guess=guess).html for guess in (0, 50, 100)}
    [ending] = endings
    assert "A paid participant sees their bonus here" in ending


def test_strangers_previews_add_no_rows_beyond_a_few_and_none_once_closed(
    server, http, admin, session
):
    def rows():
        tables = ("otree_participant", "assistant_study_guess", "otree_pagetimebatch")
        return [query(server, f"SELECT count(*) FROM {table}") for table in tables]

    real = walk(http, "Task")
    first, *_ = [walk(http, visitor=forged_preview(http), survey={"age": "33"}) for _ in range(10)]
    before = rows()
    for _ in range(25):
        visitor = walk(http, "Survey", forged_preview(http))
        assert 'value="33"' not in visitor.html
        walk(http, visitor=visitor)
    assert rows() == before
    assert http.get(first.path).status_code == 404
    assert CODES["finished"] in walk(http, visitor=real).html
    admin.post(f"/fieldwork/{session}/entry", open="no")
    assert turned_away(forged_preview(http)) == "closed"
