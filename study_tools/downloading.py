"""Asking a running server for its files."""

import io
import zipfile
from collections.abc import Sequence

import httpx

from study_design.data_folder.description import read_description
from study_design.errors import StudyError

DATA_FILES = (
    "population.csv",
    "profiles.csv",
    "assistants.csv",
    "guesses.csv",
    "participants.csv",
    "design.json",
)


def download(url: str, name: str, sessions: Sequence[str], key: str) -> bytes:
    try:
        server = httpx.URL(url if "://" in url else f"https://{url}")
        local = server.host in {"127.0.0.1", "localhost"}
        if server.scheme != "https" and not local:
            raise StudyError("Use an https:// address, so that the key and data are not exposed.")
        reply = httpx.get(
            server.copy_with(raw_path=f"/download/{name}".encode()),
            params={"session": list(sessions)},
            headers={"otree-rest-key": key} if key else {},
            timeout=120,
            verify=httpx.create_ssl_context(),  # which follows SSL_CERT_FILE
            trust_env=not local,  # a proxy cannot reach this computer
        )
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        advice = "Start `assistant-study demo`, or give the server's address with --url."
        raise StudyError(f"No answer from {url} ({error}). {advice}") from None
    if reply.status_code != 200 or "attachment" not in reply.headers.get("content-disposition", ""):
        raise StudyError(_why_not(url, reply))
    return reply.content


def _why_not(url: str, reply: httpx.Response) -> str:
    """The server explains itself in plain text. Any other reply is from its host or a stranger."""
    status = reply.status_code
    said = reply.text[:500] if "text/plain" in reply.headers.get("content-type", "") else ""
    if status >= 500:
        return (
            f"{url} is unavailable ({status} {reply.reason_phrase}). It may be restarting, so try "
            "again in a minute. If that lasts, read the server's log (on Heroku, `heroku logs`)."
        )
    if status == 403 and said:
        return (
            f"{url} refused the export ({said}). "
            "Set OTREE_REST_KEY to the same value here and on the server."
        )
    if status in (400, 429) and said:
        return said
    return f"{url} is not this study's server: it answered {status} {reply.reason_phrase}."


def data_files(url: str, sessions: Sequence[str], key: str) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(download(url, "data.zip", sessions, key))) as archive:
        read_description(archive.read("design.json"), "The server's export")  # refuses a newer one
        return {name: archive.read(name) for name in DATA_FILES}
