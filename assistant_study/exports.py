"""The downloads on oTree's Data page. The admin report offers the whole data folder."""

from collections.abc import Iterable, Iterator

from assistant_study.models import Player
from assistant_study.storage import records
from study_design.formats.data_folder import rows
from study_design.people import Stage


def custom_export_guesses(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    return rows("guesses.csv", records.guesses(sessions), *records.experiments(sessions))


def custom_export_participants(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    return rows("participants.csv", records.participants(sessions), *records.experiments(sessions))


def custom_export_payments(players: Iterable[Player]) -> Iterator[list[object]]:
    return rows("payments.csv", records.payments(records.sessions_of(players)))
