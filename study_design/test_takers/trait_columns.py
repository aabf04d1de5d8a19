"""Reading each trait from its column."""

import logging
from collections import Counter
from functools import partial
from typing import Any

from study_design.declaration.population_keys import ListedValues, Span, TraitColumn
from study_design.errors import listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait
from study_design.tables.parsing import NUMBER, code, is_missing, number, plain_code, signed, whole
from study_design.tables.table import Table
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.bands import coded_bands, is_band, written_bands
from study_design.test_takers.collected import is_collected
from study_design.test_takers.columns import ReadColumn, read_column
from study_design.test_takers.missing_codes import doubtful_cells, ticked_codes

UNMAPPED = object()

log = logging.getLogger(__name__)


def trait_values(
    table: Table, trait: Trait, mapped: TraitColumn, experiment: Experiment, bad: BadValues
) -> list[Any]:
    """None where missing or bad. Only the protected trait may be UNMAPPED."""
    if trait.is_number:
        answers = _numbers(table, trait, mapped, bad)
    else:
        answers = _levels(table, trait, mapped, trait.name == experiment.protected, bad)
    return list(map(answers.values.get, table.columns[mapped.column]))


def _numbers(table: Table, trait: Trait, mapped: TraitColumn, bad: BadValues) -> ReadColumn:
    column, labels = mapped.column, table.labels.get(mapped.column, {})
    answers = read_column(table, column, mapped.missing, partial(_number, trait))
    written = [labels.get(cell, cell) for cell in (*answers.given, *answers.complaints)]
    if len(bands := set(filter(is_band, written))) > max(len(written) / 2, 1):
        bad.add(written_bands(trait, column, bands))
        return answers
    doubts = _doubts(table, trait, mapped, answers.given)
    if trait.in_years and not (mapped.exact or is_collected(table)):
        ages: Counter[int] = Counter()
        for cell, count in Counter(table.columns[column]).items():
            if answers.values.get(cell) is not None and cell not in doubts:
                ages[answers.values[cell]] += count
        if cause := coded_bands(trait, column, ages):
            bad.add(cause)
    bad.add_cells(trait.name, {column: answers.complaints}, {column: doubts})
    return answers


def _number(trait: Trait, cell: str) -> int | None:
    """Someone aged 34.7 is 34. Any other number would change if its fraction were dropped."""
    if is_missing(cell):
        return None
    return int(number(cell, *trait.limits)) if trait.in_years else whole(cell, *trait.limits)


def _levels(
    table: Table, trait: Trait, mapped: TraitColumn, is_protected: bool, bad: BadValues
) -> ReadColumn:
    column, key = mapped.column, f"population.{trait.name}"
    labels = table.labels.get(column, {})
    parse = partial(_level, mapped, labels, may_be_other=is_protected)
    answers = read_column(table, column, mapped.missing, parse)
    if is_protected:
        _settle_outsiders(table, key, mapped, answers, bad)
    by_range = {level for level, values in mapped.levels.items() if isinstance(values, Span)}
    in_a_range = [cell for cell, level in answers.values.items() if level in by_range]
    doubts = _doubts(table, trait, mapped, answers.given if in_a_range else [])
    doubts |= ticked_codes(table, column, in_a_range, vouched=mapped.not_missing)
    doubts = {cell: doubts[cell] for cell in in_a_range if cell in doubts}
    places = " or ".join(f"`{key}.{level}`" for level in trait.levels)
    advice = [f"To keep these people, list each answer under {places}."]
    bad.add_cells(trait.name, {column: answers.complaints}, {column: doubts}, advice)
    for level in trait.levels if is_protected and not answers.complaints else ():
        if level not in answers.values.values():
            cells = sorted(set(table.columns[column]))
            found = [f"{cell} ({labels[cell]})" if cell in labels else cell for cell in cells]
            bad.add(
                f"nobody's {column} is {mapped.levels[level]}. The values found are "
                f"{listing(found)}. List the right ones under `{key}.{level}`."
            )
    return answers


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


def _settle_outsiders(
    table: Table, key: str, mapped: TraitColumn, answers: ReadColumn, bad: BadValues
) -> None:
    """Whoever is in neither group is left out with no stop, so none may be there by a slip."""
    column, labels = mapped.column, table.labels.get(mapped.column, {})
    # Such a file has built a design without them, whose id may have been preregistered.
    has_both_groups = set(mapped.levels) <= set(answers.values.values())
    for cell in [cell for cell, level in answers.values.items() if level is UNMAPPED]:
        levels = _typed_otherwise(mapped, labels, cell)
        if len(levels) == 1 and not has_both_groups:
            answers.values[cell] = levels[0]
        elif levels:
            answers.complaints[cell] = (
                f"{column} {listing([cell])} differs from a value of `{key}.{levels[0]}` only in a "
                "quote, dash, space or accent. Releases up to 0.7.0 left these people out, so list "
                "it under `missing` to keep a design that one of those built"
            )
    if table.doubt_about_letters and "encoding" not in bad.keys:
        _doubt_letters(table, mapped, answers)


def _doubt_letters(table: Table, mapped: TraitColumn, answers: ReadColumn) -> None:
    """An outsider's value may be a listed one that was read in the wrong encoding."""
    labels = table.labels.get(mapped.column, {})
    written = {cell: labels.get(cell, cell) for cell in answers.values}
    odd = [c for c in written if answers.values[c] is UNMAPPED and not written[c].isascii()]
    listed = {
        c for each in mapped.levels.values() if isinstance(each, ListedValues) for c in each.codes
    }
    unmet = listed - set(map(code, written.values()))
    for cell in odd:
        cause = f"{mapped.column} {listing([written[cell]])} is in neither group"
        if not "".join(unmet).isascii():
            answers.complaints.setdefault(cell, cause)
        elif cell == odd[0]:
            log.warning(f"{cause}. {table.doubt_about_letters}")


def _doubts(table: Table, trait: Trait, mapped: TraitColumn, usable: list[str]) -> dict[str, str]:
    return doubtful_cells(
        table,
        mapped.column,
        usable,
        vouched=mapped.not_missing,
        kind="age" if trait.is_age else "other",
    )
