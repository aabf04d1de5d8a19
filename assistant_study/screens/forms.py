"""A light stand-in for oTree's form, which builds a WTForms class on every request."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from study_design.declaration.questions import DECLINED, QUESTIONS, Choice, Refusal, Whole
from study_design.wording.frozen_study import FrozenStudy

Answers = dict[str, Any]
WHOLE_FORM = "__all__"


class Form:
    def __init__(
        self,
        frozen: FrozenStudy,
        names: Sequence[str],
        sent: Mapping[str, str],
        error_message: Callable[[Answers], str | None],
    ) -> None:
        self.frozen, self.names, self.sent, self.error_message = frozen, names, sent, error_message
        self.answers: Answers = {}
        self.errors: dict[str, str] = {}

    def read_answers(self) -> bool:
        for name in self.names:
            try:
                self.answers[name] = QUESTIONS[name].parse(self.sent.get(name, ""))
            except Refusal as refusal:
                self.errors[name] = self.frozen.complaint(refusal, QUESTIONS[name])
        return not self.errors

    def validate(self) -> bool:
        if self.read_answers() and (error := self.error_message(self.answers)):
            self.errors[WHOLE_FORM] = error
        return not self.errors

    def populate_obj(self, player: object) -> None:
        for name, answer in self.answers.items():
            setattr(player, name, answer)

    @property
    def fields(self) -> list[dict[str, object]]:
        """For global/Questions.html. Each field keeps what was typed."""
        return [self._field(name) for name in self.names]

    def _field(self, name: str) -> dict[str, object]:
        question, typed = QUESTIONS[name], self.sent.get(name, "")
        words = self.frozen.text["questions"]
        field: dict[str, object] = {
            "name": name,
            "label": words[f"{name}.label"],
            "value": escape(typed),
            "error": self.errors.get(name, ""),
            "attend": " data-attend" if name in self.errors else "",
            "numeric": isinstance(question, Whole),
            "options": [],
        }
        if not isinstance(question, Choice):
            return question._asdict() | field
        labels = {value: words[f"{name}.{value}"] for value in question.options}
        if question.optional:
            labels[DECLINED] = self.frozen.text["survey"]["declined"]
        options = [
            {"value": value, "label": label, "checked": " checked" if value == typed else ""}
            for value, label in labels.items()
        ]
        return field | {"options": options}
