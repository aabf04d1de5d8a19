"""What the tables need beyond the models: their indexes, and every column that the code uses."""

import sys
from collections.abc import Mapping
from typing import Any

from otree.common import get_models_module
from otree.database import IN_MEMORY, AnyModel
from sqlalchemy import Index, event, inspect
from sqlalchemy.orm import configure_mappers

from assistant_study.models import Player
from assistant_study.patches import mode
from assistant_study.patches.other_apps import OTHER_APPS
from assistant_study.storage.migrations import DATABASE_FORMAT, format_of
from study_design.launch.apps import APP
from study_design.people import Kind


def refuse_missing_columns() -> None:
    """Stock oTree would answer with errors, and advise a reset that deletes every answer."""
    if not IN_MEMORY and mode.COMMAND != "resetdb":
        event.listen(AnyModel.metadata, "before_create", _check_columns)  # once all apps are in


def refuse_unservable(database: Any) -> None:
    """Check before standing by, which a host takes as its cue to stop the serving process."""
    for app in OTHER_APPS:
        get_models_module(app)
    configure_mappers()  # which adds the columns of links
    upgrade_is_due = format_of(database) < DATABASE_FORMAT
    tables = AnyModel.metadata.tables
    _require_columns(
        database,
        {name: tables[name] for name in tables if not (upgrade_is_due and name.startswith(APP))},
    )


def _check_columns(metadata: Any, database: Any, **_options: Any) -> None:
    _require_columns(database, metadata.tables)


def _require_columns(database: Any, tables: Mapping[str, Any]) -> None:
    inspector = inspect(database)
    dialect, quote = database.dialect, database.dialect.identifier_preparer.quote
    additions = []
    for name in sorted(set(inspector.get_table_names()) & set(tables)):
        present = {column["name"] for column in inspector.get_columns(name)}
        additions += [
            f'ALTER TABLE {quote(name)} ADD "{column.name}" {column.type.compile(dialect)};'
            for column in tables[name].columns
            if column.name not in present
        ]
    if mode.DEMO:  # whose database is hidden, and whose researcher is trying things out
        for addition in additions:
            database.execute(addition)
    elif additions:
        heading = (
            "The code has columns that the database lacks. Your data are safe. Add them with this "
            "SQL, in psql (on Heroku, `heroku pg:psql`) or sqlite3:"
        )
        sys.exit("\n".join([heading, *additions]))


def add_indexes() -> None:
    """Without these, each request costs more the larger the session."""
    player = Player.__table__.c
    unused, paid = player.kind.is_(None), player.kind == Kind.PAID.value
    Index("player_by_participant", player.participant_id)
    Index("player_by_prolific_id", player.prolific_id)
    Index("unused_slots", player.session_id, player.id, **_only(unused))
    Index("paid_once", player.prolific_id, unique=True, **_only(paid))


def _only(rows: object) -> dict[str, object]:
    return {"postgresql_where": rows, "sqlite_where": rows}
