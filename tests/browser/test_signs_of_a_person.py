"""Who is flagged as automated, in Chromium."""

import pytest
from playwright.sync_api import expect

from study_tools.rehearsal.admin import Admin
from tests.browser.clicking import link
from tests.browser.declared import pass_check
from tests.servers import live_server, open_session
from tests.studies import write_ready_study

# Any browser under test says that it is driven.
AS_ANYONES = "Object.defineProperty(navigator, 'webdriver', { value: false })"
SEND = "document.getElementById('task').requestSubmit()"
FILL = "document.getElementById('guess').value = 40"


def keyboard(page):
    page.keyboard.type("40\n")


def phone(page):
    page.evaluate(FILL)
    page.locator("form button").tap()


def dictation(page):
    page.keyboard.insert_text("40")
    page.evaluate(SEND)


def screen_reader(page):
    """It presses a button with a click alone."""
    page.evaluate(FILL)
    page.locator("form button").click()


def script(page):
    page.evaluate(FILL)
    for kind in ("keydown", "pointerdown", "beforeinput", "input"):
        page.locator("#guess").dispatch_event(kind)
    page.evaluate("document.querySelector('form button').click()")


def test_only_programs_are_flagged(page, cluster, tmp_path):
    study = write_ready_study(tmp_path, "[task]\nprofiles = 4")
    with live_server(tmp_path / "run", study, cluster) as server:
        admin = Admin(server)
        open_session(admin)

        def verdict(*ways, first=AS_ANYONES):
            tab = page.context.new_page()
            tab.add_init_script(first)
            tab.goto(link(server))
            pass_check(tab, lambda: None)
            for position, answer in enumerate(ways, 2):
                answer(tab)
                expect(tab.locator("[name=position]")).to_have_value(str(position))
            return admin.tables()["participants"][-1]["automated"]

        only_clicks = "addEventListener('pointerdown', (e) => e.stopImmediatePropagation(), true)"
        assert verdict(keyboard, phone, dictation) == "no"
        assert verdict(screen_reader, first=f"{AS_ANYONES}; {only_clicks}") == "no"
        assert verdict(keyboard, script, keyboard) == "yes"
        assert verdict(keyboard, first="") == "yes"


@pytest.mark.parametrize(("is_by_script", "verdict"), [(True, "yes"), (False, "no")])
def test_a_programs_choice_of_an_option_is_no_sign(page, cluster, tmp_path, is_by_script, verdict):
    study = write_ready_study(tmp_path, '[experiment]\nresponse = "decision"\npass_mark = 50')
    with live_server(tmp_path / "run", study, cluster) as server:
        admin = Admin(server)
        open_session(admin)
        page.add_init_script(AS_ANYONES)
        page.goto(link(server))
        pass_check(page, lambda: None)
        option = page.locator("label.option").first
        option.evaluate("label => label.click()") if is_by_script else option.tap()
        page.evaluate(SEND)
        expect(page.locator("[name=position]")).to_have_value("2")
        assert admin.tables()["participants"][-1]["automated"] == verdict
