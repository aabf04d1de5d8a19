"""The study as Prolific is to offer it: for the draft, the set-up sheet and the last check.

`advert_for` gives it in the API's terms. The rest put it, or Prolific's copy of it, into words.
"""

import re
from collections.abc import Collection, Sequence
from html import unescape
from typing import NamedTuple

from study_design.declaration.terms import Filters, Range
from study_design.errors import StudyError, in_words
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.money import written
from study_design.people import Status, endings
from study_tools.prolific.api import Json, cents, from_cents

BLOCKLIST = "previous_studies_blocklist"
DEVICES = ("desktop", "tablet", "mobile")
CODE_TYPES = {
    Status.FINISHED: "COMPLETED",
    Status.DECLINED: "NO_CONSENT",
    Status.FAILED_CHECK: "OTHER",
}
ACTIONS = {"MANUALLY_REVIEW": "Manually review", "REQUEST_RETURN": "Request a return"}
NO_FILTERS = "None, so anyone on Prolific"


class Code(NamedTuple):
    code: str
    action: str


def advert_for(frozen: FrozenStage, server: str, blocked: Sequence[str] = ()) -> Json:
    """Those who took one of the `blocked` studies are not offered this one."""
    terms = frozen.prolific
    return {
        "name": frozen.title,
        "description": frozen.say("advert.body").strip(),
        "external_study_url": frozen.recruiter.link(server),
        "prolific_id_option": "url_parameters",
        "total_available_places": terms.places,
        "estimated_completion_time": terms.minutes,
        "reward": cents(terms.base_pay),
        "device_compatibility": list(DEVICES),
        "completion_codes": [_code(frozen, ending) for ending in endings(frozen.stage)],
        "filters": _filters(terms.filters, blocked),
    }


def _code(frozen: FrozenStage, ending: Status) -> Json:
    action = {"action": "MANUALLY_REVIEW"}
    if ending != Status.FINISHED:
        reason = _plain(frozen.say(f"advert.{ending}"))
        action = {"action": "REQUEST_RETURN", "return_reason": reason}
    code = getattr(frozen.prolific.codes, ending)
    return {"code": code, "code_type": CODE_TYPES[ending], "actions": [action]}


def _filters(declared: Filters, blocked: Sequence[str]) -> list[Json]:
    filters, also_blocked = dict(declared), declared.get(BLOCKLIST, ())
    if isinstance(also_blocked, Range):
        raise StudyError(f"`prolific.filters.{BLOCKLIST}` must be a list of studies' ids.")
    if studies := tuple(dict.fromkeys([*also_blocked, *blocked])):
        filters[BLOCKLIST] = studies
    return [
        {"filter_id": name, "selected_range": choice.model_dump(exclude_none=True)}
        if isinstance(choice, Range)
        else {"filter_id": name, "selected_values": list(choice)}
        for name, choice in filters.items()
    ]


def in_plain_words(study: Json, currency: str) -> dict[str, str]:
    """All that decides who is recruited and on what terms. Order and markup make no difference."""
    devices = study.get("device_compatibility") or DEVICES
    return {
        "title": study["name"].strip(),
        "description": _plain(study.get("description") or ""),
        "link": study["external_study_url"],
        "base pay": written(from_cents(study["reward"]), currency),
        "places": f"{study['total_available_places']:,.0f}",
        "minutes": f"{study['estimated_completion_time']:g}",
        "devices": in_words(sorted(devices)),
        "filters": "; ".join(filters_of(study)) or NO_FILTERS,
        "codes": "; ".join(sorted(f"{code}: {action}" for code, action in codes_in(study))),
    }


def codes_in(study: Json) -> list[Code]:
    return [
        Code(each["code"], "; ".join(map(_action, each["actions"])))
        for each in study.get("completion_codes") or ()
    ]


def _action(action: Json) -> str:
    reason = f", with the reason “{action['return_reason']}”" if action.get("return_reason") else ""
    return f"{ACTIONS.get(action['action'], action['action'])}{reason}"


def filters_of(study: Json) -> list[str]:
    saved = [f"the saved set {study['filter_set_id']}"] if study.get("filter_set_id") else []
    return saved + sorted(
        _filter(each) + (", with quotas" if each.get("weightings") else "")
        for each in study.get("filters") or ()
    )


def _filter(chosen: Json) -> str:
    name = chosen["filter_id"]
    if chosen.get("selected_filters"):  # a group, made on Prolific's site
        return "(" + f" {name} ".join(map(_filter, chosen["selected_filters"])) + ")"
    if values := chosen.get("selected_values"):
        return f"{name}: {in_words(sorted(map(str, values)), 'and' if name == BLOCKLIST else 'or')}"
    bounds = chosen.get("selected_range") or {}
    ends = (("at least", bounds.get("lower")), ("at most", bounds.get("upper")))
    said = [f"{words} {str(end).removesuffix('.0')}" for words, end in ends if end is not None]
    return f"{name}: {in_words(said)}"


def blocked_by(study: Json, among: Collection[str]) -> list[str]:
    lists = [each for each in study.get("filters") or () if each["filter_id"] == BLOCKLIST]
    return [key for each in lists for key in each.get("selected_values") or () if key in among]


def _plain(html: str) -> str:
    html = re.sub(r'<a [^>]*?href="([^"]*)"[^>]*>', r"(\1) ", html)
    html = re.sub(r"</(p|li|h\d)>|<br ?/?>", " ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
