import pytest
from playwright.sync_api import expect

from tests.browser.clicking import (
    answer_all,
    assert_usable,
    at_profile,
    guess,
    link,
    press,
    reach_task,
)

pytestmark = pytest.mark.usefixtures("session")


def stored(admin, session):
    return [int(row["guess"]) for row in admin.tables(session)["guesses"]]


@pytest.mark.unhurried
def test_every_screen_fits_a_phone_passes_axe_and_stays_on_our_host(page, server):
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(server.url + "/study")
    assert_usable(page)
    page.goto(link(server))
    for button in ("Begin", "I agree"):
        assert_usable(page)
        with page.expect_navigation():
            press(page, button)
    assert_usable(page)
    press(page, "Start guessing")
    expect(page.locator("#check_task-error")).to_have_text("Please choose an answer.")
    assert_usable(page)
    page.get_by_label("Guess how other people scored").tap()
    page.get_by_label("Guessing close").tap()
    press(page, "Start guessing")
    guess(page, "")
    expect(page.locator("#guess-error")).to_contain_text("Please")
    assert_usable(page)
    answer_all(page, range(12))
    page.get_by_label("How old are you?").fill("7")
    press(page, "Finish")
    expect(page.locator("#age-error")).to_contain_text("18 to 120")
    expect(page.locator("#age")).to_be_focused()
    assert_usable(page)
    page.get_by_label("How old are you?").fill("")
    press(page, "Finish")
    expect(page.locator("#completion-code")).to_have_text("FINISH77")
    assert_usable(page)
    assert not errors
    assert all(url.startswith(server.url) for url in asked)

    page.route("https://app.prolific.com/**", lambda route: route.fulfill(body="Prolific"))
    page.get_by_role("link", name="Return to Prolific").tap()
    expect(page).to_have_url("https://app.prolific.com/submissions/complete?cc=FINISH77")


def test_the_keyboard_alone_is_enough(page, server, admin, session):
    def keys(*names):
        with page.expect_navigation():
            for name in names:
                page.keyboard.press(name)

    page.goto(link(server))
    keys("Tab", "Enter")
    keys("Tab", "Enter")
    keys("Tab", "ArrowDown", "Tab", "ArrowDown", "ArrowDown", "Tab", "Enter")
    for position in range(1, 13):
        at_profile(page, position)
        expect(page.locator("#guess")).to_be_focused()
        page.keyboard.type(f"{position}\n")
    page.wait_for_url("**/Survey/*")
    for name in ["Tab", "x", "Tab", "Space", *["Tab"] * 8, "Enter"]:
        page.keyboard.press(name)
    expect(page.locator("#bonus")).to_be_visible()
    assert stored(admin, session) == list(range(1, 13))
    [row] = admin.tables(session)["participants"]
    assert (row["purpose"], row["confidence"], row["reliance"]) == ("x", "1", "")


def test_a_bad_guess_stays_in_the_field_with_its_message(page, server, admin, session):
    reach_task(page, link(server))
    expect(page.locator("#guess")).to_have_value("")
    for typed, message in (("60.5", "whole number"), ("101", "0 to 100"), ("abc", "digits only")):
        guess(page, typed)
        expect(page.locator("#guess-error")).to_contain_text(message)
        expect(page.locator("#guess")).to_have_value(typed)
    guess(page, "60%")
    at_profile(page, 2)
    expect(page.locator("#guess-error")).to_be_empty()
    assert stored(admin, session) == [60]


def test_reload_back_double_click_and_a_second_tab_all_resume(page, server, admin, session):
    reach_task(page, link(server))
    page.locator("#guess").fill("10")
    page.get_by_role("button").dblclick(delay=150)
    at_profile(page, 2)
    expect(page.locator("#guess-error")).to_be_empty()
    for move in (page.reload, page.go_back):
        move()
        at_profile(page, 2)
    other = page.context.new_page()
    other.goto(page.url)
    guess(other, 20)
    at_profile(other, 3)
    guess(page, 99)
    at_profile(page, 3)
    expect(page.get_by_role("status")).to_contain_text("first guess stands")
    assert stored(admin, session) == [10, 20]


@pytest.mark.parametrize("failure", ["no connection", "error page", "lost reply"])
def test_a_failed_save_keeps_the_answer_says_so_and_retries(page, server, admin, session, failure):
    def fail(route):
        if failure == "lost reply":
            route.fetch()
        return route.fulfill(status=503) if failure == "error page" else route.abort()

    reach_task(page, link(server))
    page.route("**/guess/*", fail)
    guess(page, 42)
    expect(page.get_by_role("status")).to_contain_text("not saved yet")
    expect(page.locator("#guess")).to_have_value("42")
    page.unroute_all(behavior="wait")
    at_profile(page, 2)
    expect(page.get_by_role("status")).to_be_empty()
    assert stored(admin, session) == [42]


def test_the_survey_outlasts_an_outage(page, server, admin, session):
    reach_task(page, link(server))
    answer_all(page, range(12))
    page.get_by_label("How old are you?").fill("33")
    page.context.set_offline(True)
    press(page, "Finish")
    expect(page.get_by_role("status")).to_contain_text("not saved yet")
    page.context.set_offline(False)
    expect(page.locator("#bonus")).to_be_visible()
    assert admin.tables(session)["participants"][0]["age"] == "33"


def test_the_task_goes_on_if_its_script_fails_to_load(page, server, admin, session):
    page.route("**/study.js*", lambda route: route.abort())
    reach_task(page, link(server))
    answer_all(page, range(12))
    assert stored(admin, session) == list(range(12))
