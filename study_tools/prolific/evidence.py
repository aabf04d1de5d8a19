"""What Prolific shows of our batches. It reports on no batch, only on each submission."""

import time
from collections.abc import Iterable, Sequence

from study_design.fieldwork.payment_record import SETTLING_MINUTES, Batch, Purpose, State
from study_design.fieldwork.recruiters.prolific import APPROVED
from study_tools.payments.ledger import Ledger
from study_tools.payments.matching import Match
from study_tools.prolific.api import Api, cents, for_each
from study_tools.prolific.studies import listing_of

SETTLED = (State.PAID, State.UNPAID)


class Evidence:
    def __init__(self, api: Api, ledger: Ledger, matches: Sequence[Match]) -> None:
        self.api, self.ledger = api, ledger
        self.submissions = {name: own for each in matches for name, own in each.own.items()}
        self.studies = {name: each.study for each in matches for name in each.own}
        self._seen_paid: set[str] = set()

    def bonuses(self, participants: Sequence[str]) -> dict[str, list[int]]:
        """Those already paid on each one's submission, in cents."""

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
        """Whose batch is with the researcher, or was sent long ago, but who have no such bonus."""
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
            for study in {self.studies[name] for name in waiting}
            for submission in listing_of(self.api, study).submissions
            if submission.status == APPROVED
        }
        return all(self.submissions[name].id in approved for name in waiting)
