"""Reading payments.csv. It says which server to ask and about whom, but never what is owed."""

from decimal import Decimal
from pathlib import Path

from study_design.errors import StudyError, listing
from study_design.fieldwork.payment_record import (
    LARGEST_AMOUNT,
    Account,
    PaymentRecord,
    PaymentTerms,
)
from study_design.money import written
from study_design.people import Status
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import fold, identifier, number, one_of
from study_design.tables.reader import read_table
from study_tools.payments.listings import AS_DOWNLOADED, prolific_id, refuse_duplicates

REQUIRED = ("prolific_id", "status", "bonus", "currency")
AROUND_AN_AMOUNT = "$£€¥ \N{NO-BREAK SPACE}"


class PaymentFile:
    def __init__(self, path: Path) -> None:
        try:
            self.table = read_table(path, REQUIRED, ["server", "session"])
        except MissingColumnError as error:
            raise StudyError(
                f"{error} If it is Prolific's file, put --prolific before it."
            ) from None
        self.ids = self.table.parse("prolific_id", lambda cell: identifier(cell).lower())
        refuse_duplicates(self.table, [(each,) for each in self.ids])
        self.statuses = self.table.parse("status", lambda cell: Status(one_of(Status)(cell)))
        self.bonuses = self.table.parse("bonus", amount)
        self.currencies = self.table.parse("currency", lambda cell: fold(cell).upper())

    @property
    def server(self) -> str | None:
        named = sorted(set(filter(None, self.table.columns.get("server", []))))
        if len(named) > 1:
            raise StudyError(f"{self.table.path} mixes servers: {listing(named)}. Export each.")
        return named[0] if named else None

    @property
    def sessions(self) -> list[str]:
        """The first row's session, which is enough to tell a practice file from a paid one."""
        return [fold(code) for code in self.table.columns.get("session", [])[:1] if code]

    def finishers(self, record: PaymentRecord) -> set[str]:
        """The participants who finished in it. Each row must agree with the person's session."""
        finishers = set()
        for row, own_id in enumerate(self.ids):
            if (person := record.by_id.get(own_id)) is None:
                problem = f"the server has nobody with the id {listing([own_id])}. {AS_DOWNLOADED}."
                raise self.table.error(row, problem)
            currency = record.sessions[person.session].currency
            if self.statuses[row] != Status.FINISHED:
                continue
            said = (self.bonuses[row], self.currencies[row])
            if not person.finished or said != (person.bonus, currency):
                raise self.table.error(
                    row,
                    f"it says finished with {written(*said)}, but session {person.session} has "
                    f"{person.status} with {written(person.bonus, currency)}. Export it again.",
                )
            finishers.add(person.participant)
        return finishers

    def as_record(self) -> PaymentRecord:
        """The record of a file that names no server. It is enough to review, but not to pay."""
        session = PaymentTerms.assumed(next(iter(self.currencies), ""))
        ids = self.table.parse("prolific_id", prolific_id)
        people = {
            own_id: Account(participant=own_id, id=own_id, session="", status=status, bonus=bonus)
            for own_id, status, bonus in zip(ids, self.statuses, self.bonuses, strict=True)
        }
        return PaymentRecord(sessions={"": session}, people=people)


def amount(text: str) -> Decimal:
    return number(text.strip(AROUND_AN_AMOUNT), 0, LARGEST_AMOUNT)
