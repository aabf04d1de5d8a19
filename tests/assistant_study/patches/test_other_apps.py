"""Another app in the same project works as in stock oTree."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatusCode

from study_design.errors import StudyError
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.postgres import Cluster
from study_tools.rehearsal.server import PRODSERVER
from tests.assistant_study.patches.raw import request, status_for
from tests.neighbour.project import add_neighbour, add_setting, start_links, think
from tests.servers import (
    demo_server,
    eventually,
    live_server,
    open_session,
    over_socket,
    query,
    walk,
)
from tests.studies import command

pytestmark = pytest.mark.slow

NOTES = ("=1+1", "-é" * 100_000)
RANDOM = ("participant.code", "participant.time_started_utc", "session.code")
FILM = bytes(range(256)) * 80_000


def with_neighbour(folder, study, cluster):
    server = live_server(folder, study, cluster)
    add_neighbour(folder)
    return server


@pytest.fixture(scope="module")
def server(tmp_path_factory, ready_study, cluster):
    folder = tmp_path_factory.mktemp("neighbours")
    with with_neighbour(folder, ready_study, cluster) as running:
        (folder / "_static/ein Film ü.mp4").write_bytes(FILM)
        yield running


@pytest.fixture(scope="module")
def admin(server):
    return Admin(server)


@pytest.fixture
def stock(tmp_path, ready_study, cluster):
    """The same app under oTree's own defaults, in a project without the study."""
    server = with_neighbour(tmp_path, ready_study, cluster)
    add_setting(tmp_path, "del SESSION_CONFIGS[2:], AUTO_TABULATE_PAYOFFS")
    server.environment["OTREE_AUTH_LEVEL"] = "STUDY"
    with server:
        yield server
        for timeout_worker in psutil.Process(server.process.pid).children():
            timeout_worker.kill()


def export(admin, kind, session, **options):
    parameters = {"app": "bargain", "session_code": session, **options}
    return admin.http.get(f"/api/export_{kind}", params=parameters).raise_for_status().text


def cells(text):
    """Long notes are over the csv module's limit, so they are counted instead."""
    rows = csv_rows(text.replace(NOTES[1], f"{len(NOTES[1])} characters"))
    return [{name: row[name] for name in row if name not in RANDOM} for row in rows]


def play(server):
    """Two people play both rounds. Returns all that they and the admin are then shown."""
    admin, visited = Admin(server), []
    session = admin.create_session("bargain", 2)
    with server.client() as http:
        links, label = (
            start_links(admin, session),
            {"participant_label": "Zoë O'Neil+1@lab.example"},
        )
        for _ in range(2):
            for link, offer, note in zip(links, ("-3", "7"), NOTES, strict=True):
                page = http.get(link, params=label).url
                extra = {f"field{number}": "x" for number in range(500)}
                visited.append(http.post(page, data={"offer": offer, "note": note, **extra}))
            for link in links:
                visited.append(http.post(http.get(link).url))
    tabs = [
        admin.http.get(f"/{tab}/{session}")
        for tab in ("SessionStartLinks", "SessionPayments", "SessionMonitor", "SessionData")
    ]
    return {
        "pages": [
            (r.status_code, re.sub(r"/\w{8}(?=/|$)", "", r.url.path)) for r in visited + tabs
        ],
        "headers": sorted({*visited[0].headers} - {"content-encoding", "vary"}),
        "payments": re.findall(r"\$[\d.]+", tabs[1].text),
        **{kind: cells(export(admin, kind, session)) for kind in ("app", "app_custom", "wide")},
    }


def test_pages_admin_tabs_and_exports_equal_stock_otrees(server, stock, session):
    ours, theirs = play(server), play(stock)
    for row in ours["wide"]:  # oTree gives each app that has any session its empty columns
        assert {row.pop(name) for name in list(row) if name.startswith("assistant_study")} == {""}
    assert ours == theirs
    assert [row["participant.payoff"] for row in ours["wide"]] == ["14.0", "-6.0"]
    assert [row["note"] for row in ours["app_custom"]] == ["=1+1", "200000 characters"] * 2


