import re
import shutil
import tomllib
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study_design.declaration.reading import load_study
from study_design.declaration.terms import LabTerms, LinkTerms
from study_design.errors import StudyError
from study_design.fieldwork.recruiters.lab import Lab
from study_design.fieldwork.recruiters.link import Link
from study_design.fieldwork.recruiters.prolific import Prolific
from study_design.fieldwork.recruiters.prolific_access import access_in
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from study_design.people import Status
from study_design.release.layout import CODE
from study_design.wording.wording_file import bundled_in_use, completed, own_wording
from tests.formats.stored import FIRST
from tests.studies import ON_PROLIFIC, write_ready_study


@pytest.mark.parametrize(
    ("query", "as_sent"),
    [
        ("id=00417", "00417"),
        ("a=1&ID=Ab%40uni.example/", "Ab@uni.example"),
        ("utm=x?id=+417+).", "417"),
        ("a=1&amp;id=J%C3%BCrgen&id=j%C3%BCrgen", "Jürgen"),
        *((query, "") for query in ("", "id=", "uid=1", "id=1&id=2", "id=Anna%20B", "id=%3DA1")),
        *((f"id={left}", "") for left in ("{id}", "%SURVEY_CODE%", "${e://Field/id}", "[id]")),
        *((f"id={left}", "") for left in ("<id>", "%3Cid%3E", "YOUR_ID", "id", "XXXX", "null")),
        ("id={id}&id=A417", "A417"),
        *((f"id={real}", real) for real in ("david", "sid", "id7", "xx", "student12")),
        ("id=" + "1" * 101, ""),
    ],
)
def test_a_links_id_is_read_whole_or_not_at_all(query, as_sent):
    assert Link(LinkTerms()).read("/study?" + query)[:2] == (as_sent.lower(), as_sent)


@pytest.mark.parametrize(
    ("panel", "sent", "own_id", "credit"),
    [
        ("SONA", "{link}", "30039", "&survey_code=30039"),
        ("CloudResearch Connect", "{link}?participantId=9F3A&assignmentId=B1", "9F3A", "/complete"),
    ],
)
def test_the_manuals_block_for_a_panel_lets_its_people_in_and_back(panel, sent, own_id, credit):
    section = (CODE / "docs/without-prolific.md").read_text("utf-8").split(f"### {panel}\n")[1]
    link = re.search("`https://YOUR-SERVER(.*?)`", section)[1].replace("%SURVEY_CODE%", own_id)
    recruiter = Link(LinkTerms(**tomllib.loads(section.split("```")[1][4:])["link"]))
    assert recruiter.read(sent.format(link=link)).as_sent == own_id
    assert recruiter.way_out(Status.FINISHED, own_id).address.endswith(credit)
    assert re.fullmatch("https://[^/]+/", recruiter.way_out(Status.FAILED_CHECK, own_id).address)


@given(st.text())
def test_no_link_gives_an_id_that_is_markup_or_a_formula(text):
    for recruiter, name in ((Link(LinkTerms()), "id"), (Lab(LabTerms()), "code")):
        own_id = recruiter.read(f"/study?{name}={text}").as_sent
        assert not own_id.startswith(("=", "+", "-", "@"))
        assert not set(own_id) & set("<>\"',;\n\0")


@pytest.mark.parametrize("typed", ["BCDF-GHJK", "bcdfghjk", "+bcdf+ghjk+", "BCDF%E2%80%93GHJK"])
def test_a_code_may_be_typed_in_any_way(typed):
    assert Lab(LabTerms()).read("/study?code=" + typed).as_sent == "BCDF-GHJK"


