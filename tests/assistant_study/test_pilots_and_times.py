import html
import re
import time

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from study_design.launch.building import BuiltStudy
from study_tools.rehearsal.admin import Admin
from tests.declarations import write_ready_example
from tests.servers import live_server, walk
from tests.studies import command, write_ready_study

pytestmark = pytest.mark.slow


def reword(folder, old, new):
    wording = (folder / "wording.toml").read_text("utf-8")
    assert old in wording
    (folder / "wording.toml").write_text(wording.replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ('assistant = "Assistant"', 'assistant = "ChatGPT prediction"', True),
        ("To help you, an assistant", "To help you, an AI", True),
        ("Average score of all other", "Predicted from all other", True),
        ("Your honest best\nestimate", "Your honest\nbest estimate", False),
        ("Approved.", "Approved again.", False),
        ("The bonus is paid through", "The bonus is sent through", False),
    ],
)
def test_the_wording_id_follows_the_treatment_alone(tmp_path, old, new, differs):
    study = write_ready_study(tmp_path)
    before = BuiltStudy.load(study).freeze().wording_id
    reword(tmp_path, old, new)
    study.write_text(study.read_text().replace("the lab,", "another lab,"))
    assert (BuiltStudy.load(study).freeze().wording_id != before) == differs


def test_a_pilot_is_paid_exported_with_its_wording_and_left_out(cluster, tmp_path):
    study = write_ready_study(tmp_path)
    with live_server(tmp_path / "run", study, cluster) as server, server.client() as http:
        admin = Admin(server)

        def run(config, people):
            code = admin.create_session(config, people)
            assert all("FINISH77" in walk(http, guess=n).html for n in range(people))
            return code

        def export(*options, **how):
            return command(
                tmp_path,
                "export",
                "--url",
                server.url,
                *options,
                OTREE_REST_KEY=server.rest_key,
                **how,
            )

        write_ready_study(tmp_path, "[task]\nprofiles = 4")
        run("pilot", 1)  # of another design
        write_ready_study(tmp_path)
        pilot = run("pilot", 2)
        reword(tmp_path, 'assistant = "Assistant"', 'assistant = "=ChatGPT prediction"')
        main = run("study", 6)
        assert [
            'id="pilot"' in admin.http.get(f"/AdminReport/{s}").text for s in (pilot, main)
        ] == [True, False]
        assert "Paid pilot" not in admin.http.get("/demo").text

        assert f"pilots: {pilot}" in export("--out", "data", "--payments", "pay.csv")
        assert list(pd.read_csv(tmp_path / "pay.csv")["status"]) == ["finished"] * 9
        wording = pd.read_csv(tmp_path / "data/wording.csv", index_col=["wording_key", "session"])
        assert wording["wording_text"]["task.assistant"].to_dict() == {
            pilot: "Assistant",
            main: "'=ChatGPT prediction",
        }
        assert f"Pilots left out: {pilot}" in command(tmp_path, "analyze", "data", "--out", "r")
        top = html.unescape((tmp_path / "r/report.html").read_text("utf-8")).partition("<nav")[0]
        assert "72 guesses by 6 participants" in top
        assert re.search(f"{pilot}</th><td>2</td>.*no, a pilot", top)

        export("--out", "public", "--public")
        assert set(pd.read_csv(tmp_path / "public/analysis.csv")["pilot"]) == {"no"}
        everything = b"".join(path.read_bytes() for path in (tmp_path / "public").iterdir())
        assert b"ChatGPT" in everything
        assert not [s for s in (pilot, main, "FINISH77") if s.encode() in everything]
        (tmp_path / "public/README.md").write_text("Completed.")
        assert "would be lost" in export("--out", "public", "--public", fails=True)

        write_ready_study(tmp_path)
        later = run("study", 1)
        assert f"{later} has w-" in export("--out", "all", "--public", fails=True)
        export("--out", "all", "--public", "--session", main, "--session", later)
        assert "--session s-1 --session s-2" in (tmp_path / "all/README.md").read_text("utf-8")
        assert pd.read_csv(tmp_path / "all/analysis.csv")["participant"].nunique() == 7


def test_a_script_is_flagged_by_the_servers_clock_whatever_its_browser_claims(cluster, tmp_path):
    study, pause = write_ready_example(tmp_path, "advice"), 1.05
    study.write_text(study.read_text("utf-8") + "\n[task]\nprofiles = 4\n", "utf-8")
    with live_server(tmp_path / "run", study, cluster) as server, server.client() as http:
        Admin(server).create_session("study", 2)
        walk(http)
        person = walk(http, "Task")
        for position in range(1, 5):
            person.guess(position, 50, "first")
            time.sleep(pause)
            person.guess(position, 50)
            person.guess(position, 50)  # a repeat keeps the first time
        command(
            tmp_path, "export", "--url", server.url, "--out", "data", OTREE_REST_KEY=server.rest_key
        )
    guesses = pd.read_csv(tmp_path / "data/guesses.csv")
    assert set(guesses["response_ms"]) == {4000}
    assert (guesses["server_ms"][4:] >= 1000 * pause).all()
    assert (guesses["first_server_ms"] >= 0).all()
    flags = Results(load_data(tmp_path / "data")).flags["fast"]
    assert list(flags[guesses["participant"].unique()]) == [True, False]
