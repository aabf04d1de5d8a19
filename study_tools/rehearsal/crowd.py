"""A simulated person who reloads, clicks twice, changes device and sometimes quits."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import httpx

from study_design.declaration.questions_file import MAX_ITEMS
from study_design.declaration.study_file import MAX_PROFILES
from study_design.experiment.experiment import Step
from study_design.experiment.questions import CHECK_KEY, Choice, Question, Whole
from study_design.fieldwork.frozen_stage import FrozenStage
from study_tools.rehearsal.server import Server
from study_tools.rehearsal.visitor import GaveUpError, Place, Visitor

PATIENCE_SECONDS = 120
MAX_STEPS = 40 + max(MAX_ITEMS, len(Step) * MAX_PROFILES)
TASK_PAGES, SURVEY_PAGES, LAST_PAGES = ("Task", "Test"), ("Survey", "Traits"), ("Debrief", "Thanks")
OTHER_STEPS = 3  # consent, the check and the survey
QUITS, DECLINES, FAILS_CHECK = 0.12, 0.03, 0.03
RELOADS, CLICKS_TWICE, CHANGES_DEVICE = 0.08, 0.1, 0.02

Frozen = TypeVar("Frozen", bound=FrozenStage)


@dataclass
class Person(ABC, Generic[Frozen]):
    """What one person did, and what the server told them was saved."""

    rng: random.Random
    frozen: Frozen
    prolific_id: str = ""
    steps: int = 0
    left: bool = False
    quit: bool = False
    trouble: str = ""
    ended: bool = False
    bonus_shown: str = ""
    answers: dict[Place, int] = field(default_factory=dict)
    survey: dict[str, str] = field(default_factory=dict)
    visitor: Visitor | None = None

    @property
    @abstractmethod
    def task_steps(self) -> int: ...

    @abstractmethod
    def answer_task(self, visitor: Visitor, step: Place) -> Place | None:
        """Returns the next step, or None if the page should be asked."""

    def call_off(self) -> None:
        self.left = True
        if self.visitor:
            self.visitor.patience = 0

    def take_study(self, server: Server) -> None:
        if self.left:
            return
        try:
            with server.client() as http:
                self.visitor = Visitor(
                    http, patience=PATIENCE_SECONDS, recruiter=self.frozen.recruiter
                )
                self.prolific_id = self.visitor.prolific_id
                self._go_through(self.visitor)
        except (GaveUpError, httpx.HTTPStatusError) as error:
            self.trouble = str(error).partition("\n")[0]
        finally:
            self.left = True

    def _go_through(self, visitor: Visitor) -> None:
        rng = self.rng
        quits_at = rng.randrange(self.task_steps + OTHER_STEPS) if rng.random() < QUITS else None
        consent = {"consent": "no" if rng.random() < DECLINES else "yes"}
        check = CHECK_KEY | ({"check_bonus": "speed"} if rng.random() < FAILS_CHECK else {})
        survey = {name: self._answer_to(each) for name, each in self.frozen.survey(None).items()}
        visitor.enter()
        step: Place | None = None
        while visitor.page not in LAST_PAGES:
            if self.steps == quits_at:
                self.quit = True
                return
            if self.steps == MAX_STEPS or visitor.page == "Entry":
                raise GaveUpError(f"stuck on {visitor.page}")
            if visitor.page in TASK_PAGES:
                step = step or visitor.step
                if step in self.answers:
                    raise GaveUpError(f"was asked again for answer {step}, which was acknowledged")
                step = self.answer_task(visitor, step)
            elif visitor.page in SURVEY_PAGES:
                self._submit(visitor, survey)
                self.survey = survey
            else:
                tries = {"tries_used": visitor.find(r'"tries_used" value="(\d+)')}
                self._submit(visitor, consent if visitor.page == "Consent" else check | tries)
            if (chance := rng.random()) < RELOADS + CHANGES_DEVICE:
                has_ended = visitor.page in LAST_PAGES  # which uses up a lab's code
                visitor.reload() if chance < RELOADS or has_ended else visitor.enter()
                if step and (visitor.page not in TASK_PAGES or visitor.step != step):
                    raise GaveUpError(f"came back to another screen than {step}")
            self.steps += 1
        self.ended, self.bonus_shown = True, visitor.find(r'id="bonus"(.*)</p>')

    def _submit(self, visitor: Visitor, form: dict[str, str]) -> None:
        path = visitor.path
        for _ in range(1 + (self.rng.random() < CLICKS_TWICE)):
            visitor.submit(form, path)

    def _answer_to(self, question: Question) -> str:
        if isinstance(question, Choice):
            return self.rng.choice(question.options)
        if isinstance(question, Whole):
            return str(self.rng.randint(question.low, question.high))
        return "=1+1"[: question.high]
