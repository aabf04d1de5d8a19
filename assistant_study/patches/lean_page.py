"""An oTree page that keeps the usual hooks, with one query, no thread and no debug tables."""

import time
from typing import Any

from otree.api import Page
from otree.channels.utils import channel_layer, session_monitor_group_name
from otree.database import db
from starlette.datastructures import FormData
from starlette.responses import Response

from assistant_study.patches.vetting import fields

# Sent by oTree's bots. Any other built-in field, such as back_button, is dropped.
BOT_FIELDS = ("must_fail", "error_fields")

Sent = list[tuple[str, str]]


class LeanPage(Page):
    """For an app of one round. A subclass finds the player, then calls `show` or `submit`."""

    form_model = "player"

    def respond(self, participant_code: str, sent: Sent | None) -> Response:
        raise NotImplementedError

    async def dispatch(self) -> None:
        sent = fields((await self.receive())["body"]) if self.scope["method"] == "POST" else None
        response = self.respond(self.scope["path_params"]["participant_code"], sent)
        await response(self.scope, self.receive, self.send)

    def due_address(self, player: Any) -> str:
        return str(player.participant._url_i_should_be_on())

    def is_behind(self, player: Any) -> bool:
        """Whether the person has already left the page at this address."""
        index = self.scope["path_params"]["page_index"]
        return bool(index.isdecimal() and int(index) < player.participant._index_in_pages)

    def is_timed(self, player: Any) -> bool:
        """Whether the page gets a row in oTree's page times."""
        return True

    def _record_page_completion_time(self) -> None:
        if self.is_timed(self.player):
            super()._record_page_completion_time()

    def show(self, player: Any) -> Response:
        self._take_up(player)
        response: Response = self.get()
        return response

    def submit(self, player: Any, sent: Sent) -> Response:
        self._take_up(player)
        known = (*self._get_form_fields(), *BOT_FIELDS)
        self._form_data = FormData([pair for pair in sent if pair[0] in known])
        response: Response = self.post()
        return response

    def _take_up(self, player: Any) -> None:
        db._db.info["player"] = player  # for the later pages that oTree asks about, too
        self.set_attributes(player.participant)

    def set_attributes(self, participant: Any) -> None:
        self.participant, self.player = participant, db._db.info["player"]
        self.round_number, self._index_in_pages = 1, participant._index_in_pages
        participant._current_app_name = self.player.get_folder_name()
        participant._current_page_name = type(self).__name__
        participant._round_number = self.round_number
        participant._last_request_timestamp = int(time.time())

    def get_object(self) -> Any:
        return self.player

    def _update_monitor_table(self) -> None:
        if channel_layer._subs.get(session_monitor_group_name(self.participant._session_code)):
            super()._update_monitor_table()


def post_as(bot: Any, path: str, form: dict[str, object]) -> int:
    """Posts for one of oTree's bots, which can only submit whole pages. Returns the status."""
    return int(bot.participant_bot.client.post(path, form).status_code)
