"""Reading our payment file and Prolific's export. Anything doubtful stops the run, by row."""

import re
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from study_design.errors import listing
from study_design.pay.money import SYMBOLS, rounded, written
from study_design.prolific import PARTICIPANT_ID, STATUSES
from study_design.tables.parsing import fold, identifier, number
from study_design.tables.reader import Table, read_table

# Excel keeps fifteen digits of a number and turns the rest into zeros.
ROUNDED_BY_EXCEL = re.compile(r"[1-9][0-9]{14}0{9}")


class Account(NamedTuple):
    status: str
    bonus: Decimal


def prolific_id(text: str) -> str:
    if not PARTICIPANT_ID.fullmatch(fold(text)) or ROUNDED_BY_EXCEL.fullmatch(text):
        raise ValueError(
            "is not a Prolific id. A spreadsheet may have turned it into a number: "
            "use the file as it was downloaded"
        )
    return fold(text)


def read_accounts(path: Path, currency: str, most: Decimal) -> dict[str, Account]:
    def amount(text: str) -> Decimal:
        digits = text.strip(SYMBOLS.get(currency, "") + " \N{NO-BREAK SPACE}")
        try:
            value = number(digits, 0, most)
        except ValueError as error:
            raise ValueError(f"{error}: the study's maximum is {written(most, currency)}") from None
        if value != rounded(value, currency):
            raise ValueError(f"is finer than {currency} can be paid")
        return rounded(value, currency)

    def same_currency(text: str) -> None:
        if text.upper() != currency:
            raise ValueError(f"is not the study's currency, {currency}. Currencies cannot be mixed")

    table = read_table(path, ["prolific_id", "status", "bonus", "currency"])
    ids = _unique_ids(table, "prolific_id")
    table.parse("currency", same_currency)
    statuses = table.parse("status", lambda text: fold(identifier(text)))
    return dict(zip(ids, map(Account, statuses, table.parse("bonus", amount)), strict=True))


def read_submissions(path: Path) -> dict[str, str]:
    """Each person's status on Prolific."""
    spellings = {_letters(name): name for name in STATUSES}

    def status(text: str) -> str:
        if _letters(text) not in spellings:
            raise ValueError(f"is not one of {listing(STATUSES)}")
        return spellings[_letters(text)]

    table = read_table(path, ["Participant id", "Status"])
    return dict(
        zip(_unique_ids(table, "Participant id"), table.parse("Status", status), strict=True)
    )


def _letters(text: str) -> str:
    return re.sub(r"[ _-]", "", fold(text))


def _unique_ids(table: Table, column: str) -> list[str]:
    ids, seen = table.parse(column, prolific_id), dict[str, int]()
    for index, person in enumerate(ids):
        if (first := seen.setdefault(person, index)) != index:
            raise table.error(index, f"{person} is a duplicate of row {table.row_numbers[first]}.")
    return ids
