"""Two people in turn on one lab computer."""

import re

import pytest
from playwright.sync_api import expect

from study_tools.downloading import csv_rows
from tests.browser.clicking import answer_check, assert_usable, guess, press, second_tab, type_code
from tests.fieldwork import fieldwork


@pytest.fixture(scope="module")
def running(cluster, tmp_path_factory):
    with fieldwork(tmp_path_factory.mktemp("lab"), cluster, recruiting="[lab]") as field:
        yield field


@pytest.fixture
def lab(running):
    running.open(3)
    return running


def answer_first(page, lab, code, typed):
    type_code(page, lab.url, code)
    press(page, "Begin")
    press(page, "I agree")
    answer_check(page)
    guess(page, typed)
    expect(page.locator("#progress")).to_have_text("Person 2 of 2")


def finish(page, typed):
    guess(page, typed)
    press(page, "Finish")
    expect(page.locator("#bonus")).to_be_visible()


def clear(page):
    press(page, "Clear the screen")
    expect(page.get_by_label("Type the code")).to_have_value("")


def history_of(page):
    """Every address in the tab's history, each opened afresh as from the browser's own list."""
    entries = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    return [entry["url"] for entry in entries if entry["url"].startswith("http")]


def assert_nothing_opens(page, addresses):
    assert any("/p/" in address for address in addresses)
    assert any("code=" in address for address in addresses)
    for address in addresses:
        shown = page.context.request.get(address).text()
        assert re.search("Type the code on your slip|We do not know this link", shown), address


def guesses(lab):
    return [row["guess"] for row in lab.admin.tables(lab.session)["guesses"]]


@pytest.mark.parametrize("script", ["loaded", "failed"])
def test_back_shows_nothing_of_a_finisher(lab, page, script):
    if script == "failed":
        page.route("**/study.js*", lambda route: route.abort())
    answer_first(page, lab, lab.slips()[0], 40)
    finish(page, 41)
    clear(page)
    addresses = history_of(page)
    for _ in addresses[1:]:
        page.go_back()
        expect(page.locator("main")).to_contain_text("the code on your slip")
    assert_nothing_opens(page, addresses)


def test_someone_who_left_midway_is_out_of_reach_until_they_type_their_code(lab, page):
    first, second, _ = lab.slips()
    answer_first(page, lab, first, 40)
    page.locator("#guess").fill("77")
    assert_usable(page)
    other, saving = second_tab(page), lab.url + page.locator("#task").get_attribute("action")
    clear(page)
    expect(other.get_by_label("Type the code")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0
    assert_nothing_opens(page, history_of(page))
    assert lab.http.post(saving, data={"position": 2, "guess": 99}).status_code == 404

    answer_first(page, lab, second, 60)
    finish(page, 61)
    clear(page)
    type_code(page, lab.url, first)
    expect(page.locator("#guess")).to_have_value("")
    finish(page, 41)
    assert guesses(lab) == ["40", "41", "60", "61"]

    times = csv_rows(lab.admin.http.get("/ExportPageTimes").text)
    people = {row["participant"] for row in lab.admin.tables(lab.session)["participants"]}
    assert {r["participant_code"] for r in times if r["session_code"] == lab.session} == people


def test_the_next_code_ends_the_last_persons_access_though_nobody_cleared(lab, page):
    first, second, _ = lab.slips()
    answer_first(page, lab, first, 40)
    addresses = history_of(page)
    answer_first(page, lab, second, 60)
    assert_nothing_opens(page, addresses)


def test_a_code_that_is_typed_elsewhere_closes_the_computer_that_was_left(lab, page):
    code = lab.slips()[0]
    answer_first(page, lab, code, 40)
    with lab.server.client() as elsewhere:
        assert "Person 2 of 2" in elsewhere.post("/clear", data={"code": code}).text
    guess(page, 99)
    expect(page.locator("#task .status")).to_contain_text("That was not saved")
    assert guesses(lab) == ["40"]


def test_while_the_server_is_away_the_screen_is_blank_and_says_so(lab, page):
    answer_first(page, lab, lab.slips()[0], 40)
    page.context.set_offline(True)
    press(page, "Clear the screen")
    expect(page.get_by_role("status")).to_contain_text("not done yet")
    expect(page.locator(".profile")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.get_by_label("Type the code")).to_be_visible()
