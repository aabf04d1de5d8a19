"""The admin, as a researcher uses it."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from study_tools.downloading import csv_rows
from tests.browser.clicking import log_in, press, press_twice
from tests.servers import open_session, walk
from tests.studies import command


@pytest.fixture
def desk(page, server):
    """Logged in on a laptop. No page may raise an error or break its content policy."""
    errors = []
    page.context.on("weberror", lambda error: errors.append(error.error))
    page.context.on("console", lambda said: "Content Security" in said.text and errors.append(said))
    page.set_viewport_size({"width": 1100, "height": 700})
    log_in(page, server)
    yield page
    assert errors == []


def download(page, link):
    with page.expect_download() as started:
        link.click()
    return started.value.path()


def test_logout_ends_every_open_page_and_no_other_laptops_login(desk, server, admin, session):
    practice = admin.create_session("practice", 2)
    desk.context.clock.install()
    data, sessions = desk.context.new_page(), desk.context.new_page()
    for tab, address in ((data, "/ExportIndex"), (sessions, "/sessions")):
        tab.goto(server.url + address)
    assert download(data, data.locator("#wide-csv")).stat().st_size
    downloads = []
    data.on("download", lambda started: downloads.append(started))
    desk.get_by_role("link", name="Logout").click()
    for tab in (data, sessions):
        expect(tab.get_by_text("Reload this page to log in again")).to_be_visible()
    data.locator("#wide-csv").click()
    sessions.locator(f"[value={practice!r}]").check()
    press(sessions, "Delete")
    data.get_by_role("link", name="Data folder").first.click()
    expect(data.get_by_text("Log in to download this")).to_be_visible()
    log_in(desk, server)
    reconnections = []
    for tab in (data, sessions):
        tab.on("websocket", lambda socket: reconnections.append(socket))
    desk.context.clock.run_for(60_000)  # in which oTree's socket would reconnect, and delete
    desk.reload()
    assert (reconnections, downloads) == ([], [])
    assert practice in admin.http.get("/sessions").text


def test_the_obvious_download_is_what_analyze_reads_and_holds_one_session(
    desk, server, http, admin, tmp_path
):
    open_session(admin), walk(http)
    session = open_session(admin)
    for guess in range(6):
        walk(http, guess=guess)
    desk.goto(f"{server.url}/ExportIndex")
    expect(desk.locator("#admin-page-container a").first).to_have_text("Data folder")
    row = desk.get_by_role("row", name=f"Session {session}")
    folders = [download(desk, row.get_by_role("link", name="Data folder"))]
    for tab in ("AdminReport", "SessionData"):
        desk.goto(f"{server.url}/{tab}/{session}")
        folders.append(download(desk, desk.get_by_role("link", name="This session's data folder")))
    assert len({zipfile.ZipFile(folder).read("guesses.csv") for folder in folders}) == 1
    for name in ("Regular CSV", "Excel CSV"):
        rows = csv_rows(download(desk, desk.get_by_role("link", name=name)).read_text("utf-8-sig"))
        assert [row["session.code"] for row in rows] == [session] * 6
    (tmp_path / "data.zip").write_bytes(folders[0].read_bytes())
    command(tmp_path, "analyze", "data.zip", "--out", "results")
    assert "72 guesses by 6 participants" in (tmp_path / "results/report.html").read_text("utf-8")


def test_the_size_is_the_places_and_the_data_tab_follows_a_growing_session(
    desk, server, http, admin
):
    session = open_session(admin, places=2)
    desk.goto(f"{server.url}/SessionData/{session}")
    expect(desk.locator(".results-table tbody tr")).to_have_count(2)
    for _ in range(3):
        walk(http, "Consent")
    desk.locator("#btn-refresh").click()
    expect(desk.get_by_role("cell", name="arrived")).to_have_count(3)
    desk.goto(f"{server.url}/sessions")
    expect(desk.get_by_role("row", name=session).get_by_role("cell").nth(2)).to_have_text("2")


def test_back_after_erase_and_after_a_refusal_meets_no_error(desk, server, http, session):
    person = walk(http)
    desk.goto(f"{server.url}/AdminReport/{session}")
    desk.get_by_label("Finishers wanted").fill("99999999")
    press(desk, "Change")
    expect(desk.locator("#refused")).to_contain_text("The number of places")
    desk.get_by_role("link", name="Back to the admin").click()
    desk.get_by_label("Prolific ID").fill(person.prolific_id)
    press(desk, "Look up")
    desk.get_by_role("checkbox").check()
    press(desk, "Erase answers")
    expect(desk.get_by_text("The answers are erased here")).to_be_visible()
    assert person.prolific_id not in desk.url
    desk.get_by_role("link", name="Back to the report").click()
    while not desk.url.endswith("/sessions"):
        assert desk.go_back().request.method == "GET"


def test_only_what_works_is_offered(desk, server, admin, session):
    practice = admin.create_session("practice", 2)
    pages = [
        "/demo",
        "/sessions",
        "/create_session",
        "/ExportIndex",
        f"/SessionStartLinks/{practice}",
    ]
    tabs = (
        "AdminReport",
        "SessionMonitor",
        "SessionData",
        "SessionEditProperties",
        "SessionDescription",
    )
    for address in [*pages, *(f"/{tab}/{session}" for tab in tabs)]:
        assert desk.goto(server.url + address).ok
        shown = desk.locator("body").inner_text().lower()
        offers = ("room", "mturk", "advance", "participation fee", "configure session", "💰")
        assert [offer for offer in offers if offer in shown] == [], address
        assert "is_mturk=1" not in desk.content()


def test_a_refusal_to_create_a_session_is_a_sentence_within_the_window(desk, server, session):
    desk.set_viewport_size({"width": 500, "height": 700})
    desk.goto(f"{server.url}/create_session")
    refusal = desk.locator("#create-session-error pre")
    press(desk, "Create")
    expect(refusal).to_contain_text("Type the number of participants")
    desk.get_by_role("combobox").select_option("study")
    desk.get_by_label("Number of participants").fill("12")
    press(desk, "Create")
    expect(refusal).to_contain_text("Close its entry first")
    assert refusal.evaluate("text => text.scrollWidth <= text.clientWidth")


def test_on_a_phone_the_report_gives_its_time_and_the_menu_logs_out(page, server, session):
    page.clock.set_fixed_time("2031-03-15T12:00:00Z")
    log_in(page, server)
    for address in ("/sessions", "/ExportIndex", f"/AdminReport/{session}"):
        page.goto(server.url + address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
    expect(page.locator("#loaded")).to_contain_text(re.compile(r"1\d Mar 2031, \d\d:\d\d"))
    press(page, "Menu")
    expect(page.locator(".navbar-collapse.show")).to_be_visible()  # once it has stopped sliding
    page.get_by_role("link", name="Logout").tap()
    expect(page).to_have_url(f"{server.url}/login")


def test_the_demo_pages_split_screen_may_frame_the_study(desk, server):
    desk.goto(f"{server.url}/demo")
    desk.get_by_role("link", name="Practice").click()
    desk.wait_for_url("**/SessionStartLinks/*")
    desk.goto(desk.url.replace("SessionStartLinks", "SessionSplitScreen"))
    expect(desk.frame_locator("iframe").last.get_by_text("Before you start")).to_be_visible()


@pytest.mark.unhurried
def test_a_double_click_on_close_entry_does_not_open_it_again(desk, server, session):
    desk.goto(f"{server.url}/AdminReport/{session}")
    assert press_twice(desk, "Close entry", desk.get_by_role("button", name="Open entry")) is False
