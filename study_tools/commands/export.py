"""`export`: pulling data from a running server."""

import csv
import io
import json
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path

import httpx

from study_design.design import FORMAT_VERSION
from study_design.errors import StudyError
from study_design.people import Kind
from study_design.tables.reader import read_table
from study_tools.output import described, write_files, write_whole
from study_tools.terminal import say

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
        if (version := json.loads(archive.read("design.json"))["format_version"]) != FORMAT_VERSION:
            raise StudyError(
                f"The server exports format {version}, and this release reads format "
                f"{FORMAT_VERSION}. Run `export` from the folder that you deployed."
            )
        return {name: archive.read(name) for name in DATA_FILES}


def export_data(url: str, sessions: Sequence[str], out: Path, *, public: bool) -> None:
    files = data_files(url, sessions, os.environ.get("OTREE_REST_KEY", ""))
    about = json.loads(files["design.json"])
    _refuse_to_lose(out, files, public=public)
    if public:
        from analysis.data.public_folder import public_files

        write_files(out, public_files(files))
    else:
        write_files(out, files)
    guesses, people = (files[name].count(b"\n") - 1 for name in ("guesses.csv", "participants.csv"))
    simulated = ", simulated" if about["simulated"] else ""
    say(
        f"Wrote {guesses:,} guesses by {people:,} {about['participants']} participants "
        f"(design {about['design_id']}{simulated}) to {out}"
    )


def _refuse_to_lose(out: Path, files: dict[str, bytes], *, public: bool) -> None:
    """An export may refresh an earlier one, but never drop paid people whom that one holds."""
    before, advice = described(out), "Give --out a new folder."
    if not before and any((out / name).exists() for name in files):
        raise StudyError(f"{out} has files that an export would replace. {advice}")
    if before and bool(before.get("public")) != public:
        raise StudyError(f"Public and full data cannot share {out}. {advice}")
    guarded, listed = before.get("participants") == Kind.PAID and not public, "participants.csv"
    if guarded and (lost := _people_lost(out / listed, files[listed], "participant")):
        raise StudyError(f"{out} holds {lost:,} people who are not in this export. {advice}")


def _people_lost(earlier: Path, replacement: bytes, column: str) -> int:
    if not earlier.exists():
        return 0
    now = {row[column] for row in csv.DictReader(io.StringIO(replacement.decode()))}
    return len(set(read_table(earlier, [column, "status"]).columns[column]) - now)


def export_payments(url: str, sessions: Sequence[str], path: Path) -> None:
    content = download(url, "payments.csv", sessions, os.environ.get("OTREE_REST_KEY", ""))
    if lost := _people_lost(path, content, "prolific_id"):
        raise StudyError(f"{path} holds {lost:,} people whom {url} lacks. Name a new file.")
    write_whole(path, content)
    people = content.count(b"\n") - 1
    say(f"Wrote {people:,} people from {url} to {path}. It holds Prolific ids.")
