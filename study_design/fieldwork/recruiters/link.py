"""Recruiting by a link that brings an id: SONA, CloudResearch Connect, a class."""

import re
import secrets
from urllib.parse import quote, unquote, urljoin

from study_design.declaration.terms import LinkTerms
from study_design.fieldwork.recruiters.recruiter import (
    STAND_IN,
    Arrival,
    Recruiter,
    WayOut,
    entry_address,
)
from study_design.people import ENDINGS, Stage, Status

ID = re.compile(r"\w[\w.@+-]{0,99}")  # none starts a formula
AROUND = " +\"'<>().,;"
# What a researcher writes where the ID belongs, and what a panel sends when it has none.
PLACEHOLDER = re.compile(
    r"[%{\[$].*[%}\]]|<[^\d@]*>|x{3,}|null|undefined|"
    r"(your|own|the|insert|participant|student|subject|survey|user|sona|connect|[_+-])*"
    r"(id|code|number|name|email)(goes|here|[_+-])*",
    re.IGNORECASE,
)


class Link(Recruiter):
    name = "link"
    terms: LinkTerms

    situations = ("without_prolific", "link")

    id_name = "ID"
    link_label = "The link to hand out, with each person's ID in place of {id}"
    recruited = "invited by a link"
    how_ids_arrive = (
        "Put each person's id, or your panel's placeholder for it, in place of {id}. If the panel "
        "adds the id itself, as Connect does, end the link at /study"
    )

    def __init__(self, terms: LinkTerms) -> None:
        self.terms, self.offers_credit = terms, bool(terms.return_url)
        if terms.return_url:  # the site's front page grants nothing
            self.home = urljoin(terms.return_url, "/")

    def link(self, server: str) -> str:
        return f"{entry_address(server)}?{self.terms.id_parameter}={{id}}"

    def read(self, address: str) -> Arrival:
        """An odd id is refused whole. Cut short, it could be someone else's."""
        value = rf"(?i)[?&;/]{re.escape(self.terms.id_parameter)}=([^?&/]*)"
        found = [unquote(each) for each in re.findall(value, address)]
        sent = [each.strip(AROUND) for each in found if not self._is_placeholder(each)]
        if len({each.lower() for each in sent}) != 1 or not ID.fullmatch(sent[0]):
            return Arrival()
        return Arrival(sent[0].lower(), sent[0])

    def _is_placeholder(self, value: str) -> bool:
        """A placeholder is passed over, since a panel may add the real ID after it."""
        bare = value.strip(AROUND)
        is_its_name = bare.lower() in ("", self.terms.id_parameter.lower())
        return is_its_name or any(map(PLACEHOLDER.fullmatch, (bare, value.strip(" .,;"))))

    def made_up(self) -> dict[str, str]:
        return {self.terms.id_parameter: "p" + secrets.token_hex(8)}

    def why_not_resumed(self, status: str, *, withdrawn: bool) -> str:
        if status in ENDINGS:
            return status
        return "withdrawn" if withdrawn else "other_link"

    def problems(self, currency: str, stage: Stage) -> list[str]:
        addresses = {
            f"{self.section(stage)}.return_url": self.terms.return_url,
            "link.failed_url": self.terms.failed_url,
        }
        return [
            f"`{key}` holds {left[0]}. Write {{id}} where the person's ID goes."
            for key, address in addresses.items()
            if (left := re.search(rf"{STAND_IN}|%[A-Z_]{{3,}}%|\[\w+\]", address))
        ]

    def way_out(self, ending: Status, id_as_sent: str) -> WayOut:
        """The return address grants credit, so only finishers get it."""
        own = {Status.FINISHED: self.terms.return_url, Status.FAILED_CHECK: self.terms.failed_url}
        if address := own.get(ending):
            address = address.replace("{id}", quote(id_as_sent, safe=""))
            return WayOut(address=address, how_to_leave="how_to_report")
        return WayOut(address=self.home)
