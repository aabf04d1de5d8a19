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
        """The key, under [ending] in the wording, of the text that says how to leave."""
        if ending != Status.FINISHED:
            return self.how_to_leave
        return "how_to_submit" if self.code or self.address else "done"


class Recruiter(ABC):
    """The defaults suit a recruiter that sends people by a link, and does nothing else for us."""

    name: ClassVar[str]  # of its section in the study file
    fee = Decimal(0)

    # What it does, and what it allows.
    hosts_advert = False  # it offers the study on its own site, from a draft that we write
    lists_submissions = False  # so a newcomer can be looked up
    pays_people = False
    offers_credit = False  # a finisher's button earns something on the site that sent them
    ends_with_code = False  # which shows that the person reached an ending
    prints_codes = False  # the server makes the ids, and each stage has its own
    shares_computers = False  # so a browser's history must open nobody's pages
    is_on_site = False  # so the server may be a laptop, with SQLite and without https
    no_resuming_at: tuple[Status, ...] = ()

    # Where its buttons lead.
    home = ""  # for those who are turned away
    trial_address = "#"  # in place of an address that is worth money or credit

    # What participants are told, by keys of the wording.
    situations: tuple[str, ...] = ()  # under [when]
    own_texts: tuple[str, ...] = ()  # which no other recruiter's people see
    unused_texts: tuple[str, ...] = ("turned_away.not_listed",)
    unused_sections: tuple[str, ...] = ("lab_code.", "advert.")
    lost_text = "trouble.unknown"  # at an address that leads nowhere
    # By the reason for turning someone away, the error with which they may type their id again.
    retry_errors: ClassVar[dict[str, str]] = {}

    # What researchers are told, in the admin.
    id_name: ClassVar[str]
    link_label: ClassVar[str]
    fee_note = ""  # follows a sum of bonuses
    mark_note = ""  # follows the mark on someone who is not real
    submission_labels: ClassVar[dict[str, str]] = {}  # for the further facts about one person

    # What researchers are told, in the packet.
    recruited: ClassVar[str]  # follows "Participants"
    how_ids_arrive: ClassVar[str]
    advert_place = "suggested, for where you recruit"
    admitted_by = "the study link"
    one_turn = (
        "The server gives each ID one turn, so it turns away an ID that took part in a pilot or "
        "any other session there."
    )
    how_to_exclude = "The same server would turn their IDs away."

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def link(self, server: str) -> str:
        """The study link, with a placeholder for whatever the recruiter fills in."""
        return entry_address(server)

    @abstractmethod
    def read(self, address: str) -> Arrival:
        """Read who has arrived, however an app or a person has mangled the address."""

    @abstractmethod
    def made_up(self) -> dict[str, str]:
        """A new person's parameters, for a practice session."""

    @abstractmethod
    def way_out(self, ending: Status, id_as_sent: str) -> WayOut: ...

    def own_id(self, typed: str) -> str:
        """The id as it is stored, given what a researcher types into the look-up."""
        return typed.strip().lower()

    def why_not_open(self, arrival: Arrival) -> str:
        """The key under [turned_away] while the study link leads to no session."""
        return "not_open" if arrival.person else "no_id"

    def why_not_resumed(self, status: str, *, withdrawn: bool) -> str:
        """The key under [turned_away] for an id that is back, without proof of being its owner."""
        return "other_link"

    def completion_codes(self, stage: Stage) -> dict[Status, str]:
        """By ending, if everyone at that ending gets the same code."""
        return {}

    def problems(self, currency: str, stage: Stage) -> list[str]:
        """What keeps these terms from being offered."""
        return []

    @property
    def untrue_words(self) -> list[str]:
        """What no text may speak of, since these terms do not have it."""
        return ["Prolific"] if self.terms.base_pay else ["Prolific", "{base_pay}"]

    def section(self, stage: Stage) -> str:
        """Where the study file sets the terms."""
        return stage.spec.section or self.name

    def minimum_hourly(self, currency: str) -> Decimal | None:
        return None

    def budget(self, people: int, bonus_each: Decimal) -> Decimal:
        """The fee applies to bonuses too."""
        return people * (self.terms.base_pay + bonus_each) * (1 + self.fee)


def entry_address(server: str) -> str:
    return server.rstrip("/") + ENTRY_PATH
