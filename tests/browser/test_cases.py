"""Studies of real cases in Chromium: from the file to the report, on a phone, and translated."""

import random
import re
import tomllib

import pandas as pd
import pytest
from playwright.sync_api import expect

from study_design.launch.building import BuiltStudy
from study_tools.rehearsal.admin import Admin
from tests.analysis.replication.test_package import run_r
from tests.browser.clicking import assert_in_sight, assert_usable, link
from tests.browser.declared import do_task, give, pass_check, send
from tests.declarations import write_study
from tests.pools import ARMS, BROWARD, CONTRASTS, NUMBER, write_largest, write_pool
from tests.servers import demo_server, live_server, open_session
from tests.studies import command, real_population

# A statistical test is no fault, nor are the names of the column `score` and of an option.
OF_A_TEST = re.compile(r"test-taker|took a|\bmath|\bscored| scores|(?:true|mean|average) score")


def write_case_study(folder, name):
    command(folder, "init", ".", "--example", "lending")
    if name == "number":
        return write_pool(folder, NUMBER)
    study = BROWARD if name == "broward" else folder / "study.toml"
    settings = tomllib.loads(study.read_text("utf-8"))
    if name == "broward":
        settings["population"]["file"] = real_population("broward.csv").as_posix()
    return write_study(folder, settings | {"task": {"pool": 24, "profiles": 12}})


@pytest.mark.parametrize(
    "name", ["lending", "number", pytest.param("broward", marks=pytest.mark.shared_files)]
)
def test_a_study_of_cases_goes_from_its_file_to_the_report_and_the_package(page, tmp_path, name):
    study = write_case_study(tmp_path, name)
    read = [command(tmp_path, "design", "--out", "design")]
    command(tmp_path, "packet", "--out", "packet")
    frozen, rng, people, screens = BuiltStudy.load(study).freeze(), random.Random(1), [], []
    design, experiment = frozen.design, frozen.experiment

    def look():
        screens.append(page.inner_text("main"))

    with demo_server(study) as demo:
        for _ in range(2 * len(experiment.arms)):
            page.goto(demo.url + "/practice")
            pass_check(page, look)
            if len(people) < len(experiment.arms):
                assert_usable(page)
            given = do_task(page, design, rng, look)
            look()
            own = [t.name for t in experiment.traits if page.locator(f"[name={t.name}]").count()]
            assert own == [experiment.protected]
            page.locator(f"[name={experiment.protected}][value={experiment.gap[0]}]").check()
            send(page)
            people.append((given, page.locator("#bonus strong").inner_text()))
            look()
        command(tmp_path, "export", "--out", "data")
        export = ["export", "--public", "--out", "public"]
        if name == "number":  # whose planned squared error needs each worker's exact earnings
            assert "would single out" in command(tmp_path, *export, fails=True)
            export.append("--scores-are-public")
        command(tmp_path, *export)
        page.goto(demo.url + "/sessions")
        session = page.locator("a[href*='/Session']").first.get_attribute("href").split("/")[-1]
        for address in (f"/AdminReport/{session}", "/create_session", "/demo"):
            page.goto(demo.url + address)
            assert not re.search(r"\btest|score", page.inner_text("body:has(nav)"), re.IGNORECASE)
    assert "Every figure matches" in run_r(tmp_path / "public").stdout
    read.append(command(tmp_path, "analyze", "data", "--out", "report"))

    guesses, listed = (pd.read_csv(tmp_path / f"data/{n}.csv") for n in ("guesses", "participants"))
    for person, (given, bonus) in zip(listed.itertuples(), people, strict=True):
        own = guesses[guesses["participant"] == person.participant]
        columns = list(map(experiment.answer_column, experiment.steps_in(person.condition)))
        assert list(own[columns].to_numpy().ravel()) == [answer for answer, _ in given]
        misses = own[columns].sub(own["score"], axis=0) / experiment.outcome.width
        due = float(design.bonus.max_per_guess) * (1 - misses**2).mean(axis=1).sum()
        assert (bonus, person.bonus) == (f"${person.bonus:.2f}", pytest.approx(due, abs=0.005))
    assert not re.search(r"\btest|score", " ".join(screens), re.IGNORECASE)
    assert ("%" in " ".join(screens)) == (name != "number")
    for document in [*(tmp_path / "packet").glob("*.html"), tmp_path / "report/report.html"]:
        page.goto(document.as_uri())
        read.append(page.inner_text("main"))
    assert_usable(page)
    assert OF_A_TEST.findall(" ".join(read)) == []


@pytest.fixture(scope="module")
def longest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("longest")
    many = ["tenure", "balance", "union", *(f"fact_{number}" for number in range(15))]
    arms = {"blind": ARMS["vendor"], "aware": ARMS["blind"] | {"uses": many}}
    study = write_largest(folder, 40, 4, arms=arms, contrasts=CONTRASTS[:1])
    with live_server(folder / "run", study) as server:
        yield server, Admin(server), BuiltStudy.load(study).design


def preview(page, longest, arm, size):
    _, admin, _ = longest
    page.set_viewport_size({"width": size[0], "height": size[1]})
    session = open_session(admin)
    page.goto(str(admin.post(f"/fieldwork/{session}/preview", condition=arm).url))
    pass_check(page, lambda: None, ["Instructions"])


@pytest.mark.parametrize("size", [(360, 640), (683, 328), (1280, 720)], ids=str)
def test_a_long_profile_scrolls_past_the_assistant_and_the_field(page, longest, size):
    preview(page, longest, "blind", size)
    first, within_reach = page.locator("dt").first, [".assistant", "#guess", "button"]
    assert_in_sight(first, *map(page.locator, within_reach))
    expect(page.locator(".covers")).to_have_count(1)
    assert_usable(page)

    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(".covers")).to_have_count(0)
    assert_in_sight(*map(page.locator, within_reach))
    text, box = (page.locator(part).bounding_box() for part in ("dd.text", ".assistant"))
    assert 0 < text["y"] + text["height"] <= box["y"], "the end of the text can be read"

    give(page, 101)
    assert_in_sight(page.get_by_text("Please use a number from 0 to 100"))
    give(page, 60)
    assert_in_sight(page.get_by_text("You answered: 60%"))
    page.locator("button").click()
    expect(page.locator("#progress")).to_have_text("Person 2 of 4")
    assert_in_sight(first, *map(page.locator, within_reach))


def test_a_long_address_in_a_text_leaves_the_assistant_uncovered(page, longest):
    preview(page, longest, "blind", (640, 360))
    page.locator("dd.text").evaluate(
        "text => text.prepend('https://example.org/' + 'a'.repeat(90))"
    )
    box, form = (page.locator(part).bounding_box() for part in (".assistant", "#task"))
    assert box["x"] + box["width"] <= form["x"]
    assert_in_sight(page.locator(".assistant"), page.locator("#guess"))
    assert_usable(page)


def test_an_assistant_that_would_hide_the_profile_comes_after_it_with_the_field(page, longest):
    preview(page, longest, "aware", (360, 640))
    assert_in_sight(*page.locator("dt").all()[:8])
    for part in (".assistant", "#guess"):
        expect(page.locator(part)).not_to_be_in_viewport()
    assert_usable(page)


def test_the_browser_is_sent_only_the_profile_on_screen(page, longest):
    server, admin, design = longest
    open_session(admin)
    page.goto(link(server))
    pass_check(page, lambda: None)
    sent = page.content()
    with page.expect_response("**/guess/*") as saved:
        give(page, 50)
    for body in (sent, saved.value.text()):
        assert sum(profile.values[-1] in body for profile in design.profiles.values()) == 1
