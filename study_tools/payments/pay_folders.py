"""All that the pay folders at hand say, which every paying command takes in before it acts."""

import re
from collections.abc import Sequence
from pathlib import Path

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import PaymentRecord, Purpose
from study_tools.options import PAY
from study_tools.payments.entries import Entry
from study_tools.payments.history import History
from study_tools.payments.pay_folder import PayFolder, pay_folders_in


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
