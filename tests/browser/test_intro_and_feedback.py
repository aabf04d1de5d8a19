"""The screens that are only read, with the keyboard, Back, a second tab and zoom."""

import pytest
from playwright.sync_api import expect

from study_tools.rehearsal.admin import Admin
from tests.browser.clicking import assert_in_sight, assert_usable, second_tab
from tests.browser.declared import send
from tests.own_models import write_every_key
from tests.servers import live_server, open_session


@pytest.fixture(scope="module")
def preview(tmp_path_factory, cluster):
    study = write_every_key(tmp_path_factory.mktemp("feedback"))
    with live_server(study.parent / "run", study, cluster) as server:
        admin = Admin(server)
        session = open_session(admin)
        yield lambda arm: str(admin.post(f"/fieldwork/{session}/preview", condition=arm).url)


def at(page, position, stage):
    expect(page.locator("[name=stage]")).to_have_value(stage)
    expect(page.locator("[name=position]")).to_have_value(str(position))
    page.wait_for_load_state()


def reach(page, address, stage):
    page.goto(address)
    send(page)
    page.locator("[value=estimate]").check()
    page.locator("[value=close]").check()
    send(page)
    at(page, 1, stage)


def reach_feedback(page, address):
    reach(page, address, "intro")
    send(page)
    at(page, 1, "final")
    page.keyboard.type("40")
    page.keyboard.press("Enter")
    at(page, 1, "feedback")


def test_a_held_or_doubled_enter_does_not_skip_the_feedback(page, preview):
    page.clock.install()
    page.clock.pause_at("2030-01-01")
    reach_feedback(page, preview("veiled"))
    expect(page.get_by_role("button", name="Continue", exact=True)).to_be_focused()
    page.keyboard.down("Enter")  # as the second half of a double press, and then held
    page.clock.run_for(1500)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.reload()
    at(page, 1, "feedback")
    expect(page.locator("#feedback")).to_contain_text("You answered: 40%.")
    expect(page.locator("#guess")).to_be_hidden()
    page.clock.run_for(1500)
    page.keyboard.press("Enter")
    at(page, 2, "final")
    expect(page.locator("#guess")).to_be_focused()
    expect(page.locator("#feedback")).to_be_empty()
    expect(page.get_by_role("button")).to_have_text("Save and continue")


def test_back_and_a_second_tab_lead_to_the_screen_that_is_due(page, preview):
    reach(page, preview("veiled"), "intro")
    at_intro = second_tab(page)
    send(page)
    at(page, 1, "final")
    asking = second_tab(page)
    page.fill("#guess", "40")
    send(page)
    at(page, 1, "feedback")
    asking.fill("#guess", "90")
    send(asking)
    at(asking, 1, "feedback")
    expect(asking.locator("#feedback")).to_contain_text("You answered: 40%.")
    expect(asking.locator(".status")).to_contain_text("already answered")
    send(at_intro)
    at(at_intro, 1, "feedback")
    page.go_back()
    at(page, 1, "feedback")


@pytest.mark.parametrize("size", [(360, 740), (640, 360)], ids=["phone", "200%"])
def test_an_explanation_and_feedback_are_in_sight_with_their_person(page, preview, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    reach_feedback(page, preview("veiled"))
    assert_in_sight(*map(page.locator, (".profile", "#feedback", "#task button")))
    assert_usable(page)
    reach(page, preview("fitted"), "first")
    page.fill("#guess", "40")
    send(page)
    at(page, 1, "final")
    assert_in_sight(*map(page.locator, (".profile", ".assistant", "#guess")))
    assert_usable(page)
