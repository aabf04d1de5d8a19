import socket

import pytest
from websockets.exceptions import InvalidStatusCode

from study_design.declaration.paper import PAPER
from study_design.experiment.survey import survey_of
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from tests.assistant_study.patches.probing import answers_meanwhile
from tests.servers import live_server, over_socket, walk

FORM = {"content-type": "application/x-www-form-urlencoded"}
ADMIN_PAGES = [
    *("/sessions", "/demo", "/create_session", "/ExportIndex", "/ExportWide", "/ExportPageTimes"),
    *("/AdminReport/{}", "/SessionData/{}", "/session_data/{}", "/SessionMonitor/{}"),
    *("/SessionPayments/{}", "/SessionStartLinks/{}", "/fieldwork/{}/person"),
]
KEYED = ["/download/data.zip", "/download/payments.csv", "/api/export_wide", "/api/sessions"]


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"guess=" + b"1" * 40_000, FORM, 413),
        (b"--x--", {"content-type": "multipart/form-data; boundary=x"}, 415),
        (b"position=1&guess=5&purpose=%00", FORM, 400),
        (b"position=1&guess=5&purpose=\x00", FORM, 400),
        (b"guess=%ff%fe", FORM, 400),
        (b"a=1&" * 500, FORM, 400),
        (b'{"guess": NaN}', {"content-type": "application/json"}, 400),
        (b"[" * 20_000, {"content-type": "application/json"}, 400),
    ],
    ids=["large", "multipart", "NUL", "raw NUL", "not UTF-8", "many fields", "NaN", "nested"],
)
def test_a_bad_body_is_refused_everywhere(http, admin, session, body, headers, status):
    visitor = walk(http, "Task")
    for path in (visitor.path, "/guess/" + visitor.path.split("/")[2], "/study", "/login"):
        assert http.post(path, content=body, headers=headers).status_code == status
    assert admin.tables(session)["guesses"] == []


def test_a_body_of_undeclared_length_is_cut_off(http):
    assert http.post("/login", content=iter([b"a" * 20_000] * 2)).status_code == 413


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/study?PROLIFIC_PID=%00", 400),
        ("/study?PROLIFIC_PID=" + "a" * 3000, 414),
        ("/p/%00/study/Consent/1", 404),
        ("/p/unknown/study/Consent/1", 404),
        ("/demo/%3Cscript%3E", 404),
        ("/join/any?participant_label=%3Cb%3E", 400),
        ("/static/..%2Fsettings.py", 404),
        ("/static/study/study.css/x", 404),
        ("/static/" + "x" * 300, 404),
        ("/create_browser_bots_session", 404),
        ("/MTurkStart/x", 404),
        ("/practice", 404),
    ],
)
def test_a_bad_address_is_refused(http, address, status):
    assert http.get(address).status_code == status


@pytest.mark.parametrize("typed", ["NaN", "1e999", "9" * 400, "-5"])
def test_no_survey_field_takes_a_wild_number(http, session, typed):
    visitor = walk(http, "Survey")
    for name in set(survey_of(PAPER)) - {"purpose"}:
        visitor.submit({name: typed})
        assert visitor.find(rf'id="{name}-error">(Please)')


def test_a_slow_body_holds_nobody_up_and_is_dropped(server, http, session):
    visitor = walk(http, "Consent")
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as slow:
        slow.sendall(
            f"POST {visitor.path} HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nc".encode()
        )
        walk(http, "Instructions")
        slow.setblocking(False)
        with pytest.raises(BlockingIOError):  # the other person got through while it still waited
            slow.recv(100)
        slow.settimeout(20)
        assert slow.recv(100).startswith(b"HTTP/1.1 408")


def test_nothing_of_the_admin_is_open_without_login(server, http, session):
    for page in ADMIN_PAGES:
        assert http.get(page.format(session)).url.path == "/login", page
    for path in KEYED:
        assert http.get(path).status_code == 403, path
    for action in ("entry", "places", "preview", "person", "withdraw"):
        refusal = http.post(f"/fieldwork/{session}/{action}")
        assert (refusal.status_code, "not logged in" in refusal.text) == (403, True)
    stranger = Admin(server)
    stranger.http.cookies.clear()
    for path in ("/export", "/create_session", "/delete_sessions", "/live", "/chat"):
        with pytest.raises(InvalidStatusCode):
            over_socket(stranger, path, {})


def test_an_admin_action_needs_its_token(admin, session):
    assert admin.http.post(f"/fieldwork/{session}/entry", data={"open": "no"}).status_code == 403


def test_behind_a_router_the_password_and_cookie_travel_only_over_https(http):
    plain = http.get("/login", headers={"x-forwarded-proto": "http"}, follow_redirects=False)
    assert plain.headers["location"].startswith("https://")
    secure = http.get("/login", headers={"x-forwarded-proto": "https"})
    assert secure.headers["set-cookie"].endswith("; secure")
    assert "max-age" in secure.headers["strict-transport-security"]
    assert "strict-transport-security" not in http.get("/login").headers


@pytest.mark.parametrize("text", ["=1+1", "+x", "-2+3", "@SUM(A1)", "\t=cmd", "<img src=x>"])
def test_free_text_stays_text_in_the_admin_and_in_spreadsheets(http, admin, session, text):
    walk(http, survey={"purpose": text})
    safe = text if text[0] == "<" else "'" + text.strip()
    export = f"/api/export_app_custom?app=assistant_study&session_code={session}&function_name="
    assert admin.tables(session)["participants"][0]["purpose"] == safe
    assert (
        csv_rows(admin.http.get(export + "custom_export_participants").text)[0]["purpose"] == safe
    )
    for page in ADMIN_PAGES[6:]:
        assert "<img src=x" not in admin.http.get(page.format(session)).raise_for_status().text


@pytest.mark.parametrize("path", ["/api/export_wide", "/ExportWide"])
def test_people_answer_during_a_long_export(tmp_path, ready_study, cluster, path):
    server = live_server(tmp_path, ready_study, cluster)
    answers_meanwhile(server, lambda admin, _: admin.http.get(path).raise_for_status())
