"""Declared studies in Chromium, from `init` to the report, and in another language."""

import random
import re
import tomllib

import pandas as pd
import pytest
from playwright.sync_api import expect

from study_design.wording.wording_file import PLACEHOLDER, bundled_wording
from study_tools.rehearsal.admin import Admin
from tests.analysis.replication.test_package import run_r
from tests.browser.clicking import assert_in_sight, assert_usable, link, reach_task, second_tab
from tests.browser.declared import do_task, give, pass_check, send
from tests.declarations import (
    EVERY_KEY,
    EXAMPLES,
    TWICE,
    as_toml,
    example,
    race_study,
    write_ready_declared,
    write_study,
)
from tests.own_models import own_rows, write_takers
from tests.pools import EVENT, NUMBER, workers, write_pool
from tests.servers import demo_server, live_server, open_session
from tests.studies import built, command, real_population

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")


RACE = pytest.param("race", marks=pytest.mark.shared_files)
REPLICATED = ("framing", "biased-labels", "every_key", "two-rounds")


def as_on_screen(row, design):
    if pd.isna(row["assistant"]):
        return ""
    if design.experiment.arms[row["condition"]].shown_as:
        return f"{round(0.12 * row['assistant'], 1):g} out of 12"
    return f"{row['assistant']:.0f}%"


@pytest.mark.parametrize("name", [*EXAMPLES, *REPLICATED, RACE])
def test_a_study_goes_from_design_to_the_report_and_the_package(page, tmp_path, name):
    command(tmp_path, "init", ".", *([] if name in ("race", "every_key") else ["--example", name]))
    if name == "race":
        takers = real_population("wsc_original.csv").as_posix()
        (tmp_path / "study.toml").write_text(race_study(takers), "utf-8")
    if name == "every_key":
        (tmp_path / "study.toml").write_bytes(EVERY_KEY.read_bytes() + b"[task]\nprofiles = 4")
    assert "Floored" in command(tmp_path, "design", "--out", "design")
    design, rng, people = built(tmp_path / "study.toml")[0], random.Random(1), []
    experiment, kinds = design.experiment, set()

    def look():
        """At each kind of screen once."""
        labels = page.locator("dt").all_inner_texts()
        kind = page.input_value("[name=stage]"), page.locator(".reasons").count(), *labels
        if kind not in kinds:
            kinds.add(kind)
            assert_usable(page)

    with demo_server(tmp_path / "study.toml") as demo:
        for _ in range(2 * len(experiment.arms)):
            page.goto(demo.url + "/practice")
            pass_check(page, lambda: None)
            given = do_task(page, design, rng, look)
            page.locator(f"[name={experiment.protected}][value={experiment.gap[0]}]").check()
            if not people:
                assert_usable(page)
            send(page)
            people.append((given, page.locator("#bonus strong").inner_text()))
        command(tmp_path, "export", "--out", "data")
        if name in REPLICATED:
            command(tmp_path, "export", "--public", "--out", "public")
            assert "Every figure matches" in run_r(tmp_path / "public").stdout
    command(tmp_path, "analyze", "data", "--out", "report")

    assert {kind[2:] for kind in kinds} - {()} == {
        tuple(trait.label for trait in experiment.shown_in(arm)) for arm in experiment.arms
    }
    guesses, listed = (pd.read_csv(tmp_path / f"data/{n}.csv") for n in ("guesses", "participants"))
    assert listed["condition"].value_counts().to_dict() == dict.fromkeys(experiment.arms, 2)
    assert set(guesses[experiment.own_column]) == {experiment.gap[0]}
    for person, (given, bonus) in zip(listed.itertuples(), people, strict=True):
        rows = guesses[guesses["participant"] == person.participant].set_index("position")
        stored = [
            (row[experiment.answer_column(stage)], as_on_screen(row, design) * (stage == "final"))
            for position, stage in experiment.itinerary(person.condition, len(rows))
            if stage in experiment.steps
            for row in [rows.loc[position]]
        ]
        assert stored == [(n % 2 if name == "hiring" else n, shown) for n, shown in given]
        assert bonus == f"${person.bonus:.2f}"

    theta = pd.read_csv(tmp_path / "report/planned_tests.csv")["estimate"].iloc[0]
    page.goto((tmp_path / "report/report.html").as_uri())
    assert f"{abs(theta):.2f}"[:-1] in page.locator(".answer").inner_text()
    assert page.get_by_role("heading", name="The five rules").count() == (
        name in ("advice", "race", "every_key", "two-rounds")
    )
    assert ("gender" in page.inner_text("main").lower()) == (name != "race")
    assert_usable(page)


