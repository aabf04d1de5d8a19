"""What a request must be like before it may wait for the database."""

import asyncio
import json
import re
from urllib.parse import parse_qsl

from starlette.datastructures import Headers
from starlette.types import Receive, Scope

from study_design.prolific import ENTRY_PATH

MAX_BODY_BYTES = 32_000
MAX_URL_BYTES = 2_000
MAX_FIELDS = 200
BODY_SECONDS = 5

# oTree's admin puts parts of the path and query, such as a participant label, into pages unescaped.
PLAIN = re.compile(r"[A-Za-z0-9_.,/-]*")
# oTree's doors for MTurk, browser bots and wait pages, none of which can work in this study.
UNUSED = re.compile(r"/(\w*MTurk|\w*browser_bot|GBAT)")


class RefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason


def fields(encoded: bytes) -> list[tuple[str, str]]:
    try:
        pairs = parse_qsl(
            encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=MAX_FIELDS
        )
    except ValueError:
        raise RefusedError(400, f"Send at most {MAX_FIELDS} fields, in UTF-8.") from None
    if any("\0" in name + value for name, value in pairs):
        raise RefusedError(400, "A field holds a NUL character.")
    return pairs


def vet_address(scope: Scope) -> None:
    if len(scope["path"]) + len(scope["query_string"]) > MAX_URL_BYTES:
        raise RefusedError(414, f"The address is over {MAX_URL_BYTES:,} bytes.")
    if not PLAIN.fullmatch(scope["path"]) or UNUSED.match(scope["path"]):
        raise RefusedError(404, "There is no such page.")
    values = [value for _, value in fields(scope["query_string"])]
    # The entry route is ours, and has a page of its own for a broken link.
    if scope["path"].rstrip("/") != ENTRY_PATH and not all(map(PLAIN.fullmatch, values)):
        raise RefusedError(400, "The address may hold only letters, digits and _ . , / -")


async def vetted_body(scope: Scope, headers: Headers, receive: Receive) -> bytes:
    if scope["method"] not in {"GET", "HEAD", "POST"}:
        raise RefusedError(405, "Use GET or POST.")
    declared = headers.get("content-length", "0")
    if declared == "0" and "transfer-encoding" not in headers:
        return b""
    media = headers.get("content-type", "").lower()
    if media.startswith("multipart/"):
        raise RefusedError(415, "Multipart bodies are not accepted.")
    body = await _whole_body(int(declared), receive)
    if media.startswith("application/json") or scope["path"].startswith("/api/"):
        _vet_json(body)
    else:
        fields(body)
    return body


async def _whole_body(declared: int, receive: Receive) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while max(declared, len(body)) <= MAX_BODY_BYTES:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise RefusedError(400, "The request was cut short.")
                body += bytes(message.get("body", b""))
                if not message.get("more_body") and len(body) <= MAX_BODY_BYTES:
                    return body
    except TimeoutError:
        raise RefusedError(408, f"The body took over {BODY_SECONDS} seconds.") from None
    raise RefusedError(413, f"The body is over {MAX_BODY_BYTES:,} bytes.")


def _vet_json(body: bytes) -> None:
    try:
        payload = json.loads(body)
        usable = isinstance(payload, dict) and "\\u0000" not in json.dumps(payload, allow_nan=False)
    except (ValueError, RecursionError):
        usable = False
    if not usable:
        raise RefusedError(400, "The body must be a JSON object, without NaN or NUL.")
