"""What the pay folders say: in their history, by hand, or as an earlier release left them."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import EARNINGS, MEANINGS, PaymentRecord, Purpose, State
from study_design.fieldwork.recruiters.prolific import ID
from study_design.tables.text_files import read_text
from study_tools.options import PAY
from study_tools.payments.batch_files import BatchFile, batch_files
from study_tools.payments.entries import Entry, Line
from study_tools.payments.history import HISTORY, History
from study_tools.payments.listings import is_prolific_id
from study_tools.payments.overview import OVERVIEW, OverviewRow, read_overview

INDEX = "batches.txt"  # where format 1 named each batch that it had announced


def pay_folders_in(path: Path) -> set[Path]:
    """This folder, and any pay folder that was put inside it, such as an earlier study's."""
    return {path} | {p.parent for name in (OVERVIEW, INDEX, HISTORY) for p in path.rglob(name)}


class PayFolder:
    def __init__(self, path: Path, *, is_given: bool) -> None:
        """`is_given` is false for the study's own, in a run that was pointed to another."""
        self.path, self.is_given, self.rows = path, is_given, read_overview(path)
        inner = pay_folders_in(path) - {path}
        self.files = [file for file in batch_files(path) if inner.isdisjoint(file.path.parents)]
        self.had_history = (path / HISTORY).exists()
        self._index = read_text(path / INDEX).split() if (path / INDEX).exists() else None

    @property
    def names(self) -> set[str]:
        return {file.name for file in self.files} | {row.batch for row in self.rows}

    def may_be_older_than(self, record: PaymentRecord) -> bool:
        """Format 1 gave no dates, but was not used for any session whose payments are known."""
        is_known = all(session.payments_known for session in record.sessions.values())
        is_dated_earlier = any(row.time and row.time < record.begun_at for row in self.rows)
        return is_dated_earlier or (self._index is not None and is_known)

    def entry_for(self, file: BatchFile, history: Sequence[Entry]) -> Entry:
        """Has the lines that the history lacks. If that has the whole batch, others are notes."""
        row, namesakes = self._row(file), [each for each in history if file.is_of(each.name)]
        known = {line.id for entry in namesakes for line in entry.lines}
        is_whole = row is not None and row.is_among(namesakes) and 0 < row.size <= len(known)
        lines = {} if is_whole else file.lines or {}
        was_announced = self._index is None or file.name in self._index or self.rows
        return Entry(
            name=file.name,
            purpose=file.purpose,
            state=State.ISSUED if was_announced else State.RESERVED,
            made_at=row.time if row else None,
            study=row.prolific_study if row and ID.fullmatch(row.prolific_study) else "",
            lines=tuple(Line(id=key, amount=lines[key]) for key in lines if key not in known),
        )

    def unnamed(self, history: Sequence[Entry]) -> Iterator[Entry]:
        """Batches of which only a row is left. Before 0.8.0, the API's left nothing else."""
        filed = {file.name for file in self.files}
        for row in self.rows:
            purpose = row.batch.partition("-")[0]
            is_paid_out = purpose in EARNINGS and row.state != MEANINGS[State.UNPAID]
            if is_paid_out and row.batch not in filed and not row.is_among(history):
                yield Entry(
                    name=row.batch,
                    purpose=Purpose(purpose),
                    state=State.PAID if row.state == MEANINGS[State.PAID] else State.UNCERTAIN,
                    made_at=row.time,
                    study=row.prolific_study,
                    is_unnamed=True,
                )

    def refuse_gaps(self, record: PaymentRecord, history: Sequence[Entry]) -> None:
        """A file may be lost or damaged only if the history has its batch."""
        entries = {file.path: self.entry_for(file, history) for file in self.files}
        # Every folder has its own bonus-001, so names count only if this one was taken in before.
        is_new = any(
            _adds_someone(each, record) for each in entries.values() if not each.is_by_hand
        )
        safe = set() if is_new else {each.name for each in history if not each.is_by_hand}
        if gone := set(self._index or ()) - {file.name for file in self.files} - safe:
            raise StudyError(
                f"{self.path} no longer has {listing(sorted(gone))}, so its people could be paid "
                f"twice. Put it back. If it was never used, delete its line from {INDEX}."
            )
        for file in self.files:
            is_needed = file.name not in safe and (
                file.is_by_hand or entries[file.path].is_of(record)
            )
            if is_needed and self._is_damaged(file, record):
                raise StudyError(
                    f"{file.path} is empty or has been changed, so it no longer shows who was "
                    "paid. Restore it: each line must start with one person's id."
                )

    def _row(self, file: BatchFile) -> OverviewRow | None:
        return next((row for row in self.rows if row.batch == file.name), None)

    def _is_damaged(self, file: BatchFile, record: PaymentRecord) -> bool:
        """An id that is nobody's here may be one that a backup lacks, or a mangled one."""
        if file.lines is None or file.is_by_hand:
            return file.lines is None
        strangers, row = file.lines.keys() - record.by_id.keys(), self._row(file)
        if file.purpose != Purpose.SHEET:
            return not all(map(is_prolific_id, strangers))
        is_cut = row is not None and len(file.lines) < row.size
        if not (is_cut or strangers):
            return False
        sessions = {record.by_id[own_id].session for own_id in file.lines.keys() - strangers}
        return self._lacks_a_finisher(record, sessions, by=row.time if row else None)

    def _lacks_a_finisher(
        self, record: PaymentRecord, sessions: Collection[str], by: float | None
    ) -> bool:
        """A run puts all finishers of a session on its sheet, so a missing one shows damage."""
        filed = {own_id for file in self.files for own_id in file.lines or ()}
        batched = record.holding(*EARNINGS)
        return any(
            record.is_due(person, must_be_listed=False) and (by is None or person.ended_at < by)
            for own_id, person in record.by_id.items()
            if person.session in sessions
            and own_id not in filed
            and person.participant not in batched
        )


