import hashlib
import html
import re
import shutil

import pytest

from study_design.declaration.questions_file import BUNDLED, load_questions
from study_design.release.record import code_version
from study_tools.downloading import csv_rows
from tests.analysis.report.test_on_paper import PRINTED_WIDTH, long_names
from tests.collecting import COLLECT
from tests.declarations import write_study
from tests.own_models import write_every_key
from tests.servers import walk
from tests.studies import (
    CODES,
    CONDITIONS,
    FIELDS,
    built,
    command,
    made_up_takers,
    write_ready_study,
    write_rows,
)

pytestmark = pytest.mark.slow

ANOTHER_TEST = """
[test]
name = "vocabulary quiz"
questions = 40
[labels]
female = "Weiblich"
male = "Männlich <i>"
women = "Frauen"
men = "Männer"
degree = "Abitur"
no_degree = "Kein Abitur"
[bonus]
currency = "GBP"
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packet")
    write_ready_study(folder, 'exclude = ["copied"]' + ANOTHER_TEST)
    wording = (folder / "wording.toml").read_text("utf-8")
    linked = wording.replace("Approved.", "See [our notice](https://lab.example/privacy?a=1&b=2).")
    (folder / "wording.toml").write_text(linked, "utf-8")
    command(folder, "packet", "--out", ".", "--url", "lab.example/AdminReport/abc?x=1")
    return folder


def read(folder, name):
    return html.unescape((folder / name).read_text("utf-8"))


def test_every_screen_of_every_arm_is_there_without_the_codes(folder):
    screens, (design, _) = read(folder, "screens.html"), built(folder / "study.toml")
    for title in (
        "Before you start",
        "How it works",
        "A few last",
        "Thank you",
        "ends here",
        "chose not",
        "If you no longer agree, withdraw below.",
        "Erase your answers for good?",
        "You have withdrawn",
    ):
        assert title in screens
    assert "at most 500 characters" in screens
    advert = re.search(r"(?s)Description</th><td>(.*?)</td>", read(folder, "prolific-setup.html"))
    assert advert[1] in screens.partition("1. Advert (on Prolific)")[2].partition("<h2>")[0]
    shown = re.findall(r'(?s)Task \(arm (..)\).*?data-card="assistant">(\d+)%', screens)
    first = design.panel[0].taker.id
    assert shown == [(name, str(design.assistants[name][first].shown)) for name in CONDITIONS]
    assert not re.search(
        "|".join([*CODES.values(), "trial run", "<script", "Draft", r"\{\w+\}"]), screens
    )


def test_another_test_needs_only_the_study_file(folder):
    screens = (folder / "screens.html").read_text("utf-8")
    assert all(text in screens for text in ("vocabulary quiz with 40 questions", "£1.20", "Frauen"))
    assert not re.search(r"(?i)math|\$|college|\b(six|6) questions|\bwomen\b|<i>", screens)


def test_the_codebook_names_exactly_the_exported_columns(folder, http, admin, session):
    walk(http)
    exported = [
        (f"{file}.csv", name) for file, rows in admin.tables(session).items() for name in rows[0]
    ]
    codebook = csv_rows(read(folder, "codebook.csv"))
    assert sorted((row["file"], row["column"]) for row in codebook) == sorted(exported)
    assert all(row["meaning"] in read(folder, "codebook.html") for row in codebook)


def test_a_packet_of_many_arms_fits_the_paper_and_replaces_another_recruiters(
    folder, tmp_path, page
):
    packet = shutil.copytree(folder, tmp_path / "packet")
    edited = read(packet, "preregistration.html") + "Our own hypothesis."
    (packet / "preregistration.html").write_text(edited, "utf-8")
    settings = long_names(tmp_path) | {"lab": {"places": 4}}
    write_study(tmp_path, settings)
    write_rows(tmp_path / "takers.csv", [FIELDS, *made_up_takers(), *made_up_takers(597)])
    said = command(tmp_path, "packet", "--out", "packet")
    assert "Moved the earlier preregistration.html to" in said
    assert (packet / "earlier-packet-1/preregistration.html").read_text("utf-8") == edited
    assert [sheet.name for sheet in packet.rglob("*-setup.html")] == ["lab-setup.html"]
    assert "and score is 3 of the 1,197." in read(packet, "codebook.html")

    page.set_viewport_size({"width": PRINTED_WIDTH, "height": 1000})
    page.emulate_media(media="print")
    for document in sorted(packet.glob("*.html")):
        page.goto(document.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH, document
    design, _ = built(tmp_path / "study.toml")
    assert len(design.assistants) == 8
    assert page.locator(".panel th + th").all_inner_texts() == list(design.experiment.assisted)
    assert page.locator(".panel td + td").count() == 8 * len(design.profiles)


def test_the_set_up_sheet_has_the_link_codes_and_budget(folder):
    sheet = read(folder, "prolific-setup.html")
    assert (
        "https://lab.example/study?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}" in sheet
    )
    assert all(code in sheet for code in CODES.values())
    assert f"£{1241 * (1.50 + 1.20) * 1.333:,.2f}" in sheet


def test_the_preregistration_follows_the_study_file(folder):
    draft, (design, _) = read(folder, "preregistration.html"), built(folder / "study.toml")
    for text in (
        design.design_id,
        code_version(),
        "θ > 0",
        "copied:",
        "1,241 participants",
        "80% power",
        "whom we mark as not real",
        "over 15% stopped early",
        "noise in one guess 15",
    ):
        assert text in draft


def test_the_preregistration_and_the_report_print_the_same_plan(folder, tmp_path):
    study = ["--study", folder / "study.toml"]
    command(tmp_path, "simulate", "--participants", 30, "--out", "data", *study)
    command(tmp_path, "analyze", "data", "--out", ".", *study)
    draft, report = read(folder, "preregistration.html"), read(tmp_path, "report.html")
    in_report = re.findall(
        r"<p>(.*?)</p>", report.partition("<h3>Hypotheses")[2].partition("<h2")[0]
    )
    assert len(in_report) > 10
    assert [paragraph for paragraph in in_report if paragraph not in draft] == []
    digest = hashlib.sha256((folder / "takers.csv").read_bytes()).hexdigest()
    for text in (
        "at least 4 profiles",
        "30 to 39",
        "“45 and over”",
        "as pilots",
        "% or more counts as a yes",
        "600 test-takers",
        digest,
    ):
        assert text in draft
    assert "lowers the gap" not in draft


def test_the_ethics_board_sees_the_arms_and_where_a_link_leads(folder):
    screens = re.sub(r"<[^>]+>", "", read(folder, "screens.html"))
    assert "See our notice (https://lab.example/privacy?a=1&b=2)." in screens
    assert (
        "1+Gender-awareThe mean of the score among other test-takers of the same age range and"
        in screens
    )


@pytest.mark.parametrize(
    "url",
    [
        "",
        "my server",
        "ftp://lab.example",
        "http://lab.example",
        "https://",
        "https//lab.example",
        "https:/lab.example",
    ],
)
def test_an_address_that_gives_no_study_link_is_refused(folder, tmp_path, url):
    said = command(
        tmp_path, "packet", "--out=p", "--url", url, "--study", folder / "study.toml", fails=True
    )
    assert "https://" in said
    assert not (tmp_path / "p").exists()


def test_a_drafts_problems_have_no_backticks_and_codes_stay_on_one_line(tmp_path, page):
    code = "A-LONG-COMPLETION-CODE-2027"
    (tmp_path / "study.toml").write_text(f'[prolific]\ncodes = {{ finished = "{code}" }}')
    command(tmp_path, "packet", "--out", ".")
    page.goto((tmp_path / "prolific-setup.html").as_uri())
    assert "population.file" in page.locator(".notice code").all_inner_texts()
    assert "`" not in page.inner_text("main")
    assert page.get_by_text(code).evaluate("code => code.getClientRects().length") == 1


def test_the_test_stage_has_a_packet_before_there_are_test_takers(tmp_path):
    write_ready_study(tmp_path, COLLECT)
    (tmp_path / "takers.csv").unlink()
    timed = BUNDLED.read_text().replace("# seconds = 300", "seconds = 300")
    (tmp_path / "questions.toml").write_text(timed)
    assert "drafts" not in command(tmp_path, "packet", "--collect", "--out", "packet")
    screens, codebook, setup = (
        read(tmp_path / "packet", f"collect-{name}.html")
        for name in ("screens", "codebook", "prolific-setup")
    )
    for item in load_questions(None).questions:
        assert item.text in screens
        assert f"{item.text}</td><td>{item.answer}</td>" in setup
    for told in ("without your name", ">5:00<", "What is your gender?", "$0.60", "Time is up"):
        assert told in screens
    assert "500 characters" not in screens, "the test stage has no free text"
    assert "Erase your answers for good?" in screens
    assert "gender: female or male." in codebook.partition("answers.csv")[0]
    assert "participants.csv" not in codebook
    assert "TESTED77" in setup
    assert "TESTED77" not in screens + codebook
    assert CODES["finished"] not in setup
    assert "$986.42" in setup, "400 x (1.25 + 0.60) x 1.333"


def test_each_arms_words_stand_beside_the_truth_and_other_labels_are_pointed_out(tmp_path):
    write_every_key(tmp_path)
    command(tmp_path, "packet", "--out", ".")
    source = (tmp_path / "screens.html").read_text("utf-8")
    assert not re.search("<(script|algorithm|other)>|<b>sure", source)
    screens = html.unescape(re.sub(r"<[^>]+>", "", source))
    for words in (
        "The arms “crowd” and “own_model” show the same numbers, and describe them differently.",
        "that is deception, and needs your approval",
        "crowdOther peopleWhat they expect of this person.The column “risk” (a model of <other>",
        "Each number headed “Other people” came from a model of <other> people's scores.",
        "Intro (arm own_model)",
        "Feedback (arm veiled)",
        "Survey (in average)",
        "Seems <b>sure</b> & quick.",
    ):
        assert words in screens
    assert "First answer (arm crowd)" not in screens
    assert "In fitted and own_model, they answer twice" in read(tmp_path, "preregistration.html")


def test_the_papers_packet_raises_no_question_of_deception(folder):
    assert "deception" not in read(folder, "screens.html")
