"""The draft that a study file describes. Prolific cannot tell a repeat, so we look first."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from study_design.errors import StudyError, in_words
from study_design.fieldwork.frozen_stage import FrozenStage
from study_tools.prolific.advert import advert_for, blocked_by
from study_tools.prolific.api import Api, Json, ProlificError, polled
from study_tools.prolific.studies import DRAFT, codes_of, our_studies
from study_tools.terminal import say

TRIES, LAG_SECONDS = 4, 5


def internal_name(frozen: FrozenStage, server: str) -> str:
    return f"{_mark(server)} {frozen.id}"


def is_ours(study: Json, server: str) -> bool:
    return str(study.get("internal_name")).startswith(_mark(server) + " ")


def _mark(server: str) -> str:
    return f"assistant-study {urlsplit(server).netloc}"


def with_our_code(studies: list[Json], frozen: FrozenStage) -> list[Json]:
    """The finishers' code tells a pilot from the main study."""
    return [study for study in studies if frozen.prolific.codes.finished in codes_of(study)]


def save_draft(api: Api, frozen: FrozenStage, server: str, project: str) -> Json:
    """Leaves one draft of ours for this server, however often and however it was run before."""
    earlier = [study for study in our_studies(api, server) if study["status"] != DRAFT]
    if published := with_our_code(earlier, frozen):
        raise StudyError(
            f"Study {published[0]['id']} is already published with these completion codes. For "
            "another study, such as the main one after a pilot, put new ones in the study file."
        )

    def order(blocked: Sequence[str]) -> Json:
        about = {"internal_name": internal_name(frozen, server), "project": project}
        return advert_for(frozen, server, blocked) | about

    try:
        return _save(api, server, order([study["id"] for study in earlier]))
    except ProlificError as error:
        if not (earlier and error.is_refusal):
            raise
    # Prolific's error need not say which study it cannot block, so each is tried in turn.
    draft, blocked = _save(api, server, order([])), list[str]()
    for key in (study["id"] for study in earlier):
        try:
            draft = api.call("PATCH", f"/studies/{draft['id']}/", order([*blocked, key]))
            blocked.append(key)
        except ProlificError as error:
            if not error.is_refusal:
                raise
            say(f"Study {key} could not be blocked. {error}")
    say_who_is_not_blocked(draft, earlier)
    return draft


def say_who_is_not_blocked(draft: Json, earlier: Sequence[Json]) -> None:
    keys = [study["id"] for study in earlier]
    if unblocked := [key for key in keys if key not in blocked_by(draft, keys)]:
        say(
            f"Prolific may also offer this study to those who took {in_words(unblocked, 'or')}. "
            "The server turns away whoever is in its database."
        )


def _save(api: Api, server: str, order: Json) -> Json:
    for _ in range(TRIES):
        if drafts := _our_drafts(api, server):
            for spare in drafts[1:]:
                _delete(api, spare)
            return api.call("PATCH", f"/studies/{drafts[0]['id']}/", order)
        try:
            return api.once("POST", "/studies/", order)
        except ProlificError as error:
            if error.is_refusal:
                raise
            trouble = error
            polled(lambda: _our_drafts(api, server), LAG_SECONDS)
    raise trouble


def _our_drafts(api: Api, server: str) -> list[Json]:
    """One that a person made on Prolific's site is never changed."""
    drafts = [study for study in our_studies(api, server) if study["status"] == DRAFT]
    ours = [draft for draft in drafts if is_ours(draft, server)]
    return sorted(ours, key=lambda study: study["id"])


def _delete(api: Api, draft: Json) -> None:
    try:
        api.call("DELETE", f"/studies/{draft['id']}/")
    except ProlificError as error:
        if error.status != 404:
            raise
