"""A lab and a link study, each from entry to report."""

import html
import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from analysis import load_data
from study_design.declaration.reading import load_study
from study_design.errors import StudyError
from study_design.fieldwork.frozen_stage import recruiter_of
from study_tools.rehearsal.visitor import Visitor
from tests.browser.clicking import (
    answer_all,
    answer_check,
    assert_usable,
    log_in,
    press,
    reach_task,
    type_code,
)
from tests.fieldwork import Fieldwork, fieldwork
from tests.servers import SERVE, WRONG, Server, demo_server, live_server, walk
from tests.studies import CODES, command, write_ready_study

LAB = '[lab]\nplaces = 14\nbase_pay = 500\n[bonus]\ncurrency = "JPY"\nmax_per_guess = 20\n'
LINK = """[link]
id_parameter = "survey_code"
return_url = "https://credit.example/grant?token=SECRET7&survey_code={id}"
[bonus]
currency = "none"
"""


def watch_for_prolific(page):
    """Returns the addresses of the pages that name it, in text or in a link."""
    naming = []

    def read(reply):
        if "text/html" in reply.headers.get("content-type", "") and reply.status not in (302, 303):
            seen = re.sub(r'name="prolific_id"', "", reply.text())
            if "prolific" in seen.lower():
                naming.append(reply.url)

    page.context.on("requestfinished", lambda request: read(request.response()))
    return naming


def test_a_lab_of_14_on_a_laptop(tmp_path, page):
    study = write_ready_study(tmp_path, recruiting=LAB)
    server, naming = Server(tmp_path, study, command=SERVE), watch_for_prolific(page)
    secrets = {k: v for k, v in server.environment.items() if k.startswith("OTREE_")}
    assert "Fit to launch" in command(tmp_path, "check", **secrets)
    with server, server.client() as http:
        assert http.get("/sessions").url.path == "/login"
        field = Fieldwork(tmp_path, server, http)
        field.open(14)
        log_in(page, server)
        page.goto(f"{server.url}/AdminReport/{field.session}")
        page.get_by_role("link", name="Print the codes").tap()
        page.wait_for_url("**/codes")
        codes = page.locator("#slips strong").all_inner_texts()
        assert len(set(codes)) == 14

        for wrong in ("BCDF-GHJK", '"><b>x'):
            type_code(page, server.url, wrong)
            expect(page.get_by_role("alert")).to_contain_text("We do not know this code")
            expect(page.get_by_label("Type the code")).to_have_value(wrong)
        assert_usable(page)
        type_code(page, server.url, f" {codes[0].lower().replace('-', ' ')} ")
        expect(page.locator("main")).to_contain_text("¥500, plus a bonus of up to ¥240")
        press(page, "Begin")
        press(page, "I agree")
        answer_check(page)
        answer_all(page, [60] * 12)

        server.kill(), server.start()
        type_code(page, server.url, codes[0])
        press(page, "Finish")
        expect(page.locator("#completion-code")).to_have_text(codes[0])
        assert_usable(page)
        bonus = Decimal(page.locator("#bonus strong").inner_text().removeprefix("¥"))
        press(page, "Clear the screen")
        expect(page.get_by_label("Type the code")).to_have_value("")
        type_code(page, server.url, codes[0])
        expect(page.locator("main")).to_contain_text("This code has been used")

        recruiter = recruiter_of(load_study(study))
        visitors = [Visitor(http, code, recruiter=recruiter) for code in codes[1:]]
        for number, visitor in enumerate(visitors):
            visitor.enter()
            walk(http, "Debrief" if number else "Instructions", visitor, guess=7 * number)
        for _ in range(2):
            visitors[0].submit(WRONG)
        field.admin.post(f"/fieldwork/{field.session}/places", places="15")
        [spare] = field.slips()
        assert spare not in codes
        slips = field.admin.post(f"/fieldwork/{field.session}/codes").text
        assert "Done: 5 spare codes" in slips
        assert len(re.findall(r"<strong>[A-Z-]{9}<", slips)) == 6
        field.open(2)
        assert "Begin" in http.get("/study", params={"code": spare}).text, "in the next session"

        field.run("payments", "--url", server.url)
        sheet = field.rows("pay/payments-001.csv")
        assert [row["id"] for row in sheet] == [codes[0], *codes[2:]]
        assert list(sheet[0].values()) == [codes[0], "500", str(bonus), str(500 + bonus), "JPY"]
        assert [(r["prolific_id"], r["reason"]) for r in field.rows("pay/review.csv")] == [
            (codes[1], "failed the check, and so is on no sheet")
        ]
        assert "Added nobody" in field.run("payments", "--url", server.url, "--out", "laptop")
        assert field.rows("laptop/already-issued/payments-001.csv") == sheet
        page.goto(f"{server.url}/AdminReport/{field.session}")
        page.get_by_label("Code", exact=True).fill(f"\u200b{codes[0].replace('-', '')}.")
        press(page, "Look up")
        expect(page.locator("#person")).to_contain_text(f"¥{500 + bonus} in payments-001")
        for address in ("/sessions", "/ExportIndex", "/p/unknown/study/Task/3"):
            page.goto(server.url + address)
        field.run("export", "--url", server.url, "--out", "data")
    field.run("analyze", "data", "--out", "results")
    page.goto((tmp_path / "results/report.html").as_uri())
    report = page.locator("main").inner_text()
    assert "156 guesses by 13 participants" in report
    assert "was checked" not in report, "every printed code is"
    assert naming == []


