"""Each of the admin's actions says whether it was done."""

from contextlib import closing, contextmanager

import psycopg2
import pytest
from playwright.sync_api import expect

from tests.browser.clicking import log_in, press
from tests.fieldwork import fieldwork
from tests.servers import eventually, query

CUT_AT_COMMIT = """
CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql
  AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1); RETURN NULL; END';
CREATE CONSTRAINT TRIGGER cut AFTER UPDATE OR DELETE ON assistant_study_fielding
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cut()
"""


@pytest.fixture(scope="module")
def field(cluster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outcomes")
    with fieldwork(folder, cluster, ASSISTANT_STUDY_TIME_SCALE="0.3") as running:
        yield running


def await_database(field):
    eventually(lambda: field.admin.http.get("/api/sessions").is_success)


@contextmanager
def outage(field):
    host, _, name = field.server.environment["DATABASE_URL"].rpartition("/")
    with closing(psycopg2.connect(f"{host}/postgres")) as connection:
        connection.autocommit, cursor = True, connection.cursor()
        cursor.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        cursor.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        try:
            yield
        finally:
            cursor.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await_database(field)


def tab(page, field, address):
    opened = page.context.new_page()
    opened.goto(field.url + address)
    return opened


def erase(page):
    page.get_by_role("checkbox").check()
    press(page, "Erase answers")


def choose(page, session, button):
    page.locator(f"[value={session!r}]").check()
    press(page, button)


def assert_done(page, what):
    expect(page.locator(".alert-success")).to_contain_text(f"Done: {what}")


def stored(field):
    return query(
        field.server,
        "SELECT code, entry_open, (SELECT count(*) FROM assistant_study_guess) "
        "FROM assistant_study_fielding ORDER BY id",
    )


def test_an_outage_or_an_ended_login_says_not_done_and_nothing_is_done_later(page, field):
    session, person = field.open(), field.finish()
    practice = field.admin.create_session("practice", 2)
    before, report = stored(field), f"/AdminReport/{session}"
    log_in(page, field.server)
    closing_entry, erasing = tab(page, field, report), tab(page, field, report)
    erasing.get_by_label("Prolific ID").fill(person.prolific_id)
    press(erasing, "Look up")
    expect(erasing.locator("#person")).to_be_visible()
    persons_page = erasing.url
    with outage(field):
        press(closing_entry, "Close entry")
        erase(erasing)
        choose(page, practice, "Delete")
        logging_out = tab(page, field, "/logout")
        expect(page.locator("#outcome")).to_contain_text("Not done. The database is briefly away")
        for each in (closing_entry, erasing, logging_out):
            expect(each.locator("h1")).to_have_text("Not done")
            expect(each.locator("#unavailable")).to_have_count(0)  # which would move on
    closing_entry.get_by_role("link", name="Back to the admin").click()
    expect(closing_entry.locator("#entry")).to_have_text("open")
    erasing.goto(persons_page)
    page.reload()

    query(field.server, "DELETE FROM assistant_study_login")
    erase(erasing)
    expect(erasing.locator("main")).to_contain_text("Not done You are not logged in")
    choose(page, practice, "Delete")
    expect(page.locator("#outcome")).to_contain_text("Not done")
    page.context.clear_cookies()
    log_in(page, field.server)
    press(closing_entry, "Close entry")
    expect(closing_entry.locator("main")).to_contain_text("Not done That page was from an earlier")
    assert stored(field) == before

    choose(page, practice, "Archive")
    assert_done(page, f"session {practice} is archived")
    page.get_by_role("link", name="Archived sessions").click()
    choose(page, practice, "Delete")
    assert_done(page, f"session {practice} is deleted")
    page.goto(persons_page)
    for button, outcome in (("Mark as not real", "now"), ("Undo the mark", "no longer")):
        press(page, button)
        assert_done(page, f"{persons_page.split('/')[-1]} is {outcome} marked")
    erase(page)
    assert_done(page, "the answers of p-")
    page.goto(field.url + report)
    page.get_by_label("Finishers wanted").fill("1200")
    press(page, "Change")
    assert_done(page, f"finishers wanted in session {session} is now 1,200")
    press(page, "Close entry")
    assert_done(page, f"entry to session {session} is now closed")
    assert stored(field) == [(session, False, 0)]


def test_a_commit_that_is_cut_off_is_called_neither_done_nor_not_done(page, field):
    practice = field.admin.create_session("practice", 2)
    log_in(page, field.server)
    report = tab(page, field, f"/AdminReport/{practice}")
    query(field.server, CUT_AT_COMMIT)
    choose(page, practice, "Delete")
    expect(page.locator("#outcome")).to_contain_text("Not confirmed")
    await_database(field)
    report.get_by_label("Finishers wanted").fill("7")
    press(report, "Change")
    expect(report.locator("h1")).to_have_text("Not confirmed")
    query(field.server, "DROP FUNCTION cut CASCADE")
    await_database(field)
    report.get_by_role("link", name="Back to the admin").click()
    expect(report.get_by_label("Finishers wanted")).to_have_value("2")
    expect(report.locator(".alert-success")).to_have_count(0)
