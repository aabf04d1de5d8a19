"""What the study's pages share: who may see one, and how it is filled in."""

from collections.abc import Sequence
from typing import Any, ClassVar

from starlette.datastructures import FormData
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.patches.lean_page import LeanPage, Sent
from assistant_study.screens import rendering
from assistant_study.screens.forms import Form
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import occupy, player_with_code
from study_design.people import ENDINGS, Status


class StudyPage(LeanPage):
    """`form_fields` name the questions in study_design.declaration.questions."""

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

    def respond(self, participant_code: str, sent: Sent | None) -> Response:
        player = player_with_code(participant_code)
        if player is None:
            return PlainTextResponse("This link is not known. Open the study from Prolific.", 404)
        if self.scope["path"] != (due := self.due_address(player)):
            return RedirectResponse(due, 302)
        if player.field_maybe_none("kind") is None:  # came by one of oTree's own start links
            occupy(player, session_of(player).kind)
        if player.withdrawn and player.status not in ENDINGS:
            return rendering.turned_away("withdrawn", session_of(player).frozen)
        answering = sent is not None and self.form_fields and self.is_displayed(player)
        if sent is None or not answering or self.is_stale(player, dict(sent)):
            return self.show(player)
        return self.submit(player, sent)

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