def test_a_class_by_link_for_credit_alone(tmp_path, cluster, page):
    study, naming = write_ready_study(tmp_path, recruiting=LINK), watch_for_prolific(page)
    recruiter = recruiter_of(load_study(study))
    with live_server(tmp_path / "run", study, cluster) as server, server.client() as http:
        field = Fieldwork(tmp_path, server, http)
        page.goto(server.url + "/study?survey_code=1")
        expect(page.locator("#not_open")).to_be_visible()
        field.open(12)
        page.goto(server.url + "/study?survey_code=%SURVEY_CODE%")
        expect(page.locator("#no_id")).to_be_visible()
        link = server.url + "/study?survey_code=Ab7@uni.example"
        reach_task(page, link)
        assert 'id="other_link"' in http.get(link.lower()).text, "an ID alone opens no record"
        page.goto(link.lower() + "?utm_source=mail")
        answer_all(page, range(40, 52))
        press(page, "Finish")
        expect(page.get_by_role("link", name="Finish and return")).to_have_attribute(
            "href", "https://credit.example/grant?token=SECRET7&survey_code=Ab7%40uni.example"
        )
        assert_usable(page)

        pages = []
        for number in range(7):
            visitor = Visitor(http, f"00{number}", recruiter=recruiter)
            pages.append(http.get("/study", params=visitor.link).text)
            visitor.enter()
            for step in ("Consent", "Instructions", "Task", "Survey", "Debrief"):
                pages.append(walk(http, step, visitor, guess=9 * number).html)
        read = html.unescape(re.sub(r"<[^>]*>", "", "".join(pages)))
        assert re.findall(r"(?i)bonus|\$|\bpay\b|\bearn|prolific|\bnone\b", read) == []
        declined = Visitor(http, recruiter=recruiter)
        declined.enter(), declined.submit({"consent": "no"})
        assert "SECRET7" not in declined.html

        field.open(12)
        with server.client() as elsewhere:
            assert 'id="taken_part"' in elsewhere.get(link).text
        field.run("export", "--url", server.url, "--out", "data", "--payments", "payments.csv")
        field.run("payments", "payments.csv")
        sheet = field.rows("pay/payments-001.csv")
        assert [row["id"] for row in sheet] == ["Ab7@uni.example", *(f"00{n}" for n in range(7))]
        assert "uni.example" not in field.admin.http.get("/ExportWide").text.lower()
        log_in(page, server)
        page.goto(f"{server.url}/AdminReport/{field.session}")
        expect(page.locator("#study-link")).to_have_value(server.url + "/study?survey_code={id}")
    field.run("analyze", "data", "--out", "results")
    page.goto((tmp_path / "results/report.html").as_uri())
    expect(page.locator("main")).to_contain_text("96 guesses by 8 participants")
    expect(page.locator("main")).to_contain_text("Nobody analysed was checked")
    assert naming == []


