"""What the task page's script does, for oTree's bots."""

from typing import Any


def send_guess(bot: Any, position: int, guess: str) -> int:
    form = {"position": position, "guess": guess}
    return int(bot.participant_bot.client.post(f"/guess/{bot.participant.code}", form).status_code)
