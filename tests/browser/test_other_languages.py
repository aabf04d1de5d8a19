"""Both stages on a phone, in a language that runs from the right, and a test in German."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from study_design.people import Stage
from tests.browser.clicking import answer_check, assert_usable, guess, link, press, reach_check
from tests.collecting import COLLECT
from tests.fieldwork import SHORT, fieldwork

INPUTS = Path(__file__).parents[1] / "inputs"
AS_SEEN = """(part) => {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const signs = [];
  while (texts.nextNode()) {
    for (const sign of texts.currentNode.data.matchAll(/[0-9÷-]/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, sign.index);
      range.setEnd(texts.currentNode, sign.index + 1);
      signs.push([range.getBoundingClientRect().left, sign[0]]);
    }
  }
  return signs.sort(([one], [other]) => one - other).map(([, sign]) => sign).join("");
}"""


@pytest.fixture(scope="module")
def running(cluster, tmp_path_factory):
    with fieldwork(tmp_path_factory.mktemp("languages"), cluster, SHORT + COLLECT) as field:
        yield field, field.study.read_text()


def start_test(running, page, name):
    field, study = running
    field.study.write_text((INPUTS / name / "study.toml").read_text() + study)
    shutil.copy(INPUTS / name / "questions.toml", field.folder)
    field.open(config="collect")
    page.goto(link(field.server, study="7" * 24))
    for button in ("Begin", "I agree", "Start the test"):
        press(page, button)
    return field


def from_the_left(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    assert_usable(page)
    return [part.evaluate(AS_SEEN) for part in page.locator(selector).all()]


def test_arithmetic_reads_from_the_left_and_any_digits_are_taken(running, page):
    field = start_test(running, page, "rtl-arithmetic")
    assert from_the_left(page, "[for=q1]") == ["20-8"]
    assert page.locator("html").get_attribute("dir") == "rtl"
    page.locator("#q1").fill("١٢")
    press(page, "Save and continue")
    assert from_the_left(page, ".option") == ["-3", "2-7", "4"]
    page.get_by_label("2 - 7").tap()
    press(page, "Save and continue")
    assert from_the_left(page, "[for=q3]") == ["36÷4"]
    page.locator("#q3").fill("9")
    press(page, "Save and continue")
    press(page, "Finish")
    expect(page.locator("#bonus")).to_contain_text("0.30")

    field.open()
    reach_check(page, link(field.server))
    answer_check(page)
    guess(page, "٦٥")
    expect(page.locator("#progress")).to_have_text("Person 2 of 2")
    assert_usable(page)
    assert [row["guess"] for row in field.admin.tables(field.session)["guesses"]] == ["65"]


def test_in_german_a_full_stop_groups_thousands_and_a_comma_does_not(running, page):
    field = start_test(running, page, "german-thousands")
    page.locator("#q1").fill("1,200")
    press(page, "Save and continue")
    expect(page.locator("#q1-error")).to_contain_text("whole number")
    page.locator("#q1").fill("1.200")
    press(page, "Save and continue")
    expect(page.locator("#q2")).to_be_visible()
    [row] = field.admin.tables(field.session, stage=Stage.COLLECT)["answers"]
    assert row["q1"] == "1200"
