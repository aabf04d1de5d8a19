"""A study with first guesses, an arm without an assistant and questions of its own, over HTTP."""

import re
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pandas as pd
import pytest

from analysis import load_data
from study_design.experiment.questions import CHECK_KEY
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import PRODSERVER
from study_tools.rehearsal.visitor import Visitor
from tests import processes
from tests.declarations import TWICE, example, write_ready_declared
from tests.servers import live_server, open_session, over_socket, query, walk
from tests.studies import built, command, write_ready_study

pytestmark = pytest.mark.slow

SAID = {"trust": "-1 or less", "mood": "-3", "remarks": "=private()", "gender": "female"}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    return write_ready_declared(tmp_path_factory.mktemp("twice"), TWICE)


@pytest.fixture(scope="module")
def server(study, cluster):
    with live_server(study.parent / "run", study, cluster) as running:
        yield running


@pytest.fixture(scope="module")
def admin(server):
    return Admin(server)


def one_in_each_arm(http, admin, session, to="Task"):
    visitors = [walk(http, to), walk(http, to)]
    arms = [row["condition"] for row in admin.tables(session)["participants"]]
    return dict(zip(arms, visitors, strict=True))


def answers(admin, session):
    return [(g["position"], g["first_guess"], g["guess"]) for g in admin.tables(session)["guesses"]]


def test_the_assistant_reaches_the_browser_only_once_the_first_guess_is_stored(
    http, admin, session, study
):
    visitor, (design, _) = one_in_each_arm(http, admin, session)["aware"], built(study)
    heard = visitor.html
    for position in range(1, 5):
        heard += (
            visitor.guess(position, 1, "final").text + visitor.guess(position, "x", "first").text
        )
        visitor.reload()
        assert not re.search(r"\d%|Average score", heard + visitor.html)
        revealed = visitor.guess(position, 1, "first").json()["next"]
        row = admin.tables(session)["guesses"][-1]
        assert (row["position"], row["first_guess"], row["guess"]) == (str(position), "1", "")
        assert revealed["assistant"] == f"{design.shown('aware', int(row['profile_id']))}%"
        heard = visitor.guess(position, 2, "final").text


def test_a_reload_or_another_device_resumes_between_the_two(server, http, admin, session):
    visitor = one_in_each_arm(http, admin, session)["aware"]
    revealed = visitor.guess(1, 30, "first").json()["next"]
    with server.client() as visitor.http:
        visitor.enter()
    assert visitor.step == (1, "final")
    assert all(text in visitor.html for text in (revealed["assistant"], "You first answered: 30%"))


def test_a_first_guess_never_changes_and_a_repeat_is_never_taken_for_the_final_one(
    http, admin, session
):
    visitor = walk(http, "Task")
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: visitor.guess(1, 30, "first").json(), range(4)))
    assert all(reply["stored"] and reply["next"]["stage"] == "final" for reply in replies)
    assert not visitor.guess(1, 31, "first").json()["stored"]
    assert [visitor.guess(*step).status_code for step in ((1, 5, ""), (2, 5, "first"))] == [409] * 2
    assert answers(admin, session) == [("1", "30", "")]
    visitor.guess(1, 40, "final")
    late = [visitor.guess(1, n, stage).json() for n, stage in ((40, "first"), (41, "final"))]
    assert [(reply["stored"], reply["next"]["position"]) for reply in late] == [(False, "2")] * 2
    assert answers(admin, session) == [("1", "30", "40")]


def test_arms_read_the_same_until_the_task_and_one_never_hears_of_its_assistant(
    http, admin, session
):
    before = [walk(http, "Instructions") for _ in range(2)]
    assert before[0].html == before[1].html
    assert "Some participants, chosen at random" in before[0].html
    for visitor in before:
        visitor.submit(CHECK_KEY)
    arms = [row["condition"] for row in admin.tables(session)["participants"]]
    for arm, visitor in zip(arms, before, strict=True):
        heard = visitor.html + visitor.guess(1, 30, "first").text
        visitor.reload()
        survey = walk(http, "Survey", visitor).html
        assert ["assistant" in text.lower() for text in (heard, survey)] == [arm == "aware"] * 2
        visitor.submit({"reliance": "5"})
    tables = admin.tables(session)
    assert {p["condition"]: p["reliance"] for p in tables["participants"]} == {
        "alone": "",
        "aware": "5",
    }
    assert {g["condition"] for g in tables["guesses"] if not g["assistant"]} == {"alone"}
    assert {row["condition"] for row in tables["assistants"]} == {"aware"}


