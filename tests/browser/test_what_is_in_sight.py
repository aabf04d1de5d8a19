"""What a participant needs is on the screen, however small that is."""

import pytest
from playwright.sync_api import expect

from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.postgres import Cluster
from tests.browser.clicking import (
    answer_check,
    assert_in_sight,
    assert_usable,
    at_profile,
    guess,
    link,
    press,
    reach_check,
    reach_task,
)
from tests.servers import WRONG, live_server, open_session, query, walk

pytestmark = pytest.mark.usefixtures("session")

SCREENS = {"phone": (360, 640), "sideways": (640, 300), "200%": (683, 328)}
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture(params=SCREENS)
def small(page, request):
    width, height = SCREENS[request.param]
    page.set_viewport_size({"width": width, "height": height})
    return page


def test_the_person_assistant_field_and_messages_are_in_sight_together(small, server):
    task = [small.locator(part) for part in (".profile", ".assistant", "#guess")]
    reach_task(small, link(server))
    assert_in_sight(*task)
    guess(small, "60.5")
    expect(small.locator("#guess-error")).not_to_be_empty()
    assert_in_sight(small.locator("#guess-error"), *task)
    small.context.set_offline(True)
    guess(small, 60)
    assert_in_sight(small.get_by_text("not saved yet"))
    small.context.set_offline(False)
    at_profile(small, 2)
    assert_in_sight(*task)
    assert_usable(small)


def test_the_assistants_box_is_the_same_size_in_every_arm(small, server):
    sizes = set()
    for _ in range(6):
        reach_task(small, link(server))
        box = small.locator(".assistant").bounding_box()
        sizes.add((box["width"], round(box["height"])))
    assert len(sizes) == 1


def test_messages_on_a_long_page_come_into_sight(small, server, http):
    reach_check(small, link(server))
    press(small, "Start guessing")
    assert_in_sight(small.get_by_text("Please choose an answer.").first)
    answer_check(small, "Answering quickly")
    assert_in_sight(small.get_by_text("Tries left: 1"))
    small.goto(server.url + walk(http, "Survey").path)
    small.locator("#believed_women").fill("half")
    press(small, "Finish")
    assert_in_sight(small.get_by_text("digits only"), small.locator("#believed_women"))
    small.context.set_offline(True)
    small.keyboard.type("x")
    press(small, "Finish")
    assert_in_sight(small.get_by_text("not saved yet"))
    small.locator("#believed_women").fill("50")
    assert_in_sight(small.get_by_text("not saved yet"))


def test_the_last_page_leads_with_the_way_to_get_paid(small, server, http):
    small.goto(server.url + walk(http).path)
    assert_in_sight(
        small.get_by_text("To get paid, press the button"),
        small.get_by_role("link", name="Return to Prolific"),
        small.locator("#completion-code"),
    )


@pytest.mark.parametrize(
    ("step", "forms"), [("Consent", [{"consent": "no"}]), ("Instructions", [WRONG] * 2)]
)
def test_an_early_ending_gives_one_instruction_and_says_what_its_code_is_for(
    page, server, http, step, forms
):
    visitor = walk(http, step)
    for form in forms:
        visitor.submit(form)
    page.goto(server.url + visitor.path)
    text = page.locator("main").inner_text()
    assert "It sends the code below to Prolific, which then asks you to confirm a return" in text
    assert not any(phrase in text for phrase in ("return the study", "completion code", "get paid"))
    assert_usable(page)


def test_at_large_text_the_person_comes_first_and_no_word_breaks(small, server):
    devtools = small.context.new_cdp_session(small)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    reach_task(small, link(server))
    assert small.evaluate("parseInt(getComputedStyle(document.body).fontSize)") >= 32
    for position in (2, 3):
        assert_in_sight(small.locator("[data-card=gender]"))
        assert small.evaluate(BROKEN_WORDS) == []
        guess(small, 50)
        at_profile(small, position)


def test_a_slow_save_says_so(page, server):
    reach_task(page, link(server))
    held = []
    page.route("**/guess/*", lambda route: held.append(route), times=1)
    guess(page, 50)
    expect(page.get_by_role("status")).to_have_text("Saving your answer…")
    held[0].continue_()
    at_profile(page, 2)
    expect(page.get_by_role("status")).to_be_empty()


def test_a_double_enter_leaves_the_next_profile_untouched(page, server):
    page.clock.install()
    reach_task(page, link(server))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.keyboard.type("50\n")
    at_profile(page, 2)
    page.keyboard.press("Enter")
    assert page.locator("#task").get_attribute("aria-busy") == "false"
    assert page.locator("#guess-error").inner_text() == ""
    page.clock.run_for(5000)
    page.keyboard.press("Enter")
    expect(page.locator("#guess-error")).to_contain_text("Please type a number")


@pytest.mark.parametrize(
    ("address", "status", "heading"),
    [
        ("/p/unknown/study/Task/3", 404, "We do not know this link"),
        ("/nowhere", 404, "We do not know this link"),
        ("/static/nothing.css", 404, "We do not know this link"),
        ("/InitializeParticipant/unknown", 404, "We do not know this link"),
        ("/study?" + "x" * 3000, 414, "We do not know this link"),
        ("/study?PROLIFIC_PID=%00", 400, "That did not work"),
        ("/clear", 405, "That did not work"),
        ("/download/data.zip", 403, "Forbidden"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_is_a_real_page(page, server, address, status, heading):
    assert page.goto(server.url + address).status == status
    expect(page.get_by_role("heading")).to_have_text(heading)
    assert_in_sight(page.get_by_role("link"))
    assert_usable(page)


def test_an_outage_and_a_crash_are_real_pages_in_the_studys_words(
    page, tmp_path, postgres, ready_study
):
    with Cluster() as own, live_server(tmp_path, ready_study, own) as server:
        open_session(Admin(server))
        page.goto(link(server))
        press(page, "Begin")
        page.wait_for_url("**/Consent/*")
        own.stop()
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("One moment, please")
        assert_usable(page)
        own.start()
        expect(page.get_by_role("button", name="I agree")).to_be_visible()

        query(server, "ALTER TABLE assistant_study_player DROP answers")
        assert page.reload().status == 500
        expect(page.get_by_role("heading")).to_have_text("That did not work")
        assert_usable(page)
