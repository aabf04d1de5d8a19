"""Asking Prolific about a newcomer's submission, while everyone else carries on."""

import asyncio
import logging
import os
from collections import deque
from functools import cache
from typing import Any

import httpx

from assistant_study.storage.sessions import RunningSession
from study_design.fieldwork.recruiters.prolific import UNDER_WAY
from study_design.fieldwork.recruiters.prolific_access import Access, access_in
from study_design.fieldwork.recruiters.recruiter import Arrival
from study_design.people import Kind, Verified

PATIENCE_SECONDS, PAUSE_SECONDS = 3, 0.25

log = logging.getLogger(__name__)
unknown_links: deque[str] = deque(maxlen=1000)  # for the Report tab
last_shown: deque[str] = deque(maxlen=1)  # the path of a submission that is known to exist


@cache
def server_access() -> Access | None:
    return access_in(os.environ)


def is_looked_up(session: RunningSession) -> bool:
    is_listed = session.kind == Kind.PAID and session.frozen.recruiter.lists_submissions
    return is_listed and server_access() is not None


@cache
def _client(access: Access) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=access.address, headers=access.headers, trust_env=not access.is_local
    )


async def ask_prolific(access: Access, arrival: Arrival) -> Verified | None:
    """None if Prolific gives no clear answer, which must not cost a real person their place."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            submission = await _submission(_client(access), arrival)
        if submission is None:
            log.warning("Someone was turned away: Prolific does not know their submission.")
            unknown_links.append(arrival.submission)
            return Verified.NO
        return _verdict(submission, arrival)
    except httpx.HTTPStatusError as error:
        trouble = f"answered {error.response.status_code}"
    except (TimeoutError, httpx.HTTPError, ValueError, KeyError, TypeError) as error:
        trouble = f"gave no usable answer ({type(error).__name__})"
    log.warning("Someone was let in unchecked: Prolific %s.", trouble)
    return None


async def _submission(prolific: httpx.AsyncClient, arrival: Arrival) -> Any:
    """Returns None if Prolific denies it twice. A brief error can look like one denial."""
    path = f"/submissions/{arrival.submission}/"
    reply = await prolific.get(path)
    if _is_denial(reply):
        await asyncio.sleep(PAUSE_SECONDS)
        is_credible = await _denials_are_credible(prolific, arrival)
        reply = await prolific.get(path)
        if is_credible and _is_denial(reply):
            return None
    submission = reply.raise_for_status().json()
    last_shown.append(path)
    return submission or {}


async def _denials_are_credible(prolific: httpx.AsyncClient, arrival: Arrival) -> bool:
    """Prolific must show a submission that exists, or else list the study's newest without this."""
    if last_shown:
        return (await prolific.get(last_shown[0])).is_success
    newest = {"study": arrival.study, "ordering": "-started_at", "page_size": "100"}
    reply = await prolific.get("/submissions/", params=newest)
    return reply.is_success and all(
        row["id"] != arrival.submission for row in reply.json()["results"]
    )


def _is_denial(reply: httpx.Response) -> bool:
    """Prolific describes a 400 for an unknown id, and a 404 is usual. A proxy's page is neither."""
    return reply.status_code in (400, 404) and isinstance(reply.json(), dict)


def _verdict(submission: dict[str, Any], arrival: Arrival) -> Verified | None:
    studies = (submission["study_id"], submission.get("parent_study_id"))
    if submission["participant"] != arrival.person or arrival.study not in ("", *studies):
        return Verified.NO
    # One that is over may be a latecomer's, or left from another study of the same researcher.
    return Verified.YES if submission["status"] in UNDER_WAY else None
