"""Reading a participant's address, however an app or a person has mangled it."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlencode

from assistant_study.models import C
from study_design.prolific import ENTRY_PATH, PARAMETERS, PARTICIPANT_ID

HEX = re.compile(r"[0-9a-f]*")
ENTRY = re.compile(rf"/+{ENTRY_PATH.lstrip('/')}(?![\w-])", re.IGNORECASE)
PAGE = re.compile(rf"/p/\w+/{C.NAME_IN_URL}/\w+/\d+", re.ASCII)
# A value ends where its letters and digits do, whatever follows them.
VALUE = r"""(?<![\w-]){}=[\s+"'<{{%]*([0-9a-z]+(?:[_-][0-9a-z]+)*)"""
LONGEST_VALUE = 64


class Link(NamedTuple):
    """Prolific's three parameters. One that is absent, unfilled or ambiguous is empty."""

    person: str
    study: str
    submission: str

    @classmethod
    def found_in(cls, text: str) -> "Link":
        decoded = unquote(unquote(text)).lower()  # some apps encode a link once more
        return cls(*(_value(name.lower(), decoded) for name in PARAMETERS))

    @property
    def query(self) -> str:
        return urlencode(
            {name: value for name, value in zip(PARAMETERS, self, strict=True) if value}
        )

    @property
    def is_whole(self) -> bool:
        """Whether the submission's id, which comes last and looks like a person's, came through."""
        return bool(PARTICIPANT_ID.fullmatch(self.submission))

    @property
    def is_preview(self) -> bool:
        """Every real submission's id is hex, and that of Prolific's preview is not."""
        return bool(self.person) and not HEX.fullmatch(self.submission)


def _value(name: str, text: str) -> str:
    values = set(re.findall(VALUE.format(name), text)) - {name}  # which is the placeholder
    value = values.pop() if len(values) == 1 else ""
    if not HEX.fullmatch(value) and (whole_id := PARTICIPANT_ID.match(value)):  # a word is stuck on
        return whole_id[0]
    return value if len(value) <= LONGEST_VALUE else ""


def mended(path: str, query: str) -> tuple[str, str]:
    if ENTRY.match(path):
        return ENTRY_PATH, Link.found_in(f"{path}?{query}").query
    if page := PAGE.match(path):
        return page[0], ""
    return path, query
