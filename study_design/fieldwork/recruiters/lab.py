"""Recruiting in a lab, where each person is handed a printed code."""

import re
import secrets
from urllib.parse import parse_qs

from study_design.declaration.terms import LabTerms
from study_design.fieldwork.recruiters.recruiter import (
    ENTRY_PATH,
    Arrival,
    Recruiter,
    WayOut,
    entry_address,
)
from study_design.people import Status
from study_design.tables.parsing import fold

PARAMETER = "code"
LETTERS = "bcdfghjkmnpqrstvwxyz"  # which spell no word, and look like no digit
LENGTH = 8


def new_code() -> str:
    return _grouped("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))


def typed_code(address: str) -> str:
    return parse_qs(address.partition("?")[2]).get(PARAMETER, [""])[0]


def _grouped(letters: str) -> str:
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


class Lab(Recruiter):
    name = "lab"
    id_name = "Code"
    situations = ("without_prolific", "lab")
    home = ENTRY_PATH
    terms: LabTerms

    def __init__(self, terms: LabTerms) -> None:
        self.terms = terms

    def link(self, server: str) -> str:
        return entry_address(server)

    def read(self, address: str) -> Arrival:
        code = self.own_id(typed_code(address))
        return Arrival(code, code.upper(), submission=code, is_secret=True) if code else Arrival()

    def made_up(self) -> dict[str, str]:
        return {PARAMETER: new_code()}

    def way_out(self, ending: Status, id_as_sent: str) -> WayOut:
        return WayOut(id_as_sent if ending == Status.FINISHED else "")

    @staticmethod
    def own_id(typed: str) -> str:
        letters = re.sub(r"\W", "", fold(typed))
        return _grouped(letters) if re.fullmatch(f"[a-z]{{{LENGTH}}}", letters) else ""
