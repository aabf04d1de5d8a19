"""What a request's headers, address and body must be like before any library reads them.

oTree pins old libraries, which cannot be upgraded under it. These are their advisories, and what
keeps each harmless here. Check them against `pip-audit -r requirements.txt` at each release.

python-multipart 0.0.5
    CVE-2024-24762 backtracks on the options of Content-Type, which are dropped.
    CVE-2026-53539 and GHSA-6jv3-5f52-599m split a form at semicolons in quadratic time, so those
        are counted and escaped.
    CVE-2024-53981, CVE-2026-24486, CVE-2026-40347, CVE-2026-42561 and PYSEC-2026-3041 need a
        multipart body, which is refused.
    GHSA-v9pg-7xvm-68hf is a negative length in `parse_form`. It is never called, and h11 refuses
        such a length.
Starlette 0.14.1
    CVE-2023-30798, CVE-2024-47874 and CVE-2025-54121 need a multipart body too.
    CVE-2026-54283 is an unbounded form, so bytes and fields are limited.
    CVE-2023-29159 and CVE-2026-48818 let a static path reach a neighbouring folder, or on Windows
        another host. static_files.py refuses a path with `..`, a root or a drive.
    CVE-2026-48710 and CVE-2026-54282 let an odd Host or path change `request.url`. Both are vetted.
    CVE-2026-48817 looks up any method's name on a view, so only GET, HEAD and POST pass.
    CVE-2025-62727 is slow on Range, which this version does not read.
Python's http.cookies
    CVE-2024-7592 is quadratic in a cookie's backslashes, so such a cookie is dropped.
h11 0.16.0
    It is quadratic in the spaces of a malformed line, with no advisory. protocols.py mends that.
click 7.1.2
    CVE-2026-7246 runs a command in `click.edit`, which is never called.
WTForms 2.3.3
    SNYK-PYTHON-WTFORMS-40581 is cross-site scripting. No participant of the study meets WTForms.
        The admin and other apps use it as in stock oTree.

The pinned versions already fix CVE-2020-7694 and CVE-2020-7695 (uvicorn 0.13.4), CVE-2025-43859
(h11), CVE-2018-1000518 and CVE-2021-33880 (websockets 10.1), and CVE-2019-7164 and CVE-2019-7548
(SQLAlchemy 1.3.22). None is known for aiofiles, itsdangerous, MarkupSafe or WTForms-SQLAlchemy.
"""

import asyncio
import json
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from starlette.datastructures import Headers
from starlette.types import Receive, Scope

from assistant_study.patches.other_apps import ONLY_THEIR_PATHS, may_be_theirs


class Limits(NamedTuple):
    address_bytes: int
    body_bytes: int
    body_seconds: int
    fields: int


OUR_LIMITS = Limits(address_bytes=2_000, body_bytes=32_000, body_seconds=5, fields=200)
# Another app's page may send a drawing or a mouse track.
THEIR_LIMITS = Limits(address_bytes=16_000, body_bytes=10_000_000, body_seconds=60, fields=10_000)

MOST_HEADERS = 100
HEADER_BYTES = 32_000
# With two of one of these, the gate could vet one, and a library act on the other.
ONLY_ONCE = (b"content-type", b"origin")
HOST = re.compile(rb"([\w.-]{1,253}|\[[0-9A-Fa-f:.]+\])(:\d{1,5})?")
# Python can take seconds to undo backslashes, and the socket library fails on what is not ASCII.
ODD_IN_A_COOKIE = re.compile(rb"[^ -~]|\\")
SCHEMES = ("http", "https", "ws", "wss")

# oTree's admin puts parts of the path and query, such as a participant label, into pages unescaped.
PLAIN = re.compile(r"[A-Za-z0-9_.,/-]*")
MARKUP = re.compile(r'[<>"\x00-\x1f]')
SHOWN_TO_THE_ADMIN = ("participant_label", "workerId", "assignmentId")
NEVER_IGNORED = (*SHOWN_TO_THE_ADMIN, "session", "session_code", "design", "app", "function_name")

# oTree reads a body sent to one of these as JSON, whatever its type.
READ_AS_JSON = ("/api/", "/create_browser_bots_session", "/close_browser_bots_session")

AS_SENT = "address_as_sent"  # in the scope, and not vetted

Mending = Callable[[str, str], tuple[str, str]]  # of a path and its query


class RefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason


def fields(encoded: bytes, most: int = OUR_LIMITS.fields) -> list[tuple[str, str]]:
    try:
        pairs = parse_qsl(
            encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=most
        )
    except ValueError:
        raise RefusedError(400, f"Send at most {most:,} fields, in UTF-8.") from None
    if any("\0" in name + value for name, value in pairs):
        raise RefusedError(400, "A field holds a NUL character.")
    return pairs


