import json

import pytest

from study_design.declaration.paper import PAPER
from study_design.declaration.study_file import Study
from study_design.errors import StudyError
from study_design.experiment.outcomes import Score
from study_design.experiment.questions import CHECK, Refusal
from study_design.experiment.survey import survey_of
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from study_design.launch.server_settings import server_problems
from study_design.wording.wording_file import bundled_wording, lacking, own_wording
from tests.studies import write_ready_study, write_real_study

SAFE = {
    "DATABASE_URL": "postgres://x",
    "OTREE_ADMIN_PASSWORD": "correct horse",
    "OTREE_SECRET_KEY": "0123456789abcdefghij",
}


def edited(tmp_path, file, old, new):
    study = write_ready_study(tmp_path)
    text = (tmp_path / file).read_text("utf-8")
    assert old in text
    (tmp_path / file).write_text(text.replace(old, new), "utf-8")
    return BuiltStudy.load(study).freeze()


@pytest.mark.parametrize("typed", ["60", "60%", " 60 ", "60 %", "060", "\uff16\uff10"])
def test_these_mean_sixty(typed):
    assert Score().scale.parse(typed) == 60


@pytest.mark.parametrize(
    ("reason", "typed"),
    [
        ("empty", ["", "  "]),
        ("fraction", ["60.5", "0,6", ".6", "60.0"]),
        ("range", ["101", "-1", "9" * 5000]),
        ("not_a_number", ["sixty", "NaN", "inf", "1e1", "6_0", "6 0", "%", "60%%", "0x3c"]),
    ],
)
def test_these_are_not_guesses(reason, typed):
    for text in typed:
        with pytest.raises(Refusal, match=reason):
            Score().scale.parse(text)


def test_the_numbers_come_from_the_study_file(tmp_path):
    extra = '[task]\nprofiles = 8\n[bonus]\nmax_per_guess = 0.25\ncurrency = "gbp"'
    frozen = BuiltStudy.load(write_ready_study(tmp_path, extra)).freeze()
    assert "8 short profiles" in frozen.say("consent.body")
    assert "up to £2.00" in frozen.say("welcome.body")
    assert "50 points off earns £0.1875" in frozen.say("instructions.body")


def test_a_researchers_text_stays_text(tmp_path):
    frozen = edited(tmp_path, "study.toml", "the lab", "<b>**{title}** & co")
    assert "&lt;b&gt;**{title}** &amp; co" in frozen.say("consent.body")
    frozen = edited(tmp_path, "wording.toml", "Approved.", "<script> ![x](https://a.example/b.png)")
    assert "<script" not in frozen.say("consent.body")
    assert "<img" not in frozen.say("consent.body")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{max_bonus}", "{max_bonsu}", "Did you mean {max_bonus}"),
        ('button = "Begin"', 'buton = "Begin"', "Did you mean `welcome.button`"),
        ('button = "Begin"', "button = 3", "must be text"),
        ("How it works", "{bonus}", "`instructions.title` uses {bonus}"),
        ("Back to Prolific", "{title}", "`turned_away.button` cannot"),
    ],
)
def test_a_mistake_in_the_wording_is_named(tmp_path, old, new, message):
    with pytest.raises(StudyError, match=message):
        edited(tmp_path, "wording.toml", old, new)


def test_a_text_that_the_file_lacks_is_the_bundled_one(tmp_path):
    frozen = edited(tmp_path, "wording.toml", 'button = "Begin"', "")
    assert frozen.say("welcome.button") == "Begin"
    assert lacking(own_wording(tmp_path / "wording.toml")) == ["welcome.button"]


@pytest.mark.parametrize("key", ["title", "body", "yes", "no"])
def test_consent_is_filled_in_neither_for_a_file_nor_for_a_frozen_session(tmp_path, key):
    stored = BuiltStudy.load(write_ready_study(tmp_path)).freeze().model_dump()
    del stored["wording"][f"consent.{key}"], stored["wording"]["task.hint"]
    lines = [f"{name} = {json.dumps(text)}" for name, text in stored["wording"].items()]
    (tmp_path / "wording.toml").write_text("\n".join(lines))
    with pytest.raises(StudyError, match=f"`consent.{key}` is missing.* never filled in"):
        BuiltStudy.load(tmp_path / "study.toml").freeze()
    assert lacking(FrozenStudy.model_validate(stored).wording) == [f"consent.{key}"]


