import io
import re
import subprocess
import sys
import zipfile

import pandas as pd
import pytest

from study_design.formats.columns import FILES
from study_design.release.layout import CODE
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import PRODSERVER
from tests.servers import demo_server, live_server, open_session, over_socket, walk
from tests.studies import command, write_ready_study

pytestmark = pytest.mark.slow


def export(server, folder, *options, **how):
    key = how.pop("key", server.rest_key)
    return command(folder, "export", "--url", server.url, *options, OTREE_REST_KEY=key, **how)


def test_the_folder_has_its_columns_and_no_id_or_link_code(server, http, session, tmp_path):
    people = [walk(http), walk(http, "Consent")]
    export(server, tmp_path, "--session", session, "--out", "data", "--payments", "pay.csv")
    files = {path.name: path.read_text() for path in (tmp_path / "data").iterdir()}
    assert set(files) == {*FILES, "design.json"}
    assert files["guesses.csv"].startswith(
        "participant,condition,position,profile_id,gender,age,education,score,assistant,guess,"
        "participant_gender,session,design_id"
    )
    assert len(csv_rows(files["participants.csv"])) == 2, "unused slots are not rows"
    for secret in [*(p.prolific_id for p in people), *(p.path.split("/")[2] for p in people)]:
        assert secret not in "".join(files.values())
    assert "FINISH77" not in files["design.json"]
    payments = (tmp_path / "pay.csv").read_text()
    assert payments.startswith("prolific_id,participant,status,bonus,currency")
    assert [row["status"] for row in csv_rows(payments)] == ["finished", "arrived"]


def test_export_explains_what_went_wrong(server, session, tmp_path):
    assert "OTREE_REST_KEY" in export(server, tmp_path, "--out", "d", key="wrong", fails=True)
    assert "no session" in export(server, tmp_path, "--out", "d", "--session", "x", fails=True)
    assert "outside" in export(server, tmp_path, "--out", "d", "--payments", "d/p.csv", fails=True)
    assert not list(tmp_path.iterdir())


def test_an_export_never_replaces_one_that_holds_other_people(server, admin, http, tmp_path):
    pilot, _ = open_session(admin), walk(http)
    export(server, tmp_path, "--out", "d", "--session", pilot)
    export(server, tmp_path, "--payments", "p.csv", "--session", pilot)
    main, _ = open_session(admin), walk(http)
    assert "new file" in export(server, tmp_path, "--payments=p.csv", "--session", main, fails=True)
    assert "new folder" in export(server, tmp_path, "--out", "d", "--session", main, fails=True)
    assert "24 guesses" in export(
        server, tmp_path, "--out=d", "--session", pilot, "--session", main
    )


def test_the_admins_excel_download_can_be_analysed_alone(
    admin, http, session, ready_study, tmp_path
):
    for guess in range(12):
        walk(http, guess=guess)
    order = {"app_name": "assistant_study", "is_custom": True, "for_excel": True}
    answer = over_socket(admin, "/export", order | {"function_name": "custom_export_guesses"})
    (tmp_path / "all.csv").write_text(answer["data"], "utf-8", newline="")
    options = ["all.csv", "--session", session, "--out", "r"]
    command(tmp_path, "analyze", *options, "--study", ready_study)
    assert "144 guesses by 12 participants" in (tmp_path / "r/report.html").read_text("utf-8")
    (tmp_path / "study.toml").touch()
    assert "builds d-" in command(tmp_path, "analyze", *options, fails=True)


def test_a_running_session_ignores_edits_to_its_files_even_after_a_restart(cluster, tmp_path):
    study = write_ready_study(tmp_path)
    with live_server(tmp_path / "run", study, cluster) as server, server.client() as http:
        admin = Admin(server)
        first = open_session(admin)
        before = walk(http, "Instructions")
        seen, tables = before.html, admin.tables(first)
        study.write_text("[broken")
        (tmp_path / "takers.csv").unlink()
        server.kill()
        server.start()
        before.reload()
        assert before.html == seen
        assert admin.tables(first) == tables
        assert "FINISH77" in walk(http).html

        write_ready_study(tmp_path, "[task]\nprofiles = 4")
        second = open_session(admin)
        walk(http)
        assert len(admin.tables(second)["guesses"]) == 4
        assert f"against {second} (d-" in export(server, tmp_path, "--out", "d", fails=True)


