"""From an empty folder to a report, with no file supplied and no Python edited."""

import random
import re
from decimal import Decimal

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.browser.clicking import (
    answer_all,
    assert_usable,
    at_question,
    link,
    log_in,
    press,
    reach_task,
    reach_test,
)
from tests.by_hand import contrast_by_hand
from tests.collecting import RIGHT, WRONG, take_test
from tests.fieldwork import TEST_STUDY, Fieldwork
from tests.servers import SERVE, Server, walk
from tests.studies import command, command_environment

TAKERS, GUESSERS = 160, 23
EDITS = {
    'contact = ""': 'contact = "lab@example.org"',
    '{ finished = "", declined = "" }': '{ finished = "TESTED77", declined = "NOTEST77" }',
    '"", declined = "", failed_check = ""': '"FINISH77", declined = "NO7", failed_check = "FAIL7"',
    '# alternative = "greater"': 'alternative = "two-sided"',
}


def create_in_admin(page, field, config, places):
    page.goto(field.url + "/create_session")
    page.locator("#session_config").select_option(label=config)
    page.locator("#num_participants").fill(str(places))
    press(page, "Create")
    page.wait_for_url("**/AdminReport/*")
    field.session = page.url.rpartition("/")[2]


def take_test_in_chromium(page, url):
    reach_test(page, url)
    for position, given in enumerate([13, "5/8", 60, None, "3 in 10", 15], 1):
        at_question(page, position)
        if isinstance(given, str):
            page.get_by_label(given).tap()
        elif given:
            page.get_by_role("textbox").fill(str(given))
        press(page, "Save and continue" if given else "Skip")
    page.get_by_label("Female").tap()
    page.get_by_label("How old are you?").fill("52")
    page.get_by_label("No four-year").tap()
    press(page, "Finish")
    expect(page.locator("#bonus strong")).to_have_text("$0.40")
    expect(page.locator("#completion-code")).to_have_text("TESTED77")
    return {"gender": "female", "age": 52, "education": "no_degree", "marks": [1, 1, 0, 0, 1, 1]}


def take_test_over_http(field, rng):
    about = {
        "gender": rng.choice(["female", "male"]),
        "age": rng.randint(18, 78),
        "education": rng.choice(["degree", "no_degree"]),
    }
    ability = rng.uniform(0, 0.7) + 0.2 * (about["gender"] == "female")
    marks = [int(rng.random() < ability) for _ in RIGHT]
    answers = [pair[mark] for *pair, mark in zip(WRONG, RIGHT, marks, strict=True)]
    take_test(
        field.arrive(STUDY_ID=TEST_STUDY),
        answers,
        {name: str(value) for name, value in about.items()},
    )
    return about | {"marks": marks}


def test_from_an_empty_folder_through_both_stages_to_a_report(page, cluster, tmp_path):
    command(tmp_path, "init", ".")
    code = {path: path.read_bytes() for path in tmp_path.rglob("*.py")}
    wording, rng = tmp_path / "wording.toml", random.Random(1)
    wording.write_text(re.sub(r"\[REPLACE.*\]", "Approved.", wording.read_text("utf-8")), "utf-8")
    settings = {"DATABASE_URL": cluster.new_database(), "PYTHONPATH": ""}
    with (
        Server(tmp_path, tmp_path / "study.toml", settings, SERVE) as server,
        server.client() as http,
    ):
        field = Fieldwork(tmp_path, server, http)
        field.settings = dict(server.environment.items() - command_environment().items())
        for old, new in EDITS.items():
            field.edit(old, new)
        assert "Fit to launch" in field.run("check", "--collect")
        assert "population is simulated" in field.run("check", fails=True)

        admin = page.context.new_page()
        log_in(admin, server)
        create_in_admin(admin, field, "Paid test stage", TAKERS)
        taker_id = "a" * 24
        people = [take_test_in_chromium(page, link(server, taker_id, TEST_STUDY))]
        admin.reload()
        expect(admin.locator("#enough")).to_contain_text("does not build")
        people += [take_test_over_http(field, rng) for _ in range(TAKERS - 1)]
        admin.reload()
        expect(admin.locator("#enough")).to_contain_text("check would pass the study")
        expect(admin.locator("#entry")).to_have_text("full")

        exported = field.run("export", "--url", field.url, "--takers", "takers.csv")
        field.edit('# file = "takers.csv"', 'file = "takers.csv"')
        print(exported, field.run("design", "--out", "design"))
        assert "Fit to launch" in field.run("check")

        create_in_admin(admin, field, "Paid study", GUESSERS + 1)
        page.goto(link(server, taker_id))
        expect(page.locator("#other_stage")).to_be_visible()
        reach_task(page, link(server))
        answer_all(page, range(40, 52))
        press(page, "Finish")
        expect(page.locator("#completion-code")).to_have_text("FINISH77")
        assert "math test with 6 questions" in walk(http, "Instructions").html
        for _ in range(GUESSERS):
            guesser = walk(http, "Task")
            for position in range(1, 13):
                guesser.guess(position, rng.randint(20, 80))
            guesser.reload()
            guesser.submit({})
        field.run("payments", "--url", field.url)
        field.run("export", "--url", field.url, "--out", "data")
    field.run("analyze", "data", "--out", "report")

    marks = pd.DataFrame([person.pop("marks") for person in people])
    typed = pd.DataFrame(people).assign(score=100 * marks.mean(axis=1)).round(9)
    population = pd.read_csv(tmp_path / "data/population.csv")
    assert sorted(population[typed.columns].round(9).values.tolist()) == sorted(
        typed.values.tolist()
    )
    alpha = 6 / 5 * (1 - marks.var().sum() / marks.sum(axis=1).var())
    assert f"(Cronbach's alpha) is {alpha:.2f}" in exported
    assert re.findall(r"q\d +(\d+%)", exported) == [f"{share:.0%}" for share in marks.mean()]
    paid = dict(line.split(",") for line in field.bonus_lines())
    guessed = pd.read_csv(tmp_path / "data/participants.csv", dtype=str)["bonus"].map(Decimal).sum()
    assert sum(map(Decimal, paid.values())) == Decimal("0.1") * int(marks.values.sum()) + guessed
    assert len(paid) == len(field.bonus_lines())

    profiles, guesses = (pd.read_csv(tmp_path / f"data/{n}.csv") for n in ("profiles", "guesses"))
    reported = pd.read_csv(tmp_path / "report/estimates.csv").query("arm == 'contrast'").iloc[0]
    assert reported["estimate"] == pytest.approx(
        contrast_by_hand(typed, profiles, guesses), abs=1e-9
    )
    page.goto((tmp_path / "report/report.html").as_uri())
    assert "imulated" not in page.locator(".answer").inner_text()
    assert_usable(page)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.py")} == code
