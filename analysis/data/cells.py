"""How each kind of cell in a data folder is read. A parser raises ValueError."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import DECLINED, Choice, FreeText, Question, Whole
from study_design.experiment.traits import MAX_AMOUNT, Trait
from study_design.formats.data_folder import as_text
from study_design.people import Verified
from study_design.tables.parsing import (
    code,
    fold,
    identifier,
    is_missing,
    number,
    one_of,
    signed,
    whole,
)

Parser = Callable[[str], Any]

YES_OR_NO = {"1": 1, "yes": 1, "y": 1, "true": 1, "0": 0, "no": 0, "n": 0, "false": 0}
ROUNDED_ID = re.compile(r"[0-9][.,][0-9]+e\+[0-9]+")


def or_blank(parser: Parser) -> Parser:
    return lambda text: None if is_missing(text) or fold(text) == DECLINED else parser(text)


def name(text: str) -> str:
    """A participant's id. R writes NA for none, which would make one person of many."""
    if is_missing(text):
        raise ValueError("is not an id")
    return fold(_unrounded(text))


def key(text: str) -> str:
    """A profile's id, which is the same whether it was saved as 7 or as 7.0."""
    return code(_unrounded(identifier(text)))


def _unrounded(text: str) -> str:
    if ROUNDED_ID.fullmatch(fold(text)):
        raise ValueError("is a long id that a spreadsheet has rounded. Use the original file")
    return text


def amount(text: str) -> float:
    return float(number(text, -MAX_AMOUNT, MAX_AMOUNT, decimal="."))


def reply(question: Question) -> Parser:
    """To a question of the survey."""
    assert not isinstance(question, FreeText)
    if not isinstance(question, Choice):
        return or_blank(partial(whole, low=question.low, high=question.high))
    # A choice may be "N/A", or have been kept from running as a formula.
    written = {code(form): each for each in question.options for form in (each, as_text(each))}
    otherwise = or_blank(one_of(question.options))
    return lambda text: written.get(code(text)) or otherwise(text)


def answer(experiment: Experiment) -> Parser:
    """A guess or a decision."""
    response = experiment.response

    def decision(text: str) -> int:
        if code(text) not in YES_OR_NO:
            raise ValueError("is not 1 or 0, nor yes or no")
        return YES_OR_NO[code(text)]

    read: Parser = decision if response.is_yes_or_no else response.read

    def parse(text: str) -> float:
        try:
            return float(read(text))
        except ValueError as error:
            advice = ". Delete any row that has no answer" * is_missing(text)
            raise ValueError(f"{error}{advice}") from None

    return parse


def truth(experiment: Experiment) -> Parser:
    outcome = experiment.outcome

    def event(text: str) -> float:
        said = YES_OR_NO.get(code(text))
        return outcome.read_truth(text) if said is None else 100.0 * said

    return event if outcome.is_yes_or_no else outcome.read_truth


def of_trait(trait: Trait) -> Parser:
    """A level may be given by its label."""
    if trait.levels:
        named = {code(label): level for level, label in trait.levels.items()}
        named, otherwise = (
            named | {code(level): level for level in trait.levels},
            one_of(trait.levels),
        )
        return lambda text: named.get(code(text)) or otherwise(text)
    scale = Whole.within(trait.limits, trait.shown_as)
    if not trait.number:
        return partial(whole, low=scale.low, high=scale.high)
    return lambda text: float(number(scale.without_unit(signed(text)), *scale[:2], decimal="."))


def matched_number(experiment: Experiment) -> dict[str, Parser]:
    """A replication folder has only its band, which is read as a value from that band."""
    if not (trait := experiment.number):
        return {}
    member = dict(zip(trait.public_bands.names, trait.public_bands.members, strict=True))
    return {
        trait.name: of_trait(trait),
        trait.band_column: or_blank(lambda text: member[one_of(member)(text)]),
    }


ORIGIN: dict[str, Parser] = {
    "session": fold,
    "design_id": fold,
    "verified": or_blank(one_of(each.value for each in Verified)),
    "pilot": or_blank(one_of(["yes", "no"])),
    "wording_id": or_blank(fold),
}