@pytest.fixture
def project_copy(tmp_path):
    command(tmp_path, "init", ".")
    return tmp_path


def test_the_bots_pass_after_a_demo_which_keeps_its_data(project_copy):
    with demo_server(project_copy / "study.toml") as demo, demo.client() as http:
        assert "simulated" in walk(http, "Task").html
        walk(http)
        demo.kill()
        demo.start()
        command(project_copy, "export", "--out", "data")
    assert set(pd.read_csv(project_copy / "data/guesses.csv")["source"]) == {
        "practice on simulated"
    }
    done = subprocess.run([*PRODSERVER, "test"], cwd=project_copy, capture_output=True, text=True)
    assert (
        done.returncode,
        done.stdout.count("Bots completed") + done.stderr.count("Bots completed"),
    ) == (0, 15), done.stderr[-2000:]


def test_otree_finds_every_hook(project_copy):
    names = "from otree import api; import assistant_study as a; print(dir(a))"
    found = subprocess.run([sys.executable, "-c", names], cwd=project_copy, capture_output=True)
    source = "".join(path.read_text() for path in (CODE / "assistant_study").glob("*.py"))
    hooks = re.findall(
        r"^def (custom_export\w*|vars_for_admin_report|creating_session)", source, re.M
    )
    assert len(hooks) == 4
    assert all(f"'{hook}'".encode() in found.stdout for hook in hooks), found.stderr


def test_the_apps_top_level_uses_only_otrees_public_api():
    source = "".join(path.read_text() for path in (CODE / "assistant_study").glob("*.py"))
    assert set(re.findall(r"^(?:from|import) (otree\S*)", source, re.M)) == {"otree.api"}


def test_one_session_can_be_analysed_from_a_download_of_two_designs(tmp_path):
    study = write_ready_study(tmp_path, "[task]\nprofiles = 4")
    with live_server(tmp_path / "run", study) as server, server.client() as http:
        admin, sessions = Admin(server), []
        for _ in range(2):
            sessions.append(open_session(admin))
            for guess in range(6):
                walk(http, guess=guess)
            write_ready_study(tmp_path)
        order = {
            "app_name": "assistant_study",
            "is_custom": True,
            "function_name": "custom_export_guesses",
        }
        (tmp_path / "all.csv").write_text(over_socket(admin, "/export", order)["data"], newline="")
        assert "paid sessions</td>" not in admin.http.get("/ExportIndex").text, "no pooled download"
        open_session(admin)
        assert "<td>2 of the 3 paid sessions" in admin.http.get("/ExportIndex").text
    analyze = ["analyze", "all.csv", "--out", "r"]
    command(tmp_path, *analyze, "--session", sessions[1])
    assert "72 guesses by 6 participants" in (tmp_path / "r/report.html").read_text("utf-8")
    assert "Choose with --session" in command(tmp_path, *analyze, fails=True)
    assert "Restore the study file" in command(
        tmp_path, *analyze, "--session", sessions[0], fails=True
    )


def test_the_data_page_offers_a_designs_paid_sessions_together(http, admin, session):
    walk(http)
    later = open_session(admin)
    walk(http)
    address = re.search(r"/download/data.zip\?design=[\w-]+", admin.http.get("/ExportIndex").text)[
        0
    ]
    with zipfile.ZipFile(io.BytesIO(admin.http.get(address).content)) as archive:
        assert {session, later} <= {row["session"] for row in csv_rows(archive.read("guesses.csv"))}
    assert admin.http.get("/download/data.zip?design=d-0").status_code == 400


def test_the_data_pages_payment_file_names_its_server(server, http, admin, session):
    walk(http)
    order = {"app_name": "assistant_study", "is_custom": True}
    answer = over_socket(admin, "/export", order | {"function_name": "custom_export_payments"})
    assert {row["server"] for row in csv_rows(answer["data"])} == {server.url}
