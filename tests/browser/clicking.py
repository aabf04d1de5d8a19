"""Taking the study in Chromium."""

import secrets

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def link(server, prolific_id=None, study="5" * 24):
    ids = f"PROLIFIC_PID={prolific_id or secrets.token_hex(12)}&STUDY_ID={study}"
    return f"{server.url}/study?{ids}&SESSION_ID={secrets.token_hex(12)}"


def press(page, name):
    page.get_by_role("button", name=name).tap()


def type_code(page, url, code):
    page.goto(url + "/study")
    page.get_by_label("Type the code").fill(code)
    page.keyboard.press("Enter")


def reach_check(page, url):
    page.goto(url)
    press(page, "Begin")
    press(page, "I agree")
    page.wait_for_url("**/Instructions/*")


def answer_check(page, bonus="Guessing close"):
    page.get_by_label("Guess how other people scored").tap()
    page.get_by_label(bonus).tap()
    press(page, "Start guessing")


def reach_task(page, url):
    reach_check(page, url)
    answer_check(page)
    at_profile(page, 1)
    page.wait_for_load_state()


def reach_test(page, url):
    page.goto(url)
    for button in ("Begin", "I agree", "Start the test"):
        press(page, button)
    at_question(page, 1)


def at_question(page, position):
    expect(page.locator("h1")).to_have_text(f"Question {position} of 6")
    page.wait_for_load_state()


def press_twice(page, name, next_page):
    """Returns whether the second half, on the next page's first frame, could press anything."""
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
          window.pressable = [...document.querySelectorAll("form label, form button")].some(
            (part) => part.checkVisibility() && getComputedStyle(part).pointerEvents !== "none");
        })"""
    )
    press(page, name)
    expect(next_page).to_be_visible()
    page.wait_for_load_state()
    return page.evaluate("window.pressable")


def compose_and_confirm(page, text):
    """As with a Japanese keyboard, whose first Enter only confirms what was typed."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def log_in(page, server, url=None):
    page.goto((url or server.url) + "/login")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(server.password)
    press(page, "Log in")
    page.wait_for_url("**/sessions")


def at_profile(page, position):
    expect(page.locator("#progress")).to_have_text(f"Person {position} of 12")


def guess(page, typed):
    page.get_by_label("Your guess").fill(str(typed))
    press(page, "Save and continue")


def answer_all(page, guesses):
    """Returns what each card showed."""
    cards = []
    for position, typed in enumerate(guesses, 1):
        at_profile(page, position)
        cards.append(page.locator("[data-card]").all_inner_texts())
        guess(page, typed)
    expect(page.locator("#survey")).to_be_visible()
    page.wait_for_load_state()
    return cards


def assert_in_sight(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def assert_usable(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