def test_each_app_gets_its_own_rows_in_every_export(http, admin, session):
    theirs = admin.create_session("bargain", 2)
    http.post(http.get(start_links(admin, theirs)[0]).url, data={"offer": "5", "note": "+1"})
    walk(http, survey={"purpose": "+1"})
    answer = over_socket(admin, "/export", {"app_name": "bargain", "is_custom": True})
    assert {"round": "1", "offer": "5", "note": "+1", "waves": "0"} in cells(answer["data"])
    rows = csv_rows(admin.http.get("/api/export_wide").text.replace(NOTES[1], ""))
    [ours] = [row for row in rows if row["session.code"] == session]
    first = next(row for row in rows if row["session.code"] == theirs)
    assert (ours["assistant_study.1.player.purpose"], first["bargain.1.player.note"]) == (
        "'+1",
        "+1",
    )
    assert len(admin.tables(session)["guesses"]) == 12


def test_a_room_wait_page_live_page_and_chat_work_in_a_browser(page, server, admin):
    pages = [page, page.context.new_page()]
    for seat, tab in enumerate(pages, 1):
        tab.goto(f"{server.url}/room/lab?participant_label=seat{seat}")
        tab.get_by_role("button", name="Start").click()
        expect(tab.get_by_text("Waiting for your session")).to_be_visible(timeout=20_000)
    order = {"session_config": "bargain", "num_participants": "2", "room_name": "lab"}
    assert "session_url" in over_socket(admin, "/create_session", order)
    for offer, tab in zip("37", pages, strict=True):
        tab.locator("#id_offer").fill(offer)
        tab.get_by_role("button", name="Next").click()
    for payoff, tab in zip("73", pages, strict=True):
        tab.get_by_text(f"You get ${payoff}.00").wait_for()
        tab.wait_for_function("liveSocket.readyState === 1")
    pages[0].get_by_role("button", name="Wave").click()
    pages[1].get_by_text(re.compile(r"\d waves")).wait_for()
    pages[1].locator(".otree-chat__input").fill("Hello there")
    pages[1].get_by_role("button", name="Send").click()
    pages[0].get_by_text("Hello there").wait_for()


def test_an_async_live_method_holds_nobody_up_and_never_cuts_into_a_new_session(
    server, http, admin, session
):
    theirs = admin.create_session("bargain", 4)
    pages, created = [http.get(link) for link in start_links(admin, theirs)], []
    think(server, pages[0], 0.5, lambda: walk(http))

    with ThreadPoolExecutor(4) as pool:
        thinking = [
            pool.submit(think, server, page, 0.001, again=lambda: len(created) < 20)
            for page in pages
        ]
        order = {"session_config": "practice", "num_participants": "300"}
        while len(created) < 20:
            created.append(over_socket(admin, "/create_session", order))
    players = (
        "SELECT count(*) FROM assistant_study_player JOIN assistant_study_fielding f "
        "USING (session_id) WHERE f.code = %s"
    )
    for answer in created:
        assert query(server, players, answer["session_url"].split("/")[-1]) == [(300,)]

    def thoughts():
        order = {"participant_vars": ["thoughts"]}
        people = admin.http.post(f"/api/get_session/{theirs}", json=order).json()["participants"]
        return sum(len(person.get("thoughts", [])) for person in people)

    eventually(lambda: thoughts() == 1 + sum(sent.result() for sent in thinking))


def test_a_page_times_out_with_the_browser_closed_even_across_a_database_crash(
    tmp_path, ready_study, postgres
):
    with Cluster() as own, with_neighbour(tmp_path, ready_study, own) as server:
        admin = Admin(server)
        for link in start_links(admin, admin.create_session("hurried", 2)):
            assert "Make an offer" in admin.http.get(link).text
        own.stop()
        own.start()
        # The wait page completes, and the first to time out is then taken on from it.
        pages = "SELECT _current_page_name FROM otree_participant"
        eventually(lambda: query(server, pages) == [("Outcome",)] * 2, seconds=60)
        timed_out = "SELECT timed_out FROM bargain_player WHERE round_number = 1"
        assert query(server, timed_out) == [(True,)] * 2


