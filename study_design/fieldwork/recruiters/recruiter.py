"""What the study needs to know of any way of recruiting."""

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import ClassVar, NamedTuple

from study_design.declaration.terms import Terms
from study_design.people import Stage, Status

ENTRY_PATH = "/study"
STAND_IN = "REPLACE|PLACEHOLDER|TODO|XXXX"


class Arrival(NamedTuple):
    """What a link says. `person` is in lower case, and empty if the link names nobody."""

    person: str = ""
    as_sent: str = ""
    study: str = ""
    submission: str = ""  # what, besides the id, it takes to resume
    is_preview: bool = False
    # Whether only its owner can know the link, so that it may resume in any browser.
    is_secret: bool = False


class WayOut(NamedTuple):
    """What an ending offers. Either may be empty."""

    code: str = ""
    address: str = ""
    how_to_leave: str = "how_to_leave"

    def instruction(self, ending: Status) -> str:
        """A key under [ending] in the wording."""
        if ending != Status.FINISHED:
            return self.how_to_leave
        return "how_to_submit" if self.code or self.address else "done"


class Recruiter(ABC):
    name: ClassVar[str]  # of its section in the study file
    id_name: ClassVar[str]
    situations: ClassVar[tuple[str, ...]] = ()  # under [when] in the wording

    terms: Terms
    home = ""  # for those who are turned away
    fee = Decimal(0)

    @abstractmethod
    def link(self, server: str) -> str:
        """The study link, with a placeholder for whatever the recruiter fills in."""

    @abstractmethod
    def read(self, address: str) -> Arrival:
        """However an app or a person has mangled it."""

    @abstractmethod
    def made_up(self) -> dict[str, str]:
        """A new person's parameters, for a practice session."""

    @abstractmethod
    def way_out(self, ending: Status, id_as_sent: str) -> WayOut: ...

    def own_id(self, typed: str) -> str:
        """As stored, given what a researcher types into the look-up."""
        return typed.strip().lower()

    def problems(self, currency: str, stage: Stage) -> list[str]:
        """What keeps these terms from being offered."""
        return []

    def section(self, stage: Stage) -> str:
        """Where the study file sets the terms."""
        return "collect" if stage == Stage.COLLECT else self.name

    def minimum_hourly(self, currency: str) -> Decimal | None:
        return None

    def budget(self, people: int, bonus_each: Decimal) -> Decimal:
        """The fee applies to bonuses too."""
        return people * (self.terms.base_pay + bonus_each) * (1 + self.fee)


def entry_address(server: str) -> str:
    return server.rstrip("/") + ENTRY_PATH
