"""The kinds of question, and what counts as an answer to each."""

import re
import unicodedata
from functools import cache
from typing import Annotated, NamedTuple, Self

from babel.numbers import get_group_symbol
from pydantic import Field, model_validator

from study_design.errors import listing
from study_design.experiment.keys import NUMBER, ColumnName, KeyGroup, Text, refuse_repeats
from study_design.experiment.traits import MAX_NUMBER
from study_design.tables.parsing import fold, plain

DECLINED = "declined"
PLAIN_SIGNS = {
    "\N{MINUS SIGN}": "-",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{ARABIC THOUSANDS SEPARATOR}": "'",
    "\N{ARABIC PERCENT SIGN}": "%",
    "\N{ARABIC DECIMAL SEPARATOR}": ".",
}


class Refusal(ValueError):
    """Not an answer. The argument is a key under [errors] in the wording file."""


class Choice(NamedTuple):
    options: tuple[str, ...]
    optional: bool = False

    def parse(self, text: str, language: str = "") -> str | None:
        if self.optional and text in ("", DECLINED):
            return None
        if text not in self.options:
            raise Refusal("choose")
        return text


class Whole(NamedTuple):
    low: int
    high: int
    unit: str = ""
    optional: bool = False
    before: str = ""  # a unit that is written first

    @classmethod
    def within(cls, limits: tuple[int, int], shown_as: str | None) -> Self:
        before, _, after = (shown_as or NUMBER).partition(NUMBER)
        return cls(*limits, unit=after.strip(), before=before.strip())

    @property
    def longest(self) -> int:
        """The characters that an answer may take, with separators."""
        return max(len(f"{end:,}") for end in (self.low, self.high))

    def without_unit(self, text: str) -> str:
        """People may type a unit on either side."""
        sign, text = ("-", text[1:]) if text.startswith("-") else ("", text)
        for unit in map(fold, (self.before, self.unit)):
            text = text.removeprefix(unit).removesuffix(unit).strip()
        return sign + text

    def parse(self, text: str, language: str = "") -> int | None:
        if not text.strip():
            if self.optional:
                return None
            raise Refusal("empty")
        if any(unicodedata.category(sign) == "No" for sign in text):  # or 10² would be 102
            raise Refusal("not_a_number")
        digits = self.without_unit(_in_plain_signs(text))
        # Only the language tells whether 1,200 is over a thousand or just over one.
        between = f"[{_group_sign(language)}' ]"
        if re.fullmatch(rf"-?[1-9][0-9]{{0,2}}({between}[0-9]{{2,3}})*{between}[0-9]{{3}}", digits):
            digits = re.sub(between, "", digits)
        if re.fullmatch(r"-?[0-9]*[.,][0-9]+", digits):
            raise Refusal("fraction")
        if not re.fullmatch(r"-?[0-9]+", digits):
            raise Refusal("not_a_number")
        if len(digits) > 9 or not self.low <= int(digits) <= self.high:
            raise Refusal("range")
        return int(digits)


def _in_plain_signs(text: str) -> str:
    """With the digits of any script as 0 to 9, and without invisible marks of direction."""
    visible = (sign for sign in fold(text) if unicodedata.category(sign) != "Cf")
    return "".join(str(unicodedata.decimal(sign, PLAIN_SIGNS.get(sign, sign))) for sign in visible)


@cache
def _group_sign(language: str) -> str:
    return re.escape(get_group_symbol(language or "en"))


class FreeText(NamedTuple):
    high: int

    def parse(self, text: str, language: str = "") -> str | None:
        words = " ".join(text.split())
        if len(words) > self.high:
            raise Refusal("too_long")
        return words or None


Question = Choice | Whole | FreeText

CONSENT: dict[str, Question] = {"consent": Choice(("yes", "no"))}
CHECK: dict[str, Question] = {
    "check_task": Choice(("take", "estimate", "mark")),
    "check_bonus": Choice(("speed", "high", "close")),
}
CHECK_KEY = {"check_task": "estimate", "check_bonus": "close"}


def _bare(typed: str) -> str:
    return plain(typed).strip(" .!'\"")


Limit = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class DeclaredQuestion(KeyGroup):
    """One of the study file's [[survey]]. Each may be skipped."""

    name: ColumnName
    label: Text
    choices: Annotated[tuple[Text, ...], Field(min_length=2, max_length=30)] | None = None
    number: tuple[Limit, Limit] | None = None
    text: Annotated[int, Field(ge=1, strict=True)] | None = None
    about_assistant: bool = False
    correct: Text | None = None  # makes it an attention check

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.choices, self.number, self.text)) != 1:
            raise ValueError(f"give {self.name!r} exactly one of `choices`, `number` and `text`")
        if self.number and self.number[0] >= self.number[1]:
            raise ValueError(f"`number` of {self.name!r} is the lowest answer, then the highest")
        refuse_repeats([*(self.choices or ()), DECLINED], f"answer to {self.name!r}")
        return self

    @model_validator(mode="after")
    def _can_be_passed(self) -> Self:
        if self.correct is None:
            return self
        if self.about_assistant:
            raise ValueError(
                f"{self.name!r} is an attention check, and so must be asked in every arm. Remove "
                "`about_assistant` or `correct`"
            )
        try:
            can_be_given = self.question.parse(self.correct) is not None
        except Refusal:
            can_be_given = False
        if not can_be_given:
            allowed = listing(self.choices) if self.choices else "a possible answer"
            raise ValueError(
                f"`correct` of {self.name!r} is {self.correct!r}, which nobody could answer. "
                f"Give {'one of ' * bool(self.choices)}{allowed}"
            )
        return self

    def is_correct(self, answer: object) -> bool:
        """A skipped check is failed. Typed words may be in any case, with a full stop or quotes."""
        right = self.question.parse(self.correct or "")
        if self.text and answer is not None:
            return _bare(str(answer)) == _bare(str(right))
        return answer == right

    @property
    def question(self) -> Question:
        if self.choices:
            return Choice(self.choices, optional=True)
        if self.number:
            return Whole(*self.number, optional=True)
        return FreeText(self.text or 0)

    @property
    def longest_answer(self) -> int:
        return self.text or max(map(len, self.choices or ()), default=0)