def test_the_admin_advances_its_people_and_never_ours(http, admin, session):
    theirs, person = admin.create_session("bargain", 2), walk(http, "Consent")
    [link, _] = start_links(admin, theirs)
    http.get(link)
    address = f"/AdvanceSession/{theirs}"
    assert admin.post(address, advancemode="visited_only").is_success
    assert "/Both/" in http.get(link).url.path
    assert admin.post(address, selected_participant=person.path.split("/")[2]).status_code == 403


def test_its_admin_report_chooses_a_round_and_may_store(admin):
    address = f"/AdminReport/{admin.create_session('bargain', 2)}"
    assert "Round 2, report 1" in admin.http.get(address).text
    assert "Round 1, report 1" in admin.http.get(address, params={"round_number": 1}).text
    assert "Round 2, report 2" in admin.http.get(address).text


def test_a_large_static_file_is_served_and_revalidated(http):
    reply = http.get("/static/ein Film ü.mp4")
    assert reply.content == FILM
    assert http.get(reply.url, headers={"if-none-match": reply.headers["etag"]}).status_code == 304


def test_the_studys_own_guards_still_hold(server, http, admin, session):
    link = start_links(admin, admin.create_session("bargain", 2))[0]
    assert http.get(link, params={"participant_label": "<img src=x>"}).status_code == 400
    assert http.post(walk(http, "Survey").path, data={"purpose": "x" * 40_000}).status_code == 413
    assert http.get("/demo/it's").status_code == 404
    assert http.post("/create_browser_bots_session", data={"not": "JSON"}).status_code == 400
    stranger = Admin(server)
    stranger.http.cookies.clear()
    for path in ("/export", "/delete_sessions", "/wait_for_session_in_room?participant_label=%3C"):
        with pytest.raises(InvalidStatusCode):
            over_socket(stranger, path, {})
    order = {"session_config_name": "study", "num_participants": 2, "room_name": "lab"}
    assert "cannot be put in a room" in admin.http.post("/api/sessions", json=order).text


def test_only_its_participants_and_the_rest_key_may_send_a_large_body(server, http, admin, session):
    theirs = admin.create_session("bargain", 2)
    link, large = start_links(admin, theirs)[0], {"vars": {"note": "x" * 40_000}}
    address = f"/api/session_vars/{theirs}"
    assert admin.http.post(address, json=large).status_code == 200
    for path in (address, link, "/room/lab", "/static/favicon.ico"):
        assert http.post(path, json=large).status_code == 413
    for code in ("unknown", walk(http, "Consent").path.split("/")[2]):
        head = request(f"/p/{code}/bargain/Offer/1", [("Content-Length", 9_000_000)], method="POST")
        assert status_for(server, head) == 404, "before any of it is read"


def test_a_column_that_its_table_lacks_is_named_with_the_sql_that_adds_it(
    tmp_path, ready_study, cluster
):
    server = with_neighbour(tmp_path, ready_study, cluster)
    add_setting(tmp_path, "SESSION_CONFIGS.reverse()")  # so that it is imported after the study
    with server:
        open_session(Admin(server))
    query(server, "ALTER TABLE bargain_wave DROP player_id")
    with pytest.raises(StudyError, match='ALTER TABLE bargain_wave ADD "player_id" INTEGER'):
        server.start()


def test_the_demo_the_rehearsal_and_the_bots_take_it_along(tmp_path):
    command(tmp_path, "init", ".")
    add_neighbour(tmp_path)
    with demo_server(tmp_path / "study.toml") as demo, demo.client() as http:
        admin = Admin(demo)
        assert (
            "Make an offer"
            in http.get(start_links(admin, admin.create_session("bargain", 2))[0]).text
        )
        assert "seat2" in http.get("/room_without_session/lab").text
        assert "Your bonus" in walk(http).html
    app = tmp_path / "bargain/__init__.py"
    app.write_text(
        app.read_text().replace("    note =", "    extra = models.IntegerField()\n    note =")
    )
    with demo:
        assert "player.extra" in demo.client().get("/api/export_app?app=bargain").text
    subprocess.run([*PRODSERVER, "startapp", "quiz"], cwd=tmp_path, check=True)
    assert "stored once" in command(tmp_path, "rehearse", "--participants", 6)
    done = subprocess.run(
        [*PRODSERVER, "test", "--export"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert len(list(tmp_path.glob("__temp*/bargain_custom.csv"))) == 1
