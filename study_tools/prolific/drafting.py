"""The draft that a study file describes. Prolific cannot tell a repeat, so we look first."""

from html import unescape
from urllib.parse import urlsplit

from study_design.declaration.terms import Range
from study_design.errors import StudyError
from study_design.people import Status, endings
from study_design.wording.frozen_stage import FrozenStage
from study_tools.prolific.api import Api, Json, ProlificError, cents
from study_tools.prolific.studies import DRAFT, codes_of, our_studies
from study_tools.prolific.waiting import polled

BLOCKLIST = "previous_studies_blocklist"
CODE_TYPES = {
    Status.FINISHED: "COMPLETED",
    Status.DECLINED: "NO_CONSENT",
    Status.FAILED_CHECK: "OTHER",
}
TRIES, LAG_SECONDS = 4, 5


def order_for(frozen: FrozenStage, server: str, earlier: list[Json]) -> Json:
    terms = frozen.prolific
    filters = dict(terms.filters)
    also_blocked = filters.get(BLOCKLIST, ())
    if isinstance(also_blocked, Range):
        raise StudyError(f"`prolific.filters.{BLOCKLIST}` must be a list of studies' ids.")
    if blocked := tuple(dict.fromkeys([*also_blocked, *(study["id"] for study in earlier)])):
        filters[BLOCKLIST] = blocked
    return {
        "name": frozen.title,
        "internal_name": internal_name(frozen, server),
        "description": frozen.say("advert.body").strip(),
        "external_study_url": frozen.recruiter.link(server),
        "prolific_id_option": "url_parameters",
        "total_available_places": terms.places,
        "estimated_completion_time": terms.minutes,
        "reward": cents(terms.base_pay),
        "device_compatibility": ["desktop", "tablet", "mobile"],
        "completion_codes": [_code(frozen, ending) for ending in endings(frozen.stage)],
        "filters": [_filter(name, choice) for name, choice in filters.items()],
    }


def internal_name(frozen: FrozenStage, server: str) -> str:
    return f"{_mark(server)} {frozen.id}"


def is_ours(study: Json, server: str) -> bool:
    return str(study.get("internal_name")).startswith(_mark(server) + " ")


def _mark(server: str) -> str:
    return f"assistant-study {urlsplit(server).netloc}"


def _code(frozen: FrozenStage, ending: Status) -> Json:
    action = {"action": "MANUALLY_REVIEW"}
    if ending != Status.FINISHED:
        reason = unescape(frozen.say(f"advert.{ending}"))
        action = {"action": "REQUEST_RETURN", "return_reason": reason}
    code = getattr(frozen.prolific.codes, ending)
    return {"code": code, "code_type": CODE_TYPES[ending], "actions": [action]}


def _filter(name: str, choice: tuple[str, ...] | Range) -> Json:
    if isinstance(choice, Range):
        return {"filter_id": name, "selected_range": choice.model_dump(exclude_none=True)}
    return {"filter_id": name, "selected_values": list(choice)}


def with_our_code(studies: list[Json], frozen: FrozenStage) -> list[Json]:
    """The finishers' code tells a pilot from the main study."""
    return [study for study in studies if frozen.prolific.codes.finished in codes_of(study)]


def save_draft(api: Api, frozen: FrozenStage, server: str, project: str) -> Json:
    """Leaves one draft of ours for this server, however often and however it was run before."""
    for _ in range(TRIES):
        studies = our_studies(api, server)
        earlier = [study for study in studies if study["status"] != DRAFT]
        if published := with_our_code(earlier, frozen):
            raise StudyError(
                f"Study {published[0]['id']} is already published with these completion codes. For "
                "another study, such as the main one after a pilot, put new ones in the study file."
            )
        order = order_for(frozen, server, earlier) | {"project": project}
        if drafts := _our_drafts(studies, server):
            for spare in drafts[1:]:
                _delete(api, spare)
            return api.call("PATCH", f"/studies/{drafts[0]['id']}/", order)
        try:
            return api.once("POST", "/studies/", order)
        except ProlificError as error:
            if error.is_refusal:
                raise
            trouble = error
            polled(lambda: _our_drafts(our_studies(api, server), server), LAG_SECONDS)
    raise trouble


def _our_drafts(studies: list[Json], server: str) -> list[Json]:
    """One that a person made on Prolific's site is never changed."""
    drafts = [study for study in studies if study["status"] == DRAFT]
    ours = [draft for draft in drafts if is_ours(draft, server)]
    return sorted(ours, key=lambda study: study["id"])


def _delete(api: Api, draft: Json) -> None:
    try:
        api.call("DELETE", f"/studies/{draft['id']}/")
    except ProlificError as error:
        if error.status != 404:
            raise
