"""What a participant typed is what is kept, or else they are told."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import (
    answer_all,
    answer_check,
    assert_usable,
    at_profile,
    compose_and_confirm,
    guess,
    link,
    press,
    press_twice,
    reach_check,
    reach_task,
    second_tab,
)
from tests.servers import walk

pytestmark = pytest.mark.usefixtures("session")


@pytest.fixture
def row(admin, session):
    return lambda: admin.tables(session)["participants"][0]


@pytest.fixture
def survey(page, server, http):
    page.goto(server.url + walk(http, "Survey").path)
    return page


def posts_of(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    return posts


@pytest.mark.parametrize("script", ["loaded", "failed"])
def test_only_the_button_sends_the_survey(survey, row, script):
    if script == "failed":
        survey.route("**/study.js*", lambda route: route.abort())
        survey.reload()
    posts = posts_of(survey)
    survey.get_by_label("Very accurate").check()
    survey.keyboard.press("Enter")
    survey.locator("#believed_men").fill("50")
    survey.keyboard.press("Enter")
    survey.locator("#age").fill("33")
    survey.get_by_role("button", name="Finish").press("Enter")
    expect(survey.locator("#bonus")).to_be_visible()
    assert (len(posts), row()["confidence"], row()["age"]) == (1, "4", "33")


def test_enter_after_a_wrong_try_uses_no_other_and_back_meets_no_error(page, server, row):
    reach_check(page, link(server))
    answer_check(page, "Answering quickly")
    expect(page.get_by_role("alert")).to_contain_text("Tries left: 1")
    expect(page.get_by_role("alert")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Answering quickly")).to_be_checked()
    page.get_by_label("Answering quickly").press("Enter")
    answer_check(page)
    at_profile(page, 1)
    assert row()["check_tries"] == "2"
    for _ in range(2):
        page.go_back()
        at_profile(page, 1)


def test_back_meets_no_error_after_a_wrong_try_without_the_script(page, server):
    page.route("**/study.js*", lambda route: route.abort())
    reach_check(page, link(server))
    answer_check(page, "Answering quickly")
    expect(page.get_by_role("alert")).to_contain_text("Tries left: 1")
    answer_check(page)
    at_profile(page, 1)
    page.go_back()
    at_profile(page, 1)


@pytest.mark.parametrize("failure", ["no connection", "lost reply", "late reply"])
def test_a_correction_made_while_the_survey_is_being_saved_is_stored(survey, row, failure):
    held = []

    def fail(route):
        reply = None if failure == "no connection" else route.fetch()
        return held.append((route, reply)) if failure == "late reply" else route.abort()

    survey.route("**/Survey/*", fail, times=1 if failure == "late reply" else None)
    survey.locator("#age").fill("40")
    press(survey, "Finish")
    expect(survey.get_by_role("status")).not_to_be_empty()
    survey.locator("#age").fill("44")
    for route, reply in held:
        route.fulfill(response=reply)
    survey.unroute_all(behavior="wait")
    expect(survey.locator("#bonus")).to_be_visible()
    assert row()["age"] == "44"


def test_a_guess_cannot_be_changed_while_it_is_being_saved(page, server, admin, session):
    reach_task(page, link(server))
    page.context.set_offline(True)
    guess(page, 40)
    page.locator("#guess").fill("44")
    expect(page.locator("#guess")).to_have_value("40")
    page.context.set_offline(False)
    at_profile(page, 2)
    assert [row["guess"] for row in admin.tables(session)["guesses"]] == ["40"]


def test_reload_and_back_keep_a_half_filled_page(page, server, row):
    reach_task(page, link(server))
    page.locator("#guess").fill("61")
    page.reload()
    expect(page.locator("#guess")).to_have_value("61")
    answer_all(page, range(12))
    page.locator("#purpose").fill("<b>Bias & more")
    page.get_by_label("Very accurate").tap()
    page.locator("#age").fill("33")
    for move in (page.reload, page.go_back):
        move()
        expect(page.locator("#age")).to_have_value("33")
    press(page, "Finish")
    expect(page.locator("#bonus")).to_be_visible()
    assert (row()["purpose"], row()["confidence"], row()["age"]) == ("<b>Bias & more", "4", "33")
    assert page.evaluate("sessionStorage.length") == 0, "no answer stays on a shared computer"


def test_a_stale_refusal_of_consent_is_told_what_stands_and_may_withdraw(
    page, server, admin, session, row
):
    page.goto(link(server))
    press(page, "Begin")
    page.wait_for_url("**/Consent/*")
    stale = second_tab(page)
    press(page, "I agree")
    answer_check(page)
    guess(page, 40)
    at_profile(page, 2)
    press(stale, "I do not agree")
    expect(stale.locator("#agreed")).to_contain_text("already agreed")
    assert_usable(stale)
    stale.get_by_role("link", name="Withdraw and erase").tap()
    expect(stale.get_by_role("heading")).to_have_text("Erase your answers for good?")
    assert_usable(stale)
    assert row()["status"] == "guessing", "one tap erases nothing"
    press(stale, "Withdraw and erase")
    expect(stale.locator("#withdrawn")).to_be_visible()
    guess(page, 41)
    for tab in (stale, page):
        expect(tab.get_by_role("heading")).to_have_text("You have withdrawn")
    assert (row()["status"], admin.tables(session)["guesses"]) == ("withdrawn", [])


def test_a_stale_survey_is_told_what_stands_and_withdrawing_keeps_the_pay(
    survey, admin, session, row
):
    stale = second_tab(survey)
    for tab, age in ((survey, "30"), (stale, "60")):
        tab.locator("#age").fill(age)
        press(tab, "Finish")
        expect(tab.locator("#age")).to_be_hidden()
    expect(stale.locator("main")).to_contain_text("these answers were not saved")
    payments = admin.tables(session)["payments"]
    assert row()["age"] == "30"
    stale.get_by_role("link", name="Withdraw and erase").tap()
    press(stale, "Withdraw and erase")
    expect(stale.locator("#erased")).to_be_visible()
    expect(stale.locator("#completion-code")).to_have_text("FINISH77")
    assert (row()["age"], admin.tables(session)["payments"]) == ("", payments)


def test_a_stale_last_guess_is_told_what_stands(page, server, http):
    visitor = walk(http, "Task")
    for position in range(1, 12):
        visitor.guess(position, 50)
    page.goto(server.url + visitor.path)
    visitor.guess(12, 50)
    guess(page, 60)
    expect(page.locator("main")).to_contain_text("this guess was not saved")
    page.get_by_role("link", name="Continue").tap()
    expect(page.locator("#survey")).to_be_visible()


@pytest.mark.unhurried
def test_a_double_tap_on_the_last_guess_answers_nothing_in_the_survey(page, server):
    reach_task(page, link(server))
    for position in range(1, 12):
        guess(page, 50)
        at_profile(page, position + 1)
    page.locator("#guess").fill("50")
    assert press_twice(page, "Save and continue", page.locator("#survey")) is False


@pytest.mark.parametrize(
    ("corrected", "stored", "heading"),
    [("44", "44", "Thank you"), ("4", "40", "Your earlier answer stands")],
)
def test_a_correction_after_a_lost_reply_outlasts_a_reload(survey, row, corrected, stored, heading):
    survey.route(
        "**/Survey/*",
        lambda route: (route.fetch(), survey.context.set_offline(True), route.abort()),
        times=1,
    )
    survey.locator("#age").fill("40")
    press(survey, "Finish")
    expect(survey.get_by_role("status")).to_contain_text("not saved yet")
    survey.locator("#age").fill(corrected)
    address = survey.url
    survey.goto("about:blank")
    survey.context.set_offline(False)
    with survey.expect_response(lambda reply: reply.request.method == "POST"):
        survey.goto(address)
    expect(survey.get_by_role("heading", level=1)).to_have_text(heading)
    assert row()["age"] == stored


def test_a_draft_never_overwrites_what_was_typed_before_the_script_came(survey):
    survey.locator("#age").fill("40")
    survey.locator("#believed_men").fill("55")
    held = []
    survey.route("**/study.js*", lambda route: held.append(route))
    survey.reload(wait_until="commit")
    survey.locator("#age").fill("44")
    held[0].continue_()
    expect(survey.locator("#believed_men")).to_have_value("55")
    expect(survey.locator("#age")).to_have_value("44")


@pytest.mark.parametrize("status", [400, 403, 404])
def test_a_refused_save_says_so_and_keeps_what_was_typed(page, server, http, row, status):
    def refuse_once():
        page.route("**/*", lambda route: route.fulfill(status=status, body="No."), times=1)

    visitor = walk(http, "Task")
    for position in range(1, 12):
        visitor.guess(position, 50)
    page.goto(server.url + visitor.path)
    for field, button in (("#guess", "Save and continue"), ("#age", "Finish")):
        page.locator(field).fill("61")
        page.wait_for_load_state()
        refuse_once()
        press(page, button)
        expect(page.get_by_role("status")).to_contain_text("That was not saved")
        page.reload()
        expect(page.locator(field)).to_have_value("61")
        press(page, button)
    expect(page.locator("#bonus")).to_be_visible()
    assert row()["age"] == "61"


def test_a_long_paste_is_announced_and_never_cut_and_a_nul_stops_nothing(survey, row):
    survey.locator("#purpose").focus()
    survey.keyboard.insert_text("a" * 501)
    expect(survey.locator("#purpose-error")).to_contain_text("500")
    press(survey, "Finish")
    expect(survey.locator("#purpose")).to_have_value("a" * 501)
    survey.locator("#purpose").evaluate("(field) => (field.value = 'Bi\\0as')")
    press(survey, "Finish")
    expect(survey.locator("#bonus")).to_be_visible()
    assert row()["purpose"] == "Bias"


def test_begin_and_consent_wait_for_the_connection(page, server, row):
    page.goto(link(server))
    steps = (("Begin", "not done yet", "Consent"), ("I agree", "not saved yet", "Instructions"))
    for button, notice, next_page in steps:
        page.context.set_offline(True)
        press(page, button)
        expect(page.get_by_role("status")).to_contain_text(notice)
        page.context.set_offline(False)
        page.wait_for_url(f"**/{next_page}/*")
    assert row()["status"] == "consented"


def test_without_the_script_a_guess_that_is_refused_is_explained(page, server, http):
    page.route("**/study.js*", lambda route: route.abort())
    visitor = walk(http, "Task")
    page.goto(server.url + visitor.path)
    guess(page, 150)
    expect(page.get_by_role("alert")).to_contain_text("0 to 100")
    expect(page.locator("#guess")).to_have_value("150")
    guess(page, 15)
    at_profile(page, 2)


def test_enter_that_ends_a_composition_sends_no_guess(page, server, http):
    page.goto(server.url + walk(http, "Task").path)
    compose_and_confirm(page, "6")
    assert page.locator("#task").get_attribute("aria-busy") is None
