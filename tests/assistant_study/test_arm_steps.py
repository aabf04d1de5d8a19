"""Intros, first answers and feedback in only some arms, on a real server."""

import re
from decimal import Decimal

import pytest

from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, INTRO
from study_design.launch.building import BuiltStudy
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import Visitor
from tests.own_models import write_every_key
from tests.servers import live_server, open_session, previewing, walk
from tests.studies import command


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    return write_every_key(tmp_path_factory.mktemp("arms"), task={"profiles": 2})


@pytest.fixture(scope="module")
def server(cluster, study):
    with live_server(study.parent / "run", study, cluster) as running:
        yield running


@pytest.fixture(scope="module")
def admin(server):
    return Admin(server)


def test_nothing_differs_by_arm_before_it_is_dealt(admin, http, session, study):
    pages = set()
    for arm in BuiltStudy.load(study).design.experiment.arms:
        visitor = Visitor(http)
        visitor.show(admin.post(f"/fieldwork/{session}/preview", condition=arm))
        consent = visitor.html
        visitor.submit({"consent": "yes"})
        pages.add((consent + visitor.html).replace(visitor.path.split("/")[2], ""))
    assert len(pages) == 1


def test_each_screen_comes_in_turn_and_survives_a_reload(admin, http, session, study):
    design = BuiltStudy.load(study).design
    panel = list(design.profiles.values())
    scores = [f"scored <strong>{panel[at].score:.0f}%" for at in design.sampler.preview()]
    visitor = previewing(admin, http, session, "own_model")
    screens = [(1, INTRO), *((n, step) for n in (1, 2) for step in (FIRST, FINAL, FEEDBACK))]
    for done, (position, step) in enumerate(screens):
        visitor.reload()
        assert visitor.step == (position, step)
        assert (scores[position - 1] in visitor.html) == (step == FEEDBACK)
        assert ("out of 12" in visitor.html) == (step in (FINAL, FEEDBACK))
        assert not re.search(r"(?i)male|\b(wo)?men\b|<script>alert", visitor.html)
        for later in [*screens[done + 1 :], (2, INTRO), (position, "nonsense")]:
            assert visitor.guess(later[0], 50, later[1]).status_code == 409
        if step in (FIRST, FINAL):
            refused = visitor.guess(position, 101, step)
            assert (refused.status_code, list(refused.json())) == (422, ["error"])
        reply = visitor.guess(position, 50, step).json()
        assert (scores[position - 1] in str(reply)) == (step == FINAL)
        assert visitor.guess(position, 50, step).json() == reply
    visitor.reload()
    assert visitor.page == "Survey"


def test_an_answer_cannot_be_changed_once_the_true_score_is_known(admin, http, session):
    visitor = previewing(admin, http, session, "veiled")
    visitor.guess(1, "", INTRO)
    told = visitor.guess(1, 40, FINAL).json()["next"]
    assert visitor.guess(1, 77, FINAL).json() == {"stored": False, "next": told}
    assert told["true-score"].endswith("You answered: 40%.")
    assert visitor.guess(1, 40, FIRST).status_code == 409


def test_the_pages_work_without_their_script(admin, http, session):
    visitor = previewing(admin, http, session, "veiled")
    address, as_page = "/guess/" + visitor.path.split("/")[2], {"accept": "text/html"}
    for position, step in [(1, INTRO), (1, FINAL), (1, FEEDBACK), (2, FINAL), (2, FEEDBACK)]:
        assert visitor.step == (position, step)
        form = {"position": position, "stage": step, "guess": "40" * (step == FINAL)}
        visitor.show(http.post(address, data=form, headers=as_page))
    assert visitor.page == "Survey"


def test_a_preview_without_a_login_shows_nothing_that_is_an_arms_own(http, session):
    visitor = Visitor(http)
    visitor.link["SESSION_ID"] = "0preview"
    visitor.enter()
    visitor = walk(http, "Task", visitor)
    assert "This is a trial run" in visitor.html
    assert visitor.guess(1, 50).json()["next"].keys() == {
        *("position", "stage", "progress", "education", "assistant", "averaged")
    }
    assert visitor.guess(1, 50, FEEDBACK).json()["next"]["stage"] == FINAL
    assert not re.search("algorithm|Other people|out of 12|scored <", visitor.html)


def test_every_arm_is_stored_paid_and_debriefed_by_its_own_steps(admin, http, study):
    open_session(admin)
    frozen = BuiltStudy.load(study).freeze()
    experiment, endings = frozen.experiment, []
    for _ in experiment.arms:
        visitor = walk(http, "Task")
        while visitor.page == "Task":
            position, step = visitor.step
            visitor.guess(position, 30 if step == FIRST else 60, step)
            visitor.reload()
        endings.append(walk(http, visitor=visitor).html)
    tables = admin.tables()
    people = tables["participants"][-len(endings) :]
    assert {person["condition"] for person in people} == set(experiment.arms)
    for person, ending in zip(people, endings, strict=True):
        arm = person["condition"]
        rows = [row for row in tables["guesses"] if row["participant"] == person["participant"]]
        twice = arm in ("own_model", "fitted")
        assert [(row["first_guess"], row["guess"]) for row in rows] == [("30" * twice, "60")] * 2
        assert all(bool(row["first_server_ms"]) == twice and row["server_ms"] for row in rows)
        misses = [g - float(row["score"]) for row in rows for g in ([30, 60] if twice else [60])]
        due = 0.2 * sum(1 - (miss / 100) ** 2 for miss in misses) / len(misses)
        assert Decimal(person["bonus"]) == round(Decimal(due), 2)
        assert ('id="truth"' in ending) == (arm != "veiled")
        assert ("a model of &lt;other&gt; people" in ending) == (arm in ("own_model", "crowd"))


@pytest.mark.slow
def test_a_rehearsal_with_faults_loses_nothing(postgres, tmp_path):
    write_every_key(tmp_path)
    said = command(tmp_path, "rehearse", "--faults", "--postgres", "--participants", "15")
    assert "Every acknowledged answer is stored once" in said
