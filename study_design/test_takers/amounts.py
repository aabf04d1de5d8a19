"""Reading a column of any numbers, such as incomes or ratios."""

import re
from collections.abc import Iterable

from study_design.declaration.trait_keys import Codes
from study_design.experiment.questions import Whole
from study_design.tables.parsing import NUMBER, THOUSANDS, is_missing, number, signed
from study_design.tables.table import Table
from study_design.test_takers.columns import ReadColumn, read_column

# As a spreadsheet saves 1,234.5 or 1.234.567 if the cell is formatted so.
GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(?P<sign>[.,' ])[0-9]{3}((?P=sign)[0-9]{3})*([.,][0-9]+)?")
OTHER_SIGN = {".": ",", ",": "."}


def read_amounts(
    table: Table, heading: str, missing: Codes, scale: Whole, *, may_be_blank: bool = True
) -> ReadColumn:
    """1,234 is read as the column's other cells show that it must be, and is otherwise refused."""

    def bare(cell: str) -> str:
        return scale.without_unit(signed(cell))

    decimal = _decimal_signs(map(bare, set(table.columns[heading])))

    def parse(cell: str) -> float | None:
        if is_missing(cell):
            if may_be_blank:
                return None
            raise ValueError("is blank, and each row needs a number there")
        digits = bare(cell)
        if len(decimal) == 1 and GROUPED.fullmatch(digits):
            digits = digits.replace(OTHER_SIGN[decimal], "")
        try:
            value = number(re.sub("[' ](?=[0-9]{3})", "", digits), *scale[:2], decimal=decimal)
        except ValueError as error:
            advice = ". Save the column without thousands separators, or with other decimals"
            raise ValueError(f"{error}{advice * ('could mean' in str(error))}") from None
        return float(f"{value:.15g}") if value % 1 else int(value)

    return read_column(table, heading, missing, parse)


def _decimal_signs(cells: Iterable[str]) -> str:
    """The sign that the cells prove to be the decimal one. Empty if they prove neither, or both."""
    signs = set()
    for cell in cells:
        if THOUSANDS.fullmatch(cell):
            continue
        if NUMBER.fullmatch(cell):
            signs |= set(cell) & set(OTHER_SIGN)
        elif (grouped := GROUPED.fullmatch(cell)) and grouped["sign"] in OTHER_SIGN:
            signs.add(OTHER_SIGN[grouped["sign"]])
    return signs.pop() if len(signs) == 1 else ""