@pytest.mark.parametrize(
    ("recruiting", "message"),
    [
        (ON_PROLIFIC + "\n[lab]", r"it has \[prolific\] and \[lab\]"),
        ("[lab]\nplace = 3", "Did you mean `lab.places`"),
        ("[lab]\nbase_pay = 5\n[bonus]\ncurrency = 'none'", "no money is paid"),
        ("[lab]\n[bonus]\ncurrency = 'euro'", r"change:\n- `bonus.currency`: write three[^\n]*$"),
        ("[link]\nreturn_url = 'javascript:alert(1)'", "starts with https://"),
        ("[link]\nreturn_url = 'https://a.example/?c={code}'", "with {id} for"),
        ("[prolific]\nfilters = { age = 30 }", "write a list"),
        ("[prolific]\nfilters = { age = { from = 30 } }", "'lower', 'upper'"),
    ],
)
def test_a_mistake_is_named(tmp_path, recruiting, message):
    with pytest.raises(StudyError, match=message):
        load_study(write_ready_study(tmp_path, recruiting=recruiting))


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("base_pay = 0.20\n[bonus]\ncurrency = 'EUR'", "Prolific pays GBP or USD"),
        ("base_pay = 300\n[bonus]\ncurrency = 'JPY'", "Prolific pays GBP or USD"),
        ("base_pay = 1.505", "`prolific.base_pay` is 1.505, finer than USD"),
    ],
)
def test_prolific_takes_whole_cents_of_pounds_or_dollars(tmp_path, more, cause):
    study = write_ready_study(tmp_path, recruiting=f"{ON_PROLIFIC}\n{more}")
    [problem] = study_problems(BuiltStudy.load(study).freeze())
    assert cause in problem


@pytest.mark.parametrize("section", ["link", "lab"])
@pytest.mark.parametrize("base_pay", [0, 4])
@pytest.mark.parametrize("bonus", [0, Decimal("0.25")])
def test_the_bundled_wording_promises_exactly_what_is_paid(tmp_path, section, base_pay, bonus):
    terms = (
        f"[{section}]\nbase_pay = {base_pay}\n[bonus]\ncurrency = 'EUR'\nmax_per_guess = {bonus}"
    )
    frozen = BuiltStudy.load(write_ready_study(tmp_path, recruiting=terms)).freeze()
    assert study_problems(frozen) == []
    for key in ("welcome.body", "consent.body"):
        said = frozen.say(key)
        assert ("€4.00" in said, "€3.00" in said) == (bool(base_pay), bool(bonus))
        assert ("No money" in said) == (not base_pay and not bonus)
    assert ("bonus" in frozen.say("instructions.body")) == bool(bonus)


@pytest.mark.parametrize(
    ("recruiting", "cause"),
    [
        ("[link]\nreturn_url = 'https://a.example/?survey_code=XXXX'", "Write {id}"),
        ("[link]\nreturn_url = 'https://a.example/?survey_code=%SURVEY_CODE%'", "Write {id}"),
        ("[link]\nfailed_url = 'https://a.example/?c=XXXX'", "`link.failed_url` holds XXXX"),
        ("[lab]\n[bonus]\ncurrency = 'JPY'", "less than can be paid"),
        ("[lab]\n[bonus]\ncurrency = 'UGX'", "less than can be paid"),
        ("[lab]\nbase_pay = 5.5\n[bonus]\ncurrency = 'XOF'\nmax_per_guess = 9", "finer than XOF"),
    ],
)
def test_terms_that_would_cheat_people_stop_a_paid_session(tmp_path, recruiting, cause):
    study = write_ready_study(tmp_path, recruiting=recruiting)
    [problem] = study_problems(BuiltStudy.load(study).freeze())
    assert cause in problem


def test_older_wording_that_names_prolific_or_pay_cannot_go_to_a_lab(tmp_path):
    study = write_ready_study(tmp_path, recruiting="[lab]\n[bonus]\ncurrency = 'none'")
    shutil.copy(FIRST / "study/wording.toml", tmp_path)
    problems = {p.split("`")[1]: p for p in study_problems(BuiltStudy.load(study).freeze())}
    assert all(
        word in problems["consent.body"] for word in ("Prolific", "{base_pay}", "{max_bonus}")
    )
    own = own_wording(tmp_path / "wording.toml")
    assert "when.lab.ending.code" in bundled_in_use(
        own, completed(own), Lab.situations, Lab.unused_sections
    )
    assert not [
        key
        for key in bundled_in_use(own, completed(own), [], Prolific.unused_sections)
        if key.startswith(("when", "phrases.id_use", "lab"))
    ]


def test_the_token_is_not_shown_or_sent_in_the_clear():
    assert "secret" not in repr(access_in({"PROLIFIC_API_TOKEN": "secret"}))
    with pytest.raises(StudyError, match="https://"):
        access_in({"PROLIFIC_API_TOKEN": "secret", "PROLIFIC_API_URL": "http://relay.example"})
