"""The batches in the record of who is paid. The payment table's key keeps anyone out of two."""

import re
import time
from collections import defaultdict
from decimal import Decimal
from typing import Protocol

from otree.database import AnyModel, db
from sqlalchemy import Column, Float, ForeignKey, Integer, String, Table

from assistant_study.patches.transactions import sql
from study_design.errors import StudyError
from study_design.fieldwork.payment_record import (
    BY_HAND,
    MEANINGS,
    SETTLING_MINUTES,
    Batch,
    NewBatch,
    NewState,
    Purpose,
    State,
)

BATCHES = Table(
    "assistant_study_batch",
    AnyModel.metadata,
    Column("name", String(64), primary_key=True),
    Column("purpose", String(64), nullable=False),
    Column("study", String(64), nullable=False),
    Column("state", String(64), nullable=False),
    Column("made_at", Float, nullable=False),
    Column("reference", String(64), nullable=False),
    Column("request", String(64), nullable=False),
)
PAYMENTS = Table(
    "assistant_study_payment",
    AnyModel.metadata,
    Column(
        "player_id",
        Integer,
        ForeignKey("assistant_study_player.id", ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    Column("purpose", String(64), primary_key=True),
    Column("batch", String(64), nullable=False),
    Column("amount", String(64), nullable=False),
)
# A file may have been pasted without our knowing, so only an attempt can turn out unpaid.
NEXT_STATES = {
    State.RESERVED: (State.ISSUED, State.PAID),
    State.ISSUED: (State.PAID,),
    State.UNCERTAIN: (State.SENT, State.PAID, State.UNPAID),
    State.SENT: (State.PAID, State.UNPAID),
    State.PAID: (),
    State.UNPAID: (),
}


class PaymentRow(Protocol):
    """One person's amount, with the batch that it is in."""

    amount: str
    name: str
    purpose: str
    state: str
    made_at: float


def all_batches() -> list[Batch]:
    amounts: dict[str, dict[str, Decimal]] = defaultdict(dict)
    for name, participant, amount in sql(
        f"SELECT m.batch, p.pseudonym, m.amount FROM {PAYMENTS.name} m "
        "JOIN assistant_study_player p ON p.id = m.player_id ORDER BY p.id"
    ):
        amounts[name][participant] = Decimal(amount)
    rows = sql(f"SELECT * FROM {BATCHES.name} ORDER BY made_at, name").fetchall()
    return [Batch(**row, amounts=amounts[row.name]) for row in rows]


def payments_of(player_id: int) -> list[PaymentRow]:
    rows: list[PaymentRow] = sql(
        f"SELECT b.*, m.amount FROM {PAYMENTS.name} m JOIN {BATCHES.name} b ON b.name = m.batch "
        "WHERE m.player_id = :id ORDER BY b.purpose",
        id=player_id,
    ).fetchall()
    return rows


def batched(*purposes: Purpose) -> dict[int, str]:
    """The name of the batch that each person is in, by their player's id."""
    query = f"SELECT player_id, batch FROM {PAYMENTS.name} WHERE purpose = :purpose"
    return {player: name for each in purposes for player, name in sql(query, purpose=each.value)}


def made_for(new: NewBatch) -> Batch | None:
    """The batch that this request has already made, if any."""
    row = sql(f"SELECT * FROM {BATCHES.name} WHERE request = :request", request=new.request).first()
    return Batch(**row, amounts=new.amounts) if row else None


def add_batch(new: NewBatch, player_ids: dict[str, int]) -> None:
    taken = {name for [name] in sql(f"SELECT name FROM {BATCHES.name}")}
    name = _free_name(new, taken)
    if name in taken:
        update = f"UPDATE {BATCHES.name} SET request = :request WHERE name = :name"
        sql(update, request=new.request, name=name)
    else:
        about = new.model_dump(mode="json", exclude={"amounts", "name", "after"})
        db._db.execute(
            BATCHES.insert(), about | {"name": name, "made_at": new.made_at or time.time()}
        )
    shared = {"purpose": new.purpose.value, "batch": name}
    rows = [
        shared | {"player_id": player_ids[participant], "amount": f"{amount:f}"}
        for participant, amount in new.amounts.items()
    ]
    db._db.execute(PAYMENTS.insert(), rows)


def _free_name(new: NewBatch, taken: set[str]) -> str:
    if new.name is None:
        numbers = [int(m[1]) for name in taken if (m := re.match(rf"{new.purpose}-(\d+)", name))]
        return f"{new.purpose}-{max([new.after, *numbers]) + 1:03}"
    name, copy = new.name, 1
    while name in taken and not name.endswith(BY_HAND):  # the one batch that grows
        copy += 1
        name = f"{new.name}-{copy}"
    return name


def set_state(change: NewState) -> None:
    row = sql(f"SELECT * FROM {BATCHES.name} WHERE name = :name", name=change.name).first()
    if row is None:
        raise StudyError(f"The record has no batch {change.name}.")
    batch = Batch(**row, amounts={})
    state = batch.state
    if change.state == state or (state == State.PAID and change.state != State.UNPAID):
        return  # another run has got further
    if change.state not in NEXT_STATES[state]:
        advice = (
            " Someone may yet use that file, so its people stay in it. Paste it, or the lines "
            "that are still unpaid. `payments` writes it again if it is lost."
        )
        raise StudyError(
            f"Nothing was changed. The record says of {batch.name}: {MEANINGS[state]}."
            + (advice if state in (State.RESERVED, State.ISSUED) else "")
        )
    if change.state == State.UNPAID:
        _release(batch)
    update = f"UPDATE {BATCHES.name} SET state = :state WHERE name = :name"
    sql(update, state=change.state.value, name=batch.name)


def _release(batch: Batch) -> None:
    if batch.reference and time.time() < batch.made_at + 60 * SETTLING_MINUTES:
        raise StudyError(
            f"Nothing was changed. A payment can look unpaid for a while, so wait until "
            f"{batch.name} is {SETTLING_MINUTES} minutes old, and look on Prolific again."
        )
    sql(f"DELETE FROM {PAYMENTS.name} WHERE batch = :name", name=batch.name)
