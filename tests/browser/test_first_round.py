"""A first round in Chromium: Enter, reload, Back and a second tab."""

from playwright.sync_api import expect

from study_tools.rehearsal.admin import Admin
from tests.assistant_study.test_first_round import ROUND
from tests.browser.clicking import assert_in_sight, assert_usable, link, press, second_tab
from tests.browser.declared import pass_check
from tests.declarations import write_ready_declared
from tests.servers import live_server, open_session


def answer(page, label, typed):
    page.get_by_label(label).fill(typed)
    page.keyboard.press("Enter")


def test_a_tab_left_in_the_first_round_never_asks_without_the_assistant(page, cluster, tmp_path):
    study = write_ready_declared(tmp_path, ROUND.replace("assistant = false", 'uses = ["age"]'))
    with live_server(tmp_path / "run", study, cluster) as server:
        admin = Admin(server)
        open_session(admin)
        page.goto(link(server))
        pass_check(page, lambda: None)
        answer(page, "Your first answer", "30")
        expect(page.locator("#progress")).to_have_text("Round 1 of 2: person 2 of 2")
        other = second_tab(page)
        answer(page, "Your first answer", "40")
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="The second round")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("heading", name="The second round")).to_be_visible()
        assert_usable(page)
        press(page, "Continue")
        earlier = page.get_by_text("You first answered: 30%")
        assert_in_sight(page.locator(".profile"), page.locator(".assistant"), earlier)
        expect(page.get_by_label("Your final answer")).to_have_value("")

        answer(other, "Your first answer", "99")
        expect(other.get_by_role("heading", name="Your earlier answer stands")).to_be_visible()
        other.get_by_text("Continue").tap()
        expect(other.locator(".assistant")).to_be_visible()
        expect(other.locator("#progress")).to_have_text("Round 2 of 2: person 1 of 2")
        assert [row["first_guess"] for row in admin.tables()["guesses"]] == ["30", "40"]
