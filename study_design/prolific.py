"""Prolific's formats and money rules."""

import re
from decimal import Decimal

from study_design.declaration.study_file import Prolific

PARTICIPANT_ID = re.compile(r"[0-9a-f]{24}")
PARAMETERS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
ENTRY_PATH = "/study"
SUBMISSIONS_URL = "https://app.prolific.com/submissions"
MINIMUM_HOURLY = {"GBP": Decimal(6), "USD": Decimal(8)}
PAYABLE = ("AWAITING REVIEW", "APPROVED")
SUBMITTED = (*PAYABLE, "PARTIALLY APPROVED")
UNSUBMITTED = ("RETURNED", "REJECTED", "TIMED-OUT", "SCREENED OUT", "ACTIVE", "RESERVED", "UNKNOWN")
STATUSES = SUBMITTED + UNSUBMITTED


def study_link(server: str) -> str:
    query = "&".join(name + "={{%" + name + "%}}" for name in PARAMETERS)
    return f"{server.rstrip('/')}{ENTRY_PATH}?{query}"


def completion_url(code: str) -> str:
    return f"{SUBMISSIONS_URL}/complete?cc={code}"


def hourly_pay(base_pay: Decimal, seconds: float) -> Decimal:
    return base_pay * 3600 / Decimal(max(seconds, 1))


def budget(terms: Prolific, people: int, bonus_each: Decimal) -> Decimal:
    """The fee applies to bonuses too."""
    return people * (terms.base_pay + bonus_each) * (1 + terms.fee)
