"""The session's Report tab. It shows no guess or score, so nobody can stop on a lucky p-value."""

import re
import time
from collections import Counter
from decimal import Decimal
from html import escape
from statistics import median
from typing import Any
from urllib.parse import quote

from assistant_study.models import ProgressRow, Subsession
from assistant_study.patches import mode
from assistant_study.patches.gate import participants_origin
from assistant_study.routes.submission_check import is_looked_up, unknown_links
from assistant_study.storage import lab_codes, records
from assistant_study.storage.admission import entry_of, linked_session
from assistant_study.storage.batches import batched
from assistant_study.storage.flags import flags_of, possible_flags
from assistant_study.storage.payment_record import payment_terms
from assistant_study.storage.sessions import RunningSession, running_session
from assistant_study.storage.verification import is_marked
from study_design.experiment.assistants import MIN_GROUP
from study_design.experiment.experiment import FIRST_ROUND, Experiment
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.payment_record import EARNINGS
from study_design.fieldwork.test_stage_files import finishers, usable
from study_design.launch.thin_cells import shortfall
from study_design.money import hourly_pay, rounded
from study_design.people import ENDINGS, VERDICTS, Kind, Stage, Status, Verified
from study_design.release.record import code_version
from study_design.wording.vocabulary import Vocabulary, capital

ACTIVE_MINUTES = 15
UNASSIGNED = "No arm yet"
MOST_NAMED = 20
PLACES: dict[str, str] = {
    Status.ARRIVED: "Consent page",
    Status.DECLINED: "Declined consent",
    Status.CONSENTED: "Instructions",
    Status.FAILED_CHECK: "Failed the check",
    FIRST_ROUND: "First round",
    Status.GUESSING: "Task, at profile {step}",
    Status.GUESSED: "Survey",
    Status.TESTING: "Test, at question {step}",
    Status.TESTED: "Questions about themselves",
    Status.WITHDRAWN: "Withdrew, and was erased",
}


def vars_for_admin_report(subsession: Subsession) -> dict[str, Any]:
    session = running_session(subsession.session.code)
    everyone, entry = records.progress(session), entry_of(session)
    people = [person for person in everyone if person.verified != Verified.NO]
    marked = [person.pseudonym for person in everyone if is_marked(person)]
    finished = [person for person in people if person.status == Status.FINISHED]
    frozen, linked = session.frozen, linked_session()
    is_test = frozen.stage == Stage.COLLECT
    codes = frozen.recruiter.completion_codes(frozen.stage)
    batched_ids = batched(*EARNINGS)
    unbatched = [person for person in finished if person.id not in batched_ids]
    return {
        "code": quote(session.code),
        "paid": session.kind == Kind.PAID,
        "is_pilot": session.is_pilot,
        "frozen": frozen,
        "people": escape(frozen.experiment.outcome.people),
        "collected": _collected(session) if is_test else {},
        "code_version": escape(code_version()),
        "entry": entry.state,
        "places": entry.places,
        "recruiter": frozen.recruiter,
        "codes": ", ".join(f"{ending} {code}" for ending, code in codes.items()),
        "unused_codes": len(lab_codes.unused(session)),
        "is_looked_up": is_looked_up(session),
        "turned_away": len(set(unknown_links)),
        "marked": marked,
        "unlisted": len(everyone) - len(people) - len(marked),
        "unchecked": sum(person.verified is None for person in people),
        "has_link": linked is None or linked.id == session.id,
        "link": escape(frozen.recruiter.link(participants_origin())),
        "arms": _by_arm(people, [] if is_test else [*frozen.experiment.arm_names, UNASSIGNED]),
        "stops": _stops(people),
        "flags": _flags(people, frozen),
        "has_round": frozen.experiment.has_round,
        "active_minutes": ACTIVE_MINUTES,
        "earned": _bonuses(session, finished),
        "owed": _bonuses(session, unbatched),
        "payments_known": payment_terms(session).payments_known,
        "pay": _pay(frozen, [p.ended_at - p.arrived_at for p in finished if p.ended_at]),
        "meanings": _meanings(frozen.experiment),
        "erased": sum(person.withdrawn for person in everyone),
    }


