import html
import json
import re

import pytest

from study_design import VERSION
from study_tools.rehearsal.admin import Admin
from tests.servers import demo_server, walk
from tests.studies import command

pytestmark = pytest.mark.slow


def version(folder):
    return " ".join(command(folder, "--version").split())


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_only_an_edit_to_the_program_changes_its_name(tmp_path):
    command(tmp_path, "init", ".")
    released = version(tmp_path)
    assert re.fullmatch(rf"{VERSION}\+[0-9a-f]{{12}}", released)
    for name in ("study.toml", "wording.toml", "settings.py", "docs/tutorial.md"):
        append(tmp_path / name, "# mine\n")
    (tmp_path / "analysis/my_tables.R").touch()
    bonus = tmp_path / "study_design/design/bonus.py"
    bonus.write_bytes(bonus.read_bytes().replace(b"\n", b"\r\n"))
    assert version(tmp_path) == released

    names = {released}
    for _ in range(2):
        append(tmp_path / "_static/study/study.js", "// mine\n")
        name, remark = version(tmp_path).split(" ", 1)
        assert remark == "(edited: '_static/study/study.js')"
        names.add(name)
    assert len(names) == 3


def test_the_server_the_export_and_the_report_each_name_their_own_code(tmp_path):
    command(tmp_path, "init", ".")
    serving = version(tmp_path)
    with demo_server(tmp_path / "study.toml") as demo, demo.client() as http:
        append(tmp_path / "analysis/estimation/weights.py", "# mine\n")
        edited = version(tmp_path)
        walk(http)
        command(tmp_path, "export", "--out", "data")
        command(tmp_path, "export", "--out", "public", "--public")
        [session] = Admin(demo).http.get("/api/sessions").json()
        assert f">{serving}<" in http.get(f"/AdminReport/{session['code']}").text
    about = json.loads((tmp_path / "public/design.json").read_text())
    assert (about["made_by"], about["collected_by"]) == (serving, [serving])
    assert about["made_public_by"] == edited
    command(tmp_path, "analyze", "data", "--out", "report")
    report = html.unescape((tmp_path / "report/report.html").read_text("utf-8"))
    assert f"made by assistant-study {edited}, on Python" in report
    assert f"written by {serving}. Their participants began under {serving}." in report
    assert "edited: 'analysis/estimation/weights.py'" in edited
