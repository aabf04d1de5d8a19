"""Previews, which are in no block, export or payment, and take nobody's start link."""

import secrets

from otree.api import BasePlayer

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from assistant_study.storage.slots import new_slot, occupy, player_with_code
from study_design.experiment.experiment import OPEN_PREVIEW
from study_design.people import Kind

# Anyone can forge a preview link, so these share a few slots, and learn only what everyone is told.
LINK_PREVIEWS = 10


def admin_preview(session_id: int, condition: str | None) -> Player:
    player = _start_preview(new_slot(session_id))
    player.condition = condition
    return player


def link_preview(session_id: int, submission: str) -> Player:
    codes = sql(
        "SELECT pp.code FROM assistant_study_player p JOIN otree_participant pp "
        "ON pp.id = p.participant_id WHERE p.session_id = :id AND p.kind = :preview "
        "AND p.prolific_submission IS NOT NULL ORDER BY p.seen_at",
        id=session_id,
        preview=Kind.PREVIEW.value,
    ).fetchall()
    idlest = player_with_code(codes[0].code) if len(codes) >= LINK_PREVIEWS else None
    player = _start_preview(_cleared(idlest) if idlest else new_slot(session_id))
    player.condition, player.prolific_submission = OPEN_PREVIEW, submission
    return player


def is_link_preview(player: Player) -> bool:
    return player.kind == Kind.PREVIEW and bool(player.field_maybe_none("prolific_submission"))


def preview_codes(session_id: int) -> set[str]:
    rows = sql(
        "SELECT pp.code FROM assistant_study_player p JOIN otree_participant pp "
        "ON pp.id = p.participant_id WHERE p.session_id = :id AND p.kind = :preview",
        id=session_id,
        preview=Kind.PREVIEW.value,
    )
    return {code for [code] in rows}


def _start_preview(player: Player) -> Player:
    """This avoids oTree's `initialize`, which would add a row to the page times."""
    player.participant.visited, player.participant._index_in_pages = True, 1
    occupy(player, Kind.PREVIEW)
    return player


def _cleared(player: Player) -> Player:
    sql("DELETE FROM assistant_study_guess WHERE player_id = :id", id=player.id)
    for column in Player.__table__.columns:
        if column.name not in dir(BasePlayer):
            setattr(player, column.name, column.default.arg if column.default else None)
    player.participant.code = secrets.token_hex(8)
    return player
