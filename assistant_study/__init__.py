"""Participants judge test-takers, with the help of an assistant that averages other ones."""

from assistant_study.admin_report import vars_for_admin_report
from assistant_study.exports import (
    custom_export_guesses,
    custom_export_participants,
    custom_export_payments,
)
from assistant_study.install import install
from assistant_study.models import C, Group, Player, Subsession
from assistant_study.pages import STUDY_PAGES
from assistant_study.taker_pages import TAKER_PAGES

doc = __doc__
# A person's place in this list is stored, so new pages go last.
page_sequence = [*STUDY_PAGES, *TAKER_PAGES]

# oTree looks for each hook here, and silently skips any that is absent.
__all__ = [
    "C",
    "Group",
    "Player",
    "Subsession",
    "custom_export_guesses",
    "custom_export_participants",
    "custom_export_payments",
    "page_sequence",
    "vars_for_admin_report",
]

install()
