"""Who is due, and whose records here and on Prolific disagree."""

from collections.abc import Mapping
from typing import NamedTuple

from study_design.people import Status
from study_design.prolific import PAYABLE, SUBMITTED
from study_tools.payments.accounts import Account


class Verdicts(NamedTuple):
    due: list[str]
    reasons_to_review: dict[str, str]


def reconcile(accounts: Mapping[str, Account], submissions: Mapping[str, str] | None) -> Verdicts:
    finished = [person for person in accounts if accounts[person].status == Status.FINISHED]
    if submissions is None:
        return Verdicts(finished, {})
    reasons = {
        person: f"finished here, but {submissions.get(person, 'not listed').lower()} on Prolific"
        for person in finished
        if submissions.get(person) not in PAYABLE
    }
    for person, status in submissions.items():
        here = accounts.get(person)
        if status in SUBMITTED and (here is None or here.status != Status.FINISHED):
            reasons[person] = (
                f"submitted on Prolific, but {'unfinished' if here else 'unknown'} here"
            )
    return Verdicts([person for person in finished if person not in reasons], reasons)
