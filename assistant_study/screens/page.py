"""What the study's pages share: who may see one, how it is filled in, and late answers."""

from collections.abc import Awaitable, Callable
from typing import Any, ClassVar

from starlette.datastructures import FormData, Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import Scope

from assistant_study.models import Player
from assistant_study.patches.lean_page import LeanPage, Sent
from assistant_study.patches.vetting import RefusedError
from assistant_study.screens import rendering
from assistant_study.screens.forms import WHOLE_FORM, Form
from assistant_study.storage.admission import entry_of
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import occupy, player_with_code
from study_design.experiment.questions import Question
from study_design.people import ENDINGS, Kind, Stage, Status

Endpoint = Callable[[Request], Awaitable[Response]]


def known_player(code: str) -> Player:
    player = player_with_code(code)
    if player is None:
        raise RefusedError(404, "This link is not known.")
    return player


def page_frame(player: Player) -> dict[str, Any]:
    frame = rendering.frame(session_of(player).frozen, player.kind)
    return frame | {"page": player.participant.code}


def conflict_url(code: str, subject: str) -> str:
    """The page that tells someone that a late answer was not saved."""
    return f"/stands/{code}/{subject}"


def is_from_script(scope: Scope) -> bool:
    return Headers(scope=scope).getlist("accept") == ["application/json"]


def _redirect_as_json(response: Response, scope: Scope) -> Response:
    """The page's script sends each form, and needs to be told where a browser would be led."""
    if not (isinstance(response, RedirectResponse) and is_from_script(scope)):
        return response
    cookie = {name: value for name, value in response.headers.items() if name == "set-cookie"}
    return JSONResponse({"go_to": response.headers["location"]}, headers=cookie)


def for_script(route: Endpoint) -> Endpoint:
    async def answer(request: Request) -> Response:
        return _redirect_as_json(await route(request), request.scope)

    return answer


class StudyPage(LeanPage):
    """A sent page is answered with where to go next, so that Back has no form to send again."""

    stages: ClassVar[tuple[Stage, ...]] = (Stage.GUESS,)
    shown_while: ClassVar[tuple[Status, ...]]
    template: ClassVar[str] = ""  # if not named after the page
    subject: ClassVar[str] = ""  # names the page's answers under [second_tab] in the wording

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return {}

    @classmethod
    def get_form_fields(cls, player: Player) -> list[str]:
        return list(cls.questions(player))

    @classmethod
    def stored_answers(cls, player: Player) -> dict[str, Any]:
        return {name: player.field_maybe_none(name) for name in cls.questions(player)}

    @staticmethod
    def store_answers(player: Player, answers: dict[str, Any]) -> None:
        for name, answer in answers.items():
            setattr(player, name, answer)

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        return {}

    @staticmethod
    def error_message(player: Player, values: dict[str, Any]) -> str | None:
        """If this returns a message, the answers are stored and the page is shown again."""
        return None

    @staticmethod
    def receive_extras(player: Player, sent: dict[str, str]) -> bool:
        """Read the fields that are not questions. Returns whether the answers count."""
        return True

    @staticmethod
    def may_correct(player: Player, sent: dict[str, str]) -> bool:
        """Whether late answers replace the stored ones."""
        return False

    @classmethod
    def is_displayed(cls, player: Player) -> bool:
        return player.status in cls.shown_while and session_of(player).frozen.stage in cls.stages

    def respond(self, participant_code: str, sent: Sent | None) -> Response:
        player = known_player(participant_code)
        if sent is None:
            return self._visit(player)
        if player.field_maybe_none("kind") is None or player.withdrawn:
            response = self.redirect_to_page(player)
        else:
            response = self.take_answers(player, sent)
        return _redirect_as_json(response, self.scope)

    def _visit(self, player: Player) -> Response:
        if self.scope["path"] != self.due_address(player):
            return self.redirect_to_page(player)
        session = session_of(player)
        if player.field_maybe_none("kind") is None:  # came by one of oTree's own start links
            if (state := entry_of(session).state) != "open":
                return rendering.turned_away(state, session.frozen)
            occupy(player, session.kind)
        if player.withdrawn and player.status not in ENDINGS:
            return rendering.turned_away("withdrawn", session.frozen)
        return self.show(player)

    def take_answers(self, player: Player, sent: Sent) -> Response:
        if self.scope["path"] != self.due_address(player):
            is_late = self.subject and self.is_behind(player)
            return (
                self._take_late_answers(player, sent) if is_late else self.redirect_to_page(player)
            )
        if not self.is_displayed(player):
            return self.show(player)  # which moves on to the page that is due
        if not (self.subject and self.receive_extras(player, dict(sent))):
            return self.redirect_to_page(player)
        return self.submit(player, sent)

    def _take_late_answers(self, player: Player, sent: Sent) -> Response:
        """A repeated answer is ignored. Any other is stored, or the person is told why not."""
        form = self.get_form(player, FormData(dict(sent)))
        is_valid = form.read()
        if self.may_correct(player, dict(sent)):
            if not is_valid:
                return JSONResponse({"errors": form.errors})
            self.receive_extras(player, dict(sent))
            form.populate_obj(player)
        elif not is_valid or form.answers != self.stored_answers(player):
            return RedirectResponse(conflict_url(player.participant.code, self.subject), 303)
        return self.redirect_to_page(player)

    def redirect_to_page(self, player: Player) -> Response:
        return RedirectResponse(self.due_address(player), 302)

    def get_form(self, instance: Player, formdata: FormData | None = None) -> Form:
        given = self.stored_answers(instance) if formdata is None else formdata
        typed = {name: str(value) for name, value in given.items() if value is not None}
        return Form(
            session_of(instance).frozen,
            self.questions(instance),
            typed,
            lambda answers: self.error_message(instance, answers),
            self.store_answers,
        )

    def form_invalid(self, form: Form) -> Response:
        if WHOLE_FORM in form.errors:
            form.populate_obj(self.player)
            return self.redirect_to_page(self.player)
        if is_from_script(self.scope):
            return JSONResponse({"errors": form.errors})
        response: Response = super().form_invalid(form)
        return response

    def is_timed(self, player: Player) -> bool:
        return bool(player.kind != Kind.PREVIEW)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        player = self.player
        frame = page_frame(player)
        return frame | {"template": self.template} | context | self.vars_for_template(player)

    def render_page(self, context: dict[str, Any]) -> Response:
        return rendering.screen(context.get("template") or type(self).__name__, context)
