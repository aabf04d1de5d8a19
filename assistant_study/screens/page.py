"""An oTree page that keeps the usual hooks, and skips the work that this study does not need."""

import time
from collections.abc import Sequence
from typing import Any, ClassVar

from otree.api import Page
from otree.channels.utils import channel_layer, session_monitor_group_name
from otree.database import db
from starlette.datastructures import FormData
from starlette.responses import PlainTextResponse, Response

from assistant_study.models import C, Player
from assistant_study.patches.vetting import fields
from assistant_study.screens import rendering
from assistant_study.screens.forms import Form
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import occupy, player_with_code
from study_design.people import ENDINGS, Status

# Sent by oTree's bots. Any other built-in field, such as back_button, is dropped.
BOT_FIELDS = ("must_fail", "error_fields")


class LeanPage(Page):
    """One query, no thread, no debug tables. `form_fields` name study_design.questions."""

    form_model = "player"
    form_fields: Sequence[str] = ()
    shown_while: ClassVar[tuple[Status, ...]]

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        return {}

    @staticmethod
    def error_message(player: Player, values: dict[str, Any]) -> str | None:
        return None

    @staticmethod
    def is_stale(player: Player, sent: dict[str, str]) -> bool:
        """Whether to ignore a submission, and show the page again."""
        return False

    @classmethod
    def is_displayed(cls, player: Player) -> bool:
        return player.status in cls.shown_while

    async def dispatch(self) -> None:
        sent = fields((await self.receive())["body"]) if self.scope["method"] == "POST" else None
        await self._respond(sent)(self.scope, self.receive, self.send)

    def _respond(self, sent: list[tuple[str, str]] | None) -> Any:
        player = player_with_code(self.scope["path_params"]["participant_code"])
        if player is None:
            return PlainTextResponse("This link is not known. Open the study from Prolific.", 404)
        db._db.info["player"] = player
        self.participant = player.participant
        if self.scope["path"] != self.participant._url_i_should_be_on():
            return self._redirect_to_page_the_user_should_be_on()
        if player.field_maybe_none("kind") is None:  # came by one of oTree's own start links
            occupy(player, session_of(player).kind)
        if player.withdrawn and player.status not in ENDINGS:
            return rendering.turned_away("withdrawn", session_of(player).frozen)
        self.set_attributes(self.participant)
        answering = sent is not None and self.form_fields and self.is_displayed(player)
        if sent is None or not answering or self.is_stale(player, dict(sent)):
            return self.get()
        known = (*self.form_fields, *BOT_FIELDS)
        self._form_data = FormData([pair for pair in sent if pair[0] in known])
        return self.post()

    def set_attributes(self, participant: Any) -> None:
        self.participant, self.player = participant, db._db.info["player"]
        self.round_number, self._index_in_pages = C.NUM_ROUNDS, participant._index_in_pages
        participant._current_app_name = Player.get_folder_name()
        participant._current_page_name = type(self).__name__
        participant._round_number = self.round_number
        participant._last_request_timestamp = int(time.time())

    def get_object(self) -> Player:
        player: Player = self.player
        return player

    def get_form(self, instance: Player, formdata: FormData | None = None) -> Form:
        sent = {name: str(value) for name, value in (formdata or {}).items()}
        frozen = session_of(instance).frozen
        return Form(frozen, self.form_fields, sent, lambda v: self.error_message(instance, v))

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        player = self.player
        frame = rendering.frame(session_of(player).frozen, player.kind)
        return frame | context | self.vars_for_template(player)

    def render_page(self, context: dict[str, Any]) -> Response:
        return rendering.screen(type(self).__name__, context)

    def _update_monitor_table(self) -> None:
        if channel_layer._subs.get(session_monitor_group_name(self.participant._session_code)):
            super()._update_monitor_table()
