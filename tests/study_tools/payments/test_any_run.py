"""Random runs of finishing, paying, restoring and replacing the database, on a real server."""

import random
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import State
from study_tools.commands.payments import payments
from study_tools.commands.prolific import pay
from study_tools.commands.settle import settle
from study_tools.payments.ledger import read_record
from tests.fieldwork import fieldwork
from tests.prolific_stand_in import DROP_AFTER, DROP_BEFORE, StandIn, new_id
from tests.servers import query, walk


class Run:
    """A piece of work is one person in one study, however often a restore makes them do it."""

    def __init__(self, field, rng):
        self.field, self.rng, self.used = field, rng, set()
        self.studies, self.begun, self.finished = 0, [], set()
        self.open_study()

    def play(self):
        usual = [*[self.newcomer] * 3, *[self.come_again] * 3, *[self.pay] * 3]
        for turn in (self.replace, self.restore):
            steps = [*usual, self.back_up, self.restore, turn]
            for step in self.rng.sample(steps, len(steps)):
                step()

    def open_study(self):
        self.studies += 1
        self.field.open()
        self.backups = [self.field.back_up()]

    def back_up(self):
        self.backups.append(self.field.back_up())

    def restore(self):
        self.field.restore(self.rng.choice(self.backups))

    def replace(self):
        self.field.replace_database()
        self.open_study()

    def newcomer(self):
        self.begun.append(new_id())
        self.take_part(self.begun[-1], self.rng.choice(["Task", "Debrief", "Debrief"]))

    def come_again(self):
        """To finish, to repeat what a restore lost, or for a second study."""
        if self.begun:
            self.take_part(self.rng.choice(self.begun), "Debrief")

    def out(self):
        return Path(self.rng.choice(["pay", "pay", "other", new_id()]))

    def new_files(self, pattern):
        """The researcher uses each new file once, and none from already-issued."""
        files = sorted(set(Path().glob(f"*/{pattern}")) - self.used)
        self.used |= set(files)
        return files


class ByLink(Run):
    recruiting = "[link]\nbase_pay = 3"

    def __init__(self, field, rng, _prolific):
        self.received = Counter()
        super().__init__(field, rng)

    def take_part(self, person, to):
        self.field.finish_by_link(person, to)

    def pay(self):
        payments(url=self.field.url, out=self.out())
        for file in self.new_files("payments-*"):
            self.received.update((self.studies, row["id"]) for row in self.field.rows(file))
        # A finisher whom the database lost before any command saw them has left no trace.
        people = read_record(self.field.url).people.values()
        self.finished |= {(self.studies, person.id) for person in people if person.finished}

    def outcome(self):
        self.pay()
        return self.received, set()


class OnProlific(Run):
    recruiting = None

    def __init__(self, field, rng, prolific):
        self.prolific, self.links = prolific, {}
        super().__init__(field, rng)

    def open_study(self):
        self.study = new_id()
        about = {"name": "Study", "status": "ACTIVE", "reward": 150, "total_available_places": 9}
        self.prolific.studies[self.study] = about | {
            "id": self.study,
            "external_study_url": self.field.url,
        }
        super().open_study()

    def take_part(self, person, to):
        work = self.studies, person
        if work not in self.links:
            self.links[work] = self.prolific.reserve(self.study, person)
        walk(self.field.http, to, self.field.arrive(self.links[work]))
        if to == "Debrief" and work not in self.finished:
            self.finished.add(work)
            self.submission(work)["status"] = "AWAITING REVIEW"

    def submission(self, work):
        return self.prolific.submissions[self.links[work]["SESSION_ID"]]

    def pay(self):
        with suppress(StudyError):  # which names the batches in doubt
            self.rng.choice([self.paste, self.through_the_api, self.through_the_api, self.wait])()

    def paste(self):
        try:
            payments(url=self.field.url, out=self.out())
        finally:
            for file in self.new_files("bonus-*"):
                for person, amount in (line.split(",") for line in file.read_text().split()):
                    paid = self.submission((self.studies, person))["bonus_payments"]
                    paid.append(int(100 * Decimal(amount)))

    def through_the_api(self):
        self.prolific.once("pay_bonuses", self.rng.choice([None, None, DROP_AFTER, DROP_BEFORE]))
        only = self.rng.choice([None, None, *self.begun[-1:]])
        pay(url=self.field.url, only=only, yes=True, wait=0, out=self.out())

    def wait(self):
        """Half an hour on, the researcher looks on Prolific and settles what is in doubt."""
        self.prolific.catch_up(everything=True)
        query(self.field.server, "UPDATE assistant_study_batch SET made_at = made_at - 1800")
        record = read_record(self.field.url)
        for batch in filter(lambda batch: batch.state == State.UNCERTAIN, record.batches):
            works = [(self.studies, record.people[name].id) for name in batch.amounts]
            was_paid = any(self.submission(work)["bonus_payments"] for work in works)
            settle(batch.name, url=self.field.url, paid=was_paid, unpaid=not was_paid)

    def outcome(self):
        self.prolific.once("pay_bonuses", None)
        with suppress(StudyError):
            pay(url=self.field.url, yes=True, wait=0)
        self.prolific.catch_up(everything=True)
        received = {work: len(self.submission(work)["bonus_payments"]) for work in self.links}
        record = read_record(self.field.url)
        in_doubt = [batch for batch in record.batches if batch.state == State.UNCERTAIN]
        named = {record.people[name].id for batch in in_doubt for name in batch.amounts}
        return Counter(received), named | self.field.reviewed().keys()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", [ByLink, OnProlific])
def test_nobody_is_paid_twice_and_anyone_unpaid_is_named(
    tmp_path, cluster, monkeypatch, kind, seed
):
    with (
        StandIn(lag=10**6) as prolific,
        fieldwork(tmp_path, cluster, recruiting=kind.recruiting) as field,
    ):
        monkeypatch.chdir(tmp_path)
        for name, value in (field.settings | prolific.settings).items():
            monkeypatch.setenv(name, value)
        run = kind(field, random.Random(seed), prolific)
        run.play()
        received, named = run.outcome()
    assert max(received.values()) == 1
    assert {person for work in run.finished if not received[work] for person in work[1:]} <= named