def vet_address(scope: Scope, mended: Mending) -> None:
    """Leaves an address of plain characters in `scope`, less whatever apps have added to it."""
    path = scope["path"]
    scope[AS_SENT] = f"{path}?{scope['query_string'].decode('latin-1')}"
    if may_be_theirs(path):
        vet_their_address(scope)
        return
    _vet_length(scope, OUR_LIMITS)
    if b"%00" in scope["query_string"]:
        raise RefusedError(400, "A field holds a NUL character.")
    path, query = mended(path, scope["query_string"].decode("latin-1"))
    if not (path.startswith("/") and PLAIN.fullmatch(path)) or ONLY_THEIR_PATHS.match(path):
        raise RefusedError(404, "There is no such page.")
    kept = []
    for name, value in parse_qsl(query, keep_blank_values=True):
        if PLAIN.fullmatch(value):
            kept.append((name, value))
        elif name in NEVER_IGNORED:
            raise RefusedError(400, f"{name} may hold only letters, digits and _ . , / -")
    scope.update(path=path, query_string=urlencode(kept).encode())


def vet_their_address(scope: Scope) -> None:
    """Another app's address may hold anything but markup, which would run in the shared admin."""
    _vet_length(scope, THEIR_LIMITS)
    if MARKUP.search(scope["path"]):
        raise RefusedError(404, "There is no such page.")
    for name, value in fields(scope["query_string"]):
        if name in SHOWN_TO_THE_ADMIN and MARKUP.search(value):
            raise RefusedError(400, f'{name} may not hold <, > or ".')


def _vet_length(scope: Scope, limits: Limits) -> None:
    if len(scope["path"]) + len(scope["query_string"]) > limits.address_bytes:
        raise RefusedError(414, f"The address is over {limits.address_bytes:,} bytes.")


def has_body(headers: Headers) -> bool:
    return headers.get("content-length", "0") != "0" or "transfer-encoding" in headers


async def vetted_body(scope: Scope, headers: Headers, receive: Receive, limits: Limits) -> bytes:
    if scope["method"] not in {"GET", "HEAD", "POST"}:
        raise RefusedError(405, "Use GET or POST.")
    if not has_body(headers):
        return b""
    media = headers.get("content-type", "")
    if media.startswith("multipart/"):
        raise RefusedError(415, "Multipart bodies are not accepted.")
    body = await _whole_body(int(headers.get("content-length", "0")), receive, limits)
    if media.startswith("application/json") or scope["path"].startswith(READ_AS_JSON):
        _vet_json(body)
        return body
    # python-multipart would split the form at each semicolon, and search all the rest every time.
    if body.count(b";") > limits.fields:
        raise RefusedError(400, "Write each semicolon in a form as %3B.")
    fields(body, limits.fields)
    return body.replace(b";", b"%3B")


async def _whole_body(declared: int, receive: Receive, limits: Limits) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.body_seconds):
            while max(declared, len(body)) <= limits.body_bytes:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise RefusedError(400, "The request was cut short.")
                body += message.get("body", b"")
                if not message.get("more_body") and len(body) <= limits.body_bytes:
                    return bytes(body)
    except TimeoutError:
        raise RefusedError(408, f"The body took over {limits.body_seconds} seconds.") from None
    raise RefusedError(413, f"The body is over {limits.body_bytes:,} bytes.")


def _vet_json(body: bytes) -> None:
    try:
        payload = json.loads(body)
        usable = isinstance(payload, dict) and "\\u0000" not in json.dumps(payload, allow_nan=False)
    except (ValueError, RecursionError):
        usable = False
    if not usable:
        raise RefusedError(400, "The body must be a JSON object, without NaN or NUL.")


def vet_headers(scope: Scope) -> None:
    """Refuses odd headers, and strips from `scope` the unneeded parts that slow a library down."""
    headers: list[tuple[bytes, bytes]] = scope["headers"]
    if len(headers) > MOST_HEADERS or sum(len(n) + len(v) for n, v in headers) > HEADER_BYTES:
        raise RefusedError(
            431,
            f"Send at most {MOST_HEADERS} headers, of {HEADER_BYTES:,} bytes in all. In a browser, "
            "clear this site's cookies.",
        )
    names = [name for name, _ in headers]
    for name in ONLY_ONCE:
        if names.count(name) > 1:
            raise RefusedError(400, f"Send only one {name.decode()} header.")
    if b"content-length" in names and b"transfer-encoding" in names:
        raise RefusedError(400, "Send content-length or transfer-encoding, and not both.")
    for place, (name, value) in enumerate(headers):
        if name == b"host" and not _is_host(value):
            raise RefusedError(400, "The host header must be a name or an address, and a port.")
        if name == b"content-type":
            headers[place] = name, _media_type(value)
        if name == b"cookie":
            headers[place] = name, _plain_cookies(value)
    scope["scheme"] = _scheme(scope["scheme"])


def _is_host(value: bytes) -> bool:
    try:
        return bool(HOST.fullmatch(value)) and urlsplit(b"//" + value).port != 0
    except ValueError:
        return False


def _media_type(content_type: bytes) -> bytes:
    """Drops the options, on which python-multipart can take for ever. Every body is UTF-8."""
    return content_type.partition(b";")[0].strip().lower()


def _plain_cookies(cookies: bytes) -> bytes:
    """Another program on the same domain may have set any cookie, so none is a reason to refuse."""
    return b";".join(each for each in cookies.split(b";") if not ODD_IN_A_COOKIE.search(each))


def _scheme(forwarded: str) -> str:
    """uvicorn copies X-Forwarded-Proto here. Behind two routers, the first is the browser's."""
    scheme = forwarded.partition(",")[0].strip().lower()
    if scheme not in SCHEMES:
        raise RefusedError(400, "The x-forwarded-proto header must be http or https.")
    return scheme
