"""The one place that calls Prolific. Money is in cents, except in a list of bonuses."""

import os
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from typing import Any, TypeVar

import httpx

from study_design.errors import StudyError
from study_design.fieldwork.recruiters.prolific_access import TOKEN, access_in
from study_tools.terminal import counting, doing

Json = dict[str, Any]
T = TypeVar("T")
Result = TypeVar("Result")

PAUSES_SECONDS = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16)
LONGEST_PAUSE_SECONDS = 60
FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.25, 15
MOST_PAGES = 2000
AT_ONCE = 4


class ProlificError(StudyError):
    def __init__(self, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after

    @property
    def is_refusal(self) -> bool:
        """Whether Prolific said no. Otherwise it may have acted, or may yet if asked again."""
        return self.status is not None and self.status < 500 and self.status not in (408, 429)


class ProlificJson(Json):
    def __missing__(self, key: str) -> Any:
        raise ProlificError(f"Prolific's answer lacks {key!r}, so its API may have changed.")


def cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(amount: float) -> Decimal:
    return Decimal(round(amount)) / 100


class Api:
    def __init__(self) -> None:
        access = access_in(os.environ)
        if access is None:
            raise StudyError(f"Set {TOKEN} to a token from your Prolific account's settings.")
        self._token, self.token_mark = access.token, access.mark
        self.hidden_studies: set[str] = set()  # which it lists, but has refused to show
        self._http = httpx.Client(
            base_url=access.address,
            headers=access.headers,
            timeout=60,
            trust_env=not access.is_local,
        )

    def once(self, method: str, path: str, body: Json | None = None, **params: Any) -> Json:
        """For a call that would do its work again if it were repeated."""
        try:
            reply = self._http.request(method, path, json=body, params=params)
        except httpx.HTTPError as error:
            raise ProlificError(f"No answer from Prolific ({type(error).__name__}).") from None
        if not reply.is_success:
            raise self._explained(reply)
        try:
            answer = reply.json(object_hook=ProlificJson) if reply.content else None
        except ValueError:
            raise ProlificError("Prolific's answer could not be read.") from None
        return answer if isinstance(answer, ProlificJson) else ProlificJson()

    def call(self, method: str, path: str, body: Json | None = None, **params: Any) -> Json:
        """For a call that is safe to repeat."""
        for pause in PAUSES_SECONDS:
            try:
                return self.once(method, path, body, **params)
            except ProlificError as error:
                if error.is_refusal:
                    raise
                time.sleep(min(max(pause, error.retry_after), LONGEST_PAUSE_SECONDS))
        return self.once(method, path, body, **params)

    def get(self, path: str, **params: Any) -> Json:
        return self.call("GET", path, **params)

    def every(self, path: str, **params: Any) -> list[Json]:
        """Reads all pages. Only a next link's query is used, so no other host gets the token."""
        found: dict[str, Json] = {}
        for _ in range(MOST_PAGES):
            try:
                page = self.get(path, **params)
            except ProlificError as error:
                if error.status == 404 and found:  # a page past the end
                    break
                raise
            before = len(found)
            found |= {row["id"]: row for row in page["results"]}
            if len(found) == before or not (following := _next_query(page, params)):
                break
            params |= following
        return list(found.values())

    def _explained(self, reply: httpx.Response) -> ProlificError:
        try:
            body = reply.json()
            said = _words(body.get("error", body) if isinstance(body, dict) else body)
        except ValueError:
            said = reply.reason_phrase
        if reply.status_code == 401:
            said += f". Check {TOKEN}"
        said = " ".join(said.replace(self._token, "[the token]").split())[:500]
        wait = reply.headers.get("retry-after", "")
        message = f"Prolific answered {reply.status_code}: {said.rstrip('.')}."
        return ProlificError(message, reply.status_code, int(wait) if wait.isdecimal() else 0)


def for_each(work: Callable[[T], Result], items: Collection[T]) -> list[Result]:
    """Runs a few at a time of the many small reads that Prolific has no bulk call for."""
    pool, results = ThreadPoolExecutor(AT_ONCE), []
    advance = counting("Asking Prolific", len(items))
    try:
        for result in pool.map(work, items):
            results.append(result)
            advance(1)
        return results
    finally:
        pool.shutdown(cancel_futures=True)


def _next_query(page: Json, params: Json) -> Json:
    """Prolific's description promises no links, so a numbered page without them leads on too."""
    if "_links" not in page:
        return {"page": int(params["page"]) + 1} if "page" in params else {}
    link = (page["_links"].get("next") or {}).get("href")
    return dict(httpx.URL(link).params) if link else {}


def _words(error: object) -> str:
    """An error's detail is a string, a list, or a map from fields to either."""
    if isinstance(error, list):
        return "; ".join(map(_words, error))
    if not isinstance(error, dict):
        return str(error)
    if parts := [_words(error[key]) for key in ("title", "message", "detail") if error.get(key)]:
        return ": ".join(parts)
    return "; ".join(f"{field}: {_words(problem)}" for field, problem in error.items())


def polled(look: Callable[[], T], seconds: float) -> T:
    """Waits for Prolific to show something. Returns the first true result, or else the last."""
    deadline, pause = time.monotonic() + seconds, FIRST_POLL_SECONDS
    while not (found := look()) and (left := deadline - time.monotonic()) > 0:
        doing("Waiting for Prolific")
        time.sleep(min(pause, left))
        pause = min(2 * pause, LONGEST_POLL_SECONDS)
    return found
