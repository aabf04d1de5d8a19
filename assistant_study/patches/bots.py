"""For oTree's bots, which by themselves can only submit whole pages."""

from typing import Any


def post_as(bot: Any, path: str, form: dict[str, object]) -> int:
    """Returns the reply's status."""
    return int(bot.participant_bot.client.post(path, form).status_code)
