"""Numbers that are within their limits, and yet look like a survey's codes."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from study_design.declaration.trait_keys import Codes
from study_design.tables.parsing import code, numbers_among, plain_code
from study_design.tables.table import Table
from study_design.test_takers.collected import is_collected
from study_design.test_takers.columns import ReadColumn

DIGITS = range(2, 7)
# 97, 98 and 99, then 997 to 999, and so on.
USUAL = {10**digits - less for digits in DIGITS for less in (1, 2, 3)}
# 77, 88, 777 and so on. The oldest of a small sample may well be 77, so one or two prove nothing.
RARER = {int(str(digit) * digits) for digits in DIGITS for digit in (7, 8)}
SHORT = {7, 8, 9}  # beside answers of a few points, or beside the ages of adults
JUST_BELOW_ZERO = (-1, -2, -3)
NEGATIVE = {*JUST_BELOW_ZERO, *(-number for number in (*USUAL, *RARER, *SHORT))}
NO_ANSWER = re.compile(
    r"refus|declin|t know|unknown|no answer|missing|applicable|prefer not|skipped|^(dk|na|n/a)\b",
    re.IGNORECASE,
)
TWO_CODES = re.compile(r"([1-9][0-9]?),([1-9][0-9]?)")
SEVERAL = 3
COARSE_SCALE = 12  # at most this many values
HEAP_FACTOR = 5

Counts = Mapping[Decimal, int]
Quantity = Literal["age", "total", "other"]  # a total is a whole test's score


def doubtful_cells(
    table: Table, column: ReadColumn, *, vouched: Codes, kind: Quantity
) -> dict[str, str]:
    """The numbers that may be codes for a missing answer, each with the reason to think so."""
    numbers, labels = numbers_among(column.given), column.labels
    if not numbers or is_collected(table):
        return {}
    counts = column.count_rows(numbers)
    doubts = _among_the_rest(counts) | _below_the_rest(counts, kind) | _above_the_rest(counts, kind)
    is_exception = not numbers.keys() <= labels.keys()  # as a label among bare numbers is
    for cell in numbers.keys() & labels.keys():
        is_unlike = numbers[cell] in USUAL and code(cell) not in labels[cell]
        if is_exception or is_unlike or NO_ANSWER.search(labels[cell]):
            doubts[numbers[cell]] = f"is labelled {labels[cell]!r}"
    trusted = set(map(plain_code, vouched))
    return {
        cell: f"{column.name} {cell!r} {doubts[number]}, and may be a code for a missing answer"
        for cell, number in numbers.items()
        if number in doubts and plain_code(cell) not in trusted
    }


def ticked_codes(table: Table, column: ReadColumn, *, vouched: Codes) -> dict[str, str]:
    """Complaints about cells such as 2,5, unless the file shows that its commas are decimal."""
    trusted = set(map(code, vouched))
    pairs = [cell for cell in column.given if "," in cell and code(cell) not in trusted]
    if not pairs:
        return {}
    elsewhere = (cells for name, cells in table.columns.items() if name != column.name)
    # In the column itself, one odd pair of codes must not excuse the others.
    if _share_of_decimals(column.cells) > 0.5 or any(map(_share_of_decimals, elsewhere)):
        return {}
    return {
        cell: f"{column.name} {cell!r} may be two ticked codes, and not the number {code(cell)}. "
        "If so, keep the one that counts in the file"
        for cell in pairs
    }


def _share_of_decimals(cells: list[str]) -> float:
    """The share of the numbers with a comma that cannot be two codes, such as 0,5 or 3,3."""
    numbers = numbers_among(set(cells))
    codes = {number for cell, number in numbers.items() if "," not in cell}
    if min(codes, default=SEVERAL) < SEVERAL:  # a list of choices, of which some are never alone
        codes.update(map(Decimal, range(COARSE_SCALE + 1)), USUAL)
    pairs = [TWO_CODES.fullmatch(cell) for cell in numbers if "," in cell]
    decimals = sum(
        not (pair and pair[1] != pair[2] and codes.issuperset(map(Decimal, pair.groups())))
        for pair in pairs
    )
    return decimals / max(len(pairs), 1)


def _above_the_rest(counts: Counts, kind: Quantity) -> dict[Decimal, str]:
    """Codes that lie well clear of the values below them, with nothing but codes above."""
    ordered = sorted(number for number in counts if number >= 0)
    first = len(ordered)
    while first > 1 and ordered[first - 1] in USUAL | RARER | SHORT:
        first -= 1
    step = max((high - low for low, high in pairwise(ordered[:first][-4:])), default=Decimal(1))
    for place in range(first, len(ordered)):
        number, below = ordered[place], ordered[place - 1]
        gap, is_shared = number - below, counts[number] >= SEVERAL
        if number in SHORT:
            stands_clear = kind != "total" and (gap > 3 or (gap == 3 and number == 9))
        elif first <= COARSE_SCALE and gap <= 2 * step:  # as with 0, 33, 66 and 99
            stands_clear = False
        elif number in USUAL and kind == "total" and not is_shared:  # as the best score may be
            stands_clear = gap > number / 4
        elif number in USUAL:
            stands_clear = gap > number / 10 or (gap > number / 20 and is_shared)
        else:
            stands_clear = gap > number / 10 and is_shared
        if stands_clear:
            return dict.fromkeys(ordered[place:], f"is far above the next, {below:f}")
    return {}


def _below_the_rest(counts: Counts, kind: Quantity) -> dict[Decimal, str]:
    start = max(SHORT) + 1 if kind == "age" else 0
    low = [number for number in counts if number < start]
    above = min((number for number in counts if number >= start), default=None)
    if above is None or 2 * sum(counts[number] for number in low) > sum(counts.values()):
        return {}  # since the low values are then the usual ones
    if kind == "age":  # where children took the test, their ages run on without a gap
        doubted = [n for n in low if n < 0 or above - max(low) > 5]
    elif NEGATIVE.issuperset(low):
        doubted = low
    else:  # the scale itself goes below zero, so a code must lie well below its end
        lowest = min(number for number in low if number not in NEGATIVE)
        doubted = [number for number in low if number < 2 * lowest - 5]
    return dict.fromkeys(doubted, "is below the rest")


def _among_the_rest(counts: Counts) -> dict[Decimal, str]:
    """Codes that lie among real values, and do not fit in with them."""
    doubts = {}
    for number in (number for number in counts if number in USUAL):
        nearby = [counts[n] for n in counts if abs(n - number) <= 8 and n not in USUAL]
        if nearby and counts[number] > HEAP_FACTOR * max(nearby):
            doubts[number] = "is far more common than the values near it"
        elif _is_off_the_scale(number, counts):
            doubts[number] = "is not a step of the scale that the other values are on"
    return doubts


def _is_off_the_scale(number: Decimal, counts: Counts) -> bool:
    """As 99 is among percents that are all multiples of 5."""
    others = sorted(other for other in counts if other not in USUAL)
    finest = min((high - low for low, high in pairwise(others)), default=0)
    return len(others) >= 5 and finest >= 4 and min(abs(number - n) for n in others) < finest - 1
