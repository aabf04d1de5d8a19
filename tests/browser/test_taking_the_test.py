import pytest
from playwright.sync_api import expect

from study_design.declaration.questions_file import BUNDLED
from study_design.people import Stage
from tests.browser.clicking import (
    assert_usable,
    at_question,
    compose_and_confirm,
    link,
    press,
    reach_test,
    second_tab,
)
from tests.collecting import COLLECT
from tests.fieldwork import fieldwork
from tests.servers import query


@pytest.fixture(scope="module")
def running(cluster, tmp_path_factory):
    with fieldwork(tmp_path_factory.mktemp("collect"), cluster, COLLECT) as field:
        timed = BUNDLED.read_text().replace("# seconds = 300", "seconds = 300")
        (field.folder / "questions.toml").write_text(timed)
        yield field


@pytest.fixture
def field(running, page):
    running.open(config="collect")
    reach_test(page, link(running.server))
    return running


def stored(field):
    [row] = field.admin.tables(field.session, stage=Stage.COLLECT)["answers"]
    return [row[f"q{n}"] for n in range(1, int(row["answered"]) + 1)]


def leave_seconds(field, seconds):
    update = "UPDATE assistant_study_player SET assigned_at = extract(epoch from now()) - %s"
    query(field.server, update, 300 - seconds)


def test_enter_reload_and_back_lose_nothing_and_skip_nothing(field, page):
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.locator("#q1-error")).to_contain_text("Please type your answer")
    page.keyboard.type("13")
    page.reload()
    expect(page.locator("#q1")).to_have_value("13")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    at_question(page, 2)
    assert_usable(page)
    press(page, "Save and continue")
    expect(page.locator("#q2-error")).to_contain_text("Please choose")
    page.get_by_label("5/8").tap()
    page.go_back()
    at_question(page, 2)
    press(page, "Skip")
    at_question(page, 3)
    expect(page.locator("#q3")).to_have_value("")
    assert stored(field) == ["13", ""]


def test_a_second_tab_is_told_that_the_first_answer_stands(field, page):
    other = second_tab(page)
    page.locator("#q1").fill("12")
    press(page, "Save and continue")
    at_question(page, 2)
    other.locator("#q1").fill("13")
    press(other, "Save and continue")
    expect(other.locator("#guess")).to_contain_text("this answer was not saved")
    other.get_by_role("link", name="Continue").tap()
    at_question(other, 2)
    assert stored(field) == ["12"]


def test_an_answer_waits_out_an_outage(field, page):
    field.server.kill()
    page.locator("#q1").fill("13")
    press(page, "Save and continue")
    expect(page.locator("#answer .status")).to_contain_text("not saved yet")
    field.server.start()
    at_question(page, 2)
    assert stored(field) == ["13"]


@pytest.mark.parametrize(("typed", "kept"), [("13", ["13"]), ("", []), ("1.", [])])
def test_what_is_typed_is_sent_when_the_time_runs_out(field, page, typed, kept):
    expect(page.locator("#clock")).to_contain_text("4:5")
    page.locator("#q1").fill(typed)
    leave_seconds(field, 4)
    page.reload()
    expect(page.locator("#out-of-time")).to_contain_text(f"through {len(kept)} of the 6")
    assert_usable(page)
    assert stored(field) == kept


def test_an_idle_tab_does_not_drop_what_was_chosen_in_the_other(field, page):
    press(page, "Skip")
    at_question(page, 2)
    leave_seconds(field, 6)
    idle = second_tab(page)
    idle.get_by_label("3/5").check()
    query(field.server, "UPDATE assistant_study_player SET assigned_at = assigned_at + 0.3")
    page.reload()  # so the idle tab's time runs out first
    page.get_by_label("5/8").check()
    expect(page.locator("#out-of-time")).to_be_visible()
    expect(idle.locator("#clock")).to_be_hidden()
    assert stored(field) == ["", "3"]


@pytest.mark.parametrize("jump", ["set_system_time", "fast_forward"])
def test_a_jump_of_the_browsers_clock_sends_nothing(field, page, jump):
    page.clock.install()
    page.reload()
    page.locator("#q1").fill("1")
    hour = 3_600_000 if jump == "fast_forward" else page.evaluate("Date.now()") / 1000 + 3600
    with page.expect_response(lambda reply: "json" in reply.headers["content-type"]):
        getattr(page.clock, jump)(hour)
    page.clock.run_for(1000)
    expect(page.locator("#clock")).to_contain_text("4:")
    page.keyboard.type("3\n")
    at_question(page, 2)
    assert stored(field) == ["13"]


def test_enter_that_ends_a_composition_sends_no_answer(field, page):
    compose_and_confirm(page, "1")
    assert page.locator("#answer").get_attribute("aria-busy") is None


def test_the_test_fits_a_zoomed_laptop(field, page):
    page.set_viewport_size({"width": 640, "height": 360})
    assert_usable(page)
    for part in ("#clock", ".ask", "#q1", "#answer button"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
