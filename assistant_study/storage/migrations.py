"""The database's format, and the steps from each older one. No other module knows of those."""

import json
import logging
from collections.abc import Callable
from typing import Any

from otree.database import IN_MEMORY, AnyModel
from sqlalchemy import DDL, Column, Integer, Table, event, inspect, text
from sqlalchemy.exc import DBAPIError

from assistant_study.patches import mode
from assistant_study.patches.claim import TakenError, claimed_transaction, stored_database
from assistant_study.patches.transactions import sql
from study_design.errors import StudyError


def _name_the_code(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_player ADD code_version VARCHAR(10000)")
    database.execute(
        "UPDATE assistant_study_player SET code_version = '0.1.0' WHERE kind IS NOT NULL"
    )


def _guard_records_and_logins(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_player ADD browser_key VARCHAR(10000)")
    database.execute("ALTER TABLE assistant_study_player ADD survey_sender VARCHAR(10000)")
    database.execute(
        "CREATE TABLE IF NOT EXISTS assistant_study_login "
        "(token VARCHAR(64) NOT NULL, ends_at BIGINT NOT NULL, PRIMARY KEY (token))"
    )
    # The label was a copy of the Prolific id, and oTree shows it beside the answers.
    database.execute(
        "UPDATE otree_participant SET label = (SELECT pseudonym FROM assistant_study_player "
        "WHERE participant_id = otree_participant.id) WHERE id IN "
        "(SELECT participant_id FROM assistant_study_player WHERE prolific_id IS NOT NULL)"
    )


def _record_payments(database: Any) -> None:
    for column in ("id_as_sent", "verified", "prolific_status"):
        database.execute(f"ALTER TABLE assistant_study_player ADD {column} VARCHAR(10000)")
    # Whoever has finished may have been paid from a folder that this database never saw.
    database.execute("ALTER TABLE assistant_study_fielding ADD payments_known BOOLEAN")
    database.execute("UPDATE assistant_study_fielding SET payments_known = (finished = 0)")
    database.execute(
        "CREATE TABLE IF NOT EXISTS assistant_study_batch (name VARCHAR(64) NOT NULL, "
        "purpose VARCHAR(64) NOT NULL, study VARCHAR(64) NOT NULL, state VARCHAR(64) NOT NULL, "
        "made_at FLOAT NOT NULL, reference VARCHAR(64) NOT NULL, request VARCHAR(64) NOT NULL, "
        "PRIMARY KEY (name))"
    )
    database.execute(
        "CREATE TABLE IF NOT EXISTS assistant_study_payment (player_id INTEGER NOT NULL, "
        "purpose VARCHAR(64) NOT NULL, batch VARCHAR(64) NOT NULL, amount VARCHAR(64) NOT NULL, "
        "PRIMARY KEY (player_id, purpose), "
        "FOREIGN KEY (player_id) REFERENCES assistant_study_player (id) ON DELETE CASCADE)"
    )
    database.execute(
        "CREATE TABLE IF NOT EXISTS assistant_study_lab_code (code VARCHAR(64) NOT NULL, "
        "session_id INTEGER NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (code), "
        "FOREIGN KEY (session_id) REFERENCES otree_session (id) ON DELETE CASCADE)"
    )


def _follow_the_declaration(database: Any) -> None:
    survey = (
        *("purpose", "confidence", "reliance", "averaged", "believed_women", "believed_men"),
        *("gender", "age", "education"),
    )
    database.execute("ALTER TABLE assistant_study_player ADD answers TEXT")
    move = text("UPDATE assistant_study_player SET answers = :answers WHERE id = :id")
    columns = ", ".join(survey)
    for key, *answers in database.execute(
        f"SELECT id, {columns} FROM assistant_study_player"
    ).fetchall():
        if any(answer is not None for answer in answers):
            database.execute(
                move, answers=json.dumps(dict(zip(survey, answers, strict=True))), id=key
            )
    for column in survey:
        database.execute(f"ALTER TABLE assistant_study_player DROP COLUMN {column}")
    for column in ("assistant", "guess"):  # SQLite has no other way to drop NOT NULL
        database.execute("ALTER TABLE assistant_study_guess ADD moved INTEGER")
        database.execute(f"UPDATE assistant_study_guess SET moved = {column}")
        database.execute(f"ALTER TABLE assistant_study_guess DROP COLUMN {column}")
        database.execute(f"ALTER TABLE assistant_study_guess RENAME COLUMN moved TO {column}")
    for column in ("first_guess", "first_response_ms"):
        database.execute(f"ALTER TABLE assistant_study_guess ADD {column} INTEGER")


def _time_answers_and_mark_pilots(database: Any) -> None:
    for column in ("answered_at", "first_answered_at"):
        database.execute(f"ALTER TABLE assistant_study_guess ADD {column} FLOAT")
    database.execute("ALTER TABLE assistant_study_fielding ADD is_pilot BOOLEAN")
    database.execute("UPDATE assistant_study_fielding SET is_pilot = (1 = 0)")


def _name_the_stage(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_fielding ADD stage VARCHAR(10000)")
    database.execute("UPDATE assistant_study_fielding SET stage = 'guess'")


def _mark_as_not_real(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_player ADD verified_if_real VARCHAR(10000)")
    database.execute("ALTER TABLE assistant_study_player ADD marked_at FLOAT")


def _keep_what_was_read(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_player ADD intro_read_at FLOAT")
    database.execute("ALTER TABLE assistant_study_guess ADD feedback_read_at FLOAT")


def _keep_the_study_apart(database: Any) -> None:
    key = "SERIAL" if database.dialect.name == "postgresql" else "INTEGER"
    database.execute(
        f"CREATE TABLE IF NOT EXISTS assistant_study_frozen (id {key} NOT NULL, "
        "session_id INTEGER, script TEXT, population TEXT, PRIMARY KEY (id), UNIQUE (session_id), "
        "FOREIGN KEY (session_id) REFERENCES otree_session (id) ON DELETE CASCADE)"
    )
    database.execute(
        "INSERT INTO assistant_study_frozen (session_id, script, population) "
        "SELECT session_id, script, population FROM assistant_study_fielding"
    )
    for column in ("script", "population"):
        database.execute(f"ALTER TABLE assistant_study_fielding DROP COLUMN {column}")


def _keep_who_is_automated(database: Any) -> None:
    database.execute("ALTER TABLE assistant_study_player ADD seems_automated BOOLEAN")


# By the format that each leads to. A step is plain SQL for both SQLite and PostgreSQL. It uses no
# model, since models move on, and once released it never changes.
STEPS: dict[int, Callable[[Any], None]] = {
    2: _name_the_code,
    3: _guard_records_and_logins,
    4: _record_payments,
    5: _follow_the_declaration,
    6: _time_answers_and_mark_pilots,
    7: _name_the_stage,
    8: _mark_as_not_real,
    9: _keep_what_was_read,
    10: _keep_the_study_apart,
    11: _keep_who_is_automated,
}
DATABASE_FORMAT = max(STEPS)

FORMAT = Table("assistant_study_format", AnyModel.metadata, Column("version", Integer))
STAMP = (
    f"INSERT INTO {FORMAT.name} SELECT {DATABASE_FORMAT} "
    f"WHERE NOT EXISTS (SELECT 1 FROM {FORMAT.name})"
)
event.listen(AnyModel.metadata, "after_create", DDL(STAMP))


def upgrade_database() -> None:
    """All steps in one transaction, so that a failure or a kill leaves the old database whole."""
    if mode.COMMAND == "resetdb":
        return
    try:
        found = format_of(stored_database())
    except DBAPIError as error:
        raise StudyError(f"Cannot read the database: {error.orig}") from None
    if found == DATABASE_FORMAT:
        return
    try:
        with claimed_transaction() as database:
            for version in range(format_of(database) + 1, DATABASE_FORMAT + 1):
                STEPS[version](database)
            database.execute(FORMAT.update().values(version=DATABASE_FORMAT))
    except (DBAPIError, TakenError) as error:
        raise StudyError(
            f"The database was not upgraded from format {found} to {DATABASE_FORMAT}, and is as it "
            f"was. {getattr(error, 'orig', error)}"
        ) from None
    logging.getLogger(__name__).info(
        "Upgraded the database from format %d to %d", found, DATABASE_FORMAT
    )


def refuse_other_format() -> None:
    """While this process was cut off, a newer release may have taken over and upgraded."""
    if (found := sql(f"SELECT max(version) FROM {FORMAT.name}").scalar()) != DATABASE_FORMAT:
        raise StudyError(f"The database now has format {found}, so this process has stopped.")


def format_of(database: Any) -> int:
    """A new database counts as current: oTree is about to make its tables."""
    tables = inspect(database).get_table_names()
    version = None
    if FORMAT.name in tables:  # devserver repeats the row each time it starts
        version = database.scalar(f"SELECT max(version) FROM {FORMAT.name}")
    if version is None:
        in_use = "otree_session" in tables and database.scalar("SELECT count(*) FROM otree_session")
        if in_use and not IN_MEMORY:
            raise StudyError(
                "The database holds another oTree project's sessions. Nothing was changed. "
                "Give this study a database of its own."
            )
        return DATABASE_FORMAT
    if not 1 <= version <= DATABASE_FORMAT:
        raise StudyError(
            f"The database has format {version}, and this release reads up to format "
            f"{DATABASE_FORMAT}. Nothing was changed. Run the newer release that made it."
        )
    return int(version)
