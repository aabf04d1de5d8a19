"""Participants judge people from short profiles, with or without an assistant's advice."""

from collections.abc import Iterable, Iterator

from assistant_study.admin_report import vars_for_admin_report
from assistant_study.install import install
from assistant_study.models import C, Group, Player, Subsession
from assistant_study.pages import STUDY_PAGES
from assistant_study.storage import records
from assistant_study.taker_pages import TAKER_PAGES
from study_design.formats.data_folder import rows
from study_design.people import Stage

doc = __doc__
# A person's place in this list is stored, so new pages go last.
page_sequence = [*STUDY_PAGES, *TAKER_PAGES]

# oTree looks for each hook here, and silently skips any that is absent.
__all__ = ["C", "Group", "Player", "Subsession", "page_sequence", "vars_for_admin_report"]


# The downloads on oTree's Data page. The Report tab offers the whole data folder.
def custom_export_guesses(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    return rows("guesses.csv", records.guesses(sessions), *records.experiments(sessions))


def custom_export_participants(players: Iterable[Player]) -> Iterator[list[object]]:
    sessions = records.sessions_of(players, Stage.GUESS)
    return rows("participants.csv", records.participants(sessions), *records.experiments(sessions))


def custom_export_payments(players: Iterable[Player]) -> Iterator[list[object]]:
    return rows("payments.csv", records.payments(records.sessions_of(players)))


install()
