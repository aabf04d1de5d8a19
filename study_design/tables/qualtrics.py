"""What Qualtrics adds to a table: more header rows, and responses that nobody finished."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, islice

from study_design.tables.headers import Header, column_key
from study_design.tables.parsing import NUMBER, code, is_missing

# Columns of its own whose answers hold a digit or an underscore, and whose captions hold neither.
STAMPS = ("StartDate", "EndDate", "RecordedDate", "ResponseId", "Response ID", "Start Date")
STATUS = ("Status", "Response Type")
CHANNEL = ("DistributionChannel", "Distribution Channel")
FINISHED = ("Finished",)
OWN_COLUMNS = (*STAMPS, *STATUS, *CHANNEL, *FINISHED)

LEGACY_COLUMNS = 10  # V1 to V10
LOOK_AHEAD = 6  # two rows, and any empty ones between
IMPORT_ID = re.compile(r"""\{\W*ImportId\W""", re.IGNORECASE)
# An export has either the numbers or the words.
TRIALS = {"1", "2", "9", "17", "survey preview", "survey test", "offline survey preview"}
SPAM = {"8", "12", "40", "spam", "imported spam", "survey preview spam"}
UNFINISHED = {
    *("0", "false"),
    # A spreadsheet translates False.
    *("falsch", "faux", "falso", "onwaar", "falsk", "falskt", "usann", "epätosi", "hamis"),
    *("fałsz", "nepravda", "yanliş", "ложь"),
}


def with_further_rows(header: Header) -> Header:
    """Extend the header by the rows of question texts and import ids, if the table has them."""
    below = list(islice(header.rows_below, LOOK_AHEAD))
    filled = [place for place, row in enumerate(below) if "".join(row).strip()][:2]
    with_ids = [place for place in filled if any(map(IMPORT_ID.search, below[place]))]
    if with_ids:
        count = with_ids[0] + 1
    elif filled and _is_captions(header.names, below[filled[0]]):
        count = filled[0] + 1
    else:
        count = 0
    rest = chain(below[count:], header.rows_below)
    captions = below[filled[0]] if count else ()
    return Header(header.names, header.row_number + count, rest, captions, header.above)


def _is_captions(names: list[str], row: list[str]) -> bool:
    if names[:1] == ["V1"]:  # the legacy format, whose own columns are named in the second row
        return _place(row[:1], STAMPS) is not None
    place = _place(names, STAMPS)
    if place is None or place >= len(row) or is_missing(row[place]):
        return False
    if column_key(row[place]).replace(" ", "") == column_key(names[place]).replace(" ", ""):
        return True
    # In another language. A person whose dates were blanked out in words still has numbers.
    has_numbers = any(NUMBER.fullmatch(cell.strip(" %")) for cell in row)
    return not (has_numbers or re.search(r"[\d_]", row[place]))


def response_check(header: Header) -> Callable[[list[str]], str] | None:
    """A function that says why a row is not a finished response. None for other tools' tables."""

    def place(names: Iterable[str]) -> int | None:
        # Where columns go by their questions, Qualtrics's own names are in the row above.
        above = header.above[: len(header.names)] if header.captions else ()
        rows = (header.names, above, header.captions[:LEGACY_COLUMNS])
        return next((found for row in rows if (found := _place(row, names)) is not None), None)

    # Any table may have a start date and a status, so one of the rarer names must be there too.
    has_own_columns = place(STAMPS) is not None and place([*FINISHED, *CHANNEL]) is not None
    if not (header.captions or has_own_columns):
        return None
    places = [place(STATUS), place(CHANNEL), place(FINISHED)]

    def why_unfit(row: list[str]) -> str:
        status, channel, finished = ("" if at is None else code(row[at]) for at in places)
        if status in TRIALS or channel in ("preview", "test"):
            return "response is a preview or a test"
        if status in SPAM:
            return "response is marked as spam"
        return "response is unfinished" if finished in UNFINISHED else ""

    return why_unfit


def _place(cells: Iterable[str], names: Iterable[str]) -> int | None:
    """The first match, since Qualtrics's own columns come before any question of the same name."""
    keys = set(map(column_key, names))
    return next((place for place, cell in enumerate(cells) if column_key(cell) in keys), None)
