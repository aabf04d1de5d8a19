"""Asking a running server for its files."""

import csv
import io
import os
import re
import ssl
import zipfile
from collections.abc import Sequence
from functools import cache
from typing import Any

import httpx

from study_design.errors import StudyError
from study_design.formats.columns import FILES
from study_design.formats.older import read_description
from study_design.network import LOOPBACK

Rows = list[dict[str, str]]
LONGEST_REASON = 4000  # which may list how several designs differ
SCHEMES = ("http", "https")
HOST = re.compile(r"([\w.-]+|\[[\w:.]+\])(:\d+)?")


class UnansweredError(StudyError):
    """The server may or may not have done as it was asked."""


def server_address(url: str, *, plain_http: bool = False) -> str:
    """The server's scheme, host and port, whichever of its pages was pasted."""
    url = url.strip()
    try:
        server = httpx.URL(url if "://" in url else f"https://{url}")
        if "://" not in url and server.host in LOOPBACK:
            server = server.copy_with(scheme="http")
    except (httpx.InvalidURL, UnicodeError) as error:
        raise StudyError(f"{url} is not a server's address ({error}).") from None
    is_mistyped = server.scheme not in SCHEMES or server.host in SCHEMES  # as in https//NAME
    if is_mistyped or not HOST.fullmatch(server.netloc.decode()):
        raise StudyError(f"{url!r} is not a server's address. Write it as https://NAME.")
    if server.scheme != "https" and server.host not in LOOPBACK and not plain_http:
        raise StudyError("Use an https:// address, so that the key and data are not exposed.")
    return f"{server.scheme}://{server.netloc.decode()}"


@cache
def _certificates() -> ssl.SSLContext:
    """Cached, since loading them takes longer than a request. httpx follows SSL_CERT_FILE."""
    return httpx.create_ssl_context()


def ask(url: str, method: str, path: str, key: str = "", **parts: Any) -> httpx.Response:
    """With no key, it sends that of the environment."""
    server, key = server_address(url), key or os.environ.get("OTREE_REST_KEY", "")
    try:
        return httpx.request(
            method,
            server + path,
            headers={"otree-rest-key": key} if key else {},
            timeout=120,
            verify=_certificates(),
            trust_env=httpx.URL(server).host not in LOOPBACK,  # which a proxy cannot reach
            **parts,
        )
    except (httpx.HTTPError, UnicodeError) as error:
        advice = "Is the server running? Give its address with --url."
        raise UnansweredError(f"No answer from {url} ({error}). {advice}") from None


def download(url: str, name: str, sessions: Sequence[str], key: str = "") -> bytes:
    reply = ask(url, "GET", f"/download/{name}", key, params={"session": list(sessions)})
    if reply.status_code != 200 or "attachment" not in reply.headers.get("content-disposition", ""):
        raise StudyError(why_not(url, reply))
    return reply.content


def why_not(url: str, reply: httpx.Response) -> str:
    """The server explains itself in plain text. Any other reply is from its host or a stranger."""
    status = reply.status_code
    said = (
        reply.text[:LONGEST_REASON] if "text/plain" in reply.headers.get("content-type", "") else ""
    )
    if status >= 500:
        return (
            f"{url} is unavailable ({status} {reply.reason_phrase}). It may be restarting, so try "
            "again in a minute. If that lasts, read the server's log (on Heroku, `heroku logs`)."
        )
    if status == 403 and said:
        return (
            f"{url} refused ({said}). Set OTREE_REST_KEY to the same value here and on the server."
        )
    if status in (400, 429) and said:
        return said
    older = " If it is, deploy this release there first." if status == 404 else ""
    return f"{url} is not this study's server: it answered {status} {reply.reason_phrase}.{older}"


def data_files(url: str, sessions: Sequence[str], key: str = "") -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(download(url, "data.zip", sessions, key))) as archive:
        read_description(archive.read("design.json"), "The server's export")  # refuses a newer one
        names = [name for name in archive.namelist() if name in (*FILES, "design.json")]
        return {name: archive.read(name) for name in names}


def csv_rows(content: str | bytes) -> Rows:
    text = content if isinstance(content, str) else content.decode()
    return list(csv.DictReader(io.StringIO(text)))
