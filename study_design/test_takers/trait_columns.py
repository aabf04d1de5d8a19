"""Reading each trait from its column."""

import logging
from functools import partial
from typing import Any

from study_design.declaration.trait_keys import ListedValues, Span, TraitColumn
from study_design.errors import listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import Whole
from study_design.experiment.traits import Trait
from study_design.tables.parsing import NUMBER, code, is_missing, number, plain_code, signed, whole
from study_design.tables.table import Table
from study_design.test_takers.amounts import read_amounts
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.bands import coded_bands, is_band, written_bands
from study_design.test_takers.collected import is_collected
from study_design.test_takers.columns import ReadColumn, read_column
from study_design.test_takers.free_text import read_texts
from study_design.test_takers.missing_codes import Quantity, doubtful_cells, ticked_codes

UNMAPPED = object()

log = logging.getLogger(__name__)


def trait_values(
    table: Table, trait: Trait, mapped: TraitColumn, experiment: Experiment, bad: BadValues
) -> list[Any]:
    """Each row's value, or None if it is missing or bad. The protected trait may be UNMAPPED."""
    if trait.text:
        return [text or None for text in read_texts(trait.name, mapped.column, mapped.missing, bad)]
    if trait.is_number:
        column = _numbers(table, trait, mapped, bad)
    else:
        is_protected = trait.name == experiment.protected
        column = read_levels(table, trait, mapped, bad, is_protected=is_protected)
    return list(map(column.values.get, column.cells))


def _numbers(table: Table, trait: Trait, mapped: TraitColumn, bad: BadValues) -> ReadColumn:
    if trait.number and not trait.in_years:
        column = read_amounts(
            table, mapped.column, mapped.missing, Whole.within(trait.limits, trait.shown_as)
        )
    else:
        column = read_column(table, mapped.column, mapped.missing, partial(_number, trait))
    written = [column.label(cell) for cell in (*column.given, *column.complaints)]
    if len(bands := set(filter(is_band, written))) > max(len(written) / 2, 1):
        bad.add(written_bands(trait, column.name, bands))
        return column
    column.doubts = _doubts(table, trait, mapped, column)
    if trait.in_years and not (mapped.exact or is_collected(table)):
        ages = {cell: column.values[cell] for cell in column.given if cell not in column.doubts}
        if cause := coded_bands(trait, column.name, column.count_rows(ages)):
            bad.add(cause)
    bad.add_cells(trait.name, [column])
    return column


def _number(trait: Trait, cell: str) -> int | None:
    """Someone aged 34.7 is 34. Any other number would change if its fraction were dropped."""
    if is_missing(cell):
        return None
    return int(number(cell, *trait.limits)) if trait.in_years else whole(cell, *trait.limits)


def read_levels(
    table: Table, trait: Trait, mapped: TraitColumn, bad: BadValues, *, is_protected: bool = False
) -> ReadColumn:
    key, labels = f"population.{trait.name}", table.labels.get(mapped.column, {})
    parse = partial(_level, mapped, labels, may_be_other=is_protected)
    column = read_column(table, mapped.column, mapped.missing, parse)
    if is_protected:
        _check_unmapped(key, mapped, column)
        if table.doubt_about_letters and not bad.encoding_is_named:
            _check_letters(table, mapped, column)
    by_range = {level for level, values in mapped.levels.items() if isinstance(values, Span)}
    if in_a_range := [cell for cell, level in column.values.items() if level in by_range]:
        doubts = _doubts(table, trait, mapped, column)
        doubts |= ticked_codes(table, column, vouched=mapped.not_missing)
        column.doubts = {cell: doubts[cell] for cell in in_a_range if cell in doubts}
    places = " or ".join(f"`{key}.{level}`" for level in trait.levels)
    advice = [f"To keep these people, list each answer under {places}."]
    bad.add_cells(trait.name, [column], advice)
    for level in trait.levels if is_protected and not column.complaints else ():
        if level not in column.values.values():
            cells = sorted(set(column.cells))
            found = [f"{cell} ({labels[cell]})" if cell in labels else cell for cell in cells]
            bad.add(
                f"nobody's {column.name} is {mapped.levels[level]}. The values found are "
                f"{listing(found)}. List the right ones under `{key}.{level}`."
            )
    return column


def _level(mapped: TraitColumn, labels: dict[str, str], cell: str, *, may_be_other: bool) -> object:
    codes = {code(cell), code(labels.get(cell, cell))}
    found = [level for level, values in mapped.levels.items() if any(map(values.holds, codes))]
    if not (found or may_be_other or is_missing(cell)):
        found = _typed_otherwise(mapped, labels, cell)
    if len(found) > 1:
        raise ValueError(f"is listed for both {found[0]} and {found[1]}")
    if found:
        return found[0]
    if is_missing(cell):
        return None
    if mapped.holds_numbers and not NUMBER.fullmatch(code(cell)):
        raise ValueError("is not a number")
    if not may_be_other:
        raise ValueError("is in none of the levels")
    return UNMAPPED


def _typed_otherwise(mapped: TraitColumn, labels: dict[str, str], cell: str) -> list[str]:
    """The levels that hold this cell, but for a quote, dash, space or accent."""
    codes = {plain_code(cell), plain_code(labels.get(cell, cell))}
    as_number = code(signed(cell))
    return [
        level
        for level, values in mapped.levels.items()
        if (
            codes & values.plain_codes
            if isinstance(values, ListedValues)
            else values.holds(as_number)
        )
    ]


def _check_unmapped(key: str, mapped: TraitColumn, column: ReadColumn) -> None:
    """People in neither group are left out without a stop, so catch values that are mistyped."""
    # With both groups present, an older release built a design without the mistyped people, and
    # its id may have been preregistered.
    has_both_groups = set(mapped.levels) <= set(column.values.values())
    for cell in [cell for cell, level in column.values.items() if level is UNMAPPED]:
        levels = _typed_otherwise(mapped, column.labels, cell)
        if len(levels) == 1 and not has_both_groups:
            column.values[cell] = levels[0]
        elif levels:
            column.complaints[cell] = (
                f"{column.name} {listing([cell])} differs from a value of `{key}.{levels[0]}` only "
                "in a quote, dash, space or accent. Releases up to 0.7.0 left these people out, so "
                "list it under `missing` to keep a design that one of those built"
            )


def _check_letters(table: Table, mapped: TraitColumn, column: ReadColumn) -> None:
    """A value in neither group may be a listed one that was read in the wrong encoding."""
    written = {cell: column.label(cell) for cell in column.values}
    odd = [c for c in written if column.values[c] is UNMAPPED and not written[c].isascii()]
    listed = {
        c for each in mapped.levels.values() if isinstance(each, ListedValues) for c in each.codes
    }
    unmet = listed - set(map(code, written.values()))
    for cell in odd:
        cause = f"{column.name} {listing([written[cell]])} is in neither group"
        if not "".join(unmet).isascii():
            column.complaints.setdefault(cell, cause)
        elif cell == odd[0]:
            log.warning(f"{cause}. {table.doubt_about_letters}")


def _doubts(table: Table, trait: Trait, mapped: TraitColumn, column: ReadColumn) -> dict[str, str]:
    kind: Quantity = "age" if trait.is_age else "other"
    return doubtful_cells(table, column, vouched=mapped.not_missing, kind=kind)