def _bonuses(session: RunningSession, people: list[ProgressRow]) -> str:
    total = sum((records.bonus_of(session, person) for person in people), Decimal(0))
    return escape(session.frozen.money(total))


def _collected(session: RunningSession) -> dict[str, object]:
    """Whether there are enough test-takers, counting every paid session of this test."""
    frozen, sessions = session.test_stage, [session]
    if session.kind == Kind.PAID:
        paid = records.default_sessions(Stage.COLLECT)
        sessions = [each for each in paid if each.frozen.id == frozen.id]
    rows = finishers(frozen, records.takers(sessions))
    takers = usable(frozen, rows)
    found = shortfall(frozen, takers, mode.STUDY_FILE, simulated=session.kind != Kind.PAID)
    return {
        "sessions": len(sessions),
        "query": f"design={frozen.id}" if len(sessions) > 1 else f"session={quote(session.code)}",
        "usable": f"{len(takers):,}",
        "finishers": f"{len(rows):,}",
        "shortfall": found,
        "problems": [re.sub("`(.+?)`", r"<code>\1</code>", escape(p)) for p in found.problems],
        "min_group": MIN_GROUP,
    }


def _meanings(experiment: Experiment) -> list[dict[str, str]]:
    words = Vocabulary(experiment)
    return [
        {
            "name": arm,
            "kind": escape(capital(words.kind(arm))),
            "shows": escape(capital(words.arm(arm))) if words.arm(arm) != words.kind(arm) else "",
        }
        for arm in experiment.arm_names
    ]


def _state(person: ProgressRow) -> str:
    if person.status == Status.FINISHED:
        return "finished"
    inside = person.status not in ENDINGS and not person.withdrawn
    return "active" if inside and time.time() - person.seen_at < 60 * ACTIVE_MINUTES else "stopped"


def _by_arm(people: list[ProgressRow], arms: list[str]) -> list[dict[str, object]]:
    counts: Counter[tuple[str, str]] = Counter()
    for person in people:
        for arm in (person.condition or UNASSIGNED, "All"):
            counts.update([(arm, "arrivals"), (arm, _state(person))])
    states = ("arrivals", "active", "finished", "stopped")
    return [
        {"name": arm, **{state: f"{counts[arm, state]:,}" for state in states}}
        for arm in (*arms, "All")
    ]


def _flags(people: list[ProgressRow], frozen: FrozenStage) -> list[dict[str, object]]:
    flagged: dict[str, list[str]] = {name: [] for name in possible_flags(frozen)}
    for person in people:
        for name in flags_of(person, frozen):
            flagged[name].append(person.pseudonym)
    return [
        {"name": name, "meaning": capital(VERDICTS[name]), "n": f"{len(ids):,}"}
        | {"latest": ids[-MOST_NAMED:], "has_more": len(ids) > MOST_NAMED}
        for name, ids in flagged.items()
    ]


def _place_of(person: ProgressRow) -> tuple[str, int]:
    status = Status.WITHDRAWN if person.withdrawn else person.status
    if status == Status.GUESSING and not person.condition:
        status = FIRST_ROUND
    return status, person.guesses_made if "{step}" in PLACES[status] else 0


def _stops(people: list[ProgressRow]) -> list[dict[str, object]]:
    stopped = Counter(_place_of(person) for person in people if _state(person) == "stopped")
    return [
        {"place": place.format(step=made + 1), "n": n}
        for at, place in PLACES.items()
        for (status, made), n in sorted(stopped.items())
        if status == at
    ]


def _pay(frozen: FrozenStage, seconds: list[float]) -> dict[str, object]:
    recruiter = frozen.recruiter
    if not (seconds and recruiter.terms.base_pay):
        return {}
    currency, typical = frozen.bonus.currency, median(seconds)
    hourly = hourly_pay(recruiter.terms.base_pay, typical)
    minimum = recruiter.minimum_hourly(currency)
    return {
        "minutes": f"{typical / 60:.1f}",
        "hourly": frozen.money(rounded(hourly, currency)),
        "minimum": frozen.money(minimum) if minimum else "",
        "too_low": bool(minimum and hourly < minimum),
    }
