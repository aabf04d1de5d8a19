"""All that a browser learns of a profile, on each screen of the task."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from study_design.design.design import Design
from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, INTRO, Step
from study_design.wording.advice_words import AdviceWords
from study_design.wording.trait_words import TraitWords

# By the parts of the page. Those with a hyphen can be no trait's name.
Card = dict[str, str]
REASONS, TRUTH, BUTTON = "assistant-reasons", "true-score", "button-text"


class TaskScreen(NamedTuple):
    position: int  # of the profile, from 1
    step: Step
    earlier: int | None = None  # the profile's last answer, once it is stored

    @property
    def order(self) -> tuple[int, int]:
        return self.position, list(Step).index(self.step)


class Cards:
    """Of one arm."""

    def __init__(self, design: Design, words: TraitWords, arm: str) -> None:
        self.design, self.words, self.arm = design, words, arm
        self.keys, assistant = design.experiment.arm(arm), design.experiment.assistant(arm)
        self.advice = AdviceWords(words, arm, assistant) if assistant else None
        # Each profile's parts are made once, since they are sent with every answer.
        self._traits, self._assistant = cache(self._traits_of), cache(self._assistant_of)

    def card(self, profile_id: int, screen: TaskScreen) -> Card:
        say, (position, step, earlier) = self.words.texts.say, screen
        card: Card = {"position": str(position), "stage": step}
        if step == INTRO:
            return card
        card |= {"progress": say("task.progress", position=position)} | self._traits(profile_id)
        assistant = self._assistant(profile_id)
        card |= dict.fromkeys(assistant, "") if step == FIRST else assistant
        if self.keys.first_guess:
            card["ask"] = say(f"task.{FIRST if step == FIRST else FINAL}_label")
            card["earlier"] = ""
            if step == FINAL:
                card["earlier"] = say("task.earlier", answer=self._answer(earlier))
        if self.keys.feedback:
            card |= {TRUTH: "", BUTTON: say("task.button")}
        if step == FEEDBACK:
            card |= {
                TRUTH: self._feedback(profile_id, earlier),
                BUTTON: say("task.feedback_button"),
            }
        return card

    def _traits_of(self, profile_id: int) -> Card:
        experiment, values = self.design.experiment, self.design.profiles[profile_id].values
        return {
            trait.name: self.words.value(trait, experiment.value(trait.name, values))
            for trait in experiment.shown_in(self.arm)
        }

    def _assistant_of(self, profile_id: int) -> Card:
        words, advice = self.advice, self.design.advice(self.arm, profile_id)
        if not (words and advice):
            return {}
        values = self.design.profiles[profile_id].values
        parts: Card = {"assistant": words.number(advice), "averaged": words.sentence(values)}
        return (
            parts | {REASONS: words.reasons(advice)}
            if self.keys.stated("explain", "note")
            else parts
        )

    def _feedback(self, profile_id: int, answer: int | None) -> Markup:
        texts, response = self.words.texts, self.design.experiment.response
        score = texts.number(response.as_feedback(self.design.profiles[profile_id].score))
        truth = texts.say("task.percent", number=score)
        return texts.say("task.feedback", truth=truth, answer=self._answer(answer))

    def _answer(self, answer: int | None) -> Markup:
        key = self.design.experiment.response.labels.get(str(answer), "task.percent")
        return self.words.texts.say(key, number=answer)