def test_a_made_up_id_that_is_marked_holds_no_place_and_is_not_paid(tmp_path, cluster, page):
    with fieldwork(tmp_path, cluster, recruiting="[link]\nbase_pay = 3") as field:
        field.open(3)
        for own_id in ("ann", "asdf", "bo"):
            field.finish_by_link(own_id)
        field.admin.post(
            f"/fieldwork/{field.session}/withdraw", prolific_id="asdf", confirmed="yes"
        )
        log_in(page, field.server)
        for own_id in ("asdf", "bo"):
            page.goto(f"{field.url}/AdminReport/{field.session}")
            page.get_by_label("ID", exact=True).fill(f"“{own_id}\u200b”.")
            press(page, "Look up")
            press(page, "Mark as not real")
            expect(page.locator("#marked")).to_contain_text("Marked as not real")
        page.get_by_role("link", name="Back to the report").click()
        expect(page.locator("#entry")).to_have_text("open")
        field.run("payments", "--url", field.url)
        field.run("export", "--url", field.url, "--out", "data")
        assert (field.sheets(), list(field.reviewed())) == ([["ann"]], ["asdf", "bo"])
        assert load_data(tmp_path / "data").guesses["participant"].nunique() == 1

        page.locator("#marked a").last.click()
        press(page, "Undo the mark")
        expect(page.get_by_role("button", name="Mark as not real")).to_be_visible()
        field.run("payments", "--url", field.url)
        assert field.sheets() == [["ann"], ["bo"]]
        assert field.verified() == {"ann": "", "asdf": "no", "bo": ""}
        field.finish_by_link("cy")
        assert 'id="entry">full' in field.report()


@pytest.mark.slow
@pytest.mark.parametrize("recruiting", [None, LINK, LAB], ids=["prolific", "link", "lab"])
def test_a_practice_session_shows_no_real_code(tmp_path, recruiting):
    study = write_ready_study(tmp_path, recruiting=recruiting)
    with demo_server(study) as server, server.client() as http:
        visitor = Visitor(http)
        visitor.show(http.post(http.get("/practice").url))
        ending = walk(http, visitor=visitor).html
        [session] = http.get("/api/sessions").json()
        seen = ending + http.get(f"/AdminReport/{session['code']}").text
    assert "The trial run ends here" in ending
    assert not re.search("To get paid|Press the button|tell the experimenter", ending)
    assert re.findall("|".join([*CODES.values(), "SECRET7", "completion-code"]), seen) == []


@pytest.mark.slow
@pytest.mark.parametrize("recruiting", [LINK, LAB], ids=["link", "lab"])
def test_the_packet_and_the_rehearsal_follow(tmp_path, recruiting):
    write_ready_study(tmp_path, recruiting=recruiting)
    stale = tmp_path / "packet/collect-prolific-setup.html"
    stale.parent.mkdir(), stale.touch()
    assert "again with --collect" in command(tmp_path, "packet", "--out", "packet")
    screens = (tmp_path / "packet/screens.html").read_text("utf-8")
    assert "Please tell the researcher." not in screens, "for a submission that Prolific denies"
    assert ("press it now" in screens) == (recruiting == LINK)
    for document in (tmp_path / "packet").glob("*.html"):
        text = document.read_text("utf-8").replace("prolific_id", "")
        assert re.findall("(?i)prolific|SECRET7|trial run|Draft\\.", text) == [], document
    assert "stored once" in command(tmp_path, "rehearse", "--participants", "12")


@pytest.mark.slow
@pytest.mark.parametrize(("recruiting", "settings"), [(LINK, {}), (LAB, {"DYNO": "web.1"})])
def test_sqlite_is_for_a_labs_own_laptop_only(tmp_path, recruiting, settings):
    study = write_ready_study(tmp_path, recruiting=recruiting)
    with pytest.raises(StudyError, match="DATABASE_URL"):
        Server(tmp_path, study, settings, SERVE).start()
