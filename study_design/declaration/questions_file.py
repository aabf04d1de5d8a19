"""The questions file: the test's questions, their answers and any time limit."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from study_design.declaration.reading import validated_as
from study_design.errors import listing
from study_design.experiment.keys import KeyGroup, Text, Written
from study_design.experiment.questions import Choice, Whole
from study_design.experiment.traits import MAX_NUMBER
from study_design.tables.parsing import code, whole
from study_design.tables.toml_files import read_toml

BUNDLED = Path(__file__).with_name("questions.toml")
MAX_ITEMS = 100
MAX_SECONDS = 4 * 3600


def _as_meant(text: str) -> str:
    if re.search(r"[\x00-\x09\x0b-\x1f]", text):
        raise ValueError(
            "a backslash in quotes starts a special character, such as a tab. A question is plain "
            "text, without LaTeX, so type a sign such as \N{MULTIPLICATION SIGN} itself"
        )
    return text


class Item(KeyGroup):
    """One question. An answer to it is a number: the one typed, or a choice's place from 1."""

    text: Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(_as_meant)]
    choices: Annotated[tuple[Text, ...], Field(min_length=2, max_length=10)] | None = None
    answer: Written

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.choices and len(set(self.choices)) < len(self.choices):
            raise ValueError("two of the choices are the same")
        try:
            _ = self.key
        except ValueError:
            wanted = f"one of the choices, {listing(self.choices)}" if self.choices else ""
            raise ValueError(
                f"the answer {self.answer!r} is not "
                + (wanted or f"a whole number up to {MAX_NUMBER:,}. For any other, give `choices`")
            ) from None
        return self

    @cached_property
    def key(self) -> int:
        if self.choices:
            # Choices may differ only in how they are written, as AA and Aa do.
            exact = [choice for choice in self.choices if choice == self.answer]
            [meant] = exact or [each for each in self.choices if code(each) == code(self.answer)]
            return self.choices.index(meant) + 1
        return whole(self.answer, -MAX_NUMBER, MAX_NUMBER)

    @property
    def options(self) -> dict[str, str]:
        return {str(place): choice for place, choice in enumerate(self.choices or (), 1)}


class QuestionsFile(KeyGroup):
    seconds: Annotated[int, Field(ge=1, le=MAX_SECONDS, strict=True)] | None = None
    questions: Annotated[tuple[Item, ...], Field(min_length=2, max_length=MAX_ITEMS)]

    @cached_property
    def items(self) -> dict[str, Item]:
        """By their names in the data."""
        return {item_name(position): item for position, item in enumerate(self.questions, 1)}

    @cached_property
    def asked(self) -> dict[str, Choice | Whole]:
        """Every typed answer has the same limits, so that they give no key away."""
        is_signed = any(item.key < 0 for item in self.questions)
        typed = Whole(-MAX_NUMBER if is_signed else 0, MAX_NUMBER)
        return {
            name: Choice(tuple(item.options)) if item.choices else typed
            for name, item in self.items.items()
        }

    def marks(self, answers: Mapping[str, object]) -> dict[str, int]:
        """1 for each right answer. One that was skipped or not reached gets 0."""
        return {name: int(answers.get(name) == item.key) for name, item in self.items.items()}


def item_name(position: int) -> str:
    return f"q{position}"


def load_questions(path: Path | None) -> QuestionsFile:
    """A study without a questions file has the bundled one."""
    return validated_as(QuestionsFile, read_toml(path or BUNDLED), str(path or BUNDLED))