def _adds_someone(entry: Entry, record: PaymentRecord) -> bool:
    batched = record.holding(entry.purpose)
    return any(owner.participant not in batched for owner in entry.owners(record))


class PayFolders:
    def __init__(self, study: Path, out: Path | None = None, earlier: Sequence[Path] = ()) -> None:
        """The study's own pay folder always takes part, so that --out cannot lose sight of it."""
        own = study.parent / PAY
        given = {each.resolve() for top in (*earlier, out or own) for each in pay_folders_in(top)}
        paths = [
            each for top in (*earlier, own, out or own) for each in sorted(pay_folders_in(top))
        ]
        self.folders = [PayFolder(p, is_given=p.resolve() in given) for p in _distinct(paths)]
        # Read last and written first, so that it has every batch of a run that is still going.
        self.history = History(_distinct([own, out or own]), paths)
        for top in earlier:
            inside = [
                each for each in self.folders if each.path.resolve().is_relative_to(top.resolve())
            ]
            if not any(each.names or each.had_history for each in inside):
                raise StudyError(f"{top} holds no batch, such as bonus-001.csv.")

    @property
    def entries(self) -> list[Entry]:
        history = self.history.entries
        return history + [
            folder.entry_for(file, history)
            for folder in self.folders
            for file in folder.files
            if not file.is_by_hand
        ]

    def unnamed(self, record: PaymentRecord) -> list[Entry]:
        """This database's batches whose people nothing names, and which are not accounted for."""
        history = self.history.entries
        named = {(each.name, int(each.made_at or 0)) for each in history if not each.is_unnamed}
        return [
            each
            for each in history
            if each.is_unnamed and each.is_of(record)
            if (each.name, int(each.made_at or 0)) not in named
        ]

    def account_for(self, unnamed: Entry) -> None:
        self.history.keep(unnamed.model_copy(update={"is_unnamed": False}))

    def last_number(self, purpose: Purpose) -> int:
        """New batches are numbered after these, whichever database they came from."""
        names = {entry.name for entry in self.history.entries}
        names = names.union(*(folder.names for folder in self.folders))
        found = (re.match(rf"{purpose}-(\d{{1,6}})\b", name) for name in names)
        return max((int(match[1]) for match in found if match), default=0)


def _distinct(folders: Sequence[Path]) -> list[Path]:
    return list({folder.resolve(): folder for folder in folders}.values())
