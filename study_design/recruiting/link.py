"""Recruiting by a link that brings an id: SONA, CloudResearch Connect, a class."""

import re
import secrets
from urllib.parse import quote, unquote

from study_design.declaration.terms import LinkTerms
from study_design.people import Stage, Status
from study_design.recruiting.recruiter import STAND_IN, Arrival, Recruiter, WayOut, entry_address

# No placeholder passes for one, such as %SURVEY_CODE% or {id}, and none starts a formula.
ID = re.compile(r"\w[\w.@+-]{0,99}")
AROUND = " +\"'<>().,;"


class Link(Recruiter):
    name = "link"
    id_name = "ID"
    situations = ("without_prolific", "link")
    terms: LinkTerms

    def __init__(self, terms: LinkTerms) -> None:
        self.terms = terms

    def link(self, server: str) -> str:
        return f"{entry_address(server)}?{self.terms.id_parameter}={{id}}"

    def read(self, address: str) -> Arrival:
        """An odd id is refused whole. Cut short, it could be someone else's."""
        value = rf"(?i)[?&;/]{re.escape(self.terms.id_parameter)}=([^?&/]*)"
        sent = [unquote(found).strip(AROUND) for found in re.findall(value, address)]
        if len({each.lower() for each in sent}) != 1 or not ID.fullmatch(sent[0]):
            return Arrival()
        return Arrival(sent[0].lower(), sent[0])

    def made_up(self) -> dict[str, str]:
        return {self.terms.id_parameter: "p" + secrets.token_hex(8)}

    def problems(self, currency: str, stage: Stage) -> list[str]:
        if left := re.search(rf"{STAND_IN}|%[A-Z_]{{3,}}%|\[\w+\]", self.terms.return_url):
            key = f"{self.section(stage)}.return_url"
            return [f"`{key}` holds {left[0]}. Write {{id}} where the person's ID goes."]
        return []

    def way_out(self, ending: Status, id_as_sent: str) -> WayOut:
        """The return address grants credit, so only finishers get it."""
        if ending != Status.FINISHED:
            return WayOut()
        return WayOut(address=self.terms.return_url.replace("{id}", quote(id_as_sent, safe="")))
