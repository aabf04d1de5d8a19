"""Sessions: freezing the study into one, and the counters that its people share."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import otree.session
import otree.views.rest
from otree.database import IN_MEMORY, db

from assistant_study.models import Fielding, Player
from assistant_study.server import mode
from assistant_study.server.database import sql
from assistant_study.server.slots import add_slots
from study_design.assignment import shuffled_blocks
from study_design.conditions import CONDITIONS
from study_design.data_folder import population_csv
from study_design.design import build_design
from study_design.errors import StudyError, refuse
from study_design.people import Kind
from study_design.population import Population
from study_design.population_file import load_population
from study_design.readiness import study_problems
from study_design.script import Script, write_script
from study_design.study_file import MAX_PLACES, Study, load_study

PAID_CONFIG, PRACTICE_CONFIG = "study", "practice"
DEFAULT_WORDING = Path("wording.toml")

_stock_create_session = otree.session.create_session


class Fielded(NamedTuple):
    """What never changes about a session."""

    id: int
    code: str
    kind: Kind
    script: Script


@lru_cache(maxsize=64)
def fielded(code: str) -> Fielded:
    row = sql(
        "SELECT session_id, kind, script FROM assistant_study_fielding WHERE code = :code",
        code=code,
    ).first()
    if row is None:
        raise StudyError(f"There is no session with the code {code!r}.")
    script = Script.model_validate_json(row.script)
    return Fielded(row.session_id, code, Kind(row.kind), script)


def session_of(player: Player) -> Fielded:
    return fielded(player.participant._session_code)


def script_of(player: Player) -> Script:
    return session_of(player).script


def current_study() -> Study:
    return load_study(Path(os.environ.get("ASSISTANT_STUDY_FILE", "study.toml")))


def _freeze() -> tuple[Script, Population]:
    study = current_study()
    population = load_population(study.population)
    return write_script(study, build_design(study, population), DEFAULT_WORDING), population


def replace_create_session() -> None:
    otree.session.create_session = otree.views.rest.create_session = create_session


def create_session(session_config_name: str, *, num_participants: int, **options: Any) -> Any:
    """Refuse before anything is stored. oTree then makes one slot, and the rest come in bulk."""
    if type(num_participants) is not int or not 1 <= num_participants <= MAX_PLACES:
        raise StudyError(f"The number of participants must be from 1 to {MAX_PLACES:,}.")
    paid = session_config_name == PAID_CONFIG and not options.get("is_demo")
    kind = Kind.BOT if mode.BOTS else Kind.PAID if paid else Kind.PRACTICE
    script, population = _freeze()
    if kind == Kind.PAID:
        refuse("A paid session cannot start yet:", study_problems(script) + _paid_obstacles())
    session = _stock_create_session(session_config_name, num_participants=1, **options)
    add_slots(session.id, num_participants - 1)
    Fielding.create(
        session_id=session.id,
        code=session.code,
        kind=kind.value,
        places=num_participants,
        script=script.model_dump_json(),
        population=population_csv(population.takers),
    )
    db.commit()
    return session


def _paid_obstacles() -> list[str]:
    if IN_MEMORY:
        return ["`otree devserver` keeps its data in memory. Use `assistant-study serve`."]
    current = newest(Kind.PAID)
    if current and entry_of(current).state == "open":
        return [f"Paid session {current.code} still has the study link. Close its entry first."]
    return []


def demo_session() -> Fielded:
    """The last practice session if the study is unchanged since, or else a new one."""
    script, _ = _freeze()
    last = newest(Kind.PRACTICE)
    if last and last.script.model_dump_json() == script.model_dump_json():
        return last
    return fielded(create_session(PRACTICE_CONFIG, num_participants=script.prolific.places).code)


def newest(kind: Kind) -> Fielded | None:
    """Sessions from oTree's Demo page are left out: they have links of their own."""
    code = sql(
        "SELECT f.code FROM assistant_study_fielding f JOIN otree_session s ON s.id = f.session_id "
        "WHERE f.kind = :kind AND NOT s.is_demo ORDER BY f.id DESC LIMIT 1",
        kind=kind.value,
    ).scalar()
    return fielded(code) if code else None


class Entry(NamedTuple):
    state: str
    places: int


def entry_of(session: Fielded) -> Entry:
    """Only finishers fill places: we cannot tell a quitter from someone slow, but Prolific can."""
    is_open, finished, places = sql(
        "SELECT entry_open, finished, places FROM assistant_study_fielding WHERE session_id = :id",
        id=session.id,
    ).first()
    return Entry("full" if finished >= places else "open" if is_open else "closed", places)


def set_places(session: Fielded, places: int) -> None:
    update = "UPDATE assistant_study_fielding SET places = :places WHERE session_id = :id"
    sql(update, places=places, id=session.id)


def set_entry(session: Fielded, *, is_open: bool) -> None:
    current = newest(session.kind)
    if is_open and session.kind == Kind.PAID and current and current.id != session.id:
        raise StudyError(f"The study link now leads to session {current.code}.")
    sql(
        "UPDATE assistant_study_fielding SET entry_open = :is_open WHERE session_id = :id",
        is_open=is_open,
        id=session.id,
    )


def deal_condition(player: Player) -> str:
    """A block is shuffled when first needed, from the system's entropy, so none is foreseeable."""
    where = "WHERE session_id = :id"
    left = sql(f"SELECT block FROM assistant_study_fielding {where}", id=player.session_id).scalar()
    names = list(CONDITIONS)
    dealt, *rest = left.split() or [names[n] for n in shuffled_blocks(np.random.default_rng(), 1)]
    update = f"UPDATE assistant_study_fielding SET block = :rest {where}"
    sql(update, rest=" ".join(rest), id=player.session_id)
    return str(dealt)


def count_finisher(player: Player) -> None:
    sql(
        "UPDATE assistant_study_fielding SET finished = finished + 1 WHERE session_id = :id",
        id=player.session_id,
    )


def with_paid_people() -> set[str]:
    rows = sql(
        "SELECT code FROM assistant_study_fielding WHERE session_id IN "
        "(SELECT session_id FROM assistant_study_player WHERE kind = :paid)",
        paid=Kind.PAID.value,
    )
    return {code for [code] in rows}
