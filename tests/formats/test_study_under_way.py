"""Each release's folder, in the middle of a paid study, takes this release."""

import random
import re
import shutil
from fractions import Fraction

import pandas as pd
import pytest
from playwright.sync_api import expect

from study_design import VERSION
from study_tools.rehearsal.admin import Admin
from study_tools.study_folder.releases import release_of
from tests.browser.clicking import at_profile, link, press, reach_task
from tests.by_hand import contrast_by_hand
from tests.formats.stored import database_format, every_format, snapshot, unpack_folder
from tests.servers import SERVE, Server, open_session, walk
from tests.studies import installed_command, write_rows

OWN_FILES = ("study.toml", "wording.toml", "takers.csv")
SURVEY = {"age": "44", "gender": "female", "purpose": "Schätzen"}


class Crowd:
    def __init__(self, http):
        self.http, self.rng, self.visitors, self.typed = http, random.Random(1), [], {}

    def arrive(self, guesses):
        visitor = walk(self.http, "Task" if guesses else "Consent")
        self.visitors.append(visitor)
        self.typed[visitor.prolific_id] = []
        self.guess(visitor, guesses)

    def guess(self, visitor, until):
        own = self.typed[visitor.prolific_id]
        while len(own) < until:
            own.append(self.rng.randint(0, 100))
            assert visitor.guess(len(own), own[-1]).json()["stored"]

    def finish(self, visitor):
        visitor.enter()
        if visitor.page == "Consent":
            walk(self.http, "Task", visitor)
        self.guess(visitor, 12)
        visitor.reload()
        walk(self.http, visitor=visitor, survey=SURVEY)
        assert "FINISH77" in visitor.html
        return visitor.find(r"bonus is <strong>\$([\d.]+)")


@every_format
def test_everyone_finishes_and_is_paid_once_and_analysed_as_they_typed(
    stored, tmp_path, cluster, page
):
    folder = unpack_folder(stored, tmp_path / "study")
    released = release_of(folder).version
    for name in OWN_FILES:
        shutil.copy(stored / "study" / name, folder)
    settings = {"DATABASE_URL": cluster.new_database(), "PYTHONPATH": ""}
    server = Server(folder, folder / "study.toml", settings, SERVE)

    def run(*arguments):
        return installed_command(folder, *arguments, OTREE_REST_KEY=server.rest_key)

    def export_and_pay():
        run("export", "--url", server.url, "--out", "data", "--payments", "payments.csv")
        ids = pd.read_csv(folder / "payments.csv", dtype=str).query("status == 'finished'")
        rows = [[person, "AWAITING REVIEW"] for person in ids["prolific_id"]]
        write_rows(folder / "prolific.csv", [["Participant id", "Status"], *rows])
        return run("payments", "payments.csv", "--prolific", "prolific.csv", "--out", "pay")

    def type_in_browser(position):
        page.get_by_label("Your guess").fill(str(60 + position))
        press(page, "Save this guess")

    with server, server.client() as http:
        open_session(Admin(server))
        crowd, in_browser = Crowd(http), "c" * 24
        for guesses in [12] * 6 + list(range(12)):
            crowd.arrive(guesses)
        for visitor in crowd.visitors[:5]:
            crowd.finish(visitor)
        reach_task(page, link(server, in_browser))
        type_in_browser(1)
        at_profile(page, 2)
        assert "older than the installed" in export_and_pay()

        def researchers_files():
            own = (*OWN_FILES, "data/", "pay", "prolific.csv")
            return {name: text for name, text in snapshot(folder).items() if name.startswith(own)}

        before = researchers_files()
        assert f"to {VERSION}+" in run("upgrade")
        assert researchers_files() == before
        crowd.arrive(3)  # the old process serves on until it is restarted

        server.terminate()
        old_format = database_format(server)
        type_in_browser(2)
        expect(page.get_by_role("status")).to_contain_text("not saved yet")
        server.start()
        is_upgraded = f"Upgraded the database from format {old_format}" in server.log.read_text()
        assert is_upgraded == (old_format < database_format(server))
        for position in range(3, 13):
            at_profile(page, position)
            type_in_browser(position)
        press(page, "Finish")
        shown = {in_browser: page.locator("#bonus strong").inner_text().removeprefix("$")}
        crowd.arrive(0)
        shown |= {visitor.prolific_id: crowd.finish(visitor) for visitor in crowd.visitors}
        assert "older than" not in export_and_pay()
    run("analyze", "data", "--out", "results")

    typed = crowd.typed | {in_browser: list(range(61, 73))}
    takers = pd.read_csv(folder / "takers.csv", dtype={"score": str})
    guesses = pd.read_csv(folder / "data/guesses.csv")
    pseudonyms = pd.read_csv(folder / "payments.csv", dtype=str).set_index("prolific_id")
    assert len(guesses) == 12 * len(typed) == 12 * 21
    for person, own in typed.items():
        rows = guesses[guesses["participant"] == pseudonyms["participant"][person]]
        assert list(rows["guess"]) == own
        scores = map(Fraction, takers["score"].iloc[rows["profile_id"] - 1])
        cents = sum(
            10 * (1 - ((g - score) / 100) ** 2) for g, score in zip(own, scores, strict=True)
        )
        assert shown[person] == f"{int(cents + Fraction(1, 2)) / 100:.2f}"
    answers = pd.read_csv(folder / "data/participants.csv", dtype=str)[list(SURVEY)].dropna()
    assert answers.to_dict("records") == [SURVEY] * 20

    batches = [path.read_text().split() for path in sorted(folder.glob("pay/bonus-*"))]
    assert [len(batch) for batch in batches] == [5, 16]
    assert sorted(batches[0] + batches[1]) == sorted(f"{who},{due}" for who, due in shown.items())

    reported = pd.read_csv(folder / "results/estimates.csv").query("arm == 'contrast'").iloc[0]
    by_hand = contrast_by_hand(takers, pd.read_csv(folder / "data/profiles.csv"), guesses)
    assert reported["estimate"] == pytest.approx(by_hand, abs=1e-9)
    page.goto((folder / "results/report.html").as_uri())
    began = rf"participants began under {released}\S* and {VERSION}\+"
    assert re.search(began, page.locator("main").inner_text())
