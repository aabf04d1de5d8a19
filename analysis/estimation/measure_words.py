"""How researchers read of each measure, and the unit that it is in."""

import math
from typing import NamedTuple

from study_design.experiment.keys import NUMBER
from study_design.experiment.response_phrases import SHARE_POINTS
from study_design.wording.vocabulary import Vocabulary, capital

SHARE_EFFECT = 5.0  # in percentage points
STANDARD_QUESTIONS = {
    "confidence": "how accurate people think their {} were",
    "reliance": "how much people adjusted their {} to the assistant",
}


class Unit(NamedTuple):
    name: str
    difference: str  # follows the number, as in "2 points"
    level: str  # follows it directly, as in "40%"
    usual_effect: float  # for a power analysis
    limits: tuple[float, float] = (0, 100)  # of one group's mean
    digits: int = 2
    before: str = ""  # comes before the digits of either, as in "$40"

    @property
    def of_gaps(self) -> "Unit":
        """A gap's level is itself a difference."""
        return self._replace(level=f" {self.difference}".rstrip())


class Words(NamedTuple):
    noun: str  # as in "changes the gap"
    title: str  # of a column or an axis
    rises: str  # what rises when the measure does
    definition: str  # in whole sentences
    unit: Unit

    @property
    def rises_then(self) -> str:
        """For a sentence that goes on after it."""
        return self.rises + "," * (", relative to " in self.rises)


SHARE = Unit(SHARE_POINTS, "points", "%", SHARE_EFFECT, digits=1)


def digits_for(width: float, in_percent: int, power: int = 1) -> int:
    """The decimals that are as fine on a scale of this width as `in_percent` are on 0 to 100."""
    return max(in_percent + power * (2 - round(math.log10(width))), 0)


def outcome_unit(words: Vocabulary) -> Unit:
    """Of true values, assistants' numbers and guesses."""
    outcome = words.outcome
    unit = Unit(outcome.points, "points", "%", outcome.width / 100, outcome.scale[:2])
    if outcome.is_in_percent:
        return unit
    before, _, after = (outcome.keys.shown_as or f"{NUMBER} {outcome.point}s").partition(NUMBER)
    digits = digits_for(outcome.width, unit.digits)
    digits += bool(before) and digits == 1  # since money is not written with one decimal
    difference = "percentage points" if after.strip() == "%" else after.strip()
    return unit._replace(difference=difference, level=after, digits=digits, before=before)


def answer_unit(words: Vocabulary) -> Unit:
    return (
        SHARE._replace(digits=2) if words.experiment.response.is_yes_or_no else outcome_unit(words)
    )


def answer_width(words: Vocabulary) -> float:
    low, high = answer_unit(words).limits
    return high - low


def loss_digits(words: Vocabulary, in_percent: int = 1) -> int:
    return digits_for(answer_width(words), in_percent, power=2)


def of_mean(words: Vocabulary) -> Words:
    noun, groups = words.say("mean"), "both" if len(words.experiment.groups) == 2 else "all"
    definition = f"{capital(noun)} is over the profiles of {groups} groups."
    return Words(noun, _title(noun), noun, definition, answer_unit(words))


def of_gap(words: Vocabulary) -> Words:
    mean = words.say("measure")
    return Words(
        "the gap",
        f"Gap in {words.answers}",
        f"{words.say('rises')} {words.first}, relative to {words.second}",
        f"The gap is {mean} {words.first} minus {mean} {words.second}.",
        answer_unit(words).of_gaps,
    )


def of_loss(words: Vocabulary) -> Words:
    noun, response = f"the {words.say('loss').lower()}", words.experiment.response
    width = answer_width(words)
    unit = Unit(
        words.say("loss_unit"),
        words.say("loss_difference"),
        words.say("loss_level"),
        response.usual_loss_effect * response.loss(width / 100),
        limits=(0, response.loss(width)),
        digits=loss_digits(words),
    )
    return Words(noun, _title(noun), noun, words.say("loss_meaning"), unit)


def of_rate(words: Vocabulary, rate: str, mark: float) -> Words:
    noun = f"the {rate.replace('_', '-')} rate"
    yes, no, truly_yes, truly_no = (
        words.say(phrase, mark=mark) for phrase in ("is_yes", "is_no", "truly_yes", "truly_no")
    )
    share = {
        "selection": f"{yes}, among all",
        "false_positive": f"{yes}, among those {truly_no}",
        "false_negative": f"{no}, among those {truly_yes}",
    }[rate]
    definition = f"{capital(noun)} is the share of {words.answers} that are {share}."
    return Words(noun, _title(noun), noun, definition, SHARE)


def of_misreliance(words: Vocabulary, mark: float, *, is_right: bool) -> Words:
    noun = "under-reliance" if is_right else "over-reliance"
    verb, was = ("disagree", "right") if is_right else ("agree", "wrong")
    definition = (
        f"{capital(noun)} is the share of {words.answers} that {verb} with the assistant, "
        f"where it was {was}. {words.say('agreeing', mark=mark)}"
    )
    return Words(noun, capital(noun), noun, definition, SHARE)


def of_reliance(words: Vocabulary) -> Words:
    unit = Unit("share, from 0 to 1", "", "", SHARE_EFFECT / 100, (0, 1), 3)
    return Words("reliance", "Reliance", "reliance", words.say("reliance"), unit)


def of_question(words: Vocabulary, name: str, low: int, high: int) -> Words:
    declared = next((each for each in words.experiment.survey if each.name == name), None)
    unit = Unit(f"scale from {low} to {high}", "", "", (high - low) / 20, (low, high))
    if declared is None:
        noun, asked = f"stated {name}", STANDARD_QUESTIONS[name].format(words.answers)
    else:
        noun, asked = f"the mean answer on “{name}”", f"“{declared.label}”"
    counted = f"Answers run from {low} to {high}"
    if declared and (choices := declared.choices):
        counted = f"The choices count from 1 for “{choices[0]}” to {high} for “{choices[-1]}”"
    stop = "" if asked[-2] in "?.!" else "."
    definition = (
        f"The survey asks {asked}{stop} {counted}, and are averaged over those who answered."
    )
    return Words(noun, _title(noun), noun, definition, unit)


def gap_in(level: Words, words: Vocabulary) -> Words:
    return Words(
        f"the gap in {level.noun}",
        f"Gap in {level.noun.removeprefix('the ')}",
        f"{level.noun} for {words.first}, relative to {words.second}",
        f"{level.definition} The gap in it is that for {words.first} minus that for "
        f"{words.second}.",
        level.unit.of_gaps,
    )


def _title(noun: str) -> str:
    return capital(noun.removeprefix("the "))
