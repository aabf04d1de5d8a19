"""The Report tab's look-up: whom a pasted text names, and what is said of them."""

import re
import unicodedata
from decimal import Decimal

from assistant_study.models import PersonRow
from assistant_study.storage import records
from assistant_study.storage.batches import payments_of
from assistant_study.storage.flags import flags_of
from assistant_study.storage.payment_record import payment_terms
from assistant_study.storage.sessions import RunningSession
from assistant_study.storage.verification import without_mark
from study_design.errors import StudyError
from study_design.fieldwork.payment_record import MEANINGS, Purpose, State
from study_design.fieldwork.recruiters import prolific
from study_design.fieldwork.recruiters.recruiter import Recruiter
from study_design.formats.data_folder import clock_time
from study_design.people import Kind, Status, Verified
from study_design.test_takers.collected import RANDOM_ID

Facts = list[tuple[str, object]]

PAYMENTS = {
    Purpose.APPROVE: "Approval",
    Purpose.BONUS: "Bonus payment",
    Purpose.SHEET: "Payment sheet",
}
CHECKED = {Verified.YES: "yes", Verified.NO: "no, and so left out", None: "not checked"}
LONGEST_PASTE = 1000
# Only random ids are sought within other text. A word of a sentence could be someone's own ID.
RANDOM_IDS = re.compile(rf"\b(?:{RANDOM_ID.pattern}|{prolific.ID.pattern})\b")


def person_named(pasted: str, recruiter: Recruiter) -> tuple[RunningSession, PersonRow] | None:
    """Find someone by their own ID or their pseudonym, whatever was copied along with it."""
    if len(pasted) > LONGEST_PASTE:
        raise StudyError(f"That is over {LONGEST_PASTE:,} characters. Paste one person's ID.")
    text = "".join(map(_plain_character, pasted)).strip().lower()
    within = filter(None, map(records.person_with, RANDOM_IDS.findall(text)))
    people = {records.own_id(found[1]): found for found in within}
    if len(people) > 1:
        raise StudyError(f"That names {len(people)} people. Paste one person's ID.")
    bare = re.sub(r"^\W+|\W+$", "", text)
    readings = (text, bare, recruiter.own_id(bare), recruiter.read(text).person)
    return next(filter(None, [*map(records.person_with, readings), *people.values()]), None)


def _plain_character(character: str) -> str:
    """Mail programs add invisible characters, and turn hyphens into dashes."""
    return {"Cf": "", "Pd": "-"}.get(unicodedata.category(character), character)


def facts_about(session: RunningSession, person: PersonRow) -> Facts:
    is_in_round = person.status == Status.GUESSING and not person.condition
    status = f"{person.status}, in the first round" if is_in_round else person.status
    return [
        ("Session", f"{session.code} ({session.kind})"),
        ("Id in the data", person.pseudonym),
        ("Status", f"{person.status}, answers erased" if person.withdrawn else status),
        (session.frozen.stage.spec.steps_name, person.guesses_made),
        *(("Flagged as", flag) for flag in flags_of(person, session.frozen)),
        *_earned(session, person),
        *_payments(session, person),
        ("Began", clock_time(person.arrived_at)),
        ("Last step", clock_time(person.seen_at)),
        *_submission(session, person),
    ]


def _earned(session: RunningSession, person: PersonRow) -> Facts:
    frozen, bonus = session.frozen, records.bonus_of(session, person)
    facts: Facts = [("Bonus", frozen.money(bonus))] if frozen.pays_bonus else []
    if frozen.pays_money and person.status == Status.FINISHED:
        total = bonus + frozen.recruiter.terms.base_pay
        facts.append(("In all, with base pay", frozen.money(total)))
    return facts


def _payments(session: RunningSession, person: PersonRow) -> Facts:
    terms = payment_terms(session)
    unknown = "not known, as the session is older than the record"
    unbatched = "in no batch" if person.verified == Verified.NO else "in no batch yet"
    said = dict.fromkeys(terms.purposes, unbatched if terms.payments_known else unknown)
    for payment in payments_of(person.id):
        said[Purpose(payment.purpose)] = (
            f"{session.frozen.money(Decimal(payment.amount))} in {payment.name}, recorded "
            f"{clock_time(payment.made_at)}: {MEANINGS[State(payment.state)]}"
        )
    return [(PAYMENTS[purpose], text) for purpose, text in said.items()]


def _submission(session: RunningSession, person: PersonRow) -> Facts:
    recruiter = session.frozen.recruiter
    codes = recruiter.completion_codes(session.frozen.stage) if session.kind == Kind.PAID else {}
    known = {
        "code": codes.get(Status(person.status)) or "none",
        "verified": CHECKED[without_mark(person)],
        "status": (person.prolific_status or "not known").lower(),
        "study": person.prolific_study or "none",
        "submission": person.prolific_submission or "none",
    }
    return [(label, known[name]) for name, label in recruiter.submission_labels.items()]
