"""Every question that participants answer, and what counts as an answer."""

import re
from typing import NamedTuple

from study_design.declaration.conditions import CONDITIONS
from study_design.population.takers import EDUCATIONS, GENDERS, MAX_AGE
from study_design.tables.parsing import fold

DECLINED = "declined"


class Refusal(ValueError):
    """Not an answer. The argument is a key under [errors] in the wording file."""


class Choice(NamedTuple):
    options: tuple[str, ...]
    optional: bool = False

    def parse(self, text: str) -> str | None:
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

    def parse(self, text: str) -> int | None:
        digits = fold(text).removesuffix(self.unit).strip()
        if not text.strip():
            if self.optional:
                return None
            raise Refusal("empty")
        if re.fullmatch(r"-?[0-9]*[.,][0-9]+", digits):
            raise Refusal("fraction")
        if not re.fullmatch(r"-?[0-9]+", digits):
            raise Refusal("not_a_number")
        if len(digits) > 9 or not self.low <= int(digits) <= self.high:
            raise Refusal("range")
        return int(digits)


class FreeText(NamedTuple):
    high: int

    def parse(self, text: str) -> str | None:
        words = " ".join(text.split())
        if len(words) > self.high:
            raise Refusal("too_long")
        return words or None


Question = Choice | Whole | FreeText

GUESS = Whole(0, 100, "%")
CONSENT: dict[str, Question] = {"consent": Choice(("yes", "no"))}
CHECK: dict[str, Question] = {
    "check_task": Choice(("take", "estimate", "mark")),
    "check_bonus": Choice(("speed", "high", "close")),
}
CHECK_KEY = {"check_task": "estimate", "check_bonus": "close"}

SCALE = Choice(("1", "2", "3", "4", "5"), optional=True)
SURVEY: dict[str, Question] = {
    # First, so that the questions about women and men are less likely to suggest the answer.
    "purpose": FreeText(500),
    "confidence": SCALE,
    "reliance": SCALE,
    "averaged": Choice((*(c.key for c in CONDITIONS.values()), "unsure"), optional=True),
    "believed_women": Whole(0, 100, "%", optional=True),
    "believed_men": Whole(0, 100, "%", optional=True),
    "gender": Choice((*GENDERS, "other"), optional=True),
    "age": Whole(18, MAX_AGE, optional=True),
    "education": Choice(EDUCATIONS, optional=True),
}
QUESTIONS = CONSENT | CHECK | SURVEY
