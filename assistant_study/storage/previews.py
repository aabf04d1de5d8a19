"""Previews, which are in no block, export or payment."""

import secrets

from otree.api import BasePlayer

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from assistant_study.storage.slots import claim_slot, occupy, player_with_code
from study_design.declaration.experiment import OPEN_PREVIEW
from study_design.people import Kind

# Anyone can forge a preview link, so these share a few slots, and learn only what everyone is told.
LINK_PREVIEWS = 10


def admin_preview(session_id: int, condition: str | None) -> Player:
    player = claim_slot(session_id, Kind.PREVIEW)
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
    player = _started_over(idlest) if idlest else claim_slot(session_id, Kind.PREVIEW)
    player.condition, player.prolific_submission = OPEN_PREVIEW, submission
    return player


def is_link_preview(player: Player) -> bool:
    return player.kind == Kind.PREVIEW and bool(player.field_maybe_none("prolific_submission"))


def _started_over(player: Player) -> Player:
    sql("DELETE FROM assistant_study_guess WHERE player_id = :id", id=player.id)
    for column in Player.__table__.columns:
        if column.name not in dir(BasePlayer):
            setattr(player, column.name, column.default.arg if column.default else None)
    player.participant.code, player.participant._index_in_pages = secrets.token_hex(8), 1
    occupy(player, Kind.PREVIEW)
    return player
