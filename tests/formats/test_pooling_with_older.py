"""A released server's sessions, and new ones whose study file has gained a question since."""

import io
import re
import shutil
import zipfile

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from study_tools.rehearsal.admin import Admin
from tests.analysis.surveys import TRUST
from tests.formats.stored import PAPER_SITES, at
from tests.servers import live_server, open_session, walk
from tests.studies import command

pytestmark = pytest.mark.slow


@at([site for site in PAPER_SITES if site.engine == "sqlite"])
def test_they_are_exported_and_analysed_together(site, tmp_path, cluster):
    study = site.study_in(tmp_path)
    study.write_text(f"{study.read_text('utf-8')}\n{TRUST}", "utf-8")
    server = site.restore(live_server(tmp_path / "run", study, cluster))
    with server, server.client() as http:
        admin = Admin(server)
        new = open_session(admin)
        walk(http, survey={"trust": "Yes"})
        address = re.search(
            r"/download/data.zip\?design=[\w-]+", admin.http.get("/ExportIndex").text
        )
        with zipfile.ZipFile(io.BytesIO(admin.http.get(address[0]).content)) as archive:
            archive.extractall(tmp_path / "all")
        options = ["--url", server.url, "--session", new, "--out", "new"]
        command(tmp_path, "export", *options, OTREE_REST_KEY=server.rest_key)
    old = shutil.copytree(site.folder / "data", tmp_path / "old")
    before, together, apart = (
        Results(load_data(*folders))
        for folders in ([old], [tmp_path / "all"], [old, tmp_path / "new"])
    )
    assert len(together.sample.ids) == len(before.sample.ids) + 1
    assert together.data.design_ids == apart.data.design_ids != before.data.design_ids
    pd.testing.assert_frame_equal(together.estimates, apart.estimates)
    assert list(together.data.participants["trust"].dropna()) == ["Yes"]
