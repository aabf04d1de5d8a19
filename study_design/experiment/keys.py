"""What the study file's sections are made of."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from study_design.errors import listing
from study_design.tables.parsing import code, is_missing

NUMBER = "{number}"


class KeyGroup(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False
    )


def as_written(value: object) -> object:
    return str(value) if type(value) in (int, Decimal) else value


def _column_name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", name):
        raise ValueError(
            f"{name!r} names a column, so write up to 30 small letters (a to z), digits and _, "
            "starting with a letter"
        )
    return name


def _cell_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w+-]{0,29}", name):
        raise ValueError(
            f"{name!r} goes into the data, so write up to 30 letters, digits, _, + and -, "
            "starting with a letter or digit"
        )
    if is_missing(name):
        raise ValueError(f"{name!r} would be read as an empty cell. Choose another name")
    return name


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f]", text):
        raise ValueError("write it on one line, without tabs or other control characters")
    return text


def in_form(shown_as: str | None, digits: str) -> str:
    """A minus stands before a currency's sign, as in -$3."""
    form, unsigned = shown_as or NUMBER, digits.lstrip("-\N{MINUS SIGN}")
    if (before := form.partition(NUMBER)[0]) and not before[-1].isspace():
        return "\N{MINUS SIGN}" * (unsigned != digits) + form.replace(NUMBER, unsigned)
    return form.replace(NUMBER, digits)


def _holds_the_number(text: str) -> str:
    if text.count(NUMBER) != 1:
        raise ValueError(f'write {NUMBER} once, where the number goes, as in "{NUMBER} out of 10"')
    return text


Written = Annotated[str, BeforeValidator(as_written)]  # for which 1 is as good as "1"
Text = Annotated[
    str,
    Field(min_length=1, max_length=200),
    AfterValidator(_one_line),
    BeforeValidator(as_written),
]
ColumnName = Annotated[str, AfterValidator(_column_name)]  # of a trait or a question
CellName = Annotated[Written, AfterValidator(_cell_name)]  # of a level, an arm or a contrast
ShownAs = Annotated[Text, AfterValidator(_holds_the_number)]


def refuse_repeats(names: Iterable[str], what: str) -> None:
    """Names that a spreadsheet would not keep apart count as the same."""
    counts = Counter(map(code, names))
    if repeated := [name for name in counts if counts[name] > 1]:
        raise ValueError(f"{listing(repeated)} is used for more than one {what}")
