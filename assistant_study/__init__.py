"""Participants judge people from short profiles, with or without an assistant's advice."""

from collections.abc import Iterable, Iterator

from assistant_study.admin_report import vars_for_admin_report
from assistant_study.install import install
from assistant_study.models import C, Group, Player, Subsession
from assistant_study.pages import STUDY_PAGES
from assistant_study.storage import records
from assistant_study.storage.pooling import outline_of
from assistant_study.taker_pages import TAKER_PAGES
from study_design.formats.columns import OUTLINE_ID, column_names
from study_design.formats.data_folder import rows, table_of
from study_design.people import Stage

doc = __doc__
# A person's place in this list is stored, so new pages go last.
page_sequence = [*STUDY_PAGES, *TAKER_PAGES]

# oTree looks for each hook here, and silently skips any that is absent.
__all__ = ["C", "Group", "Player", "Subsession", "page_sequence", "vars_for_admin_report"]


# The downloads on oTree's Data page. The Report tab offers the whole data folder.
def custom_export_guesses(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    names = [*column_names("guesses.csv", records.experiments(sessions)), OUTLINE_ID]
    guesses = (
        {**guess, OUTLINE_ID: outline_id}
        for session in sessions
        for outline_id in [outline_of(session.code).id]
        for guess in records.guesses([session])
    )
    return table_of(names, guesses, holds_text=False)


def custom_export_participants(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    return rows("participants.csv", records.participants(sessions), *records.experiments(sessions))


def custom_export_payments(players: Iterable[Player]) -> Iterator[list[object]]:
    return rows("payments.csv", records.payments(records.sessions_of(players)))


install()
