"""The session's Report tab. It reads no guess, so nobody can stop on a lucky p-value."""

import time
from collections import Counter
from decimal import Decimal
from html import escape
from statistics import median
from typing import Any
from urllib.parse import quote

from assistant_study.models import Subsession
from assistant_study.patches.gate import origin
from assistant_study.routes.submission_check import is_looked_up, unknown_links
from assistant_study.storage import lab_codes, records
from assistant_study.storage.admission import entry_of, linked_session
from assistant_study.storage.batches import batched
from assistant_study.storage.payment_record import fieldwork
from assistant_study.storage.sessions import Fielded, fielded
from study_design.declaration.experiment import Experiment
from study_design.declaration.vocabulary import Vocabulary, capital
from study_design.pay.money import hourly_pay, rounded
from study_design.pay.record import EARNINGS
from study_design.people import ENDINGS, Kind, Status, Verified
from study_design.release.code_version import code_version
from study_design.wording.frozen_study import FrozenStudy

ACTIVE_MINUTES = 15
UNASSIGNED = "No arm yet"
PLACES = {
    Status.ARRIVED: "Consent page",
    Status.DECLINED: "Declined consent",
    Status.CONSENTED: "Instructions",
    Status.FAILED_CHECK: "Failed the check",
    Status.GUESSING: "Task",
    Status.GUESSED: "Survey",
    Status.WITHDRAWN: "Withdrew, and was erased",
}


def vars_for_admin_report(subsession: Subsession) -> dict[str, Any]:
    session = fielded(subsession.session.code)
    everyone, entry = records.progress(session), entry_of(session)
    people = [person for person in everyone if person.verified != Verified.NO]
    finished = [person for person in people if person.status == Status.FINISHED]
    frozen, linked = session.frozen, linked_session()
    batched_ids = batched(*EARNINGS)
    unbatched = [person for person in finished if person.id not in batched_ids]
    return {
        "code": quote(session.code),
        "paid": session.kind == Kind.PAID,
        "is_pilot": session.is_pilot,
        "simulated": frozen.design.simulated_population,
        "design_id": frozen.design.design_id,
        "code_version": escape(code_version()),
        "entry": entry.state,
        "places": entry.places,
        "recruiter": frozen.recruiter.name,
        "id_name": frozen.recruiter.id_name,
        "codes": ", ".join(f"{end} {code}" for end, code in frozen.prolific.codes),
        "unused_codes": len(lab_codes.unused(session)),
        "is_looked_up": is_looked_up(session),
        "turned_away": len(set(unknown_links)),
        "unlisted": len(everyone) - len(people),
        "unchecked": sum(person.verified is None for person in people),
        "has_link": linked is None or linked.id == session.id,
        "link": escape(frozen.recruiter.link(origin.get())),
        "arms": _by_arm(people, frozen.experiment),
        "stops": _stops(people),
        "active_minutes": ACTIVE_MINUTES,
        "pays_bonus": frozen.pays_bonus,
        "earned": _bonuses(session, finished),
        "owed": _bonuses(session, unbatched),
        "payments_known": fieldwork(session).payments_known,
        "pay": _pay(frozen, [p.ended_at - p.arrived_at for p in finished if p.ended_at]),
        "meanings": _meanings(frozen.experiment),
        "erased": sum(person.withdrawn for person in everyone),
    }


def _bonuses(session: Fielded, people: list[Any]) -> str:
    total = sum((records.bonus_of(session, person) for person in people), Decimal(0))
    return escape(session.frozen.money(total))


def _meanings(experiment: Experiment) -> list[dict[str, str]]:
    words = Vocabulary(experiment)
    return [
        {
            "name": arm,
            "kind": escape(capital(words.kind(arm))),
            "averaged": escape(capital(words.averaged(arm))) if arm in experiment.assisted else "",
        }
        for arm in experiment.arm_names
    ]


def _state(person: Any) -> str:
    if person.status == Status.FINISHED:
        return "finished"
    inside = person.status not in ENDINGS and not person.withdrawn
    return "active" if inside and time.time() - person.seen_at < 60 * ACTIVE_MINUTES else "stopped"


def _by_arm(people: list[Any], experiment: Experiment) -> list[dict[str, object]]:
    counts: Counter[tuple[str, str]] = Counter()
    for person in people:
        for arm in (person.condition or UNASSIGNED, "All"):
            counts.update([(arm, "arrivals"), (arm, _state(person))])
    states = ("arrivals", "active", "finished", "stopped")
    return [
        {"name": arm, **{state: f"{counts[arm, state]:,}" for state in states}}
        for arm in (*experiment.arm_names, UNASSIGNED, "All")
    ]


def _stops(people: list[Any]) -> list[dict[str, object]]:
    stopped = Counter(
        (Status.WITHDRAWN, 0) if person.withdrawn else (person.status, person.guesses_made)
        for person in people
        if _state(person) == "stopped"
    )
    return [
        {"place": f"{place}, at profile {made + 1}" if at == Status.GUESSING else place, "n": n}
        for at, place in PLACES.items()
        for (status, made), n in sorted(stopped.items())
        if status == at
    ]


def _pay(frozen: FrozenStudy, seconds: list[float]) -> dict[str, object]:
    recruiter = frozen.recruiter
    if not (seconds and recruiter.terms.base_pay):
        return {}
    currency, typical = frozen.design.bonus.currency, median(seconds)
    hourly, minimum = (
        hourly_pay(recruiter.terms.base_pay, typical),
        recruiter.minimum_hourly(currency),
    )
    return {
        "minutes": f"{typical / 60:.1f}",
        "hourly": frozen.money(rounded(hourly, currency)),
        "minimum": frozen.money(minimum) if minimum else "",
        "too_low": bool(minimum and hourly < minimum),
    }
