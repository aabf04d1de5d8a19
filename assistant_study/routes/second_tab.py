"""Telling someone that an answer came too late, and letting them withdraw."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from assistant_study.models import Player
from assistant_study.patches.vetting import RefusedError
from assistant_study.routes.entry import redirect_to_page
from assistant_study.screens import rendering
from assistant_study.screens.page import known_player, page_frame
from assistant_study.storage.erasure import erase
from assistant_study.storage.sessions import session_of
from study_design.people import ENDINGS


async def show_conflict(request: Request) -> Response:
    player, subject = known_player(request.path_params["code"]), request.path_params["subject"]
    frozen = session_of(player).frozen
    if subject not in frozen.stage.spec.conflicts:
        raise RefusedError(404, "There is no such page.")
    consent = player.field_maybe_none("consent")
    if player.withdrawn or consent is None:
        return redirect_to_page(player)
    if consent == "no":
        subject = "declined"
    elif subject == "consent":
        subject = "agreed"
    page = {"subject": subject, "message": frozen.say(f"second_tab.{subject}")}
    return rendering.screen("SecondTab", _with_withdrawal(player) | page)


async def withdraw(request: Request) -> Response:
    """A GET asks whether they mean it, and only that page's button erases."""
    player = known_player(request.path_params["code"])
    if player.withdrawn or player.field_maybe_none("consent") != "yes":
        return redirect_to_page(player)
    if request.method != "POST":
        return rendering.screen("Withdraw", _with_withdrawal(player))
    erase(session_of(player), player)
    return redirect_to_page(player)


def _with_withdrawal(player: Player) -> dict[str, Any]:
    frozen = session_of(player).frozen
    withdrawal = "withdraw_after" if player.status in ENDINGS else "withdraw_midway"
    return page_frame(player) | {
        "withdrawal": frozen.say(f"second_tab.{withdrawal}") if player.consent == "yes" else "",
        "onward": player.participant._url_i_should_be_on(),
    }
