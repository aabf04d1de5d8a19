"""Every value of a test-taker file that cannot be used, gathered for one message."""

from collections.abc import Mapping

from study_design.declaration.population_keys import PopulationFile
from study_design.errors import refuse
from study_design.tables.parsing import code
from study_design.tables.table import Table
from study_design.tables.toml_files import as_toml

MOST_NAMED = 50  # for one key. With more, the column is the mistake and not its values.

Complaints = Mapping[str, Mapping[str, str]]  # by column and cell


class BadValues:
    def __init__(self, table: Table, source: PopulationFile) -> None:
        self.table = table
        self.keys = source.model_dump(exclude_unset=True)
        self.causes: list[str] = []

    def add(self, cause: str) -> None:
        self.causes.append(cause)

    def add_cells(self, key: str, wrong: Complaints, doubted: Complaints, advice: str = "") -> None:
        """`advice` is for wrong cells that are answers all the same."""
        found = [*_each(wrong), *_each(doubted)]
        if not found:
            return
        lines = [self._placed(*complaint) for complaint in found[:MOST_NAMED]]
        if len(found) > MOST_NAMED:
            lines.append(
                f"{len(found) - MOST_NAMED:,} more values cannot be used. Is "
                f"`population.{key}.column` the right column?"
            )
        else:
            lines.append("Do these mean missing? This line under [population] leaves them out:")
            lines.append(self._line_with(key, "missing", found))
            if real := _each(doubted):
                lines.append("If those that may be codes are real, this line keeps them:")
                lines.append(self._line_with(key, "not_missing", real))
        if advice and _each(wrong):
            lines.append(advice)
        self.add("\n  ".join(lines))

    def _placed(self, column: str, cell: str, complaint: str) -> str:
        cells = self.table.columns[column]
        count = cells.count(cell)
        rows = f" ({count:,} rows)" if count > 1 else ""
        return f"row {self.table.row_numbers[cells.index(cell)]}: {complaint}{rows}."

    def _line_with(self, key: str, name: str, found: list[tuple[str, str, str]]) -> str:
        """The key's line of the study file, with these cells added to one of its lists."""
        given = self.keys.get(key, {})
        codes = dict.fromkeys([*given.get(name, ()), *(_as_code(cell) for _, cell, _ in found)])
        return f"  {key} = {as_toml(given | {name: list(codes)})}"

    def refuse(self) -> None:
        refuse(f"{self.table.path} cannot be read as the study file maps it:", self.causes)


def _each(complaints: Complaints) -> list[tuple[str, str, str]]:
    return [(column, *each) for column, by_cell in complaints.items() for each in by_cell.items()]


def _as_code(cell: str) -> int | str:
    key = code(cell)
    return int(key) if key.isascii() and key.removeprefix("-").isdigit() and len(key) < 19 else cell
