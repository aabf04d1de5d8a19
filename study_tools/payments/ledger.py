"""The server's record of who is paid, and the changes that a command may ask of it."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, ValidationError

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    EARNINGS,
    Batch,
    KnownSessions,
    ListedSubmission,
    Mark,
    NewBatch,
    NewState,
    PaymentRecord,
    Purpose,
    State,
    Verdicts,
    owed,
)
from study_design.money import as_promised
from study_tools.downloading import UnansweredError, ask, download, server_address, why_not
from study_tools.output import unless_locked
from study_tools.payments.due import SIZES
from study_tools.payments.entries import Attempt, Entry
from study_tools.payments.pay_folder import PayFolders

PAUSES_SECONDS = (0, 1, 3)
VERDICTS_AT_ONCE = 200  # which fit in one request


class OvertakenError(StudyError):
    """Another run has put some of these people in a batch."""


def read_record(url: str, sessions: Sequence[str] = ()) -> PaymentRecord:
    content = download(url, "record.json", sessions)
    try:
        return PaymentRecord.model_validate_json(content)
    except ValidationError:
        raise StudyError(f"{url} runs another release. Run the same one here.") from None


class Ledger:
    """Each new batch is in the pay folder's history before the caller can act on it."""

    def __init__(self, url: str, pay_folders: PayFolders, sessions: Sequence[str] = ()) -> None:
        self.url, self.pay_folders, self.chosen = server_address(url), pay_folders, sessions
        self.history = pay_folders.history
        self.reload()

    def reload(self) -> None:
        self.record = read_record(self.url, self.chosen)
        self.history.keep_record(self.record)

    def add(
        self, purpose: Purpose, state: State, amounts: Mapping[str, Decimal], **about: Any
    ) -> Batch:
        new = NewBatch(
            request=secrets.token_hex(16),
            purpose=purpose,
            state=state,
            amounts=dict(amounts),
            after=self.pay_folders.last_number(purpose),
            **about,
        )
        batch = Batch.model_validate(self._change("batch", new))
        self.record.batches.append(batch)
        self.history.keep_batch(batch, self.record)
        return batch

    def add_outside(self, entry: Entry, amounts: Mapping[str, Decimal]) -> int:
        """Records a batch made without the record, for those in none yet. Returns how many."""
        taken, about = 0, entry.model_dump(include={"name", "reference", "made_at"})
        while True:
            batched = self.record.holding(entry.purpose)
            new = [participant for participant in amounts if participant not in batched]
            part = {name: amounts[name] for name in new[: SIZES[entry.purpose]]}
            if not part:
                return taken
            studies = {entry.study or self.record.people[participant].study for participant in part}
            with suppress(OvertakenError):  # and the record has been read again
                study = studies.pop() if len(studies) == 1 else ""
                self.add(entry.purpose, entry.state, part, study=study, **about)
                taken += len(part)

    def take(self, attempts: Iterable[Attempt]) -> int:
        """Records each whose owner is in no such batch yet. Returns how many."""
        batches: dict[Entry, dict[str, Decimal]] = defaultdict(dict)
        batched = {purpose: self.record.holding(purpose) for purpose in Purpose}
        for entry, line, owner in attempts:
            if owner is None:
                continue
            session = self.record.sessions[owner.session]
            # One file notes what was paid by hand, however the person was recruited.
            purpose = session.purposes[0] if entry.purpose in EARNINGS else entry.purpose
            if owner.participant not in batched[purpose]:
                name = entry.name.replace(entry.purpose, purpose)
                batch = entry.model_copy(update={"name": name, "purpose": purpose, "lines": ()})
                amount = line.amount or owed(purpose, session, owner)
                batches[batch][owner.participant] = as_promised(amount, session.currency)
        return sum(self.add_outside(batch, amounts) for batch, amounts in batches.items())

    def set_state(self, batch: Batch, state: State) -> None:
        self._change("state", NewState(name=batch.name, state=state))
        batch.state = state
        with unless_locked():
            self.history.keep_batch(batch, self.record)

    def store_verdicts(self, verdicts: Mapping[str, ListedSubmission | None]) -> None:
        pairs = list(verdicts.items())
        for start in range(0, len(pairs), VERDICTS_AT_ONCE):
            self._change("verdicts", Verdicts(people=dict(pairs[start:][:VERDICTS_AT_ONCE])))

    def set_mark(self, mark: Mark) -> None:
        self._change("mark", mark)

    def note_payments_known(self, codes: Sequence[str]) -> None:
        self._change("known", KnownSessions(codes=list(codes)))
        for code in codes:
            self.record.sessions[code].payments_known = True

    def _change(self, name: str, change: BaseModel) -> Any:
        """Every change is safe to repeat, so a lost reply is met by asking again."""
        for pause in PAUSES_SECONDS:
            time.sleep(pause)
            try:
                return self._ask(name, change)
            except UnansweredError as error:
                trouble = error
        raise trouble

    def _ask(self, name: str, change: BaseModel) -> Any:
        reply = ask(self.url, "POST", f"/record/{name}", json=change.model_dump(mode="json"))
        if reply.status_code == 409:
            self.reload()
            raise OvertakenError("Another run is paying the same people. This one has stopped.")
        if reply.status_code != 200:
            error = UnansweredError if reply.is_server_error else StudyError
            raise error(why_not(self.url, reply))
        return reply.json()
