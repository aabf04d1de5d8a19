"""A person's answers to the questions that their session declares, which are stored as JSON."""

import json
from typing import Any

from assistant_study.models import Player


def answers_in(stored: str | None) -> dict[str, Any]:
    return dict(json.loads(stored or "{}"))


def answers_of(player: Player) -> dict[str, Any]:
    return answers_in(player.field_maybe_none("answers"))


def add_answers(player: Player, answers: dict[str, Any]) -> None:
    player.answers = json.dumps(answers_of(player) | answers, ensure_ascii=False)