def in_greek(text):
    parts = PLACEHOLDER.split(text)
    return "".join(f"{{{p}}}" if n % 2 else p.lower().translate(GREEK) for n, p in enumerate(parts))


def translated(value, is_read=False):
    """Every text of a study file that participants read."""
    if isinstance(value, dict):
        read = ("label", "levels", "people", "question", "choices", "labels", "title", "test")
        read += ("says", "intro", "shown_as", "source", "person", "what", "correct")
        return {key: translated(each, is_read or key in read) for key, each in value.items()}
    if isinstance(value, list):
        return [translated(each, is_read) for each in value]
    return in_greek(value) if is_read else value


CASES = {f"{o['kind']} {r}": (o, r) for o in (EVENT, NUMBER) for r in ("guess", "decision")}


def settings_of(name, tmp_path):
    if name in CASES:
        outcome, response = CASES[name]
        rows = [row | {"story": in_greek(row["story"][-10:])} for row in workers()]
        settings = tomllib.loads(write_pool(tmp_path, outcome, rows, response).read_text("utf-8"))
        settings["traits"][1]["ask"] = True
        own = {"title": "A study", "contact": "123", "task": {"pool": 60, "profiles": 3}}
        return settings | own
    settings = tomllib.loads(
        (EVERY_KEY if name == "every_key" else example(name)).read_text("utf-8")
    )
    if name == "every_key":  # whose notes and braces are the researcher's own English
        write_takers(tmp_path, [row | {"explanation": in_greek("sure")} for row in own_rows()])
        settings = tomllib.loads(example("paper").read_text("utf-8")) | settings
        settings["population"]["file"] = "takers.csv"
        settings["population"]["columns"]["risk"]["out_of"] = 100
        settings["arms"]["own_model"] |= {"says": "Its guess.", "intro": "Read **this**."}
    return settings | {"task": {"profiles": 2}}


@pytest.mark.parametrize("name", [*EXAMPLES, "two-rounds", "every_key", *CASES])
def test_under_a_pseudo_translation_no_english_reaches_a_participant(page, tmp_path, name):
    study = write_study(tmp_path, translated(settings_of(name, tmp_path)) | {"language": "el"})
    wording = {key: in_greek(text) for key, text in bundled_wording().items()}
    lines = [f"{key} = {as_toml(text)}" for key, text in wording.items()]
    (tmp_path / "wording.toml").write_text("\n".join(lines), "utf-8")
    design, seen = built(study)[0], []

    def look():
        page.wait_for_load_state()
        assert page.get_attribute("html", "lang") == "el"
        seen.append(page.title() + " " + page.text_content("body"))
        seen.extend(
            page.eval_on_selector_all("template", "all => all.map(t => t.content.textContent)")
        )

    def look_at_mistake():
        page.locator("form button").first.click()  # a tap could pass for half of a double one
        expect(page.locator("[id$=-error]:not(:empty)").first).to_be_visible()
        look()

    with demo_server(study) as demo:
        for _ in design.experiment.arms:
            page.goto(demo.url + "/practice")
            pass_check(page, look)
            if page.locator("#guess").count():
                look_at_mistake()
            do_task(page, design, random.Random(1), look)
            page.locator(".number input").last.fill("0.5")
            look_at_mistake()
            page.locator(".number input").last.fill("")
            send(page)
            page.wait_for_url("**/Debrief/*")
            look()
        for subject in ("consent", "check", "guess", "survey"):
            page.goto(f"{demo.url}/stands/{page.url.split('/')[4]}/{subject}")
            look()
        for consent in ("no", "yes"):  # to decline, and then to fail the check
            page.goto(demo.url + "/practice")
            send(page)
            page.locator(f"[name=consent][value={consent}]").tap()
            for tries in range(2 if consent == "yes" else 0):
                expect(page.locator("[name=tries_used]")).to_have_value(str(tries))
                look()
                page.locator("[value=take]").check()
                page.locator("[value=speed]").check()
                send(page)
            page.wait_for_url("**/Debrief/*")
            look()
        for address in ("/study", "/p/absent/study/Task/3"):
            page.goto(demo.url + address)
            look()
    read = re.sub(r"</?p[^>]*>", "", " ".join(seen))  # the content of noscript comes as markup
    assert re.findall(r"[A-Za-z]+", read) == []
    most = f"0,{design.task.profiles}0\N{NO-BREAK SPACE}$"
    assert most in seen[0], "the highest bonus, as Greeks write it"


