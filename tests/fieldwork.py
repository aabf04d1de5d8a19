"""A study in the field: a server of its own, its people, and the researcher's commands."""

import re
import sys
import tempfile
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

from study_design.declaration.reading import load_study
from study_design.fieldwork.frozen_stage import recruiter_of
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import Visitor
from tests import processes
from tests.prolific_stand_in import new_id
from tests.servers import live_server, open_session, walk
from tests.studies import command, command_environment, write_ready_study, write_rows

SHORT = "[task]\nprofiles = 2\n"
TEST_STUDY = "7" * 24  # on Prolific, which recruits for the test stage


class Fieldwork:
    def __init__(self, folder, server, http, cluster=None):
        self.folder, self.server, self.http, self.cluster = folder, server, http, cluster
        self.admin, self.study, self.url = Admin(server), folder / "study.toml", server.url
        self.settings = {"OTREE_REST_KEY": server.rest_key}
        self.own_study = {}

    def edit(self, old, new):
        assert old in self.study.read_text()
        self.study.write_text(self.study.read_text().replace(old, new))

    def open(self, places=30, config="study"):
        self.session = open_session(self.admin, places, config)
        self.own_study = {"STUDY_ID": TEST_STUDY} if config == "collect" else {}
        return self.session

    def arrive(self, link=None, **parameters):
        visitor = Visitor(self.http)
        visitor.link = (link or visitor.link | self.own_study) | parameters
        visitor.prolific_id = visitor.link["PROLIFIC_PID"]
        visitor.enter()
        return visitor

    def finish(self, link=None, guess=50, **parameters):
        return walk(self.http, visitor=self.arrive(link, **parameters), guess=guess)

    def leave_early(self, link=None, **parameters):
        visitor = walk(self.http, "Task", self.arrive(link, **parameters))
        visitor.guess(1, 50)
        return visitor

    def finish_by_link(self, own_id, to="Debrief"):
        """Or with a lab's code."""
        visitor = Visitor(self.http, own_id, recruiter=recruiter_of(load_study(self.study)))
        visitor.enter()
        return walk(self.http, to, visitor)

    def slips(self):
        printed = self.admin.http.get(f"/fieldwork/{self.session}/codes").text
        return re.findall(r"<strong>([A-Z-]{9})<", printed)

    def back_up(self):
        return self._while_stopped(self.server.environment["DATABASE_URL"])

    def restore(self, backup):
        self._while_stopped(backup, then_serve_the_copy=True)

    def replace_database(self):
        self.restore("template1")

    def _while_stopped(self, database, then_serve_the_copy=False):
        self.server.kill()
        copy = self.cluster.new_database(database)
        if then_serve_the_copy:
            self.server.environment["DATABASE_URL"] = copy
        self.server.start()
        self.admin = Admin(self.server)
        return copy

    def run(self, *arguments, **how):
        return command(self.folder, *arguments, **self.settings | how)

    def start(self, *arguments, first=""):
        """Returns the process, and the file that it prints to. `first` is code to run before."""
        said = Path(tempfile.mkdtemp(dir=self.folder), "said")
        code = f"{first}\nfrom study_tools.__main__ import main; main()"
        program, environment = [sys.executable, "-c", code], command_environment(**self.settings)
        return processes.start([*program, *arguments], self.folder, environment, said), said

    def prolific_file(self, name, rows):
        """Each row is a link and a status. The last entry is now."""
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        lines = [[link["SESSION_ID"], link["PROLIFIC_PID"], status, now] for link, status in rows]
        header = ["Submission id", "Participant id", "Status", "Started at"]
        return write_rows(self.folder / name, [header, *lines])

    def rows(self, name):
        return csv_rows((self.folder / name).read_text())

    def bonus_lines(self, pattern="pay/bonus-0*"):
        return [line for f in sorted(self.folder.glob(pattern)) for line in f.read_text().split()]

    def sheets(self, pattern="pay/payments-0*"):
        return [
            [row["id"] for row in self.rows(path)] for path in sorted(self.folder.glob(pattern))
        ]

    def reviewed(self, folder="pay"):
        return {row["prolific_id"]: row for row in self.rows(f"{folder}/review.csv")}

    def verified(self):
        return {row["prolific_id"]: row["verified"] for row in self.admin.tables()["payments"]}

    def look_up(self, own_id):
        return self.admin.post(f"/fieldwork/{self.session}/person", prolific_id=own_id).text

    def mark(self, own_id, real):
        participant = re.search(r"p-[0-9a-f]{12}", self.look_up(own_id))[0]
        return self.admin.post(
            f"/fieldwork/{self.session}/mark", participant=participant, real=real
        )

    def report(self):
        return self.admin.http.get(f"/AdminReport/{self.session}").text


@contextmanager
def fieldwork(folder, cluster=None, extra=SHORT, recruiting=None, **settings):
    study = write_ready_study(folder, extra, recruiting)
    with live_server(folder / "run", study, cluster, **settings) as server, server.client() as http:
        yield Fieldwork(folder, server, http, cluster)


def made_up_link(study="5" * 24):
    return {"PROLIFIC_PID": new_id(), "STUDY_ID": study, "SESSION_ID": new_id()}


def shown(visitor):
    return Decimal(visitor.find(r"bonus is <strong>\$([\d.]+)"))


def lines_for(*visitors):
    return [f"{visitor.prolific_id},{shown(visitor)}" for visitor in visitors]