@pytest.mark.parametrize("guess", [50, 100])
def test_each_of_two_guesses_earns_half_and_the_total_stops_at_zero(http, admin, session, guess):
    for _ in range(6):
        shown = walk(http, guess=guess).find(r"bonus is <strong>\$([\d.]+)")
        tables = admin.tables(session)
        scores = [Decimal(row["score"]) for row in tables["guesses"][-4:]]
        total = max(sum(Decimal("0.1") * (1 - ((guess - s) / 50) ** 2) for s in scores), Decimal(0))
        assert shown == tables["payments"][-1]["bonus"]
        assert abs(Decimal(shown) - total) <= Decimal("0.005")


def test_declared_answers_are_checked_exported_as_text_published_and_erased(
    server, http, admin, session, tmp_path
):
    visitor = walk(http, "Survey")
    assert "Do you &lt;trust&gt; it?" in visitor.html
    assert 'value="A &quot;lot&quot; &amp; more"' in visitor.html
    for name, wrong in {"trust": "Maybe", "mood": "6", "remarks": "x" * 41}.items():
        visitor.submit({name: wrong})
        assert visitor.find(rf'id="{name}-error">(\w+)') == "Please"
    visitor.submit(SAID)
    walk(http, survey={"trust": "N/A"})
    walk(http, "Task").guess(1, 30, "first")

    export = ["export", "--url", server.url, "--session", session, "--out"]
    command(tmp_path, *export, "full", OTREE_REST_KEY=server.rest_key)
    command(tmp_path, *export, "public", "--public", OTREE_REST_KEY=server.rest_key)
    row = csv_rows((tmp_path / "full/participants.csv").read_bytes())[0]
    assert [row[name] for name in SAID] == ["'-1 or less", "-3", "'=private()", "female"]
    wide = csv_rows(admin.http.get("/api/export_app?app=assistant_study").text)
    assert "'=private()" in [person["player.remarks"] for person in wide]
    assert not [path for path in (tmp_path / "public").iterdir() if b"private" in path.read_bytes()]
    for folder in ("full", "public"):
        data = load_data(tmp_path / folder)
        assert set(data.participants["trust"].dropna()) == {"-1 or less", "N/A"}
        assert (len(data.guesses), data.half_answered) == (8, 1)

    http.post("/withdraw/" + visitor.path.split("/")[2])
    assert [admin.tables(session)["participants"][0][name] for name in SAID] == [""] * 4
    find = "SELECT p::text FROM assistant_study_player p WHERE prolific_id = %s"
    assert not re.search("private|or less|female", str(query(server, find, visitor.prolific_id)))


def test_the_open_preview_shows_only_the_average_that_everyone_is_told(http, session, study):
    visitor = Visitor(http)
    visitor.link["SESSION_ID"] = "preview"
    visitor.enter()
    told = walk(http, "Instructions", visitor).find(r"average score was (\d+%)")
    walk(http, "Task", visitor)
    for position in range(1, 5):
        assert visitor.guess(position, 1, "first").json()["next"]["assistant"] == told
        visitor.guess(position, 1, "final")
    visitor.reload()
    assert "A paid participant sees their bonus here" in walk(http, visitor=visitor).html


def test_pairs_beyond_the_twelfth_are_dealt_too(http, admin, session):
    for _ in range(8):  # who all miss the later half about once in 10¹⁰ runs
        walk(http, "Survey")
    tables = admin.tables(session)
    pair = {row["profile_id"]: int(row["pair"]) for row in tables["profiles"]}
    assert max(pair[row["profile_id"]] for row in tables["guesses"]) > 12


