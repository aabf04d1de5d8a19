"""A pay folder's history: the only copy of what a restored database has forgotten.

It only grows. Each addition is a file, named by its content, so that two runs can share a folder
and two folders can be merged by copying.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, RootModel, ValidationError

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import Account, Batch, PaymentRecord, State
from study_design.people import Verified
from study_design.tables.text_files import read_text
from study_tools.output import write_whole
from study_tools.payments.entries import Entry, entry_for

HISTORY = "history"
IF_DAMAGED = "Put back a copy of it. If the database was never restored, you may delete it."
Content = TypeVar("Content", bound=BaseModel)


class Finding(BaseModel):
    """What Prolific and the researcher had said of a participant, at some run."""

    model_config = ConfigDict(frozen=True)

    participant: str
    status: str | None = None
    is_unlisted: bool = False
    is_marked: bool = False
    marked_at: float = 0


Findings = RootModel[list[Finding]]


class History:
    def __init__(self, homes: Sequence[Path], folders: Sequence[Path]) -> None:
        """It is read from all these pay `folders`, and written to each of `homes`."""
        self._homes = homes
        self._entries = _read(folders, "batch", Entry)
        self.findings = {
            f for each in _read(folders, "people", Findings).values() for f in each.root
        }

    @property
    def entries(self) -> list[Entry]:
        return list(self._entries.values())

    def keep(self, entry: Entry) -> None:
        self._entries[self._write("batch", entry)] = entry

    def keep_record(self, record: PaymentRecord) -> None:
        for batch in record.batches:
            self.keep_batch(batch, record)
        people = record.people.values()
        known = (p for p in people if p.prolific_status or p.marked_at or p.verified == Verified.NO)
        if news := [each for each in map(_finding, known) if each not in self.findings]:
            self._write("people", Findings(news))
            self.findings.update(news)

    def keep_batch(self, batch: Batch, record: PaymentRecord) -> None:
        self.keep(entry_for(batch, record))
        if batch.state != State.UNPAID:
            return
        for entry in self.entries:  # which alone know whom it released
            is_attempt = entry.state in (State.UNCERTAIN, State.SENT)
            if is_attempt and entry.is_about(batch) and entry.is_of(record):
                self.keep(entry.model_copy(update={"state": State.UNPAID}))

    def _write(self, kind: str, content: BaseModel) -> str:
        text = content.model_dump_json(exclude_defaults=True) + "\n"
        name = f"{kind}-{sha256(text.encode()).hexdigest()[:16]}.json"
        for folder in self._homes:
            # It holds people's ids, and the folder may have any name.
            for file, written in ((".gitignore", "*\n"), (name, text)):
                if not (folder / HISTORY / file).exists():
                    write_whole(folder / HISTORY / file, written)
        return name


def _finding(person: Account) -> Finding:
    return Finding(
        participant=person.participant,
        status=person.prolific_status,
        is_unlisted=person.is_unlisted,
        is_marked=person.is_marked,
        marked_at=person.marked_at,
    )


def _read(folders: Iterable[Path], kind: str, model: type[Content]) -> dict[str, Content]:
    paths = {p.name: p for folder in folders for p in (folder / HISTORY).glob(f"{kind}-*.json")}
    contents = {}
    for name, path in sorted(paths.items()):
        try:
            contents[name] = model.model_validate_json(read_text(path))
        except ValidationError:
            raise StudyError(
                f"{path} is damaged, or from a later release, so it does not show who was paid. "
                + IF_DAMAGED
            ) from None
    return contents
