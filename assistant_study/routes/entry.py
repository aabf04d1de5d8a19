"""The study link: who is let in, who resumes, and who is turned away."""

import re
import secrets
from typing import Any, NamedTuple
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.patches import mode
from assistant_study.patches.transactions import sql
from assistant_study.screens import rendering
from assistant_study.storage.sessions import Fielded, entry_of, fielded, is_paid, newest
from assistant_study.storage.slots import claim_slot, player_with_code
from study_design.declaration.conditions import BLIND
from study_design.people import ENDINGS, Kind
from study_design.prolific import ENTRY_PATH, PARAMETERS, PARTICIPANT_ID

FILLED_IN = re.compile(r"[0-9a-z][0-9a-z_-]{0,63}")
HEX = re.compile(r"[0-9a-f]*")


class Link(NamedTuple):
    """Prolific's three parameters. One that is absent, unfilled or garbled is empty."""

    person: str
    study: str
    submission: str

    @classmethod
    def of(cls, request: Request) -> "Link":
        given = {name.upper(): value for name, value in request.query_params.items()}
        values = (given.get(name, "").strip().lower() for name in PARAMETERS)
        return cls(*(value if FILLED_IN.fullmatch(value) else "" for value in values))

    @property
    def is_preview(self) -> bool:
        """Every real submission's id is hex, and that of Prolific's preview is not."""
        return bool(self.person) and not HEX.fullmatch(self.submission)


async def enter(request: Request) -> Response:
    """Only a POST, from the welcome screen's button, claims a slot. Link scanners send none."""
    link = Link.of(request)
    session = newest(Kind.PAID) or (newest(Kind.PRACTICE) if mode.LOCAL else None)
    frozen = session.frozen if session else None
    if not (link.is_preview or PARTICIPANT_ID.fullmatch(link.person)):
        return rendering.turned_away("no_id", frozen)
    if session is None:
        return rendering.turned_away("not_open", frozen)
    if (known := _known(link, session)) and (player := player_with_code(known.code)):
        if not _may_resume(known, link, session):
            return rendering.turned_away("taken_part", frozen)
        if link.study not in ("", known.prolific_study):  # the code will be earned in this one
            player.prolific_study, player.prolific_submission = link.study, link.submission
        return onward(player)
    if not link.is_preview and (state := entry_of(session).state) != "open":
        return rendering.turned_away(state, frozen)
    if request.method != "POST":
        kind = Kind.PREVIEW if link.is_preview else session.kind
        return rendering.screen("Welcome", rendering.frame(session.frozen, kind))
    return onward(_link_preview(session, link) if link.is_preview else _admit(session, link))


def _known(link: Link, session: Fielded) -> Any:
    return sql(
        "SELECT pp.code, p.session_id, p.status, p.prolific_study FROM assistant_study_player p "
        "JOIN otree_participant pp ON pp.id = p.participant_id "
        "WHERE p.prolific_id = :person AND (p.kind = :paid OR p.session_id = :session)",
        person=link.person,
        paid=Kind.PAID.value,
        session=session.id,
    ).first()


def _may_resume(known: Any, link: Link, session: Fielded) -> bool:
    """A code earned in one Prolific study must not complete another, and so pay twice."""
    if link.study and known.prolific_study:
        if link.study == known.prolific_study:
            return True
        if known.status in ENDINGS:
            return False
    return bool(known.session_id == session.id)


def _admit(session: Fielded, link: Link) -> Player:
    player = claim_slot(session.id, session.kind)
    player.prolific_id, player.prolific_study, player.prolific_submission = link
    player.participant.label = link.person
    return player


def _link_preview(session: Fielded, link: Link) -> Player:
    """Anyone can forge one, so it shows only the average that everyone is told, and no code."""
    player = preview(session, BLIND[0])
    player.prolific_submission = link.submission
    return player


def preview(session: Fielded, condition: str) -> Player:
    player = claim_slot(session.id, Kind.PREVIEW)
    player.condition, player.participant.label = condition, Kind.PREVIEW.value
    return player


def onward(player: Player) -> Response:
    return RedirectResponse(player.participant._url_i_should_be_on(), 303)


def refusal_at_side_door(session_code: str) -> Response | None:
    """oTree's start links would let someone into a paid session without a Prolific id."""
    if is_paid(session_code):
        return rendering.turned_away("no_id", fielded(session_code).frozen)
    return None


async def practise(_request: Request) -> Response:
    """The demo's link: the real one, with made-up ids."""
    if not mode.LOCAL:
        return PlainTextResponse("There is no such page.", 404)
    query = urlencode({name: secrets.token_hex(12) for name in PARAMETERS})
    return RedirectResponse(f"{ENTRY_PATH}?{query}", 303)