def test_the_report_tab_names_the_declared_arms(admin, session):
    page = admin.http.get(f"/AdminReport/{session}").text
    assert re.findall(r'name="condition" value="(\w+)"', page) == ["alone", "aware"]
    assert all(text in page for text in ("No assistant", "Gender-aware"))


def test_a_traits_label_stays_text_in_the_admin(tmp_path):
    study = tmp_path / "study.toml"
    study.write_text(example("proxy").read_text("utf-8").replace("Works part time", "<i>Works"))
    with live_server(tmp_path / "run", study) as server:
        admin = Admin(server)
        page = admin.http.get(f"/AdminReport/{admin.create_session('practice', 3)}").text
    assert "&lt;i&gt;Works" in page
    assert "<i>Works" not in page


def test_a_deploy_with_other_questions_breaks_no_open_session(cluster, tmp_path):
    study = write_ready_declared(tmp_path, TWICE)
    with live_server(tmp_path / "run", study, cluster) as server, server.client() as http:
        admin = Admin(server)
        first, midway = open_session(admin), walk(http, "Survey")
        write_ready_study(tmp_path, '[[survey]]\nname = "pets"\nlabel = "Pets"\nnumber = [0, 9]')
        server.kill()
        server.start()
        second = open_session(admin)
        assert walk(http, visitor=midway, survey=SAID | {"pets": "1"}).page == "Debrief"
        walk(http, survey={"pets": "2", "mood": "1"})
        [old], [new] = (admin.tables(code)["participants"] for code in (first, second))
        order = {"app_name": "assistant_study", "is_custom": True}
        both = over_socket(
            admin, "/export", order | {"function_name": "custom_export_participants"}
        )
    assert (old["mood"], "pets" in old, new["pets"], "mood" in new) == ("-3", False, "2", False)
    assert [(row["mood"], row["pets"]) for row in csv_rows(both["data"])] == [("-3", ""), ("", "2")]


def test_the_admins_guesses_file_can_be_analysed_alone(http, admin, session, study, tmp_path):
    for guess in range(4):
        walk(http, guess=guess)
    order = {"app_name": "assistant_study", "is_custom": True}
    answer = over_socket(admin, "/export", order | {"function_name": "custom_export_guesses"})
    (tmp_path / "all.csv").write_text(answer["data"], "utf-8", newline="")
    command(tmp_path, "analyze", "all.csv", "--session", session, "--out", "r", "--study", study)
    assert list(pd.read_csv(tmp_path / "r/reliance.csv")) == [
        "arm",
        "estimate",
        "se",
        "ci_low",
        "ci_high",
    ]


@pytest.mark.parametrize("name", ["advice", "hiring", "proxy", "two-rounds"])
def test_every_command_follows_an_example(tmp_path, name):
    command(tmp_path, "init", ".", "--example", name)
    design, _ = built(tmp_path / "study.toml")
    bots = processes.run([*PRODSERVER, "test"], tmp_path)
    assert bots.returncode == 0, bots.stderr[-2000:]
    assert "stored once" in command(tmp_path, "rehearse", "--participants", 24, "--faults")
    command(tmp_path, "simulate", "--participants", 60, "--gender-gap", -5, "--out", "pilot")
    power = ["power", "--participants", 60, "--studies", 20]
    command(tmp_path, *power)
    command(tmp_path, *power, "--pilot", "pilot", fails=name == "hiring")
    command(tmp_path, "packet", "--out", "packet")
    screens, plan = (
        (tmp_path / f"packet/{n}.html").read_text("utf-8") for n in ("screens", "preregistration")
    )
    assert re.findall(r"Task \(arm (\w+)\)", screens) == design.experiment.arm_names
    assert all(f"<td>{arm}</td>" in plan for arm in design.experiment.arms)
    assert not re.search(
        r"\{\w+\}|undefined|None(?! of these)",
        re.sub(r"(?s)<style>.*?</style>", "", screens + plan),
    )
    codebook = csv_rows((tmp_path / "packet/codebook.csv").read_bytes())
    for file in (tmp_path / "pilot").glob("*.csv"):
        assert [r["column"] for r in codebook if r["file"] == file.name] == list(pd.read_csv(file))
