"""All that a browser learns of a profile, on each screen of the task."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from study_design.design.design import Design
from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, INTRO, Step
from study_design.experiment.responses import NO_KEY, YES_KEY
from study_design.wording.advice_words import AdviceWords
from study_design.wording.trait_words import TraitWords

# By the parts of the page. Those with a hyphen can be no trait's name.
Card = dict[str, str]
REASONS, TRUTH, BUTTON = "assistant-reasons", "true-score", "button-text"
MOST_ANSWERS_KEPT = 1000


class TaskScreen(NamedTuple):
    position: int  # of the profile, from 1
    step: Step
    earlier: int | None = None  # the profile's last answer, once it is stored


class Cards:
    """Of one arm."""

    def __init__(
        self, design: Design, words: TraitWords, arm: str, traits_of: Callable[[int], Card]
    ) -> None:
        """`traits_of` gives all of a profile's traits as they are shown, for every arm alike."""
        self.design, self.words, self.arm, self._traits_of = design, words, arm, traits_of
        self._shown = [trait.name for trait in design.experiment.shown_in(arm)]
        self.keys, assistant = design.experiment.arm(arm), design.experiment.assistant(arm)
        self.advice = AdviceWords(words, arm, assistant) if assistant else None
        itinerary = design.experiment.itinerary(arm, design.task.profiles)
        self.order = {screen: place for place, screen in enumerate(itinerary)}
        # Each profile's parts are made once, since they are sent with every answer.
        self._assistant = cache(self._assistant_of)
        self._answer = lru_cache(MOST_ANSWERS_KEPT)(self._answer_in_words)

    def card(self, profile_id: int, screen: TaskScreen) -> Card:
        say, (position, step, earlier) = self.words.texts.say, screen
        card: Card = {"position": str(position), "stage": step}
        if step == INTRO:
            return card
        is_second = self.design.experiment.has_round and step != FIRST
        card["progress"] = say("task.progress", position=position, round=1 + is_second)
        traits = self._traits_of(profile_id)
        card |= {name: traits[name] for name in self._shown}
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
        experiment, value = self.design.experiment, self.design.profiles[profile_id].score
        if experiment.outcome.is_yes_or_no:
            truth = self.words.texts.say(YES_KEY if value else NO_KEY)
        else:
            truth = self.words.answer(experiment.response.as_feedback(value))
        return self.words.texts.say("task.feedback", truth=truth, answer=self._answer(answer))

    def _answer_in_words(self, answer: int | None) -> Markup:
        key = self.design.experiment.response.labels.get(str(answer))
        return self.words.texts.say(key) if key else self.words.answer(answer or 0)
