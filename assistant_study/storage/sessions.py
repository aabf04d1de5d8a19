"""A running session: its frozen study, and the counters that its people share."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from assistant_study.models import Player
from assistant_study.patches.transactions import sql
from study_design.design.samplers import shuffled_blocks
from study_design.errors import StudyError
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.formats.older import read_session
from study_design.people import Kind, Stage, Verified

FROZEN: dict[str, type[FrozenStage]] = {Stage.COLLECT: FrozenTest, Stage.GUESS: FrozenStudy}


class RunningSession(NamedTuple):
    """A session's fields that never change, kept in memory, and the way to those that do."""

    id: int
    code: str
    kind: Kind
    frozen: FrozenStage
    is_pilot: bool

    @property
    def study(self) -> FrozenStudy:
        assert isinstance(self.frozen, FrozenStudy)
        return self.frozen

    @property
    def test_stage(self) -> FrozenTest:
        assert isinstance(self.frozen, FrozenTest)
        return self.frozen

    def read(self, columns: str) -> Any:
        """Columns of its SessionRow, as they are now."""
        query = f"SELECT {columns} FROM assistant_study_fielding WHERE session_id = :id"
        return sql(query, id=self.id).first()

    def population_csv(self) -> str:
        query = "SELECT population FROM assistant_study_frozen WHERE session_id = :id"
        return str(sql(query, id=self.id).scalar())

    def update(self, **values: object) -> None:
        changes = ", ".join(f"{name} = :{name}" for name in values)
        statement = f"UPDATE assistant_study_fielding SET {changes} WHERE session_id = :id"
        sql(statement, id=self.id, **values)


@lru_cache(maxsize=64)
def running_session(code: str) -> RunningSession:
    row = sql(
        "SELECT session_id, kind, stage, script, is_pilot FROM assistant_study_fielding "
        "JOIN assistant_study_frozen USING (session_id) WHERE code = :code",
        code=code,
    ).first()
    if row is None:
        raise StudyError(f"There is no session with the code {code!r}.")
    frozen = FROZEN[row.stage].model_validate(read_session(row.script))
    return RunningSession(row.session_id, code, Kind(row.kind), frozen, bool(row.is_pilot))


def session_of(player: Player) -> RunningSession:
    return running_session(player.participant._session_code)


def frozen_study_of(player: Player) -> FrozenStudy:
    return session_of(player).study


def is_paid(code: str) -> bool:
    """This takes the code of any session, even another app's."""
    kind = sql("SELECT kind FROM assistant_study_fielding WHERE code = :code", code=code).scalar()
    return bool(kind == Kind.PAID)


def deal_condition(session: RunningSession) -> str:
    """A block is shuffled when first needed, from the system's entropy, so none is foreseeable."""
    [left], names = session.read("block"), session.frozen.experiment.arm_names
    block = left.split() or [
        names[n] for n in shuffled_blocks(np.random.default_rng(), 1, len(names))
    ]
    dealt, *rest = block
    session.update(block=" ".join(rest))
    return str(dealt)


def count_finisher(player: Player) -> None:
    if player.field_maybe_none("verified") != Verified.NO:
        sql(
            "UPDATE assistant_study_fielding SET finished = finished + 1 WHERE session_id = :id",
            id=player.session_id,
        )
