"""Creating a session, which freezes the study file into it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from otree.database import IN_MEMORY, db

from assistant_study.models import FrozenRow, SessionRow
from assistant_study.patches import mode
from assistant_study.patches.launch import is_loopback_only
from assistant_study.patches.session_creation import in_one_transaction, stock_create_session
from assistant_study.patches.transactions import POSTGRES
from assistant_study.storage import lab_codes
from assistant_study.storage.admission import entry_of, newest_session
from assistant_study.storage.erasure import erased_takers_problem
from assistant_study.storage.sessions import RunningSession, running_session
from assistant_study.storage.slots import add_slots
from study_design.declaration.reading import load_study
from study_design.declaration.terms import MAX_PLACES
from study_design.errors import StudyError, refuse
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.formats.data_folder import population_csv
from study_design.launch.apps import (
    COLLECT_CONFIGS,
    PAID_CONFIGS,
    PILOT_CONFIG,
    PRACTICE_CONFIGS,
    stage_of_config,
)
from study_design.launch.building import BuiltStudy, build_stage, load_stage
from study_design.launch.readiness import study_problems
from study_design.people import Kind, Stage

# oTree's monitor counts progress against a last page. The test stage's pages come after these.
PAGES_OF_THE_STUDY = 5


def create_session(session_config_name: str, *, num_participants: int, **options: Any) -> Any:
    """Refuse before anything is stored. oTree then makes one slot, and the rest come in bulk."""
    if type(num_participants) is not int or not 1 <= num_participants <= MAX_PLACES:
        raise StudyError(f"The number of participants must be from 1 to {MAX_PLACES:,}.")
    if options.get("is_mturk"):
        raise StudyError("This study cannot run on MTurk.")
    stage = stage_of_config(session_config_name)
    if mode.BOTS and session_config_name in unsuited_configs():  # `otree test` runs every config
        stage = Stage.GUESS
    if session_config_name in PAID_CONFIGS and options.get("is_demo"):
        session_config_name = PRACTICE_CONFIGS[stage]
    paid, is_pilot = session_config_name in PAID_CONFIGS, session_config_name == PILOT_CONFIG
    kind = Kind.BOT if mode.BOTS else Kind.PAID if paid else Kind.PRACTICE
    frozen, built = build_stage(load_study(mode.STUDY_FILE), stage)
    if kind == Kind.PAID:
        if options.get("room_name"):  # whose visitors would be handed the links of unused slots
            raise StudyError("A paid session has its own link, and cannot be put in a room.")
        problems = study_problems(frozen) + _paid_obstacles(frozen, built)
        refuse("A paid session cannot start yet:", problems)
    with in_one_transaction():
        session = stock_create_session(session_config_name, num_participants=1, **options)
        if stage == Stage.GUESS:
            session.get_participants()[0]._max_page_index = PAGES_OF_THE_STUDY
            db._db.flush()
        add_slots(session.id, num_participants - 1)
        SessionRow.create(
            session_id=session.id,
            code=session.code,
            kind=kind.value,
            stage=stage.value,
            is_pilot=is_pilot,
            places=num_participants,
        )
        FrozenRow.create(
            session_id=session.id,
            script=frozen.model_dump_json(),
            population=population_csv(built.population, frozen.experiment) if built else "",
        )
        db._db.flush()
        created = RunningSession(session.id, session.code, kind, frozen, is_pilot)
        lab_codes.top_up(created, num_participants)
    return session


def unsuited_configs() -> Collection[str]:
    """Those of the test stage, if the study file's outcome is no score on a test."""
    with suppress(StudyError):  # which creating a session tells of
        if not load_study(mode.STUDY_FILE).declared.outcome.is_of_a_test:
            return COLLECT_CONFIGS
    return ()


def _paid_obstacles(frozen: FrozenStage, built: BuiltStudy | None) -> list[str]:
    if IN_MEMORY:
        return ["`otree devserver` keeps its data in memory. Use `assistant-study serve`."]
    if mode.SERVING and not (POSTGRES or frozen.recruiter.is_on_site or is_loopback_only()):
        return ["This server keeps its data in SQLite, which is for a study with [lab] only."]
    current = newest_session(Kind.PAID)
    if current and entry_of(current).state == "open":
        return [f"Paid session {current.code} still has the study link. Close its entry first."]
    if built and (problem := erased_takers_problem(built.population)):
        return [problem]
    return []


def demo_session(stage: Stage) -> RunningSession:
    """The last practice session if the study is unchanged since, or else a new one."""
    frozen = load_stage(mode.STUDY_FILE, stage)
    last = newest_session(Kind.PRACTICE)
    if last and last.frozen.model_dump() == frozen.model_dump():
        return last
    places = frozen.recruiter.terms.places
    return running_session(create_session(PRACTICE_CONFIGS[stage], num_participants=places).code)
