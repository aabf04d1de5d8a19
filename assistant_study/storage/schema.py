"""The database's format. oTree has no migrations, so a mismatch is caught before it does harm."""

from otree.database import IN_MEMORY, AnyModel, engine
from sqlalchemy import DDL, Column, Index, Integer, Table, event, inspect
from sqlalchemy.exc import DBAPIError

from assistant_study.models import Player
from assistant_study.patches import mode
from study_design.design import FORMAT_VERSION
from study_design.errors import StudyError, refuse
from study_design.people import Kind

FORMAT = Table("assistant_study_format", AnyModel.metadata, Column("version", Integer))
event.listen(FORMAT, "after_create", DDL(f"INSERT INTO {FORMAT.name} VALUES ({FORMAT_VERSION})"))


def check_format() -> None:
    if IN_MEMORY or mode.COMMAND == "resetdb":
        return
    try:
        inspector = inspect(engine)
        stored = set(inspector.get_table_names())
    except DBAPIError as error:
        raise StudyError(f"Cannot read the database: {error.orig}") from None
    if FORMAT.name in stored:
        version = engine.scalar(FORMAT.select())
        if version != FORMAT_VERSION:
            raise StudyError(
                f"The database has format {version}, and this release reads format "
                f"{FORMAT_VERSION}. Nothing was changed. Run the release that made it."
            )
    elif "otree_session" in stored and engine.scalar("SELECT count(*) FROM otree_session"):
        raise StudyError(
            "The database holds another oTree project's sessions. Nothing was changed. "
            "Give this study a database of its own."
        )
    additions = [
        f'ALTER TABLE {table.name} ADD "{column.name}" {column.type.compile(engine.dialect)};'
        for table in AnyModel.metadata.tables.values()
        if table.name in stored
        for present in [{column["name"] for column in inspector.get_columns(table.name)}]
        for column in table.columns
        if column.name not in present
    ]
    refuse("The code has columns that the database lacks. Your data are safe. Add them:", additions)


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
