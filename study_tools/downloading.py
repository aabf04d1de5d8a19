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
            trust_env=not local,
        )
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        advice = "Start `assistant-study demo`, or give the server's address with --url."
        raise StudyError(f"No answer from {url} ({error}). {advice}") from None
    if reply.status_code == 403:
        raise StudyError(
            f"{url} refused the export ({reply.text[:200]}). "
            "Set OTREE_REST_KEY to the same value here and on the server."
        )
    if reply.status_code != 200 or "attachment" not in reply.headers.get("content-disposition", ""):
        is_ours = reply.status_code in {400, 503} and "text/plain" in reply.headers["content-type"]
        raise StudyError(reply.text if is_ours else f"{url} is not this study's server.")
    return reply.content


def data_files(url: str, sessions: Sequence[str], key: str) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(download(url, "data.zip", sessions, key))) as archive:
        read_description(archive.read("design.json"), "The server's export")  # refuses a newer one
        return {name: archive.read(name) for name in DATA_FILES}
