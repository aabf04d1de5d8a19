"""Reading the score, or another number on its scale, from one column or several."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

from study_design.declaration.score_keys import ScoreColumn
from study_design.tables.parsing import (
    DRAWN_SIGN,
    NUMBER,
    code,
    fold,
    is_missing,
    number,
    numbers_among,
    percent,
)
from study_design.tables.table import Table
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.columns import ReadColumn, read_column
from study_design.test_takers.missing_codes import (
    JUST_BELOW_ZERO,
    NEGATIVE,
    RARER,
    USUAL,
    doubtful_cells,
    ticked_codes,
)
from study_design.test_takers.takers import as_score

# Unless `out_of` says so, scores this low are more likely counts of questions than percents.
SURELY_PERCENT_ABOVE = 50
# A higher top is more likely a scale's than a count of questions.
MOST_QUESTIONS = 50
# For a further column, which a wider scale would quietly shrink.
OFF_THE_SCALE = (
    "If these are predictions that overshoot the score's scale, clip them in the file. If the "
    "column is in other units, set its `floor` and `out_of` to those that mean 0% and 100%."
)
PERCENT_SIGNS = ("%", DRAWN_SIGN)
# As Google Forms writes them: "7 / 10", and "-- / 10" if it was not marked.
POINTS = re.compile(rf"(?P<points>--|{NUMBER.pattern}) ?/ ?(?P<top>[0-9]+([.,][0-9]+)?)")


class Scores(NamedTuple):
    percents: list[float | None]  # None where missing or bad
    questions: int | None
    doubt_about_questions: str = ""


def read_scores(
    table: Table, keys: ScoreColumn, bad: BadValues, *, is_the_score: bool = True
) -> Scores:
    def parse(cell: str) -> float | Decimal | None:
        value = _item(keys, cell) if keys.is_sum else _score(keys, cell)
        if value is None and not (is_the_score or keys.missing_is_zero):
            raise ValueError(f"is blank, and each row needs a number for {keys.name!r}")
        return value

    columns = [read_column(table, name, keys.missing, parse) for name in keys.columns]
    for column in columns:
        column.doubts = _doubts(table, column, keys)
    remedies = _wider_scale(keys, columns, bad)
    bad.add_cells(keys.name, columns, remedies if is_the_score or not remedies else [OFF_THE_SCALE])
    if keys.is_sum:
        return Scores(_sums(keys, columns, bad), len(columns) if keys.is_point_each else None)
    [column] = columns
    bare = list(numbers_among(column.given).values())
    if cause := _doubt_about_scale(column, keys, bare):
        bad.add(cause)
    percents = list(map(column.values.get, column.cells))
    if keys.out_of in (None, 1, 100) or keys.floor or keys.out_of % 1:
        return Scores(percents, None)
    return Scores(percents, int(keys.out_of), _doubt_about_questions(keys.out_of, bare))


def _doubts(table: Table, column: ReadColumn, keys: ScoreColumn) -> dict[str, str]:
    vouched = (*keys.not_missing, *JUST_BELOW_ZERO)  # these are read only if the floor allows them
    if keys.is_sum:
        ticked = ticked_codes(table, column, vouched=vouched)
        return doubtful_cells(table, column, vouched=vouched, kind="other") | ticked
    top = Decimal(str(keys.out_of or 100))  # which is a score, even if it is 99
    return doubtful_cells(table, column, vouched=(*vouched, top), kind="total")


def _wider_scale(keys: ScoreColumn, columns: list[ReadColumn], bad: BadValues) -> list[str]:
    """The remedy for scores that are off the scale and are not usual codes for a missing one."""
    codes = (NEGATIVE | USUAL | RARER) - set(JUST_BELOW_ZERO)
    wrong = numbers_among(cell for column in columns for cell in column.complaints)
    scores = set(wrong.values()) - codes
    if not scores:
        return []
    if keys.is_sum:
        return [
            f"If these are points earned, set `{keys.path}.floor` and `out_of` to the lowest "
            "and the top possible total."
        ]
    top = keys.out_of or 100
    ends = {"floor": min(scores)} if min(scores) < keys.floor else {}
    if not ends and max(scores) <= top:
        return []
    return [
        "If these are mistyped, correct them in the file.",
        "If they are real scores, this line keeps them. Widen it to the lowest and the top score "
        "that were possible, which become 0% and 100%:",
        bad.line_with(keys.name, out_of=max(*scores, top), **ends),
    ]


def _as_percent(points: float, keys: ScoreColumn) -> float:
    return as_score(100 * (points - keys.floor) / ((keys.out_of or 100) - keys.floor))


def _within(text: str, low: float, keys: ScoreColumn) -> Decimal:
    out_of = keys.out_of or 100
    try:
        return number(text, low, out_of)
    except ValueError as error:
        raise ValueError(f"{error} (`{keys.path}.out_of` is {out_of:g})") from None


def _score(keys: ScoreColumn, cell: str) -> float | None:
    if is_missing(cell):
        return None
    if cell.endswith(PERCENT_SIGNS):
        return as_score(percent(cell))
    if marked := POINTS.fullmatch(fold(cell)):
        top = float(code(marked["top"]))
        if marked["points"] == "--":
            return None
        # A workbook only draws the top, so a high score without it once passed for a percent.
        agreeing = (None, top) if top <= SURELY_PERCENT_ABOVE or top == 100 else (top,)
        if not top or keys.out_of not in agreeing:
            raise ValueError(f"is out of {top:g}, and `{keys.path}.out_of` must agree")
        cell, keys = marked["points"], keys.model_copy(update={"out_of": top})
    return _as_percent(float(_within(cell, keys.floor, keys)), keys)


def _item(keys: ScoreColumn, cell: str) -> Decimal | None:
    if marked := POINTS.fullmatch(fold(cell)):
        cell = marked["points"]
    if cell == "--" or is_missing(cell):
        return None
    if keys.is_point_each:
        return number(cell, 0, 1)
    return _within(cell, min(keys.floor, 0), keys)


def _sums(keys: ScoreColumn, columns: list[ReadColumn], bad: BadValues) -> list[float | None]:
    items = []
    for column in columns:
        points = {cell: column.values[cell] for cell in column.given if cell not in column.doubts}
        otherwise = Decimal(0) if keys.missing_is_zero else None
        items.append([points.get(cell, otherwise) for cell in column.cells])
    totals = [None if None in row else float(sum(row)) for row in zip(*items, strict=True)]
    out_of = keys.out_of or 100
    outside = [
        (row, total)
        for row, total in zip(bad.table.row_numbers, totals, strict=True)
        if total is not None and not keys.floor <= total <= out_of
    ]
    if outside:
        bad.add(
            f"row {outside[0][0]}: the score's columns add up to {outside[0][1]:g}, which is "
            f"outside {keys.floor:g} to {out_of:g} ({len(outside):,} in all are). Each column must "
            "hold the points earned, and not the answer chosen. If they do, correct "
            f"`{keys.path}.out_of`, or list the codes for no answer under its `missing`."
        )
    return [None if total is None else _as_percent(total, keys) for total in totals]


def _doubt_about_scale(column: ReadColumn, keys: ScoreColumn, bare: list[Decimal]) -> str:
    highest, out_of = max(bare, default=0), keys.out_of or 100
    if 0 < highest <= 1 and out_of > 1:
        return (
            f"every {column.name} without a % sign lies between 0 and 1, but "
            f"`{keys.path}.out_of` is {out_of:g}. If they are fractions, set it to 1."
        )
    if keys.out_of is None and 0 < highest <= SURELY_PERCENT_ABOVE:
        return (
            f"the highest {column.name} is {highest:g}, which is low for a percent. "
            f"Set `{keys.path}.out_of` to the top possible score."
        )
    with_sign = [column.values[cell] for cell in column.given if cell.endswith(PERCENT_SIGNS)]
    if not bare and 0 < max(with_sign, default=0) <= 1:
        return (
            f"no {column.name} is above 1%. If they are fractions, remove the % sign from the "
            f"cells or their format, and set `{keys.path}.out_of` to 1."
        )
    drawn = [column.values[cell] for cell in column.given if cell.endswith(DRAWN_SIGN)]
    if drawn and out_of != 100 and max(drawn) <= out_of:
        return (
            f"the format of {column.name} draws a % sign, but its numbers could be points out of "
            f"{out_of:g}. If they are percents, set `{keys.path}.out_of` to 100. If they are "
            "points, remove the sign from the format."
        )
    return ""


def _doubt_about_questions(out_of: float, bare: list[Decimal]) -> str:
    if out_of > MOST_QUESTIONS:
        return "that is high for a count of questions"
    if any(points % 1 for points in bare):
        return "some scores are not whole numbers"
    step = math.gcd(int(out_of), *map(int, bare))
    return f"every score is a multiple of {step}" if step > 1 and len(set(bare)) > 2 else ""