def test_every_question_and_condition_has_a_bundled_text():
    needed = [f"assistant.{each.key}" for each in PAPER.assisted.values()]
    for name, question in (CHECK | survey_of(PAPER)).items():
        needed += [
            f"questions.{name}.{key}" for key in ("label", *getattr(question, "options", ()))
        ]
    assert set(needed) <= set(bundled_wording())


def test_the_shipped_study_is_refused_for_every_cause_at_once():
    problems = " ".join(study_problems(BuiltStudy.of(Study()).freeze()))
    for cause in ("simulated", "consent.body", "`contact`", "prolific.codes.failed_check"):
        assert cause in problems


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("DECLINE7", "REPLACE2", "prolific.codes.declined"),
        ("the lab", "[REPLACE: name]", "`contact`"),
        ("DECLINE7", "finish77", "must all differ"),
        ("[prolific]", "[prolific]\nbase_pay = 0.9", "$7.71 an hour"),
    ],
)
def test_one_fault_is_one_problem(tmp_path, old, new, cause):
    [problem] = study_problems(edited(tmp_path, "study.toml", old, new))
    assert cause in problem


@pytest.mark.shared_files
def test_where_women_score_lower_the_direction_must_be_chosen(tmp_path):
    study = write_real_study(tmp_path, "sce_numeracy.csv")
    assert "analysis.alternative" in " ".join(study_problems(BuiltStudy.load(study).freeze()))
    study.write_text(study.read_text() + '[analysis]\nalternative = "greater"')
    assert "analysis.alternative" not in " ".join(study_problems(BuiltStudy.load(study).freeze()))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "sqlite:///db"),
        ("OTREE_ADMIN_PASSWORD", "admin"),
        ("OTREE_ADMIN_PASSWORD", " " * 30),
        ("OTREE_SECRET_KEY", "x" * 30),
        ("OTREE_REST_KEY", "1"),
    ],
)
def test_a_weak_server_setting_is_named(name, value):
    [problem] = server_problems(SAFE | {name: value})
    assert problem.startswith(name)


def with_link(tmp_path, address, contact):
    study = write_ready_study(tmp_path)
    study.write_text(study.read_text().replace('"the lab, lab@example.org"', json.dumps(contact)))
    wording = tmp_path / "wording.toml"
    wording.write_text(wording.read_text("utf-8").replace("Approved.", f"[us]({address})"), "utf-8")
    return BuiltStudy.load(study).freeze()


@pytest.mark.parametrize(
    ("address", "contact", "leads_to"),
    [
        ("mailto:{contact}", "lab@example.org", "mailto:lab@example.org"),
        ("mailto:{contact}", "The lab <a.b+c@example.org>.", "mailto:a.b+c@example.org"),
        ("{contact}", "the lab, lab@example.org", "mailto:lab@example.org"),
        ("{contact}", "See https://example.org/a?b=1&c.", "https://example.org/a?b=1&amp;c"),
        (
            "mailto:{contact}?subject={test}",
            "a@b.example",
            "mailto:a@b.example?subject=math%20test",
        ),
        (
            "https://example.org/?to={contact}",
            '"a" & b',
            "https://example.org/?to=%22a%22%20%26%20b",
        ),
        ("/static/consent.pdf", "the lab", "/static/consent.pdf"),
    ],
)
def test_a_placeholder_works_inside_a_link(tmp_path, address, contact, leads_to):
    frozen = with_link(tmp_path, address, contact)
    assert f'<a href="{leads_to}">us</a>' in frozen.say("consent.body")
    assert study_problems(frozen) == []


@pytest.mark.parametrize(
    ("address", "contact"),
    [
        ("mailto:{contact}", "message us on Prolific"),
        ("{contact}", "javascript:alert(1)"),
        ("www.example.org", "the lab"),
        ("lab@example.org", "the lab"),
    ],
)
def test_a_link_that_leads_nowhere_stops_a_paid_study(tmp_path, address, contact):
    frozen = with_link(tmp_path, address, contact)
    [problem] = study_problems(frozen)
    assert "`consent.body`" in problem
    assert 'href="javascript:' not in frozen.say("consent.body")
