"""One mapped column's cells, as the answers that they stand for."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from study_design.declaration.trait_keys import Codes
from study_design.tables.parsing import NUMBER, code, fold, plain_code, signed
from study_design.tables.table import Table


@dataclass
class ReadColumn:
    name: str
    cells: list[str]  # by row. The fields below are by distinct cell.
    labels: dict[str, str]
    values: dict[str, Any]  # None where the answer is missing
    complaints: dict[str, str]  # about cells that cannot be read
    doubts: dict[str, str] = field(default_factory=dict)  # about cells that may not be answers

    @property
    def given(self) -> list[str]:
        return [cell for cell, value in self.values.items() if value is not None]

    def label(self, cell: str) -> str:
        return self.labels.get(cell, cell)

    def count_rows(self, values: dict[str, Any]) -> Counter[Any]:
        """How many rows have each value, given the values of some cells."""
        counts: Counter[Any] = Counter()
        for cell, rows in Counter(self.cells).items():
            if cell in values:
                counts[values[cell]] += rows
        return counts


def read_column(
    table: Table, column: str, missing: Codes, parse: Callable[[str], Any]
) -> ReadColumn:
    """A `missing` code may be a cell or its label."""
    codes, labels = set(map(code, missing)), table.labels.get(column, {})
    plain_codes = set(map(plain_code, missing))

    def unless_missing(cell: str) -> Any:
        label = labels.get(cell, cell)
        if codes and not codes.isdisjoint(map(code, {cell, signed(cell), label})):
            return None
        try:
            return parse(cell)
        except ValueError:  # a looser match is tried only for a cell that cannot be read
            if plain_codes.isdisjoint(map(plain_code, {cell, label})):
                raise
            return None

    values, complaints = table.attempt(column, unless_missing)
    for cell in complaints.keys() & labels.keys():
        complaints[cell] += f", and is labelled {labels[cell]!r}"
    return ReadColumn(column, table.columns[column], labels, values, complaints)


def with_numbers_for_codes(table: Table, columns: list[str]) -> Table:
    """Replace codes by their labels where those are numbers, as ages from 18 coded from 1."""
    cells, labels = dict(table.columns), dict(table.labels)
    for column in labels.keys() & columns:
        named = labels[column]
        if any(NUMBER.fullmatch(fold(label)) for label in named.values()):
            cells[column] = [named.get(cell, cell) for cell in cells[column]]
            labels[column] = {}
    return replace(table, columns=cells, labels=labels)
