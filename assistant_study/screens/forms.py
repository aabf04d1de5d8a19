"""A light stand-in for oTree's form, which builds a WTForms class on every request."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from study_design.experiment.questions import DECLINED, Choice, FreeText, Question, Refusal, Whole
from study_design.fieldwork.frozen_stage import FrozenStage

FormValues = dict[str, Any]
WHOLE_FORM = "__all__"


class Form:
    def __init__(
        self,
        frozen: FrozenStage,
        questions: Mapping[str, Question],
        sent: Mapping[str, str],
        error_message: Callable[[FormValues], str | None],
        store: Callable[[Any, FormValues], None],
    ) -> None:
        self.frozen, self.questions, self.sent = frozen, questions, sent
        self.error_message, self.store = error_message, store
        self.answers: FormValues = {}
        self.errors: dict[str, str] = {}

    def read(self) -> bool:
        for name, question in self.questions.items():
            try:
                self.answers[name] = question.parse(self.sent.get(name, ""), self.frozen.language)
            except Refusal as refusal:
                self.errors[name] = self.frozen.complaint(refusal, question)
        return not self.errors

    def validate(self) -> bool:
        if self.read() and (error := self.error_message(self.answers)):
            self.errors[WHOLE_FORM] = error
        return not self.errors

    def populate_obj(self, player: object) -> None:
        self.store(player, self.answers)

    @property
    def fields(self) -> list[dict[str, object]]:
        """For global/Questions.html. Each field keeps what was typed."""
        return [self._field(name) for name in self.questions]

    def _field(self, name: str) -> dict[str, object]:
        question, typed = self.questions[name], self.sent.get(name, "")
        field: dict[str, object] = {
            "name": name,
            "label": self.frozen.prompt(name),
            "value": escape(typed),
            "error": self.errors.get(name, ""),
            "attend": " data-attend" if name in self.errors else "",
            "numeric": isinstance(question, Whole),
            "is_signed": isinstance(question, Whole) and question.low < 0,
            "options": [],
        }
        if isinstance(question, Whole):
            field |= {"before": escape(question.before), "unit": escape(question.unit)}
            field["longest"] = question.longest
        if isinstance(question, FreeText):
            field["too_long"] = self.frozen.complaint(Refusal("too_long"), question)
        if not isinstance(question, Choice):
            return question._asdict() | field
        labels = {value: self.frozen.prompt(name, value) for value in question.options}
        if question.optional:
            labels[DECLINED] = self.frozen.text["survey"]["declined"]
        options = [
            {
                "value": escape(value),
                "label": label,
                "checked": " checked" if value == typed else "",
            }
            for value, label in labels.items()
        ]
        return field | {"options": options}