@pytest.fixture(scope="module")
def twice(tmp_path_factory, cluster):
    declaration = TWICE.replace("{ assistant = false }", '{ uses = ["age"] }').replace(
        "= 4\n", "= 12\n"
    )
    study = write_ready_declared(tmp_path_factory.mktemp("twice"), declaration)
    with live_server(study.parent / "run", study, cluster) as server:
        yield server, Admin(server)


@pytest.mark.parametrize("size", [(360, 640), (683, 328)], ids=["phone", "200% zoom"])
def test_two_guesses_survive_enter_reload_and_a_second_tab(page, twice, size):
    server, admin = twice
    session, box = open_session(admin), page.locator(".assistant")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    reach_task(page, link(server))
    other = second_tab(page)
    expect(box).to_be_hidden()
    page.get_by_label("Your first answer").fill("30")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    field = page.get_by_label("Your final answer")
    expect(field).to_have_value("")
    assert_in_sight(
        page.locator(".profile"), box, page.get_by_text("You first answered: 30%"), field
    )

    field.fill("4")
    page.reload()
    expect(field).to_have_value("4")
    expect(box).to_be_visible()
    give(other, 99)
    expect(other.get_by_text("Your earlier answer stands").first).to_be_visible()
    expect(other.get_by_text("You first answered: 30%")).to_be_visible()
    give(page, 45)
    expect(page.get_by_label("Your first answer")).to_have_value("")
    expect(box).to_be_hidden()
    assert not re.search(r"\d%", page.inner_html("main"))
    [row] = admin.tables(session)["guesses"]
    assert (row["first_guess"], row["guess"]) == ("30", "45")


def test_a_decision_works_by_keyboard_and_is_never_carried_to_the_next_profile(page, tmp_path):
    study = write_ready_declared(tmp_path, '[experiment]\nresponse = "decision"\npass_mark = 50')
    with live_server(tmp_path / "run", study) as server:
        admin = Admin(server)
        session = open_session(admin)
        page.set_viewport_size({"width": 683, "height": 328})
        page.goto(link(server))
        pass_check(page, lambda: None)
        assert_in_sight(
            page.locator(".profile"), page.locator(".assistant"), page.locator(".decision")
        )
        for key in ("Tab", "ArrowDown"):
            page.keyboard.press(key)
        page.reload()
        expect(page.get_by_label("Do not hire")).to_be_checked()
        page.get_by_label("Do not hire").press("Enter")
        expect(page.locator("#progress")).to_have_text("Person 2 of 12")
        expect(page.locator(":checked")).to_have_count(0)
        page.get_by_label("Hire", exact=True).tap()
        page.get_by_role("button").dblclick()
        expect(page.locator("#progress")).to_have_text("Person 3 of 12")
        expect(page.locator("#guess-error")).to_be_empty()
        assert [row["decision"] for row in admin.tables(session)["guesses"]] == ["0", "1"]

        page.set_viewport_size({"width": 375, "height": 553})
        page.context.set_offline(True)
        page.get_by_label("Hire", exact=True).tap()
        page.get_by_role("button").tap()
        assert_in_sight(page.get_by_text("not saved yet").first)
        notice, answers = (page.locator(part).bounding_box() for part in (".status", ".decision"))
        assert notice["y"] >= answers["y"] + answers["height"], "it covers neither answer"
