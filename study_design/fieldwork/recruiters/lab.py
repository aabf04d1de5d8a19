"""Recruiting in a lab, where each person is handed a printed code."""

import re
import secrets
from typing import ClassVar
from urllib.parse import parse_qs

from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH, Arrival, Recruiter, WayOut
from study_design.people import ENDINGS, Status
from study_design.tables.parsing import fold

PARAMETER = "code"
LETTERS = "bcdfghjkmnpqrstvwxyz"  # which spell no word, and look like no digit
LENGTH = 8


def new_code() -> str:
    return _grouped("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))


def typed_code(address: str) -> str:
    return parse_qs(address.partition("?")[2]).get(PARAMETER, [""])[0]


def stored_code(typed: str) -> str:
    """The code as it is stored, however it was typed. Empty if it cannot be one."""
    letters = re.sub(r"\W", "", fold(typed))
    return _grouped(letters) if re.fullmatch(f"[a-z]{{{LENGTH}}}", letters) else ""


def _grouped(letters: str) -> str:
    return f"{letters[: LENGTH // 2]}-{letters[LENGTH // 2 :]}"


class Lab(Recruiter):
    name = "lab"

    prints_codes = ends_with_code = shares_computers = is_on_site = True
    no_resuming_at = ENDINGS  # since a used slip may be picked up
    home = ENTRY_PATH

    situations = ("without_prolific", "lab")
    own_texts = ("lab_code.unknown", "lab_code.other_stage")
    unused_texts = ("turned_away.not_listed", "trouble.unknown")
    unused_sections = ("advert.",)
    lost_text = "turned_away.no_id"  # since people have a slip, and no link
    retry_errors: ClassVar = {
        "no_id": "lab_code.unknown",
        "not_listed": "lab_code.unknown",
        "other_slip": "lab_code.other_stage",
    }

    id_name = "Code"
    link_label = "The address to open on the lab's computers"
    recruited = "in a lab"
    how_ids_arrive = "Print the codes from the session's Report tab"
    admitted_by = "a printed code"
    one_turn = "Each code is good for one turn."
    how_to_exclude = "The server knows slips, not people, so keep your own list."

    def read(self, address: str) -> Arrival:
        code = self.own_id(typed_code(address))
        return Arrival(code, code.upper(), submission=code, is_secret=True) if code else Arrival()

    def made_up(self) -> dict[str, str]:
        return {PARAMETER: new_code()}

    def way_out(self, ending: Status, id_as_sent: str) -> WayOut:
        return WayOut(id_as_sent if ending == Status.FINISHED else "")

    def own_id(self, typed: str) -> str:
        return stored_code(typed)

    def why_not_open(self, arrival: Arrival) -> str:
        return "not_open"
