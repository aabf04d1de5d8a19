"""Publishing a draft, once Prolific, the study file and the open session all say the same."""

from collections.abc import Sequence
from decimal import Decimal

from study_design.design.outline import Keys, differing_keys, in_brief
from study_design.errors import StudyError, refuse
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.payment_record import PaymentRecord, PaymentTerms
from study_design.fieldwork.recruiters.prolific_access import TOKEN
from study_design.money import written
from study_design.people import Kind
from study_tools.prolific.advert import (
    NO_FILTERS,
    advert_for,
    blocked_by,
    filters_of,
    in_plain_words,
)
from study_tools.prolific.api import Api, Json, ProlificError, from_cents, polled
from study_tools.prolific.drafting import internal_name, is_ours, say_who_is_not_blocked
from study_tools.prolific.studies import DRAFT
from study_tools.terminal import say, show_table


def refuse_disagreement(
    frozen: FrozenStage, draft: Json, earlier: Sequence[Json], record: PaymentRecord, server: str
) -> None:
    """A published study spends its budget on whoever and whatever the draft says."""
    terms, causes = frozen.prolific, []
    blocked = blocked_by(draft, [study["id"] for study in earlier])
    ours = in_plain_words(advert_for(frozen, server, blocked), frozen.bonus.currency)
    theirs = in_plain_words(draft, frozen.bonus.currency)
    differing = [name for name in ours if ours[name] != theirs[name]]
    values = [f"\n  {n}: the draft has {theirs[n]!r}, and the file {ours[n]!r}" for n in differing]
    if is_ours(draft, server) and draft["internal_name"] != internal_name(frozen, server):
        differing.insert(0, "design")
    if differing:
        advice = "Run `prolific draft`" if is_ours(draft, server) else "Change the file"
        causes.append(
            f"The draft and the study file differ in: {', '.join(differing)}. {advice}, or change "
            "the draft on Prolific's site." + "".join(values)
        )
    sessions = [s for s in record.sessions.values() if s.kind == Kind.PAID and s.entry == "open"]
    if not sessions:
        causes.append(f"No paid session at {server} is open. Create one, or open its entry.")
    for session in sessions:
        if differences := _differences(session, record.keys.get(session.design_id, {}), frozen):
            causes.append(
                f"Session {session.code} has other codes, pay or design than the study file "
                f"({differences}). Deploy the file, close that session's entry, and create a new "
                "one."
            )
        elif (free := session.places - session.finished) < terms.places:
            causes.append(
                f"Session {session.code} has room for {free:,}, and Prolific would send "
                f"{terms.places:,}. Raise Finishers wanted on its Report tab."
            )
    refuse("Nothing was published:", causes)


def _differences(session: PaymentTerms, keys: Keys, frozen: FrozenStage) -> str:
    terms, found = frozen.prolific, []
    if session.codes != terms.codes:
        found.append("the completion codes differ")
    if session.base_pay != terms.base_pay:
        found.append(f"`base_pay`: {session.base_pay:f} against {terms.base_pay:f}")
    if session.design_id != frozen.id:
        found.append(f"its id is {session.design_id}, and the file's is {frozen.id}")
        if set(keys) == set(frozen.keys):  # or else it is of the other stage, or an older server's
            found += list(differing_keys(keys, frozen.keys)) or ["the survey or test-takers differ"]
    return in_brief(found)


def show_offer(draft: Json, earlier: Sequence[Json]) -> None:
    say(f"{draft['name']!r} takes {draft['estimated_completion_time']:g} minutes. Its filters:")
    for each in filters_of(draft) or [NO_FILTERS]:
        say(f"  {each}")
    say_who_is_not_blocked(draft, earlier)


def say_how_entry_checks(api: Api, record: PaymentRecord) -> None:
    if not record.token_mark:
        say(f"The server has no {TOKEN}, so it will let in made-up IDs.")
    elif record.token_mark != api.token_mark:
        say(
            f"The server has another {TOKEN} than you. Unless it is from the same account, it will "
            "turn everyone away."
        )


def show_cost(api: Api, frozen: FrozenStage, draft: Json) -> Decimal:
    """Returns Prolific's own total."""
    cost = api.get(f"/studies/{draft['id']}/cost/", is_projected="true")["rewards"]
    rewards, fees, tax = (from_cents(cost[part]["amount"]) for part in ("rewards", "fees", "tax"))
    terms, currency = frozen.prolific, cost["rewards"]["currency"]
    if (rewards, currency) != (terms.places * terms.base_pay, frozen.bonus.currency):
        raise StudyError(
            f"Nothing was published. Prolific puts base pay at {written(rewards, currency)} in "
            f"all, and we at {frozen.money(terms.places * terms.base_pay)}."
        )
    amounts = {
        f"Base pay ({terms.places:,} places)": rewards,
        "Fee": fees,
        "Tax": tax,
        "Total": rewards + fees + tax,
    }
    show_table(["Prolific's price", currency], [(n, frozen.money(a)) for n, a in amounts.items()])
    return amounts["Total"]


def publish_once(api: Api, draft: Json, wait: float) -> None:
    path = f"/studies/{draft['id']}/"
    try:
        api.once("POST", path + "transition/", {"action": "PUBLISH"})
    except ProlificError as error:
        if not polled(lambda: api.get(path)["status"] != DRAFT, 0 if error.is_refusal else wait):
            raise StudyError(f"{error} The study is still a draft, so you may try again.") from None
