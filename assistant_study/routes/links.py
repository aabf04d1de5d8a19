"""Finding the page that an address means, however an app or a person has mangled it."""

import re

from assistant_study.models import C
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH

ENTRY = re.compile(rf"/+{ENTRY_PATH.lstrip('/')}(?![\w-])", re.IGNORECASE)
PAGE = re.compile(rf"/p/\w+/{C.NAME_IN_URL}/\w+/\d+", re.ASCII)


def mended(path: str, query: str) -> tuple[str, str]:
    """The study link's parameters are read from the address as it was sent, by the recruiter."""
    if ENTRY.match(path):
        return ENTRY_PATH, ""
    if page := PAGE.match(path):
        return page[0], ""
    return path, query
