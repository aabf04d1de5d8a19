"""What Prolific shows of our batches. It reports on no batch, only on each submission."""

import time
from collections.abc import Iterable, Sequence

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import SETTLING_MINUTES, Batch, Purpose, State
from study_design.fieldwork.recruiters.prolific import APPROVED
from study_design.people import Kind
from study_tools.payments.checking import settle_who_is_real
from study_tools.payments.ledger import Ledger
from study_tools.payments.matching import match
from study_tools.prolific.api import Api, cents, for_each
from study_tools.prolific.studies import listing_of, listings_of, published_studies

SETTLED = (State.PAID, State.UNPAID)


class Evidence:
    def __init__(self, api: Api, ledger: Ledger) -> None:
        """Reads the lists of all studies that lead to our server, and settles who is real."""
        paid = [each for each in ledger.record.sessions.values() if each.kind == Kind.PAID]
        if not any(Purpose.APPROVE in session.purposes for session in paid):
            raise StudyError(f"{ledger.url} has no paid session that recruits on Prolific.")
        self.api, self.ledger = api, ledger
        self.studies = {each["id"]: each for each in published_studies(api, ledger.url)}
        self.matches = [match(ledger.record, each) for each in listings_of(api, self.studies)]
        if not self.matches:
            raise StudyError(
                f"Prolific shows the submissions of no study that leads to {ledger.url}."
            )
        settle_who_is_real(ledger, self.matches, unseen=api.hidden_studies)
        self.submissions = {name: own for each in self.matches for name, own in each.own.items()}
        self.study_of = {name: each.study for each in self.matches for name in each.own}
        self._seen_paid: set[str] = set()

    def bonuses(self, participants: Sequence[str]) -> dict[str, list[int]]:
        """The bonuses already paid on each one's submission, in cents."""

        def paid(participant: str) -> list[int]:
            submission = self.api.get(f"/submissions/{self.submissions[participant].id}/")
            return [round(amount) for amount in submission.get("bonus_payments") or ()]

        return dict(zip(participants, for_each(paid, participants), strict=True))

    def confirm(self, batches: Iterable[Batch]) -> bool:
        """Marks as paid those that Prolific shows whole. Returns whether that is all of them."""
        unsettled = [batch for batch in batches if batch.state not in SETTLED]
        for batch in unsettled:
            if batch.amounts.keys() <= self.submissions.keys() and self._is_shown(batch):
                self.ledger.set_state(batch, State.PAID)
        return all(batch.state in SETTLED for batch in unsettled)

    def confirm_all(self) -> None:
        self.confirm(self.ledger.record.batches)

    def unshown(self) -> list[str]:
        """Those whose batch was issued, or sent long ago, but whose bonus Prolific lacks."""
        long_ago = time.time() - 60 * SETTLING_MINUTES
        due = {
            name: cents(amount)
            for batch in self.ledger.record.batches
            if batch.purpose == Purpose.BONUS and batch.state not in (*SETTLED, State.UNCERTAIN)
            if batch.state != State.SENT or batch.made_at < long_ago
            for name, amount in batch.amounts.items()
            if name in self.submissions and name not in self._seen_paid
        }
        return [name for name, shown in self.bonuses(list(due)).items() if due[name] not in shown]

    def _is_shown(self, batch: Batch) -> bool:
        if batch.purpose == Purpose.APPROVE:
            return self._is_approved(batch)
        unseen = [name for name in batch.amounts if name not in self._seen_paid]
        for part in (unseen[:1], unseen[1:]):  # one look is enough while nothing has moved
            shown = self.bonuses(part)
            self._seen_paid |= {name for name in part if cents(batch.amounts[name]) in shown[name]}
            if not self._seen_paid.issuperset(part):
                return False
        return True

    def _is_approved(self, batch: Batch) -> bool:
        waiting = [name for name in batch.amounts if self.submissions[name].status != APPROVED]
        approved = {
            submission.id
            for study in {self.study_of[name] for name in waiting}
            for submission in listing_of(self.api, study).submissions
            if submission.status == APPROVED
        }
        return all(self.submissions[name].id in approved for name in waiting)
