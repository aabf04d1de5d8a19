"""The studies on Prolific that lead to our server, however they were made, and their lists."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

from study_design.errors import StudyError
from study_tools.payments.listings import Listing, Submission, status_named
from study_tools.prolific.api import Api, Json, ProlificError, for_each
from study_tools.terminal import say

T = TypeVar("T")

DRAFT = "UNPUBLISHED"


def our_studies(api: Api, server: str) -> list[Json]:
    """The account's list lacks links, so each study is read."""
    host = urlsplit(server).netloc
    keys = [short["id"] for short in api.every("/studies/")]
    studies = for_each(
        lambda key: _unless_refused(api, key, lambda: api.get(f"/studies/{key}/")), keys
    )
    return [
        study
        for study in filter(None, studies)
        if urlsplit(study.get("external_study_url") or "").netloc.lower() == host
    ]


def _unless_refused(api: Api, study: str, read: Callable[[], T]) -> T | None:
    """A study that Prolific will not show, such as a colleague's, holds up no other."""
    try:
        return read()
    except ProlificError as error:
        if not error.is_refusal or error.status == 401:
            raise
        if error.status != 404 and study not in api.hidden_studies:  # 404: deleted meanwhile
            say(f"Study {study} is left out, since Prolific does not show it. {error}")
        api.hidden_studies.add(study)
        return None


def published_studies(api: Api, server: str) -> list[Json]:
    studies = [study for study in our_studies(api, server) if study["status"] != DRAFT]
    if not studies:
        raise StudyError(f"No published study in this Prolific account leads to {server}.")
    return studies


def codes_of(study: Json) -> set[str]:
    return {each["code"] for each in study.get("completion_codes") or ()}


def listings_of(api: Api, studies: Mapping[str, Json]) -> list[Listing]:
    """The lists of those studies that Prolific will show."""
    found = [
        _unless_refused(api, key, partial(listing_of, api, key, codes_of(study)))
        for key, study in studies.items()
    ]
    return [each for each in found if each]


def listing_of(api: Api, study: str, codes: Iterable[str] = ()) -> Listing:
    """Call this after reading the record, so that everyone in that belongs on the list."""
    expected = api.get(f"/studies/{study}/submissions/counts/").get("TOTAL", 0)
    rows = api.every("/submissions/", study=study, page=1, page_size=100, ordering="started_at")
    if len(rows) < expected:  # and those missing would be taken for invented
        raise StudyError(
            f"Prolific counts {expected:,} submissions to study {study}, but listed only "
            f"{len(rows):,}. Try again in a minute."
        )
    submissions = [Submission(row["id"], row["participant_id"], _status(row)) for row in rows]
    return Listing(f"study {study}", submissions, math.inf, study, frozenset(codes))


def _status(row: Json) -> str:
    try:
        return status_named(row["status"])
    except ValueError:  # a new one, which goes to review
        return "UNKNOWN"
