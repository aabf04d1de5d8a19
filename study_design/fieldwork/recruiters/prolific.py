"""Recruiting on Prolific: its links, codes, statuses and money rules."""

import re
import secrets
from decimal import Decimal
from typing import ClassVar
from urllib.parse import unquote

from study_design.declaration.terms import ProlificTerms
from study_design.fieldwork.recruiters.recruiter import (
    STAND_IN,
    Arrival,
    Recruiter,
    WayOut,
    entry_address,
)
from study_design.money import hourly_pay, rounded, written
from study_design.people import Stage, Status, endings

ID = re.compile(r"[0-9a-f]{24}")  # of a person, a study or a submission
PARAMETERS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
SUBMISSIONS_URL = "https://app.prolific.com/submissions"
MINIMUM_HOURLY = {"GBP": Decimal(6), "USD": Decimal(8)}
CURRENCIES = tuple(MINIMUM_HOURLY)
REVIEW_DAYS = 21

AWAITING_REVIEW, APPROVED = "AWAITING REVIEW", "APPROVED"
PAYABLE = (AWAITING_REVIEW, APPROVED)
SUBMITTED = (*PAYABLE, "PARTIALLY APPROVED")
UNDER_WAY = ("ACTIVE", "RESERVED")
STATUSES = (*SUBMITTED, "RETURNED", "REJECTED", "TIMED-OUT", "SCREENED OUT", *UNDER_WAY, "UNKNOWN")
# A submission moves down this list, unless a researcher takes a decision back.
COURSE = (
    (*UNDER_WAY, "UNKNOWN"),
    ("TIMED-OUT",),
    (AWAITING_REVIEW,),
    ("RETURNED", "REJECTED", "SCREENED OUT"),
    ("PARTIALLY APPROVED",),
    (APPROVED,),
)

HEX = re.compile(r"[0-9a-f]*")
# A value ends where its letters and digits do, whatever follows them.
VALUE = r"""(?<![\w-]){}=[\s+"'<{{%]*([0-9a-z]+(?:[_-][0-9a-z]+)*)"""
LONGEST_VALUE = 64


class Prolific(Recruiter):
    name = "prolific"
    terms: ProlificTerms

    hosts_advert = lists_submissions = pays_people = ends_with_code = True
    home = trial_address = SUBMISSIONS_URL

    own_texts = ("advert.declined", "advert.failed_check")
    unused_texts = ()
    unused_sections = ("lab_code.",)

    id_name = "Prolific ID"
    link_label = "The link to paste into Prolific"
    fee_note = ", before Prolific's fee"
    mark_note = "This rejects no submission on Prolific."
    submission_labels: ClassVar = {
        "code": "Completion code",
        "verified": "Listed by Prolific",
        "status": "Last seen on Prolific as",
        "study": "STUDY_ID",
        "submission": "SESSION_ID",
    }
    recruited = "from Prolific"
    how_ids_arrive = "URL parameters, under their default names"
    advert_place = "on Prolific"

    def __init__(self, terms: ProlificTerms) -> None:
        self.terms, self.fee = terms, terms.fee

    def link(self, server: str) -> str:
        query = "&".join(name + "={{%" + name + "%}}" for name in PARAMETERS)
        return f"{entry_address(server)}?{query}"

    def read(self, address: str) -> Arrival:
        decoded = unquote(unquote(address)).lower()  # some apps encode a link once more
        person, study, submission = (_value(name.lower(), decoded) for name in PARAMETERS)
        # Every real submission's id is hex, and that of Prolific's preview is not.
        is_preview = bool(person) and not HEX.fullmatch(submission)
        if not (is_preview or ID.fullmatch(person)):
            return Arrival()
        # Many people know a person's id. The submission's comes last, and may be cut off.
        is_secret = bool(ID.fullmatch(submission))
        return Arrival(person, person, study, submission, is_preview, is_secret)

    def made_up(self) -> dict[str, str]:
        ids = (secrets.token_hex(12), "5" * 24, secrets.token_hex(12))
        return dict(zip(PARAMETERS, ids, strict=True))

    def way_out(self, ending: Status, id_as_sent: str) -> WayOut:
        code = getattr(self.terms.codes, ending)
        return WayOut(code, f"{SUBMISSIONS_URL}/complete?cc={code}")

    def own_id(self, typed: str) -> str:
        """Participants' messages come from their id at Prolific's email domain."""
        return super().own_id(typed).partition("@")[0]

    def completion_codes(self, stage: Stage) -> dict[Status, str]:
        return {ending: getattr(self.terms.codes, ending) for ending in endings(stage)}

    @property
    def untrue_words(self) -> list[str]:
        return []  # too low a base pay is a problem of its own

    def minimum_hourly(self, currency: str) -> Decimal | None:
        return MINIMUM_HOURLY.get(currency)

    def problems(self, currency: str, stage: Stage) -> list[str]:
        return self._code_problems(stage) + self._pay_problems(currency, self.section(stage))

    def _code_problems(self, stage: Stage) -> list[str]:
        section, codes = self.section(stage), self.completion_codes(stage)
        if unset := [end for end, code in codes.items() if not code or re.search(STAND_IN, code)]:
            keys = ", ".join(f"`{section}.codes.{ending}`" for ending in unset)
            return [
                f"Completion codes are empty or placeholders: {keys}. Make up codes that nobody "
                "could guess, or copy those of a study that you drafted on Prolific's site."
            ]
        if len({code.upper() for code in codes.values()}) < len(codes):
            return [f"The completion codes under `{section}.codes` must all differ."]
        return []

    def _pay_problems(self, currency: str, section: str) -> list[str]:
        if currency not in CURRENCIES:
            return [
                f"Prolific pays GBP or USD, and `bonus.currency` is {currency}. Change it, or "
                "recruit with [link] or [lab], which take any currency."
            ]
        base_pay, minimum = self.terms.base_pay, MINIMUM_HOURLY[currency]
        if (hourly := hourly_pay(base_pay, 60 * self.terms.minutes)) < minimum:
            return [
                f"Base pay comes to {written(rounded(hourly, currency), currency)} an hour, under "
                f"Prolific's minimum of {written(minimum, currency)}. Raise `{section}.base_pay`."
            ]
        return []


def is_earlier(status: str, than: str | None) -> bool:
    steps = {name: step for step, names in enumerate(COURSE) for name in names}
    return steps[status] < steps.get(than or "", 0)


def _value(name: str, text: str) -> str:
    """A parameter's value, which is empty if it is absent, unfilled or ambiguous."""
    values = set(re.findall(VALUE.format(name), text)) - {name}  # which is the placeholder
    value = values.pop() if len(values) == 1 else ""
    if not HEX.fullmatch(value) and (whole_id := ID.match(value)):  # a word is stuck on
        return whole_id[0]
    return value if len(value) <= LONGEST_VALUE else ""
